"""A schema as YAML or JSON: in a file of its own, in a recipe and in a checkpoint."""

from pathlib import Path

from pydantic import field_validator

from deepstruct.core import Relation, Schema
from deepstruct.core.errors import located
from deepstruct.formats.files import Settings, read_yaml, validate


class RelationSpec(Settings):
    head: list[str] = []
    tail: list[str] = []
    symmetric: bool = False

    @field_validator("head", "tail", mode="before")
    @classmethod
    def _one_or_more(cls, types: object) -> object:
        return [types] if isinstance(types, str) else types


class SchemaSpec(Settings):
    entities: list[str] = []
    relations: dict[str, RelationSpec] = {}
    nested: bool = False
    open: bool = False

    @field_validator("relations", mode="before")
    @classmethod
    def _names_alone(cls, relations: object) -> object:
        if isinstance(relations, list) and all(isinstance(name, str) for name in relations):
            relations = dict.fromkeys(relations)
        if isinstance(relations, dict):
            return {name: spec or {} for name, spec in relations.items()}
        return relations

    @classmethod
    def of(cls, schema: Schema) -> "SchemaSpec":
        relations = {
            each.name: RelationSpec(head=[*each.head], tail=[*each.tail], symmetric=each.symmetric)
            for each in schema.relations
        }
        entities = [*schema.entities]
        return cls(entities=entities, relations=relations, nested=schema.nested, open=schema.open)

    def build(self) -> Schema:
        relations = (
            Relation(name, spec.head, spec.tail, spec.symmetric)
            for name, spec in self.relations.items()
        )
        return Schema(self.entities, relations, self.nested, self.open)


def read_schema(path: str | Path) -> Schema:
    content = read_yaml(Path(path))
    with located(path):
        return validate(SchemaSpec, content).build()
