"""Documents, triples, schemas, grammars and the linearized form. Nothing here imports torch."""

from deepstruct.core.document import (
    INSTANCE_OF,
    Argument,
    Document,
    Label,
    Literal,
    Node,
    Offsets,
    Part,
    Span,
    Triple,
    entity,
)
from deepstruct.core.errors import InputError
from deepstruct.core.linearized import linearize, parse_linearized
from deepstruct.core.schema import Relation, Schema

__all__ = [
    "INSTANCE_OF",
    "Argument",
    "Document",
    "InputError",
    "Label",
    "Literal",
    "Node",
    "Offsets",
    "Part",
    "Relation",
    "Schema",
    "Span",
    "Triple",
    "entity",
    "linearize",
    "parse_linearized",
]
