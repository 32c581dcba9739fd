"""DiMSUM's nine columns, in which each word of an expression names the one before it."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from deepstruct.core import Document, InputError
from deepstruct.core.expressions import (
    STRONG,
    Expression,
    connected,
)
from deepstruct.formats.expression_tables import (
    link_tags,
    sentence_tables,
    unwritable,
    with_expressions,
)
from deepstruct.formats.table import (
    read_tables,
    write_table,
)

_COLUMNS = ("id", "form", "lemma", "upos", "tag", "previous", "strength", "supersense", "sentence")


def read(path: Path) -> Iterator[Document]:
    for document, rows in read_tables(path, _COLUMNS, {"tag", "previous"}):
        links = []
        for position, (cells, _, line) in enumerate(rows):
            previous = cells.get("previous", "0")
            if not re.fullmatch("[0-9]{1,9}", previous) or int(previous) > position:
                raise InputError(f"{path}:{line}: column 6 must be 0 or an earlier word's number")
            links += [(int(previous) - 1, position)] * (int(previous) > 0)
        document.id = rows[0].cells.get("sentence")
        yield with_expressions(
            document, rows, [Expression(each, STRONG) for each in connected(links)]
        )


def write(documents: Iterable[Document], file: TextIO) -> None:
    for document, table, words, expressions in sentence_tables(documents):
        separate = connected(positions for positions, _ in expressions)
        for positions, label in expressions:
            if label != STRONG or len(positions) < 2 or positions not in separate:
                raise unwritable("DiMSUM", words, positions, label)
        for cells, (tag, previous) in zip(words, link_tags(len(words), expressions), strict=True):
            cells.update(tag=tag, previous=str(previous + 1), sentence=str(document.id or ""))
        rows = [row for row in table.rows if row.is_word]
        write_table(table._replace(comments=[], rows=rows), _COLUMNS, file, blank="")
