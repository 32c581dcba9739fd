"""Semantic roles: (sold; instance of; predicate), (sold; ARG0; Ann), (sold; ARG1; her flat)."""

from collections.abc import Iterable

from deepstruct.converters.frames import FrameConverter, FrameGrammar
from deepstruct.converters.mentions import Roles
from deepstruct.core import Document, Schema, Triple
from deepstruct.core.document import PREDICATE
from deepstruct.scoring import Report, score_roles


class RoleGrammar(FrameGrammar):
    roles = (*Roles.of("predicate"), *Roles.of("semantic role"))
    cue = "Roles"


class RoleConverter(FrameConverter):
    name = "srl"
    grammar = RoleGrammar

    def given(self, document: Document) -> list[Triple]:
        return [triple for triple in document.entities if triple.label == PREDICATE]

    def narrow(self, schema: Schema) -> Schema:
        """Never nested: a predicate's roles lie apart, whatever a stray line of a corpus says."""
        return super().narrow(Schema(schema.entities, schema.relations))

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_roles(gold, predicted)
