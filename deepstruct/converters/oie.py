"""Open IE: (Iago; is; a Georgian artist), with the relation in the text's own words."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from math import prod
from typing import NamedTuple

from deepstruct.converters.base import Converter
from deepstruct.converters.clauses import clause_tuples
from deepstruct.converters.spans import Written, edges_of, units_in, write_pieces
from deepstruct.core import Argument, Document, Label, Schema, Span, Triple
from deepstruct.core.document import is_unbroken
from deepstruct.core.grammar import STOP, Choice, Grammar, Step, Target, Teacher, Writing, ask
from deepstruct.core.patterns import Next, Pattern, Slot
from deepstruct.core.syntax import has_tree
from deepstruct.core.tuples import ARGUMENT as FURTHER
from deepstruct.core.tuples import open_tuple, tuple_parts, wording
from deepstruct.scoring import Report, score_tuples

START, END, GAP = "relation start", "relation end", "relation after a gap"
SUBJECT, IMPLIED = "first argument", "first argument of an implied relation"
ARGUMENT, ARGUMENT_END = "next argument", "argument end"
HELPER = "helper word"
HELPERS = frozenset(("", "is", "are", "was", "were", "be", "has", "have", "had"))
"""What may open a relation, or be all of it, without standing in the text."""

_MOST_ARGUMENTS = 8
_MOST_WITH_ONE_START = 8


def _helper(triple: Triple) -> str:
    stated = wording(triple.predicate) if triple.predicate else ""
    return " ".join(triple.relation.split()).removesuffix(" ".join(stated.split())).strip()


def _relation(helper: str, predicate: Span | None) -> str:
    return " ".join([helper, *(wording(predicate) if predicate else "").split()]).strip()


class _Gold(NamedTuple):
    implied: bool
    edges: list[int]
    """Of the relation's pieces and then `STOP`, unless it is implied; then of the arguments."""
    helper: str


class TupleGrammar(Grammar):
    """The tuples whose relation is in the text, by where it starts; then those with only a helper
    word, by where their first argument starts. A tuple's parts never overlap."""

    roles = (START, END, GAP, SUBJECT, IMPLIED, ARGUMENT, ARGUMENT_END)
    tagsets = (HELPER,)
    cue = "Open triples"

    def write(self) -> Writing[list[Triple]]:
        starts = list(self.scope.starts.values())
        tuples: dict[Triple, None] = {}
        for role, write in ((START, self._write_stated), (IMPLIED, self._write_implied)):
            uses: Counter[int] = Counter()
            step = Step(role, [*starts, STOP])
            while (first := (yield from ask(step))).symbol != STOP:
                triple = yield from write(first)
                uses[first.symbol] += 1
                spent = not triple or triple in tuples or uses[first.symbol] == _MOST_WITH_ONE_START
                tuples.update({triple: None} if triple else {})
                earliest = first.symbol + spent
                step = Step(role, [*starts[bisect_left(starts, earliest) :], STOP], (first.symbol,))
        return [*tuples]

    def _write_stated(self, first: Choice) -> Writing[Triple | None]:
        relation = yield from write_pieces(self.scope, first, END, GAP)
        taken, ends = units_in(relation.edges), (relation.edges[0], relation.edges[-1])
        if not (free := self._free_starts(taken)):
            return None
        subject = yield from ask(Step(SUBJECT, free, ends))
        arguments = yield from self._write_arguments(subject, taken, ends)
        return (yield from self._finish(relation, arguments, ends))

    def _write_implied(self, first: Choice) -> Writing[Triple | None]:
        arguments = yield from self._write_arguments(first, set(), (STOP, STOP))
        return (yield from self._finish(None, arguments, (first.symbol, arguments[-1].edges[0])))

    def _write_arguments(
        self, start: Choice, taken: set[int], relation: tuple[int, int]
    ) -> Writing[list[Written]]:
        ends = list(self.scope.ends.values())
        arguments: list[Written] = []
        while start.symbol != STOP:
            limit = min((unit for unit in taken if unit > start.symbol), default=ends[-1] + 1)
            if not (options := ends[bisect_left(ends, start.symbol) : bisect_left(ends, limit)]):
                break
            end = yield from ask(Step(ARGUMENT_END, options, (start.symbol, *relation)))
            edges = (start.symbol, end.symbol)
            arguments.append(Written(edges, start.probability * end.probability))
            taken |= units_in(edges)
            options = self._free_starts(taken) if len(arguments) < _MOST_ARGUMENTS else []
            options += [STOP] * (len(arguments) > 1 or not options)
            start = yield from ask(Step(ARGUMENT, options, (end.symbol, *relation, start.symbol)))
        return arguments or [Written((start.symbol, start.symbol), 0)]

    def _free_starts(self, taken: set[int]) -> list[int]:
        return [unit for unit in self.scope.starts.values() if unit not in taken]

    def _finish(
        self, relation: Written | None, arguments: Sequence[Written], pointers: tuple[int, int]
    ) -> Writing[Triple | None]:
        scope, helpers = self.scope, self.scope.tagsets[HELPER]
        options = [number for number, tag in enumerate(helpers.tags) if tag or relation]
        if len(arguments) < 2:
            return None
        helper = yield from ask(helpers.step(*pointers, options=options))
        predicate = relation.span(scope) if relation else None
        # A product would rank tuples by how few parts they have.
        sureness = [each.probability for each in (relation, *arguments) if each]
        score = prod(sureness) ** (1 / len(sureness))
        parts = [argument.span(scope) for argument in arguments]
        return open_tuple(
            _relation(helpers.tags[helper.symbol], predicate), predicate, parts, score
        )

    def teacher(self, gold: Document) -> Teacher:
        known = sorted(filter(None, map(self._gold, dict.fromkeys(gold.relations))))
        by_role = {
            START: (t for t in known if not t.implied),
            IMPLIED: (t for t in known if t.implied),
        }
        edges: Iterator[int] = iter(())
        helper = ""

        def answer(step: Step) -> Target:
            nonlocal edges, helper
            if step.tagset:
                return step.tagset.target(step, helper)
            if step.role not in by_role:
                return Target([next(edges, STOP)])
            writable = (each for each in by_role[step.role] if each.edges[0] in step.options)
            _, following, helper = next(writable, _Gold(False, [], ""))
            edges = iter(following)
            return Target.after_skipping(step, next(edges, STOP), gold.annotated is None)

        return answer

    def patterns(self, written: Sequence[Triple]) -> Next:
        span = Slot(starts=self.scope.starts_from(0))
        helpers = Slot.naming(filter(None, self.scope.tagsets[HELPER].tags))
        further = [(FURTHER, span)] * (_MOST_ARGUMENTS - 2)
        stated = Pattern(span, span._replace(gaps=True), span, [*further, (HELPER, helpers)], True)
        return Next([stated, Pattern(span, helpers, span, further, apart=True)])

    def abridge(self, triples: Sequence[Triple]) -> list[Triple]:
        """A relation is only its span, and any helper word comes last."""

        def abridged(triple: Triple) -> Triple:
            if not triple.predicate:
                return triple
            helper = [Argument(HELPER, Label(word)) for word in _helper(triple).split()]
            arguments = (*triple.arguments, *helper)
            return replace(triple, relation=triple.predicate.text, arguments=arguments)

        return [*map(abridged, triples)]

    def expand(self, written: Sequence[Triple]) -> list[Triple]:
        def expanded(triple: Triple) -> Triple:
            if not triple.predicate:
                return triple
            helper = " ".join(part.text for role, part in triple.arguments if role == HELPER)
            arguments = tuple(each for each in triple.arguments if each.role != HELPER)
            relation = _relation(helper, triple.predicate)
            return replace(triple, relation=relation, arguments=arguments)

        return [*map(expanded, written)]

    def _gold(self, triple: Triple) -> _Gold | None:
        spans = [*filter(None, [triple.predicate]), *tuple_parts(triple)]
        edges = [edges_of(self.scope, span) for span in spans]
        if not _can_write(triple) or not all(edges):
            return None
        if triple.predicate:
            edges.insert(1, [STOP])
        return _Gold(not triple.predicate, [*chain.from_iterable(edges)], _helper(triple))


def _can_write(triple: Triple) -> bool:
    parts = tuple_parts(triple)
    spans = [span for span in (triple.predicate, *parts) if isinstance(span, Span)]
    pieces = sorted(piece for span in spans for piece in span.pieces)
    return (
        2 <= len(parts) <= _MOST_ARGUMENTS
        and all(map(is_unbroken, parts))
        and all(one[1] <= other[0] for one, other in pairwise(pieces))
        and _helper(triple) in HELPERS
        and bool(triple.relation.strip())
    )


class TupleConverter(Converter):
    name = "oie"
    grammar = TupleGrammar

    def to_triples(self, document: Document) -> list[Triple]:
        """Its tuples; where it has a tree instead, those that rules read off the clauses."""
        return clause_tuples(document) if has_tree(document.triples) else document.relations

    def can_write(self, triple: Triple) -> bool:
        return _can_write(triple)

    def tags(self, document: Document) -> Iterator[tuple[str, str]]:
        return ((HELPER, helper) for helper in HELPERS)

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_tuples(*(map(self.select, side) for side in (gold, predicted)))
