"""Joint entities and relations: the entities, then (Iago; place of birth; Tbilisi)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import permutations
from typing import ClassVar

from deepstruct.converters.base import Converter
from deepstruct.converters.mentions import any_overlap
from deepstruct.converters.ner import EntityConverter, EntityGrammar
from deepstruct.core import Document, InputError, Label, Literal, Part, Schema, Span, Triple
from deepstruct.core.document import is_unbroken
from deepstruct.core.grammar import STOP, Grammar, Round, Step, Target, Teacher, Writing
from deepstruct.core.patterns import Next, Pattern, Slot
from deepstruct.scoring import Report, score_entities_and_relations

PAIR = "relations of a pair"
Types = dict[tuple[int, ...], tuple[str, ...]]
"""By a mention's first and last unit."""


class RelationGrammar(EntityGrammar):
    """The mentions, then one independent step for each ordered pair that a relation allows, in
    one sentence or in neighbouring ones.

    A schema with no entity types gives mentions with none, which show only as ends of relations.
    """

    roles: ClassVar[tuple[str, ...]] = (*EntityGrammar.roles, PAIR)

    def write(self) -> Writing[list[Triple]]:
        scope = self.scope
        mentions = yield from self.write_mentions()
        types: Types = defaultdict(tuple)
        sureness: dict[tuple[int, ...], float] = defaultdict(float)
        for first, last, label, probability in mentions:
            types[first, last] += () if label == STOP else (scope.label(label),)
            sureness[first, last] = max(sureness[first, last], probability)

        steps = self.pair_steps(types)
        answers = yield Round(steps, decoder="best")
        triples = self.entity_triples(mentions)
        for step, choices in zip(steps, answers, strict=True):
            head, tail = step.pointers[:2], step.pointers[2:]
            for label, probability in choices:
                # A relation is right only if its ends are.
                score = probability * sureness[head] * sureness[tail]
                ends = scope.span(*head), scope.span(*tail)
                triples.append(Triple(ends[0], scope.label(label), ends[1], score=score))
        return triples

    def pair_steps(self, types: Types) -> list[Step]:
        allowed = cache(self._allowed)
        sentences = {units: self.scope.sentence_of(units[0]) for units in types}
        return [
            Step(PAIR, options, head + tail, several=True)
            for head, tail in permutations(types, 2)
            if abs(sentences[head] - sentences[tail]) <= 1
            if (options := allowed(types[head], types[tail], head < tail))
        ]

    def _allowed(
        self, head_types: tuple[str, ...], tail_types: tuple[str, ...], in_text_order: bool
    ) -> list[int]:
        """A symmetric relation is asked once: in text order, if the types allow that."""
        relations = zip(self.scope.relation_symbols, self.scope.schema.relations, strict=True)
        return [
            symbol
            for symbol, relation in relations
            if relation.allows(head_types, tail_types)
            and (
                in_text_order
                or not (relation.symmetric and relation.allows(tail_types, head_types))
            )
        ]

    def teacher(self, gold: Document) -> Teacher:
        mentions = _ends(gold) if self.scope.schema.entities else _mentions(gold)
        of_pairs, of_mentions = self.pair_teacher(gold), self.mention_teacher(gold, mentions)
        return lambda step: of_pairs(step) if step.role == PAIR else of_mentions(step)

    def pair_teacher(self, gold: Document) -> Teacher:
        scope = self.scope
        symbols = scope.relations_by_name
        partial = [symbol for name, symbol in symbols.items() if not gold.is_exhaustive(name)]
        symmetric = scope.schema.symmetric
        marked: dict[tuple[int, ...], set[int]] = {}
        for triple in gold.relations:
            if (head := scope.locate(triple.head)) and (tail := scope.locate(triple.tail)):
                for pair in [head + tail, tail + head][: 1 + (triple.relation in symmetric)]:
                    labels = marked.setdefault(pair, set())
                    if triple.relation in symbols:
                        labels.add(symbols[triple.relation])

        def answer(step: Step) -> Target:
            if step.pointers in marked:  # Someone looked at this pair, so its labels are complete.
                return Target([label for label in step.options if label in marked[step.pointers]])
            backwards = marked.get(step.pointers[2:] + step.pointers[:2], ())
            return Target([], unknown=[label for label in partial if label not in backwards])

        return answer

    def patterns(self, written: Sequence[Triple]) -> Next:
        schema, anywhere = self.scope.schema, Slot(starts=self.scope.starts_from(0))
        past_entities = bool(written) and not written[-1].is_entity
        entities = [] if past_entities else super().patterns(written).patterns
        if schema.open:
            tail = anywhere._replace(free=Literal)
            return Next([*entities, Pattern(anywhere, Slot(free=Label), tail, apart=True)])
        if not schema.entities:
            names = Slot.naming(schema.relation_names)
            return Next([Pattern(anywhere, names, anywhere, apart=True)])
        return Next([*entities, *self.unwritten_relations(written)])

    def unwritten_relations(self, written: Sequence[Triple]) -> Iterator[Pattern]:
        types: dict[Span, tuple[str, ...]] = defaultdict(tuple)
        for triple in written:
            if triple.is_entity:
                types[next(triple.spans())] += (triple.label,)
        done = {(triple.head, triple.relation, triple.tail) for triple in written}
        allowed = cache(self._allowed)
        tails: dict[tuple[Span, str], list[Span]] = defaultdict(list)
        for head, tail in permutations(types, 2):
            for name in map(self.scope.label, allowed(types[head], types[tail], head < tail)):
                if (head, name, tail) not in done:
                    tails[head, name].append(tail)
        for (head, name), ends in tails.items():
            yield Pattern(Slot([head]), Slot.naming([name]), Slot(ends))

    def expand(self, written: Sequence[Triple]) -> list[Triple]:
        types = self.scope.schema.entities
        typed = {each.head for each in written if each.is_entity and each.label in types}
        return [
            triple
            for triple in written
            if triple.label in self.scope.labels
            and (triple.is_entity or not types or {triple.head, triple.tail} <= typed)
        ]


def _ends(document: Document) -> set[Part]:
    return {end for triple in document.relations for end in (triple.head, triple.tail)}


def _mentions(document: Document) -> set[Part]:
    return _ends(document) | {triple.head for triple in document.entities}


class RelationConverter(Converter):
    name = "jer"
    grammar: ClassVar[type[Grammar]] = RelationGrammar
    passage_overlap: ClassVar[int | None] = 1

    def to_triples(self, document: Document) -> list[Triple]:
        return document.entities + [t for t in document.relations if t.predicate is None]

    def can_write(self, triple: Triple) -> bool:
        linked = is_unbroken(triple.tail) and triple.tail != triple.head and not triple.arguments
        return is_unbroken(triple.head) and (triple.is_entity or linked)

    def narrow(self, schema: Schema) -> Schema:
        if not schema:
            raise InputError("the jer task needs at least one entity type or relation")
        return schema

    def infer_schema(self, documents: Iterable[Document]) -> Schema:
        documents = list(documents)
        entities = EntityConverter().infer_schema(documents)
        relations = {triple.relation for document in documents for triple in document.relations}
        nested = entities.nested or any(any_overlap(_mentions(each)) for each in documents)
        return Schema(entities.entities, relations, nested)

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_entities_and_relations(gold, predicted, schema.symmetric)
