"""Dialogue state: (user; hotel area; north), whose head opens the turn that set the value.

The schema's relations are the slots, and its entities the values that need not be in the text. The
model says what each turn of the user changes, and the state is the sum of those changes.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from deepstruct.converters.base import Converter
from deepstruct.core import (
    Document,
    InputError,
    Label,
    Literal,
    Offsets,
    Part,
    Schema,
    Span,
    Triple,
)
from deepstruct.core.dialogue import canonical, occurrences, turns
from deepstruct.core.document import is_unbroken
from deepstruct.core.grammar import (
    STOP,
    Grammar,
    Round,
    Scope,
    Step,
    Target,
    Teacher,
    Writing,
    pooled,
)
from deepstruct.core.patterns import Next, Pattern, Slot
from deepstruct.scoring import Report, score_states

VALUE, VALUE_END = "value of a slot", "end of a value"
_LONGEST_VALUE = 16
_TURNS_READ = 3


class StateGrammar(Grammar):
    """For each slot: no change, a named value, another slot's value (written as a literal of its
    name), or where a value starts; then where those end."""

    roles = (VALUE, VALUE_END)
    cue = "State"

    @cached_property
    def _opening(self) -> int:
        """The first unit of the last turn."""
        scope = self.scope
        start, _ = turns(scope.text, scope.units[0][0], scope.units[-1][1])[-1]
        return (scope.starts_from(start) or scope.unit_symbols)[0]

    @cached_property
    def _speaker(self) -> Span:
        return self.scope.span(self._opening, self.scope.ends_from(self._opening, 1)[0])

    def write(self) -> Writing[list[Triple]]:
        scope, slots = self.scope, self.scope.relation_symbols
        options = [STOP, *scope.entity_symbols, *slots, *scope.starts.values()]
        turn = self._opening, scope.unit_symbols[-1]
        answers = yield Round([Step(VALUE, options, turn, (slot,)) for slot in slots], "ranked")
        chosen = (pooled(choices, self._beginning) for choices in answers)
        values = {slot: each for slot, each in zip(slots, chosen, strict=True) if each.symbol}
        steps = [
            Step(VALUE_END, scope.ends_from(first, _LONGEST_VALUE), (first,), (slot,))
            for slot, (first, _) in values.items()
            if first in scope.unit_symbols
        ]
        ends = iter((yield Round(steps, "best")))
        triples = []
        for slot, (symbol, score) in values.items():
            value: Part
            if symbol in scope.unit_symbols:
                ((last, sureness),) = next(ends)
                value, score = scope.span(symbol, last), score * sureness
            else:
                value = (Literal if symbol in slots else Label)(scope.label(symbol))
            triples.append(Triple(self._speaker, scope.label(slot), value, score=score))
        return triples

    def _beginning(self, symbol: int) -> str | None:
        """How a value begins, which is the same at each of its mentions."""
        scope = self.scope
        if symbol in scope.unit_symbols:
            return canonical(scope.span(symbol, symbol).text)
        return canonical(scope.label(symbol)) if symbol else None

    def teacher(self, gold: Document) -> Teacher:
        scope, slots = self.scope, self.scope.relations_by_name
        state = {t.relation: t for t in gold.triples if _when(t) < scope.units[-1][1]}
        earlier = {name: t.tail for name, t in state.items() if _when(t) < self._speaker.start}
        named = {canonical(name): symbol for name, symbol in scope.entities_by_name.items()}

        def mentions(value: Part) -> dict[int, int]:
            """The last unit by the first. Any mention of a value is as right as the marked one."""
            others = () if isinstance(value, Label) else occurrences(value.text, scope.text)
            spans = [value, *(Span.of(scope.text, each) for each in others)]
            return dict(filter(None, map(scope.locate, spans)))

        def answer(step: Step) -> Target:
            slot = scope.label(step.labels[0])
            if slot not in state:
                return Target.if_offered(step, STOP if gold.is_exhaustive(slot) else None)
            value = state[slot].tail
            if step.role == VALUE_END:
                return Target.if_offered(step, mentions(value).get(step.pointers[0]))
            wanted = canonical(value.text)
            said = [*mentions(value)]
            sources = (slots.get(n) for n, old in earlier.items() if canonical(old.text) == wanted)
            right = [*filter(None, [*said, named.get(wanted), *(() if said else sources)])]
            if slot in earlier:  # to set it again does no harm, and is not asked for
                return Target([STOP], unknown=right)
            return Target(right) if right else Target.if_offered(step, None)

        return answer

    def patterns(self, written: Sequence[Triple]) -> Next:
        schema, slots = self.scope.schema, self.scope.schema.relation_names
        later = slots[slots.index(written[-1].relation) + 1 :] if written else slots
        value = Slot.naming(schema.entities)._replace(starts=self.scope.starts_from(0))
        return Next([Pattern(Slot([self._speaker]), Slot.naming(later), value)])


def _when(triple: Triple) -> int:
    return triple.head.start if isinstance(triple.head, Span) else -1


def _exchanges(text: str, units: Sequence[Offsets]) -> Iterator[list[Offsets]]:
    """Each turn of the user, after the turns that lead up to it."""
    spoken = turns(text, units[0][0], units[-1][1])
    firsts = [*(bisect_left(units, (start,)) for start, _ in spoken), len(units)]
    for after, (_, by_user) in enumerate(spoken, 1):
        if by_user:
            yield [*units[firsts[max(after - _TURNS_READ, 0)] : firsts[after]]]


class StateConverter(Converter):
    name = "dst"
    grammar = StateGrammar
    max_units = 8192
    reads_whole = own_labels = True

    def to_triples(self, document: Document) -> list[Triple]:
        return [triple for triple in document.relations if triple.predicate is None]

    def can_write(self, triple: Triple) -> bool:
        return is_unbroken(triple.head)

    def from_triples(self, document: Document, triples: list[Triple]) -> Document:
        state: dict[str, Triple] = {}
        for triple in triples:
            if not isinstance(triple.tail, Literal):
                state[triple.relation] = triple
            elif source := state.get(triple.tail.text):
                state[triple.relation] = replace(triple, tail=source.tail)
        return super().from_triples(document, [state[slot] for slot in sorted(state)])

    def scopes(self, document: Document, boundaries: Iterable[int] = ()) -> Iterator[list[Offsets]]:
        for units in self.lessons(document, boundaries):
            yield from _exchanges(document.text, units)

    def lessons(self, document: Document, boundaries: Iterable[int]) -> Iterator[list[Offsets]]:
        """Whole, and `view` keeps its last exchange: the state no longer shows all that earlier
        ones set."""
        return super().scopes(document, boundaries)

    def view(self, document: Document, scope: Scope) -> Scope:
        return replace(scope, units=[scope.units, *_exchanges(scope.text, scope.units)][-1])

    def narrow(self, schema: Schema) -> Schema:
        if not schema.relations:
            raise InputError("the dst task needs at least one slot, as a relation")
        return Schema(schema.entities, schema.relation_names)

    def infer_schema(self, documents: Iterable[Document]) -> Schema:
        triples = {(t.relation, t.tail) for each in documents for t in self.to_triples(each)}
        values = (value.text for _, value in triples if isinstance(value, Label))
        return Schema(values, (slot for slot, _ in triples))

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_states(gold, predicted)
