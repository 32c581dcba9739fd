"""The labels to look for. A schema is sorted when made, so the order given never matters."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

import regex

from deepstruct.core.errors import InputError, unknown_name

MAX_LABELS = 10_000
MAX_LABEL_LENGTH = 200

_WORD_JOINT = regex.compile(r"[\s_]+|(?<=\p{Ll})(?=\p{Lu}\p{Ll})")


@lru_cache(maxsize=MAX_LABELS)
def spoken(label: str) -> str:
    """A label as the model reads it: `works_for`, `WorksFor` and `WORKS FOR` are all the same."""
    return _WORD_JOINT.sub(" ", label).strip().lower()


def _in_order(labels: Iterable[str]) -> tuple[str, ...]:
    if isinstance(labels, str):
        raise InputError(f"expected a list of labels, not the string '{labels}'")
    if not (distinct := set(labels)):
        return ()
    if len(distinct) > MAX_LABELS:
        raise InputError(f"{len(distinct):,} labels are too many: the limit is {MAX_LABELS:,}")
    return tuple(sorted(distinct, key=_sort_key))


@lru_cache(maxsize=MAX_LABELS)
def _sort_key(label: str) -> tuple[str, str]:
    if not isinstance(label, str) or not spoken(label) or len(label) > MAX_LABEL_LENGTH:
        raise InputError(
            f"a label must be a name of 1 to {MAX_LABEL_LENGTH} characters, not {label!r:.60}"
        )
    return spoken(label), label


@dataclass(frozen=True, init=False)
class Relation:
    """A relation's name and the entity types that its ends may have (none given: any)."""

    name: str
    head: tuple[str, ...]
    tail: tuple[str, ...]
    symmetric: bool

    def __init__(
        self, name: str, head: Iterable[str] = (), tail: Iterable[str] = (), symmetric: bool = False
    ) -> None:
        vars(self).update(
            name=name, head=_in_order(head), tail=_in_order(tail), symmetric=symmetric
        )

    def allows(self, head_types: Iterable[str], tail_types: Iterable[str]) -> bool:
        return (not self.head or any(label in self.head for label in head_types)) and (
            not self.tail or any(label in self.tail for label in tail_types)
        )


@dataclass(frozen=True, init=False)
class Schema:
    entities: tuple[str, ...]
    relations: tuple[Relation, ...]
    nested: bool
    """Whether entities may overlap, or one span have several types."""
    open: bool
    """Whether, in place of any labels, the model names types and relations in its own words."""
    relation_names: tuple[str, ...] = field(init=False, repr=False, compare=False)
    symmetric: frozenset[str] = field(init=False, repr=False, compare=False)

    def __init__(
        self,
        entities: Iterable[str] = (),
        relations: Iterable[str | Relation] = (),
        nested: bool = False,
        open: bool = False,
    ) -> None:
        if isinstance(relations, str):
            raise InputError(f"expected a list of labels, not the string '{relations}'")
        types = _in_order(entities)
        by_name: dict[str, Relation] = {}
        for given in relations:
            relation = given if isinstance(given, Relation) else Relation(given)
            if (
                known := by_name.setdefault(relation.name, relation)
            ) is not relation and known != relation:
                raise InputError(f"relation '{relation.name}' is defined twice, differently")
            for label in (*relation.head, *relation.tail):
                if label not in types:
                    raise unknown_name(f"entity type in relation '{relation.name}':", label, types)
        names = _in_order(by_name)
        if open and (types or names):
            raise InputError("an open schema has no labels; give labels or leave them open")
        vars(self).update(
            entities=types,
            relations=tuple(map(by_name.get, names)),
            nested=nested,
            open=open,
            relation_names=names,
            symmetric=frozenset(name for name in names if by_name[name].symmetric),
        )

    def covers(self, other: "Schema") -> bool:
        relations = {*other.relation_names} <= {*self.relation_names}
        return relations and {*other.entities} <= {*self.entities}

    def __bool__(self) -> bool:
        return bool(self.entities or self.relations or self.open)

    def __or__(self, other: "Schema") -> "Schema":
        """Both schemas' labels. Where both define a relation, `other` wins."""
        relations = {relation.name: relation for relation in (*self.relations, *other.relations)}
        return Schema(
            self.entities + other.entities, relations.values(), self.nested or other.nested
        )
