"""Named entities, flat or nested: (Iago; instance of; person)."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import ClassVar, NamedTuple

from deepstruct.converters.base import Converter
from deepstruct.core import (
    INSTANCE_OF,
    Document,
    InputError,
    Label,
    Part,
    Schema,
    Span,
    Triple,
    entity,
)
from deepstruct.core.document import is_unbroken
from deepstruct.core.grammar import STOP, Grammar, Scope, Step, Target, Teacher, Writing, ask
from deepstruct.core.patterns import Next, Pattern, Slot
from deepstruct.scoring import Report, score_entities

START, END, TYPE = "mention start", "mention end", "mention type"


class Mention(NamedTuple):
    """The symbols of a mention's first unit, last unit and type (`STOP` when it has none)."""

    first: int
    last: int
    label: int
    probability: float = 1.0


class EntityGrammar(Grammar):
    """Start, end and type of each mention, ordered by start, then longest first, then by type.

    Each mention must come strictly later in that order, so none repeats and every run ends.
    """

    roles: ClassVar[tuple[str, ...]] = (START, END, TYPE)
    cue = "Triples"

    def write(self) -> Writing[list[Triple]]:
        return self.entity_triples((yield from self.write_mentions()))

    def teacher(self, gold: Document) -> Teacher:
        return MentionTeacher(self.scope, gold, untyped=())

    def patterns(self, written: Sequence[Triple]) -> Next:
        schema, earliest = self.scope.schema, 0
        if written:
            last = next(written[-1].spans())
            earliest = last.start if schema.nested or schema.open else last.end
        types = Slot(free=Label) if schema.open else Slot.naming(schema.entities)
        mention = Slot(starts=self.scope.starts_from(earliest))
        return Next([Pattern(mention, Slot.naming([INSTANCE_OF]), types)])

    def writable(self, gold: Document) -> list[Triple]:
        if not self.scope.schema.open:
            return super().writable(gold)
        placed = [
            (not triple.is_entity, head[0], -head[1], locate(self.scope, triple.tail) or (), triple)
            for triple in gold.triples
            if (head := locate(self.scope, triple.head))
        ]
        return [each[-1] for each in sorted(placed, key=lambda each: each[:-1])]

    def entity_triples(self, mentions: Iterable[Mention]) -> list[Triple]:
        return [
            entity(self.scope.span(first, last), self.scope.label(label), probability)
            for first, last, label, probability in mentions
            if label != STOP
        ]

    def write_mentions(self) -> Writing[list[Mention]]:
        starts, ends = list(self.scope.starts.values()), list(self.scope.ends.values())
        types = self.scope.entity_symbols
        mentions: list[Mention] = []
        step = Step(START, [*starts, STOP])
        # What is still open to a mention that starts where the last one did.
        inner_ends: list[int] = []
        later_types = types
        while (first := (yield from ask(step))).symbol != STOP:
            again = bool(mentions) and first.symbol == mentions[-1].first
            options = inner_ends if again else ends[bisect_left(ends, first.symbol) :]
            last = yield from ask(Step(END, options, (first.symbol,)))
            pointers = (first.symbol, last.symbol)
            mention = Mention(*pointers, STOP, first.probability * last.probability)
            if types:
                same_span = again and last.symbol == mentions[-1].last
                label = yield from ask(Step(TYPE, later_types if same_span else types, pointers))
                mention = Mention(*pointers, label.symbol, mention.probability * label.probability)
                later_types = range(label.symbol + 1, types.stop)
            mentions.append(mention)
            if self.scope.schema.nested:
                inner_ends = [end for end in options if end < mention.last + bool(later_types)]
                earliest = mention.first + (not inner_ends)
            else:
                earliest = mention.last + 1
            options = [*starts[bisect_left(starts, earliest) :], STOP]
            step = Step(START, options, pointers, (mention.label,))
        return mentions


def locate(scope: Scope, part: Part) -> tuple[int, int] | None:
    """The first and last unit of a part, if it is an unbroken span that the scope can point at."""
    if is_unbroken(part) and part.start in scope.starts and part.end in scope.ends:
        return scope.starts[part.start], scope.ends[part.end]
    return None


class MentionTeacher:
    """Answers the mention steps with the gold entities and with `untyped` mentions."""

    def __init__(self, scope: Scope, gold: Document, untyped: Iterable[Part]) -> None:
        symbols = dict(zip(scope.schema.entities, scope.entity_symbols, strict=True))
        typed = [(t.head, symbols[t.label]) for t in gold.entities if t.label in symbols]
        known = {part for part, _ in typed}
        parts = typed + [(part, STOP) for part in untyped if part not in known]
        found = {Mention(*units, label) for part, label in parts if (units := locate(scope, part))}
        ordered = sorted(found, key=lambda mention: (mention.first, -mention.last, mention.label))
        self._mentions = iter(ordered)
        self._current = Mention(STOP, STOP, STOP)
        self._wants_types = bool(symbols)
        self._exhaustive = all(map(gold.is_exhaustive, symbols or scope.labels)) and not (
            symbols and len(parts) > len(typed)
        )

    def __call__(self, step: Step) -> Target:
        if step.role == START:
            writable = (mention for mention in self._mentions if mention.first in step.options)
            self._current = next(writable, Mention(STOP, STOP, STOP))
        first, last, label, _ = self._current
        if self._wants_types and first != STOP and label == STOP:
            # Its type may not be among those asked for, so it says nothing about entities. It is
            # written, without loss, only so that its relations can be.
            answer = {START: first, END: last, TYPE: step.options[0]}[step.role]
            return Target([answer], unknown=step.options)
        if step.role != START:
            return Target([last if step.role == END else label])
        return Target.after_skipping(step, first, self._exhaustive)


def any_overlap(spans: Iterable[Part]) -> bool:
    ordered = sorted(span for span in spans if isinstance(span, Span))
    return any(later.start < earlier.end for earlier, later in pairwise(ordered))


class EntityConverter(Converter):
    name = "ner"
    grammar = EntityGrammar

    def to_triples(self, document: Document) -> list[Triple]:
        return document.entities

    def can_write(self, triple: Triple) -> bool:
        return is_unbroken(triple.head)

    def narrow(self, schema: Schema) -> Schema:
        if not (schema.entities or schema.open):
            raise InputError("the ner task needs at least one entity type")
        return Schema(schema.entities, nested=schema.nested, open=schema.open)

    def infer_schema(self, documents: Iterable[Document]) -> Schema:
        types: set[str] = set()
        nested = False
        for document in documents:
            entities = set(document.entities)
            types.update(triple.label for triple in entities)
            nested = nested or any_overlap(triple.head for triple in entities)
        return Schema(types, nested=nested)

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_entities(gold, predicted)
