"""Named entities, flat or nested: (Iago; instance of; person)."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from deepstruct.converters.base import Converter
from deepstruct.converters.mentions import (
    Mention,
    MentionTeacher,
    Roles,
    any_overlap,
    write_mentions,
)
from deepstruct.core import (
    INSTANCE_OF,
    Document,
    InputError,
    Label,
    Part,
    Schema,
    Triple,
    entity,
)
from deepstruct.core.document import is_unbroken
from deepstruct.core.grammar import STOP, Grammar, Teacher, Writing
from deepstruct.core.patterns import Next, Pattern, Slot
from deepstruct.scoring import Report, score_entities

MENTION = Roles.of("mention")


class EntityGrammar(Grammar):
    roles: ClassVar[tuple[str, ...]] = MENTION
    cue = "Triples"

    def write(self) -> Writing[list[Triple]]:
        return self.entity_triples((yield from self.write_mentions()))

    def teacher(self, gold: Document) -> Teacher:
        return self.mention_teacher(gold)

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
            (not triple.is_entity, head[0], -head[1], self.scope.locate(triple.tail) or (), triple)
            for triple in gold.triples
            if (head := self.scope.locate(triple.head))
        ]
        return [each[-1] for each in sorted(placed, key=lambda each: each[:-1])]

    def entity_triples(self, mentions: Iterable[Mention]) -> list[Triple]:
        return [
            entity(self.scope.span(first, last), self.scope.label(label), probability)
            for first, last, label, probability in mentions
            if label != STOP
        ]

    def write_mentions(self) -> Writing[list[Mention]]:
        return write_mentions(self.scope, Roles(*self.roles[:3]), self.scope.entity_symbols)

    def mention_teacher(self, gold: Document, untyped: Iterable[Part] = ()) -> Teacher:
        """Answers with the gold entities, and with mentions that are `untyped`."""
        scope = self.scope
        symbols = scope.entities_by_name
        typed = [(t.head, symbols[t.label]) for t in gold.entities if t.label in symbols]
        known = {part for part, _ in typed}
        parts = typed + [(part, STOP) for part in untyped if part not in known]
        exhaustive = all(map(gold.is_exhaustive, symbols or scope.labels)) and not (
            symbols and len(parts) > len(typed)
        )
        return MentionTeacher(scope, Roles(*self.roles[:3]), parts, exhaustive, bool(symbols))


class EntityConverter(Converter):
    name = "ner"
    grammar: ClassVar[type[Grammar]] = EntityGrammar
    passage_overlap: ClassVar[int | None] = 0

    def to_triples(self, document: Document) -> list[Triple]:
        return document.entities

    def can_write(self, triple: Triple) -> bool:
        return is_unbroken(triple.head)

    def narrow(self, schema: Schema) -> Schema:
        if not (schema.entities or schema.open):
            raise InputError(f"the {self.name} task needs at least one entity type")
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
