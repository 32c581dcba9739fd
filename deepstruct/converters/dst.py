"""Dialogue state: (user; hotel area; north), for the dialogue up to a user's turn.

The schema's relations are the slots, and its entities the values that need not be in the text.
"""

from collections.abc import Iterable, Sequence

from deepstruct.converters.base import Converter
from deepstruct.core import Document, InputError, Label, Part, Schema, Triple
from deepstruct.core.dialogue import USER, canonical, occurrences
from deepstruct.core.grammar import STOP, Grammar, Round, Step, Target, Teacher, Writing, pooled
from deepstruct.core.patterns import Next, Pattern, Slot
from deepstruct.scoring import Report, score_states

VALUE, VALUE_END = "value of a slot", "end of a value"
_LONGEST_VALUE = 16


class StateGrammar(Grammar):
    """For each slot: no value, a named one, or where one starts; then where those end."""

    roles = (VALUE, VALUE_END)
    cue = "State"

    def write(self) -> Writing[list[Triple]]:
        scope, slots = self.scope, self.scope.relation_symbols
        options, now = [STOP, *scope.entity_symbols, *scope.starts.values()], scope.unit_symbols[-1]
        answers = yield Round([Step(VALUE, options, (now,), (slot,)) for slot in slots], "ranked")
        chosen = (pooled(choices, self._opening) for choices in answers)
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
                value = Label(scope.label(symbol))
            triples.append(Triple(USER, scope.label(slot), value, score=score))
        return triples

    def _opening(self, symbol: int) -> str | None:
        """How a value begins, which is the same at each of its mentions."""
        scope = self.scope
        if symbol in scope.unit_symbols:
            return canonical(scope.span(symbol, symbol).text)
        return canonical(scope.label(symbol)) if symbol else None

    def teacher(self, gold: Document) -> Teacher:
        scope, state = self.scope, {triple.relation: triple.tail for triple in gold.triples}
        named = {canonical(name): symbol for name, symbol in scope.entities_by_name.items()}

        def answer(step: Step) -> Target:
            slot = scope.label(step.labels[0])
            if (value := state.get(slot)) is None:
                return Target.if_offered(step, STOP if gold.is_exhaustive(slot) else None)
            units = scope.locate(value)
            if step.role == VALUE_END:
                return Target.if_offered(step, units and units[1])
            # Wherever the same value stands, it is as right as the one that is marked.
            starts = (
                [] if not units else [start for start, _ in occurrences(value.text, scope.text)]
            )
            right = [
                units and units[0],
                *map(scope.starts.get, starts),
                named.get(canonical(value.text)),
            ]
            symbols = [*dict.fromkeys(filter(None, right))]
            return Target(symbols) if symbols else Target.if_offered(step, None)

        return answer

    def patterns(self, written: Sequence[Triple]) -> Next:
        schema, slots = self.scope.schema, self.scope.schema.relation_names
        later = slots[slots.index(written[-1].relation) + 1 :] if written else slots
        value = Slot.naming(schema.entities)._replace(starts=self.scope.starts_from(0))
        return Next([Pattern(Slot([USER]), Slot.naming(later), value)])


class StateConverter(Converter):
    name = "dst"
    grammar = StateGrammar
    max_units = 8192
    reads_whole = own_labels = True

    def to_triples(self, document: Document) -> list[Triple]:
        return [triple for triple in document.relations if triple.head == USER]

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
