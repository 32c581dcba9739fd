"""Text in, grounded triples out."""

from typing import TYPE_CHECKING

from deepstruct.core import (
    Argument,
    Document,
    InputError,
    Label,
    Literal,
    Node,
    Relation,
    Schema,
    Span,
    Triple,
    linearize,
    parse_linearized,
)
from deepstruct.formats import read_documents, write_documents

if TYPE_CHECKING:
    from deepstruct.extraction import Extractor

__version__ = "0.2.0"
__all__ = [
    "Argument",
    "Document",
    "Extractor",
    "InputError",
    "Label",
    "Literal",
    "Node",
    "Relation",
    "Schema",
    "Span",
    "Triple",
    "linearize",
    "parse_linearized",
    "read_documents",
    "write_documents",
]


def __getattr__(name: str) -> object:
    # Importing torch takes seconds, which converting and scoring should not pay.
    if name == "Extractor":
        from deepstruct.extraction import Extractor

        return Extractor
    raise AttributeError(f"module 'deepstruct' has no attribute '{name}'")
