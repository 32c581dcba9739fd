"""Dependency trees with tags and lemmas: (Iago; nsubj; artist), (Iago; part of speech; PROPN)."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar

from deepstruct.converters.base import Converter
from deepstruct.converters.edits import KEEP_FORM, lemma_script, lemmatiser
from deepstruct.converters.tokenisation import Tokeniser
from deepstruct.core import (
    Document,
    InputError,
    Label,
    Literal,
    Node,
    Offsets,
    Part,
    Schema,
    Triple,
)
from deepstruct.core.grammar import (
    STOP,
    Answers,
    Grammar,
    Round,
    Scope,
    Step,
    Tagset,
    Target,
    Teacher,
    Writing,
)
from deepstruct.core.syntax import (
    BEGINS,
    ENHANCED,
    FEATURES,
    FLAT,
    FOLLOWS,
    INSIDE,
    LEMMA,
    OUTSIDE,
    PART_OF_SPEECH,
    ROOT,
    analyse,
    headless_expressions,
    is_syntax,
    universal,
)
from deepstruct.core.words import (
    MAX_SENTENCE_WORDS,
    Word,
    offsets_of,
    sentence_stretches,
    sentences_of,
    tokens_of,
    words_of,
)
from deepstruct.scoring import Report, score_syntax

HEAD, RELATION = "head", "relation to the head"
HEADLESS, KIND, LEFT, RIGHT = "headless span", "kind of arc", "left valency", "right valency"
NO_FEATURES = "_"
CORE = frozenset(("nsubj", "obj", "iobj", "csubj", "ccomp", "xcomp"))
"""The relations that valency patterns list."""

# The auxiliary tags whose scores a decoder weighs along with those of the heads.
_AUXILIARY = {"headless": (HEADLESS,), "valency": (KIND, LEFT, RIGHT)}
# Tags that keep every step answerable, whatever the treebank lacks.
_ALWAYS = [
    *((HEADLESS, tag) for tag in (BEGINS, INSIDE, OUTSIDE)),
    *((name, "") for name in (KIND, LEFT, RIGHT)),
    *((RELATION, tag) for tag in ("root", "dep", FLAT)),
]


@dataclass
class Parse:
    """A sentence's tree. Lists are by symbol, so that 0 is the root."""

    parts: list[Part]
    heads: list[int]
    relations: list[str]
    lemmas: list[str]


class GoldTree:
    """A sentence's annotation as the answers to steps. `None` is "not annotated"."""

    def __init__(self, words: Sequence[Word], triples: Iterable[Triple]) -> None:
        by_word = analyse(triples)
        self.analyses = [by_word[word] for word in words]
        self.symbols: dict[Part, int] = {ROOT: STOP} | {w: at for at, w in enumerate(words, 1)}
        for part, analysis in by_word.items():
            if part not in self.symbols and not analysis.follows:
                raise InputError(f"'{part.text}' is annotated, but is none of the sentence's words")
        arcs = [analysis.arc for analysis in self.analyses]
        self.heads = [self.symbols.get(arc.head) if arc else None for arc in arcs]
        relations = [arc.relation if arc else None for arc in arcs]
        self.tags: dict[str, Sequence[str | None]] = {
            RELATION: relations,
            PART_OF_SPEECH: [analysis.part_of_speech for analysis in self.analyses],
            FEATURES: [
                analysis.features or (analysis.part_of_speech and NO_FEATURES)
                for analysis in self.analyses
            ],
            LEMMA: [
                analysis.lemma and lemma_script(word.text, analysis.lemma)
                for word, analysis in zip(words, self.analyses, strict=True)
            ],
        }
        if None not in self.heads:
            self.tags[HEADLESS] = self._headless_tags(headless_expressions(words, by_word))
            self.tags |= self._valency_tags([universal(relation or "") for relation in relations])

    def _headless_tags(self, expressions: list[tuple[int, ...]]) -> list[str]:
        tags = [OUTSIDE] * len(self.heads)
        for first, *others in expressions:
            for position, word in enumerate(others, first + 1):
                if word != position:
                    break
                tags[first], tags[word] = BEGINS, INSIDE
        return tags

    def _valency_tags(self, relations: list[str]) -> dict[str, list[str]]:
        kinds = [relation if relation in CORE else "" for relation in relations]
        left, right = [""] * len(kinds), [""] * len(kinds)
        for word, (head, kind) in enumerate(zip(self.heads, kinds, strict=True), 1):
            if head and kind and word < head:
                left[head - 1] = f"{kind} {left[head - 1]}".strip()
            elif head and kind:
                right[head - 1] = f"{right[head - 1]} {kind}".strip()
        return {KIND: kinds, LEFT: left, RIGHT: right}

    def named_tags(self) -> Iterator[tuple[str, str]]:
        yield from _ALWAYS
        for name, tags in self.tags.items():
            yield from ((name, tag) for tag in tags if tag is not None)
        if any(self.tags[LEMMA]):
            yield LEMMA, KEEP_FORM

    def __call__(self, step: Step) -> Target:
        position = step.pointers[0] - 1
        if step.tagset is None:
            return Target.if_offered(step, self.heads[position])
        tags = self.tags.get(step.role)
        return step.tagset.target(step, tags[position] if tags else None)


@lru_cache(maxsize=256)
def _subtypes(tagset: Tagset, relations: frozenset[str] | str, wanted: bool = True) -> list[int]:
    """The tags that are, or are not, one of these universal relations."""
    names = {relations} if isinstance(relations, str) else relations
    return [at for at, tag in enumerate(tagset.tags) if (universal(tag) in names) == wanted]


class TreeGrammar(Grammar):
    """Each word's head, chosen together; then its relation to that head, its tags and its lemma.

    The schema is empty, so a word's symbol is its number in the sentence and `STOP` is the root.
    """

    roles: ClassVar[tuple[str, ...]] = (HEAD,)
    tagsets: ClassVar[tuple[str, ...]] = (
        *(RELATION, PART_OF_SPEECH, FEATURES, LEMMA),
        *(HEADLESS, KIND, LEFT, RIGHT),
    )

    def write(self) -> Writing[list[Triple]]:
        return (yield from self.write_tree())[1]

    def teacher(self, gold: Document) -> Teacher:
        return GoldTree(self.scope.words, gold.triples)

    def write_tree(self) -> Writing[tuple[Parse, list[Triple]]]:
        scope, tagsets, symbols = self.scope, self.scope.tagsets, self.scope.unit_symbols
        # No decoder is named in training, which teaches the tags of them all.
        names = _AUXILIARY.get(scope.decoder, ()) if scope.decoder else sum(_AUXILIARY.values(), ())
        steps = [Step(HEAD, range(symbols.stop), (word,)) for word in symbols]
        steps += (tagsets[name].step(word) for name in names for word in symbols)
        answers = yield Round(steps, scope.decoder or "mst")
        heads = [choice for (choice,) in answers[: len(symbols)]]
        allowed = self._relations(steps, answers)

        lemmas = lemmatiser(tagsets[LEMMA]).lemmas
        steps = []
        for word, part, (head, _) in zip(symbols, scope.words, heads, strict=True):
            options = allowed[word] if head else _subtypes(tagsets[RELATION], "root")
            steps += (
                tagsets[RELATION].step(word, head, options=options),
                tagsets[PART_OF_SPEECH].step(word),
                tagsets[LEMMA].step(word, options=[*lemmas(part.text)]),
                tagsets[FEATURES].step(word),
            )
        steps = [step for step in steps if step.options]  # a treebank may lack a column
        answers = yield Round(steps, "best")

        parts: list[Part] = [ROOT, *scope.words]
        forms = [part.text for part in parts]
        parse = Parse(parts, [STOP, *(head for head, _ in heads)], [""] * len(parts), forms)
        triples = []
        for step, ((number, sureness),) in zip(steps, answers, strict=True):
            word, tag = step.pointers[0], tagsets[step.role].tags[number]
            if step.role == RELATION:
                head, likelihood = heads[word - 1]
                parse.relations[word] = tag
                triples.append(Triple(parts[word], tag, parts[head], score=sureness * likelihood))
            elif step.role == LEMMA:
                parse.lemmas[word] = lemma = lemmas(parts[word].text)[number]
                triples.append(Triple(parts[word], LEMMA, Literal(lemma), score=sureness))
            elif tag != NO_FEATURES:
                triples.append(Triple(parts[word], step.role, Label(tag), score=sureness))
        return parse, triples

    def _relations(self, steps: Sequence[Step], answers: Answers) -> dict[int, list[int]]:
        """The relations that each word may have to another, given the decoder's auxiliary tags."""
        tagset, decoder = self.scope.tagsets[RELATION], self.scope.decoder
        decided = {"headless": frozenset([FLAT]), "valency": CORE}.get(decoder or "", frozenset())
        others = _subtypes(tagset, decided | {"root"}, wanted=False)
        allowed = dict.fromkeys(self.scope.unit_symbols, others)
        for step, (choice,) in zip(steps, answers, strict=True):
            if decided and step.role in (HEADLESS, KIND):
                tag = self.scope.tagsets[step.role].tags[choice.symbol]
                if (relation := FLAT if tag == INSIDE else tag) in decided:
                    allowed[step.pointers[0]] = _subtypes(tagset, relation)
        return allowed


class TreeConverter(Converter):
    name = "dep"
    grammar: ClassVar[type[Grammar]] = TreeGrammar
    decoders = ("mst", "eisner", "headless", "valency", "greedy")
    segmenter = Tokeniser()
    indivisible = True
    gold: ClassVar[type[GoldTree]] = GoldTree
    arc_prefix: ClassVar[str] = ""

    def to_triples(self, document: Document) -> list[Triple]:
        empty_nodes = {triple.head for triple in document.triples if triple.relation == FOLLOWS}
        return [
            triple
            for triple in filter(is_syntax, document.triples)
            if not triple.relation.startswith(ENHANCED)
            and not (isinstance(triple.head, Node) and triple.head in empty_nodes)
        ]

    def scopes(self, document: Document, boundaries: Iterable[int] = ()) -> Iterator[list[Offsets]]:
        return sentence_stretches(document)

    def view(self, document: Document, scope: Scope) -> Scope:
        words = words_of(tokens_of(document, scope.units))
        if len(words) > MAX_SENTENCE_WORDS:
            raise InputError(
                f"the sentence that starts {scope.text[scope.units[0][0] :][:40]!r} has "
                f"{len(words):,} words, and the limit is {MAX_SENTENCE_WORDS:,}; split it"
            )
        return replace(scope, units=[*map(offsets_of, words)], words=words)

    def infer_schema(self, documents: Iterable[Document]) -> Schema:
        """Empty; but documents with nothing to learn from or to score against are refused."""
        arcs = (each for document in documents for each in document.triples if each.tail == ROOT)
        if not any(arc.relation.startswith(self.arc_prefix) for arc in arcs):
            raise InputError(f"no sentence has the {self.arc_prefix}arcs that '{self.name}' needs")
        return Schema()

    def tags(self, document: Document) -> Iterator[tuple[str, str]]:
        words = [word for tokens in sentences_of(document) for word in words_of(tokens)]
        return self.gold(words, document.triples).named_tags()

    def score(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_syntax(gold, predicted, ("las",))
