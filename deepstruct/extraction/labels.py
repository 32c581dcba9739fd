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


def select(asked: Schema, offered: Schema, triples: Sequence[Triple]) -> list[Triple]:
    """Without the labels that were offered but not asked for, or the relations of such entities."""
    types = {*offered.entities} - {*asked.entities}
    names = {*offered.relation_names} - {*asked.relation_names}
    kept = [each for each in triples if each.label not in (types if each.is_entity else names)]
    before, after = ({each.head for each in side if each.is_entity} for side in (triples, kept))
    lost = before - after if asked.entities else set()
    return [each for each in kept if lost.isdisjoint((each.head, each.tail))]
