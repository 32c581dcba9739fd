"""PARSEME's .cupt: CoNLL-U with an eleventh column of expressions, such as `1:VID;2`."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from deepstruct.core import Document, InputError
from deepstruct.formats.expression_tables import (
    expression_of,
    read_groups,
    sentence_tables,
    with_expressions,
)
from deepstruct.formats.table import (
    COLUMNS,
    read_tables,
    write_table,
)

_COLUMNS = (*COLUMNS, "mwe")
_HEADER = f"# global.columns = {' '.join(COLUMNS).upper()} PARSEME:MWE"


def read(path: Path) -> Iterator[Document]:
    for document, rows in read_tables(path, _COLUMNS, {"mwe"}):
        groups = read_groups(path, rows, "mwe")
        for (_, label), *_ in groups:
            if not label:
                raise InputError(f"{path}:{rows[0].line}: an expression starts with no category")
        if not any("mwe" in row.cells for row in rows):  # a blind file, with _ in place of *
            document.annotated = frozenset()
        yield with_expressions(
            document, rows, [expression_of(group, group[0][1]) for group in groups]
        )


def write(documents: Iterable[Document], file: TextIO) -> None:
    print(_HEADER, file=file)
    for document, table, words, expressions in sentence_tables(documents):
        entries: list[list[str]] = [[] for _ in words]
        for number, (positions, label) in enumerate(expressions, 1):
            if re.search("[;\t]", label):
                raise InputError(f".cupt cannot hold the category '{label}'; write .jsonl instead")
            for position in positions:
                entries[position].append(
                    f"{number}:{label}" if position == positions[0] else str(number)
                )
        blank = "_" if document.annotated == frozenset() else "*"
        for row in table.rows:
            row.cells["mwe"] = blank
        for cells, listed in zip(words, entries, strict=True):
            cells["mwe"] = ";".join(listed) or blank
        comments = [each for each in table.comments if not each.startswith("# global.columns")]
        table = table._replace(comments=comments).identified("source_sent_id", ". . ")
        write_table(table, _COLUMNS, file)
