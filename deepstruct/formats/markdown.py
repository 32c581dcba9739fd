"""Markdown, as one document: its words without their markup, a paragraph for each block."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from deepstruct.core import Document
from deepstruct.formats import text

if TYPE_CHECKING:
    from markdown_it.token import Token


def read(path: Path) -> Iterator[Document]:
    from markdown_it import MarkdownIt

    (document,) = text.read(path)
    # This preset takes HTML for text, and has tables.
    tokens = MarkdownIt("js-default", {"maxNesting": 500}).parse(document.text)
    blocks: list[str] = []
    in_row = False
    for token in tokens:
        if token.type in ("tr_open", "tr_close"):
            in_row = token.type == "tr_open"
            blocks += [""] * in_row
        elif in_row and (cell := _words(token)):
            blocks[-1] += ", " * bool(blocks[-1]) + cell
        elif not in_row:
            blocks.append(_words(token).strip())
    yield replace(document, text="\n\n".join(filter(None, blocks)))


def _words(token: "Token") -> str:
    if token.children is not None:
        return "".join(map(_words, token.children))
    return "\n" if token.type.endswith("break") else token.content
