"""Lines to documents with their words, and rows for a format to read its annotation from."""

import re
from collections.abc import Iterator, Sequence, Set
from itertools import count
from pathlib import Path

from deepstruct.core import Document, InputError, Node, Span
from deepstruct.core.words import Token, Word, with_tokens
from deepstruct.formats.files import read_blocks
from deepstruct.formats.table.rows import (
    NO_SPACE,
    Cells,
    Row,
    Table,
    comment_fields,
    keeping,
)
from deepstruct.formats.tokens import Tokens

_ID = re.compile(r"([0-9]{1,9})(?:([-.])([0-9]{1,9}))?")


def read_tables(
    path: Path, columns: Sequence[str], annotation: Set[str]
) -> Iterator[tuple[Document, list[Row]]]:
    """Each sentence with no triples yet, and its rows. The `annotation` columns are not kept."""
    comments: list[str] = []
    for block in read_blocks(path):
        lines = []
        for number, line in block:
            if line.lstrip().startswith("#"):
                comments.append(line.strip())
            else:
                lines.append((number, _cells(line, columns, path, number)))
        if lines:
            document, rows = _sentence(path, comments, lines)
            yield keeping(document, Table(comments, rows), annotation), rows
            comments = []


def _cells(line: str, columns: Sequence[str], path: Path, number: int) -> Cells:
    cells = line.split("\t") if "\t" in line.strip() else line.split()
    if len(cells) < len(columns) or "".join(cells[len(columns) :]).strip():
        raise InputError(
            f"{path}:{number}: expected {len(columns)} columns between tabs, found {len(cells)}"
        )
    filled = {
        column: value
        for column, cell in zip(columns, cells, strict=False)
        if (value := cell.strip()) and (value != "_" or column == "form")
    }
    if "form" not in filled or not _ID.fullmatch(filled.get("id", "")):
        raise InputError(f"{path}:{number}: expected an ID such as 1, 1-2 or 1.1, then a form")
    return filled


def _sentence(
    path: Path, comments: list[str], lines: list[tuple[int, Cells]]
) -> tuple[Document, list[Row]]:
    groups = _group_tokens(path, lines)
    fields = comment_fields(comments)
    forms = [cells["form"] for cells, _ in groups]
    text = fields.get("text", "")
    if "".join(text.split()) != "".join("".join(forms).split()) or not _holds(text, forms):
        spaced = (c["form"] + " " * (NO_SPACE not in c.get("misc", "")) for c, _ in groups)
        text = "".join(spaced).rstrip()
    tokens = [
        Token.of(Span(start, end, text[start:end]), words)
        for (start, end), (_, words) in zip(Tokens(forms, text).offsets, groups, strict=True)
    ]
    document = Document(text, id=fields.get("sent_id"), sentences=[(0, len(text))])

    rows = []
    words = ((token, word) for token in tokens for word in token.words)
    token, ordinals = tokens[0], count(len(tokens[0].words) + 1)
    for number, cells in lines:
        word: Word | None = None
        if cells["id"].isdigit():
            owner, word = next(words)
            if owner is not token:
                token, ordinals = owner, count(len(owner.words) + 1)
        elif "." in cells["id"]:
            word = Node(token.span, next(ordinals), cells["form"])
        rows.append(Row(cells, word, number))
    return with_tokens(document, tokens), rows


def _holds(text: str, forms: list[str]) -> bool:
    """Whether forms with spaces in them are spaced in the text as they are themselves."""
    try:
        Tokens(forms, text)
    except InputError:
        return False
    return True


def _group_tokens(path: Path, lines: list[tuple[int, Cells]]) -> list[tuple[Cells, list[str]]]:
    """Each token's row and, if it is a multiword token, the forms of its words."""
    groups: list[tuple[Cells, list[str]]] = []
    words = nodes = covered = 0
    for number, cells in lines:
        ((first, kind, last),) = _ID.findall(cells["id"])
        if kind == ".":
            nodes += 1
            in_order = cells["id"] == f"{words}.{nodes}"
        elif kind == "-":
            in_order = first == str(words + 1) and covered <= words < int(last) - 1
            covered = int(last)
            groups.append((cells, []))
        else:
            words, nodes = words + 1, 0
            in_order = first == str(words)
            if words <= covered:
                groups[-1][1].append(cells["form"])
            else:
                groups.append((cells, []))
        if not in_order:
            advice = "; put a blank line between sentences" * (first == "1" and words > 1)
            raise InputError(f"{path}:{number}: the ID {cells['id']} is out of order{advice}")
    if words < max(covered, 1):
        raise InputError(f"{path}:{lines[-1][0]}: the sentence ends before word {words + 1}")
    return groups
