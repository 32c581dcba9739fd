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
from deepstruct.core.bubbles import bubble_tree
from deepstruct.formats import read_documents, write_documents

if TYPE_CHECKING:
    from deepstruct.extraction import Extractor, FewShot

__version__ = "0.2.0"
__all__ = [
    "Argument",
    "Document",
    "Extractor",
    "FewShot",
    "InputError",
    "Label",
    "Literal",
    "Node",
    "Relation",
    "Schema",
    "Span",
    "Triple",
    "bubble_tree",
    "linearize",
    "parse_linearized",
    "read_documents",
    "write_documents",
]


def __getattr__(name: str) -> object:
    # Importing torch takes seconds, which converting and scoring should not pay.
    if name in ("Extractor", "FewShot"):
        from deepstruct import extraction

        return getattr(extraction, name)
    raise AttributeError(f"module 'deepstruct' has no attribute '{name}'")
