"""What semantic roles and events share: typed triggers, each with arguments that have roles."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar

from deepstruct.converters.base import Converter
from deepstruct.converters.mentions import MentionTeacher, Roles, any_overlap, write_mentions
from deepstruct.converters.ner import EntityGrammar
from deepstruct.core import INSTANCE_OF, Document, InputError, Part, Schema, Triple
from deepstruct.core.document import is_unbroken
from deepstruct.core.grammar import Step, Target, Teacher, Writing, dictated
from deepstruct.core.patterns import Next, Pattern, Slot


class FrameGrammar(EntityGrammar):
    """The triggers as entities, and then for each a list of mentions whose types are roles.

    Its `roles` are those of the triggers and then those of the arguments.
    """

    def write(self) -> Writing[list[Triple]]:
        scope, writing = self.scope, self.write_mentions()
        if scope.given:
            writing = dictated(writing, self.mention_teacher(Document(scope.text, [*scope.given])))
        frames: dict[tuple[int, int], list[Triple]] = defaultdict(list)
        for mention in (yield from writing):
            frames[mention.first, mention.last] += self.entity_triples([mention])
        triples = []
        for units, typed in frames.items():
            triples += typed
            if not (allowed := self._allowed(typed)):
                continue
            sureness = max(triple.score or 0.0 for triple in typed)
            arguments = yield from write_mentions(scope, Roles(*self.roles[3:]), allowed, units)
            for first, last, role, probability in arguments:
                ends = scope.span(*units), scope.span(first, last)
                triples.append(
                    Triple(ends[0], scope.label(role), ends[1], score=probability * sureness)
                )
        return triples

    def _allowed(self, typed: Sequence[Triple]) -> list[int]:
        roles = zip(self.scope.relation_symbols, self.scope.schema.relations, strict=True)
        types = [triple.label for triple in typed]
        return [symbol for symbol, role in roles if role.allows(types, ())]

    def teacher(self, gold: Document) -> Teacher:
        scope, roles = self.scope, Roles(*self.roles[3:])
        symbols = scope.relations_by_name
        marked: dict[object, list[tuple[Part, int]]] = defaultdict(list)
        for triple in gold.relations:
            if triple.relation in symbols:
                marked[scope.locate(triple.head)].append((triple.tail, symbols[triple.relation]))
        exhaustive = all(map(gold.is_exhaustive, symbols))
        teachers: dict[object, Teacher] = {None: self.mention_teacher(gold)}

        def answer(step: Step) -> Target:
            trigger = step.pointers[:2] if step.role in roles else None
            if trigger not in teachers:
                teachers[trigger] = MentionTeacher(scope, roles, marked[trigger], exhaustive)
            return teachers[trigger](step)

        return answer

    def patterns(self, written: Sequence[Triple]) -> Next:
        """The next trigger, or an argument of the last."""
        scope, triggers = self.scope, [triple for triple in written if triple.is_entity]
        due = [each for each in scope.given if each not in triggers][:1]
        patterns = [
            Pattern(Slot([each.head]), Slot.naming([INSTANCE_OF]), Slot([each.tail]))
            for each in due
        ]
        patterns += () if scope.given else super().patterns(triggers).patterns
        if triggers:
            head, last = triggers[-1].head, [*written[-1].spans()][-1]
            earliest = (
                0 if written[-1].is_entity else last.start if scope.schema.nested else last.end
            )
            roles = map(scope.label, self._allowed([t for t in triggers if t.head == head]))
            argument = Slot(starts=scope.starts_from(earliest))
            patterns.append(
                Pattern(Slot([head]), Slot.naming(roles), argument, apart=not scope.schema.nested)
            )
        return Next(patterns, may_end=not due)


class FrameConverter(Converter):
    own_labels: ClassVar[bool] = True

    def to_triples(self, document: Document) -> list[Triple]:
        triggers = {triple.head for triple in document.entities}
        return [t for t in document.triples if t.head in triggers and t.predicate is None]

    def can_write(self, triple: Triple) -> bool:
        fits = triple.is_entity or is_unbroken(triple.tail)
        return is_unbroken(triple.head) and fits and not triple.arguments

    def narrow(self, schema: Schema) -> Schema:
        if not schema.entities:
            raise InputError(f"the {self.name} task needs at least one type of trigger")
        roles = (replace(role, tail=(), symmetric=False) for role in schema.relations)
        return Schema(schema.entities, roles, schema.nested)

    def infer_schema(self, documents: Iterable[Document]) -> Schema:
        types, roles, nested = set(), set(), False
        for document in map(self.select, documents):
            lists: dict[Part | None, list[Part]] = defaultdict(list)
            for triple in {*document.entities}:
                types.add(triple.label)
                lists[None].append(triple.head)
            for triple in {*document.relations}:
                roles.add(triple.relation)
                lists.setdefault(triple.head, [triple.head]).append(triple.tail)
            nested = nested or any(map(any_overlap, lists.values()))
        return Schema(types, roles, nested)
