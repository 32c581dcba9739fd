"""Semantic dependency graphs: (word; relation; head), with any number of heads to a word."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from deepstruct.converters.over_words import WordConverter
from deepstruct.core import Document, Part, Schema, Triple
from deepstruct.core.grammar import STOP, Grammar, Round, Step, Target, Teacher, Writing
from deepstruct.core.patterns import Next, Pattern, Slot
from deepstruct.core.syntax import ROOT, is_arc
from deepstruct.core.words import Word, sentences_of, words_of
from deepstruct.scoring import Report, score_graphs

MAIN, FURTHER = "semantic head", "further semantic heads"
TO_WORD, TO_ROOT = "semantic relation", "semantic relation to the root"
_NO_EDGE = ""


class GoldGraph:
    def __init__(self, words: Sequence[Word], triples: Iterable[Triple]) -> None:
        symbols: dict[Part, int] = {part: at for at, part in enumerate((ROOT, *words))}
        self.edges: dict[int, dict[int, str]] = {word: {} for word in range(1, len(symbols))}
        """By word and head."""
        dependents = defaultdict(list)
        for triple in filter(is_arc, triples):
            word, head = symbols.get(triple.head), symbols.get(triple.tail)
            if word and head is not None and head != word:
                self.edges[word][head] = triple.relation
                dependents[head].append(word)
        # A spanning forest. What the root does not reach hangs from it by no edge.
        self.main: dict[int, int] = {}
        tops = sorted(self.edges, key=lambda w: (STOP not in self.edges[w], bool(self.edges[w])))
        for top in tops:
            if top not in self.main or STOP in self.edges[top]:
                self.main[top], reached = STOP, [top]
                for head in reached:
                    new = [word for word in dependents[head] if word not in self.main]
                    self.main |= dict.fromkeys(new, head)
                    reached += new

    def named_tags(self) -> Iterator[tuple[str, str]]:
        for word, edges in self.edges.items():
            for head in {self.main[word], *edges}:
                yield TO_WORD if head else TO_ROOT, edges.get(head, _NO_EDGE)

    def __call__(self, step: Step) -> Target:
        word, *head = step.pointers
        edges, main = self.edges[word], self.main[word]
        if step.tagset:
            return step.tagset.target(step, edges.get(head[0], _NO_EDGE))
        return Target(
            [main] if step.role == MAIN else [each for each in edges if each not in (*head, STOP)]
        )


class SemanticGrammar(Grammar):
    """A spanning forest, each word's further heads, and the relations. The forest only helps to
    find the edges: a word may hang from the root with no edge at all."""

    roles = (MAIN, FURTHER)
    tagsets = (TO_WORD, TO_ROOT)
    cue = "Meaning"

    def write(self) -> Writing[list[Triple]]:
        words, tagsets = self.scope.unit_symbols, self.scope.tagsets
        answers = yield Round([Step(MAIN, range(words.stop), (w,)) for w in words], "forest")
        main = dict(zip(words, (each[0] for each in answers), strict=True))
        steps = [Step(FURTHER, words, (word, main[word].symbol), several=True) for word in words]
        answers = yield Round(steps, "some")
        edges = {
            (word, head): sureness
            for word, further in zip(words, answers, strict=True)
            for head, sureness in sorted(dict([*further, main[word]]).items())
            if head != word
        }
        steps = [tagsets[TO_WORD if head else TO_ROOT].step(word, head) for word, head in edges]
        steps = [step for step in steps if step.options]
        answers = yield Round(steps, "best")
        parts: list[Part] = [ROOT, *self.scope.words]
        triples = []
        for step, ((number, sureness),) in zip(steps, answers, strict=True):
            if (relation := tagsets[step.role].tags[number]) != _NO_EDGE:
                word, head = step.pointers
                score = sureness * edges[word, head]
                triples.append(Triple(parts[word], relation, parts[head], score=score))
        return triples

    def teacher(self, gold: Document) -> Teacher:
        return GoldGraph(self.scope.words, gold.triples)

    def patterns(self, written: Sequence[Triple]) -> Next:
        words, tagsets = self.scope.words, self.scope.tagsets
        later = Slot(words[words.index(written[-1].head) if written else 0 :])
        tops = Slot.naming(filter(None, tagsets[TO_ROOT].tags))
        edge = Pattern(later, Slot.naming(tagsets[TO_WORD].tags), Slot(words), apart=True)
        return Next([Pattern(later, tops, Slot([ROOT])), *[edge] * (len(words) > 1)])


class SemanticConverter(WordConverter):
    name = "sdp"
    grammar = SemanticGrammar

    def to_triples(self, document: Document) -> list[Triple]:
        return [*filter(is_arc, document.triples)]

    def tags(self, document: Document) -> Iterator[tuple[str, str]]:
        words = [word for tokens in sentences_of(document) for word in words_of(tokens)]
        return GoldGraph(words, document.triples).named_tags()

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_graphs(*(map(self.select, side) for side in (gold, predicted)))
