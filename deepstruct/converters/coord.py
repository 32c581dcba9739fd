"""Coordination: (and; instance of; coordinator), (and; conjunct; cats), (and; conjunct; dogs)."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence

from deepstruct.converters.base import Converter
from deepstruct.converters.mentions import Mention, MentionTeacher, Roles, write_mentions
from deepstruct.core import INSTANCE_OF, Document, Schema, Triple
from deepstruct.core.coordination import (
    CONJUNCT,
    COORDINATOR,
    SHARED,
    Coordination,
    coordinations,
    coordinations_in_tree,
    nesting,
)
from deepstruct.core.document import is_unbroken
from deepstruct.core.grammar import STOP, Grammar, Round, Step, Target, Teacher, Writing, ask
from deepstruct.core.patterns import Next, Pattern, Slot
from deepstruct.core.syntax import has_tree
from deepstruct.scoring import Report, score_coordination

WORD = Roles.of(COORDINATOR)
LAST_START, LAST_END = "last conjunct start", "last conjunct end"
EARLIER_END, EARLIER_START = "earlier conjunct end", "earlier conjunct start"
MARKED = "relations of coordinators"
"""No step asks for these tags: they record whether the training data has shared modifiers."""


class CoordinationGrammar(Grammar):
    """The coordinators; each one's conjuncts, outwards from it; then the shared modifiers.

    Of two coordinations that cross, the less likely is dropped, so the rest nest.
    """

    roles = (WORD.start, WORD.end, LAST_START, LAST_END, EARLIER_END, EARLIER_START, SHARED)
    tagsets = (MARKED,)
    cue = "Coordination"

    def write(self) -> Writing[list[Triple]]:
        scope = self.scope
        found: dict[Coordination, float] = {}
        for mention in (yield from write_mentions(scope, WORD)):
            if min(scope.ends.values()) < mention.first and mention.last < max(
                scope.starts.values()
            ):
                found.update([(yield from self._write_conjuncts(mention))])
        kept = sorted(nesting(sorted(found, key=found.__getitem__, reverse=True)))
        asks = SHARED in scope.tagsets[MARKED].numbers
        steps = [step for step in map(self._shared_step, kept if asks else ()) if step.options]
        answers = yield Round(steps, "some")
        shared = {step.pointers[0]: each for step, each in zip(steps, answers, strict=True)}
        triples = []
        for each in kept:
            triples += [triple.scored(found[each]) for triple in each.triples()]
            for first, sureness in sorted(shared.get(scope.starts[each.coordinator.start], ())):
                word = scope.span(first, scope.ends_from(first, 1)[0])
                triples.append(Triple(each.coordinator, SHARED, word, score=found[each] * sureness))
        return triples

    def _write_conjuncts(self, coordinator: Mention) -> Writing[tuple[Coordination, float]]:
        scope, at, score = self.scope, coordinator.first, coordinator.probability
        starts, ends = [*scope.starts.values()], [*scope.ends.values()]
        following = starts[bisect_right(starts, coordinator.last) :]
        first = yield from ask(Step(LAST_START, following, (at, coordinator.last)))
        last = yield from ask(Step(LAST_END, scope.ends_from(first.symbol), (at, first.symbol)))
        conjuncts = [(first.symbol, last.symbol)]
        score *= first.probability * last.probability
        options = ends[: bisect_left(ends, at)]
        while (last := (yield from ask(Step(EARLIER_END, options, (at, *conjuncts[0]))))).symbol:
            options = starts[: bisect_right(starts, last.symbol)]
            first = yield from ask(Step(EARLIER_START, options, (at, *conjuncts[0], last.symbol)))
            conjuncts.insert(0, (first.symbol, last.symbol))
            score *= first.probability * last.probability
            options = [STOP, *ends[: bisect_left(ends, first.symbol)]]
        spans = tuple(scope.span(*units) for units in conjuncts)
        return Coordination(scope.span(at, coordinator.last), spans), score * last.probability

    def _shared_step(self, coordination: Coordination) -> Step:
        scope, (start, end) = self.scope, coordination.extent
        outside = [unit for offset, unit in scope.starts.items() if not start <= offset < end]
        pointers = (
            scope.starts[coordination.coordinator.start],
            scope.starts[start],
            scope.ends[end],
        )
        return Step(SHARED, outside, pointers, several=True)

    def teacher(self, gold: Document) -> Teacher:
        scope = self.scope
        marked = {
            units[0]: each
            for each in nesting(coordinations(gold.triples))
            if (units := scope.locate(each.coordinator)) and all(map(scope.locate, each.conjuncts))
        }
        words = [(each.coordinator, STOP) for each in marked.values()]
        of_words = MentionTeacher(scope, WORD, words, gold.is_exhaustive(COORDINATOR))

        def answer(step: Step) -> Target:
            if step.role in WORD:
                return of_words(step)
            coordination = marked[step.pointers[0]]
            if step.role == SHARED:
                heads = {scope.starts.get(span.start) for span in coordination.shared}
                unknown = () if gold.is_exhaustive(SHARED) else step.options
                return Target([unit for unit in step.options if unit in heads], unknown)
            conjuncts = [*filter(None, map(scope.locate, coordination.conjuncts))]
            if step.role in (LAST_START, LAST_END):
                return Target([conjuncts[-1][step.role == LAST_END]])
            earlier = [(STOP, STOP), *(each for each in conjuncts if each[0] < step.pointers[1])]
            return Target([earlier[-1][step.role == EARLIER_END]])

        return answer

    def patterns(self, written: Sequence[Triple]) -> Next:
        """The next coordinator, or a part of the last one's coordination."""
        scope, words = self.scope, [next(each.spans()) for each in written if each.is_entity]
        later = Slot(starts=scope.starts_from(words[-1].end if words else 0))
        patterns = [Pattern(later, Slot.naming([INSTANCE_OF]), Slot.naming([COORDINATOR]))]
        if words:
            names = Slot.naming(scope.tagsets[MARKED].tags)
            patterns.append(Pattern(Slot(words[-1:]), names, Slot(starts=scope.starts_from(0))))
        return Next(patterns)


class CoordinationConverter(Converter):
    name = "coord"
    grammar = CoordinationGrammar
    learns_tags = True

    def to_triples(self, document: Document) -> list[Triple]:
        """Its coordinations; where it has a tree instead, those that `conj` arcs mark."""
        if has_tree(document.triples) and not document.entities:
            return [triple for each in coordinations_in_tree(document) for triple in each.triples()]
        return [t for t in document.triples if t.label in (COORDINATOR, CONJUNCT, SHARED)]

    def can_write(self, triple: Triple) -> bool:
        return all(map(is_unbroken, triple.spans()))

    def tags(self, document: Document) -> Iterator[tuple[str, str]]:
        return ((MARKED, triple.relation) for triple in document.relations)

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_coordination(*(map(self.select, side) for side in (gold, predicted)))
