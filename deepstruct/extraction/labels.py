"""From the labels that a user gives to those that a model is offered, and back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

from deepstruct.core import Relation, Schema, Triple
from deepstruct.core.schema import spoken


def complete(
    own: Schema, entities: Iterable[str] | None, relations: Iterable[str | Relation] | None
) -> Schema:
    """A model's own labels stand in for a kind that is not given."""
    if entities is None and relations is None:
        return own
    types = own.entities if entities is None else Schema(entities).entities
    if relations is None:
        # The model's own relations name its own types, which the user may have replaced.
        relations = [
            each if {*each.head, *each.tail} <= {*types} else replace(each, head=(), tail=())
            for each in own.relations
        ]
    return Schema(types, relations, own.nested)


def widen(asked: Schema, fixed: Sequence[Schema]) -> Schema | None:
    """`asked` with the rest of the smallest `fixed` schema, or their union, that has its labels.

    A model that was always offered the same labels finds the mentions of them all, whatever it is
    offered now. Were it offered `person` alone, it would have to call each city one.
    """
    types, names = {*map(spoken, asked.entities)}, {*map(spoken, asked.relation_names)}
    wider = [
        Schema(
            [*asked.entities, *(each for each in known.entities if spoken(each) not in types)],
            [*asked.relations, *(n for n in known.relation_names if spoken(n) not in names)],
            asked.nested,
        )
        for known in (*fixed, reduce(or_, fixed, Schema()))
        if (types or names)
        and types <= {*map(spoken, known.entities)}
        and names <= {*map(spoken, known.relation_names)}
    ]
    return min(wider, key=lambda each: len(each.entities) + len(each.relations), default=None)


def select(asked: Schema, triples: Sequence[Triple]) -> list[Triple]:
    """The triples that have the labels asked for; of relations, those between such entities."""
    entities = [each for each in triples if each.is_entity and each.label in asked.entities]
    ends = {each.head for each in entities}
    return entities + [
        each
        for each in triples
        if not each.is_entity
        and each.relation in asked.relation_names
        and (not asked.entities or {each.head, each.tail} <= ends)
    ]
