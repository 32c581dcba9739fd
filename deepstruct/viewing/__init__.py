"""Documents and graphs drawn in a terminal, in a notebook and as one HTML file."""

from dataclasses import dataclass

from deepstruct.core import Document
from deepstruct.viewing.page import document_html, graph_html, page, styled, write_page
from deepstruct.viewing.scene import Scene

__all__ = ["Picture", "Scene", "document_html", "graph_html", "page", "write_page"]


@dataclass(frozen=True)
class Picture:
    """A document for a notebook to draw; with `gold`, as right, wrong and missed triples."""

    document: Document
    gold: Document | None = None

    @property
    def html(self) -> str:
        return str(styled(document_html(Scene.of(self.document, self.gold))))

    def _repr_html_(self) -> str:
        return self.html
