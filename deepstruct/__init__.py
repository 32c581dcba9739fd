"""Text in, grounded triples out."""

from importlib import import_module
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
from deepstruct.graphs import Query, knowledge_graph, write_graph

if TYPE_CHECKING:
    from deepstruct.extraction import Extractor, FewShot
    from deepstruct.viewing import Picture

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
    "Picture",
    "Query",
    "Relation",
    "Schema",
    "Span",
    "Triple",
    "bubble_tree",
    "knowledge_graph",
    "linearize",
    "parse_linearized",
    "read_documents",
    "write_documents",
    "write_graph",
]
_LOADED_LATER = {"Extractor": "extraction", "FewShot": "extraction", "Picture": "viewing"}


def __getattr__(name: str) -> object:
    # Importing torch takes seconds, which converting and scoring should not pay.
    if name in _LOADED_LATER:
        return getattr(import_module(f"deepstruct.{_LOADED_LATER[name]}"), name)
    raise AttributeError(f"module 'deepstruct' has no attribute '{name}'")
