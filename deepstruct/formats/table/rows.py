"""Tables and rows, and what a document keeps of the table that it was read from."""

import re
from collections.abc import Iterable, Set
from dataclasses import replace
from typing import NamedTuple

from deepstruct.core import Document
from deepstruct.core.errors import located
from deepstruct.core.words import Word
from deepstruct.formats.files import Settings, validate

COLUMNS = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc")
KEPT = "conllu"
NO_SPACE = "SpaceAfter=No"
_FIELD = re.compile(r"#\s*(\S+?)\s*=(.*)")

Cells = dict[str, str]
"""By column, without the blank ones."""


class Row(NamedTuple):
    cells: Cells
    word: Word | None
    """`None` in the row of a multiword token."""
    line: int = 0

    @property
    def is_word(self) -> bool:
        return self.cells["id"].isdigit()


class Table(NamedTuple):
    comments: list[str]
    rows: list[Row]
    number: int = 0
    verbatim: bool = True
    """Whether its words were read from a table."""

    def identified(self, field: str, prefix: str = "") -> "Table":
        """With its number as the value of `field`, unless a comment gives one."""
        if field in comment_fields(self.comments):
            return self
        *earlier, last = self.comments  # most often the text, which by custom follows the id
        return self._replace(comments=[*earlier, f"# {field} = {prefix}{self.number}", last])


class Kept(Settings):
    comments: list[str] = []
    cells: dict[str, Cells] = {}


def comment_fields(comments: Iterable[str]) -> dict[str, str]:
    return {match[1]: match[2].strip() for match in map(_FIELD.fullmatch, comments) if match}


def is_from_table(document: Document) -> bool:
    """A field of the same name but another shape is the user's own."""
    field = document.extra.get(KEPT)
    return isinstance(field, dict) and field.keys() == Kept.model_fields.keys()


def keeping(document: Document, table: Table, annotation: Set[str] = frozenset()) -> Document:
    """A copy that keeps a table's comments, and the cells that its words and triples lack."""
    kept = {}
    for row in table.rows:
        known = {"id", "form", *annotation}
        if "-" in row.cells["id"]:
            known.discard("feats")  # a multiword token may have Typo=Yes
        elif not row.is_word and "deps" not in annotation:
            known.discard("form")  # no triple tells of this empty node
        if cells := {column: cell for column, cell in row.cells.items() if column not in known}:
            kept[row.cells["id"]] = cells
    fields = {KEPT: {"comments": table.comments, "cells": kept}}
    return replace(document, extra=document.extra | fields)


def forgetting(document: Document, columns: Set[str], fields: Set[str]) -> Document:
    """A copy that keeps nothing of these columns, nor the comments that set these fields."""
    if not is_from_table(document):
        return document
    kept = kept_of(document)
    comments = [each for each in kept.comments if not fields & comment_fields([each]).keys()]
    cells = {
        row: {column: cell for column, cell in cells.items() if column not in columns}
        for row, cells in kept.cells.items()
    }
    return replace(document, extra=document.extra | {KEPT: {"comments": comments, "cells": cells}})


def kept_of(document: Document) -> Kept:
    with located(f"the field '{KEPT}'"):
        return validate(Kept, document.extra[KEPT])
