"""Relation classification: the one relation, if any, between each two entities that are given."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from deepstruct.converters.jer import PAIR, RelationConverter, RelationGrammar, Types
from deepstruct.core import Document, InputError, Part, Schema, Span, Triple, entity
from deepstruct.core.document import UNTYPED
from deepstruct.core.grammar import Round, Teacher, Writing
from deepstruct.core.patterns import Next, Slot
from deepstruct.scoring import Report, score_classification


class ClassificationGrammar(RelationGrammar):
    """The steps that `jer` asks of its pairs, so a model of either task can answer them."""

    roles = (PAIR,)
    cue = "Relations"

    def write(self) -> Writing[list[Triple]]:
        scope = self.scope
        types: Types = defaultdict(tuple)
        for triple in scope.given:
            if units := scope.locate(triple.head):
                types[units] += (triple.label,)
        steps = self.pair_steps(types)
        answers = yield Round(steps, "best")
        found = [
            Triple(
                scope.span(*step.pointers[:2]),
                scope.label(label),
                scope.span(*step.pointers[2:]),
                score=probability,
            )
            for step, choices in zip(steps, answers, strict=True)
            for label, probability in choices
        ]
        likeliest = {_pair(each): each for each in sorted(found, key=lambda each: each.score or 0)}
        kept = [each for each in found if likeliest[_pair(each)] is each]
        return [*(triple.scored(1.0) for triple in scope.given), *kept]

    def teacher(self, gold: Document) -> Teacher:
        return self.pair_teacher(gold)

    def patterns(self, written: Sequence[Triple]) -> Next:
        done = {*map(_pair, written)}
        patterns = []
        for pattern in self.unwritten_relations(self.scope.given):
            (head,) = pattern.head.parts
            tails = [tail for tail in pattern.tail.parts if frozenset((head, tail)) not in done]
            patterns.append(pattern._replace(tail=Slot(tails)))
        return Next(patterns)

    def abridge(self, triples: Sequence[Triple]) -> list[Triple]:
        return [triple for triple in triples if not triple.is_entity]

    def expand(self, written: Sequence[Triple]) -> list[Triple]:
        return [*(triple.scored(1.0) for triple in self.scope.given), *self.abridge(written)]


def _pair(triple: Triple) -> frozenset[Part]:
    return frozenset((triple.head, triple.tail))


class ClassificationConverter(RelationConverter):
    name = "rc"
    grammar = ClassificationGrammar
    needs_given = True
    passage_overlap = None

    def given(self, document: Document) -> list[Triple]:
        """Its entities, and the ends of its relations."""
        typed = {triple.head for triple in document.entities}
        ends = {end for each in document.relations for end in (each.head, each.tail)} - typed
        spans = sorted(end for end in ends if isinstance(end, Span))
        entities = [replace(each, score=None) for each in dict.fromkeys(document.entities)]
        return entities + [entity(span, UNTYPED) for span in spans]

    def to_triples(self, document: Document) -> list[Triple]:
        relations = [triple for triple in document.relations if triple.predicate is None]
        return self.given(replace(document, triples=document.entities + relations)) + relations

    def narrow(self, schema: Schema) -> Schema:
        """The relations, and only those types that constrain them."""
        if not schema.relations:
            raise InputError("the rc task needs at least one relation")
        types = (name for each in schema.relations for name in (*each.head, *each.tail))
        return Schema(types, schema.relations)

    def infer_schema(self, documents: Iterable[Document]) -> Schema:
        return Schema(relations={t.relation for each in documents for t in each.relations})

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_classification(map(self.select, gold), predicted, schema.symmetric)
