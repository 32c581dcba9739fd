"""Semantic roles: (sold; instance of; predicate), (sold; ARG0; Ann), (sold; ARG1; her flat)."""

import re
from collections.abc import Iterable, Iterator

from deepstruct.converters.frames import FrameConverter, FrameGrammar
from deepstruct.converters.mentions import Roles
from deepstruct.core import Document, Offsets, Schema, Triple
from deepstruct.core.document import PREDICATE
from deepstruct.scoring import Report, score_roles

# In "didn't" and "cannot", the verb and the negation each have a role of their own.
_JOINED_NEGATION = re.compile(r"n['’]t\b|(?<=\bcan)not\b", re.IGNORECASE)


class RoleGrammar(FrameGrammar):
    roles = (*Roles.of("predicate"), *Roles.of("semantic role"))
    cue = "Roles"


class RoleConverter(FrameConverter):
    name = "srl"
    grammar = RoleGrammar

    def scopes(self, document: Document, boundaries: Iterable[int] = ()) -> Iterator[list[Offsets]]:
        negations = () if document.words else _JOINED_NEGATION.finditer(document.text)
        return super().scopes(document, [*boundaries, *(match.start() for match in negations)])

    def given(self, document: Document) -> list[Triple]:
        return [triple for triple in document.entities if triple.label == PREDICATE]

    def narrow(self, schema: Schema) -> Schema:
        """Never nested: a predicate's roles lie apart, whatever a stray line of a corpus says."""
        return super().narrow(Schema(schema.entities, schema.relations))

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_roles(gold, predicted)
