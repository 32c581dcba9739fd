"""Multiword expressions, gappy or not: (had ... surgery; instance of; strong expression)."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from deepstruct.converters.base import Converter
from deepstruct.converters.spans import edges_of, units_in, write_pieces
from deepstruct.core import INSTANCE_OF, Document, Schema, Span, Triple, entity
from deepstruct.core.expressions import HEADLESS, Expression, expressions_over
from deepstruct.core.grammar import STOP, Grammar, Step, Target, Teacher, Writing, ask
from deepstruct.core.patterns import Next, Pattern, Slot
from deepstruct.core.syntax import analyse, has_tree, headless_expressions
from deepstruct.core.words import sentences_of, words_of
from deepstruct.formats.expression_tables import without_expressions
from deepstruct.scoring import Report, score_expressions

START, END, GAP = "expression start", "expression end", "expression after a gap"
CATEGORY = "category of an expression"
OVERLAPS = "categories that overlap"
"""No step asks for these tags: they record which overlaps the training data has."""
_MOST_WITH_ONE_START = 6


def _overlap(one: str, other: str) -> str:
    return " & ".join(sorted((one, other)))


class ExpressionGrammar(Grammar):
    """The pieces and the category of each expression, ordered by start and then longest first."""

    roles = (START, END, GAP)
    tagsets = (CATEGORY, OVERLAPS)
    cue = "Expressions"

    def write(self) -> Writing[list[Triple]]:
        scope, categories = self.scope, self.scope.tagsets[CATEGORY]
        starts = list(scope.starts.values())
        written: list[tuple[set[int], str]] = []
        uses: Counter[int] = Counter()
        triples = []
        step = Step(START, [*starts, STOP])
        while (first := (yield from ask(step))).symbol != STOP:
            pieces = yield from write_pieces(scope, first, END, GAP)
            ends, units = (first.symbol, pieces.edges[-1]), units_in(pieces.edges)
            options = [
                number
                for number, tag in enumerate(categories.tags)
                if (units, tag) not in written
                and all(
                    _overlap(tag, other) in scope.tagsets[OVERLAPS].numbers
                    for others, other in written
                    if units & others
                )
            ]
            if options:
                number, sureness = yield from ask(categories.step(*ends, options=options))
                written.append((units, categories.tags[number]))
                score = sureness * pieces.probability
                triples.append(entity(pieces.span(scope), categories.tags[number], score))
            uses[first.symbol] += 1
            earliest = first.symbol + (uses[first.symbol] == _MOST_WITH_ONE_START or not options)
            step = Step(START, [*starts[bisect_left(starts, earliest) :], STOP], ends)
        return triples

    def teacher(self, gold: Document) -> Teacher:
        found = {((*edges_of(self.scope, t.head),), t.label) for t in gold.entities}
        ordered = sorted((each for each in found if each[0]), key=lambda e: (e[0][0], -e[0][-1], e))
        expressions = iter(ordered)
        edges: Iterator[int] = iter(())
        label = ""
        exhaustive = all(map(gold.is_exhaustive, self.scope.tagsets[CATEGORY].tags))

        def answer(step: Step) -> Target:
            nonlocal edges, label
            if step.tagset:
                return step.tagset.target(step, label)
            if step.role != START:
                return Target([next(edges, STOP)])
            writable = (each for each in expressions if each[0][0] in step.options)
            pieces, label = next(writable, ((), ""))
            edges = iter(pieces)
            return Target.after_skipping(step, next(edges, STOP), exhaustive)

        return answer

    def patterns(self, written: Sequence[Triple]) -> Next:
        earliest = next(written[-1].spans()).start if written else 0
        words = Slot(starts=self.scope.starts_from(earliest), gaps=True)
        categories = Slot.naming(self.scope.tagsets[CATEGORY].tags)
        return Next([Pattern(words, Slot.naming([INSTANCE_OF]), categories)])


class ExpressionConverter(Converter):
    name = "mwe"
    grammar = ExpressionGrammar
    learns_tags = True

    def to_triples(self, document: Document) -> list[Triple]:
        """Its expressions; where it has a tree instead, those that `flat` arcs mark."""
        if document.entities or not has_tree(document.triples):
            return document.entities
        analyses = analyse(document.triples)
        return [
            Expression(group, HEADLESS).triple(document.text, words)
            for words in map(words_of, sentences_of(document))
            for group in headless_expressions(words, analyses)
        ]

    def can_write(self, triple: Triple) -> bool:
        return isinstance(triple.head, Span) and not triple.arguments

    def from_triples(self, document: Document, triples: list[Triple]) -> Document:
        return super().from_triples(without_expressions(document), triples)

    def tags(self, document: Document) -> Iterator[tuple[str, str]]:
        for words in map(words_of, sentences_of(document)):
            expressions = expressions_over(words, document.triples)
            yield from ((CATEGORY, label) for _, label in expressions)
            for one, other in combinations(expressions, 2):
                if {*one.positions} & {*other.positions}:
                    yield OVERLAPS, _overlap(one.label, other.label)

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_expressions(*(map(self.select, side) for side in (gold, predicted)))
