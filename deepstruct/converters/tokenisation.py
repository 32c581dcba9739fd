"""Sentences, tokens and words of raw text, for the tasks that work on words.

Its triples only pass between the grammar and `from_triples`: (du; starts; token), or
(du; starts; sentence), with the words of a multiword token as further arguments.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import ClassVar

from deepstruct.converters.base import Converter
from deepstruct.converters.edits import KEEP_WHOLE, expander, expansion_script
from deepstruct.converters.spans import edges_of
from deepstruct.core import Argument, Document, Label, Literal, Offsets, Schema, Span, Triple
from deepstruct.core.grammar import Grammar, Round, Scope, Step, Target, Teacher, Writing
from deepstruct.core.patterns import Next, Pattern, Slot
from deepstruct.core.segmentation import cut_sentences, opens_sentence
from deepstruct.core.words import (
    MAX_SENTENCE_WORDS,
    Token,
    sentences_of,
    with_tokens,
)
from deepstruct.scoring import Report, score_syntax

SPACED, UNSPACED, EXPANSION = "boundary at a space", "boundary at no space", "words of a token"
NOTHING, TOKEN, SENTENCE = "nothing", "token", "sentence"
STARTS, WORDS = "starts", "words"


def _token_triple(span: Span, starts: str, forms: Iterable[str]) -> Triple:
    words = tuple(Argument("word", Literal(form)) for form in forms)
    return Triple(span, STARTS, Label(starts), arguments=words, score=1.0)


def _forms(triple: Triple) -> list[str]:
    return [part.text for _, part in triple.arguments]


class TokenGrammar(Grammar):
    """What starts at each unit, and then the words of each token that may have several."""

    roles: ClassVar[tuple[str, ...]] = ()
    tagsets = (SPACED, UNSPACED, EXPANSION)
    cue = "Tokens"
    indivisible = True

    def write(self) -> Writing[list[Triple]]:
        scope, symbols = self.scope, self.scope.unit_symbols
        steps = [
            scope.tagsets[SPACED if before[1] < unit[0] else UNSPACED].step(symbol, symbol - 1)
            for symbol, (before, unit) in zip(symbols[1:], pairwise(scope.units), strict=True)
        ]
        answers = yield Round(steps, "best")
        starts = {symbols[0]: SENTENCE if opens_sentence(scope.text, scope.units[0][0]) else TOKEN}
        for step, (choice,) in zip(steps, answers, strict=True):
            if (tag := scope.tagsets[step.role].tags[choice.symbol]) != NOTHING:
                starts[step.pointers[0]] = tag

        tokens = {
            (first, stop - 1): scope.span(first, stop - 1)
            for first, stop in pairwise([*starts, symbols.stop])
        }
        expansions = expander(scope.tagsets[EXPANSION]).expansions
        steps = [
            scope.tagsets[EXPANSION].step(*units, options=[*options])
            for units, span in tokens.items()
            if len(options := expansions(span.text)) > 1
        ]
        answers = yield Round(steps, "best")
        scripts = {step.pointers: each[0].symbol for step, each in zip(steps, answers, strict=True)}
        return [
            _token_triple(
                span, starts[units[0]], expansions(span.text).get(scripts.get(units, -1), ())
            )
            for units, span in tokens.items()
        ]

    def teacher(self, gold: Document) -> Teacher:
        scope = self.scope
        tokens = {next(triple.spans()).start: triple for triple in gold.triples}

        def answer(step: Step) -> Target:
            tagset, first = scope.tagsets[step.role], step.pointers[0]
            token = tokens.get(scope.span(first, first).start)
            if step.role != EXPANSION:
                return tagset.target(step, token.tail.text if token else NOTHING)
            if token is None or token.head != scope.span(*step.pointers):
                return tagset.target(step, None)
            return tagset.target(step, expansion_script(token.head.text, _forms(token)))

        return answer

    def patterns(self, written: Sequence[Triple]) -> Next:
        last = next(written[-1].spans()) if written else None
        token = Slot(starts=self.scope.starts_from(last.end if last else 0))
        patterns = [Pattern(token, Slot.naming([STARTS]), Slot.naming([TOKEN, SENTENCE]))]
        if last and written[-1].relation == STARTS:
            expansions = expander(self.scope.tagsets[EXPANSION]).expansions(last.text).values()
            words = Slot([Literal(" ".join(forms)) for forms in expansions if forms])
            patterns.append(Pattern(Slot([last]), Slot.naming([WORDS]), words))
        return Next(patterns)

    def writable(self, gold: Document) -> list[Triple]:
        return [each for each in gold.triples if edges_of(self.scope, each.head)]

    def abridge(self, triples: Sequence[Triple]) -> list[Triple]:
        """Without the tokens that are one unit and one word, and open no sentence. The words of
        any other are a triple of their own."""
        written = []
        for triple in triples:
            first, *_, last = edges_of(self.scope, triple.head)
            if first != last or triple.arguments or triple.tail.text == SENTENCE:
                written.append(replace(triple, arguments=()))
            if triple.arguments:
                written.append(Triple(triple.head, WORDS, Literal(" ".join(_forms(triple)))))
        return written

    def expand(self, written: Sequence[Triple]) -> list[Triple]:
        words = {each.head: each.tail.text.split() for each in written if each.relation == WORDS}
        said = {
            edges[0]: (edges[-1], triple.tail.text)
            for triple in written
            if triple.tail.text in (TOKEN, SENTENCE)
            and (edges := edges_of(self.scope, triple.head))
        }
        tokens, last = [], 0
        for first in self.scope.unit_symbols:
            if first > last:
                last, starts = said.get(first, (first, TOKEN))
                span = self.scope.span(first, last)
                tokens.append(_token_triple(span, starts, words.get(span, ())))
        return tokens


class Tokeniser(Converter):
    name = "tokenisation"
    grammar = TokenGrammar

    def to_triples(self, document: Document) -> list[Triple]:
        return [
            _token_triple(span, TOKEN if at else SENTENCE, (w.text for w in words if words[1:]))
            for tokens in sentences_of(document)
            for at, (span, words) in enumerate(tokens)
        ]

    def from_triples(self, document: Document, triples: list[Triple]) -> Document:
        """Words or sentences that the document gives are kept."""
        spans = [next(triple.spans()) for triple in triples]
        if document.words is None:
            tokens = [Token.of(s, _forms(triple)) for s, triple in zip(spans, triples, strict=True)]
            document = with_tokens(document, tokens)
        opening = {s.start for s, t in zip(spans, triples, strict=True) if t.tail.text == SENTENCE}
        sentences: list[Offsets] = []
        for tokens in sentences_of(document) if document.sentences is None else ():
            length = MAX_SENTENCE_WORDS
            for span, words in tokens:
                length += len(words)
                if span.start in opening or length > MAX_SENTENCE_WORDS:
                    sentences.append((span.start, span.end))
                    length = len(words)
                sentences[-1] = (sentences[-1][0], span.end)
        return replace(document, triples=[], sentences=document.sentences or sentences)

    def scopes(self, document: Document, boundaries: Iterable[int] = ()) -> Iterator[list[Offsets]]:
        """Runs of the sentences that rules find in one paragraph, or else each given one.

        Nothing is cut at `boundaries`, which would give the tokens away.
        """
        if document.words is not None and document.sentences is not None:
            return
        run: list[Offsets] = []
        unworded = Document(document.text, sentences=document.sentences)
        for units in cut_sentences(unworded, self.max_units):
            if run and (
                document.sentences
                or len(run) + len(units) > self.max_units
                or document.text.count("\n", run[-1][1], units[0][0]) > 1
            ):
                yield run
                run = []
            run += units
        if run:
            yield run

    def view(self, document: Document, scope: Scope) -> Scope:
        return replace(scope, exact_spacing=True)

    def tags(self, document: Document) -> Iterator[tuple[str, str]]:
        yield from ((name, tag) for name in (SPACED, UNSPACED) for tag in (TOKEN, SENTENCE))
        yield from ((UNSPACED, NOTHING), (EXPANSION, KEEP_WHOLE))
        for triple in document.triples:
            if triple.head.text.split()[1:]:
                yield SPACED, NOTHING
            yield EXPANSION, expansion_script(triple.head.text, _forms(triple))

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_syntax(gold, predicted, ("words", "sentences"))
