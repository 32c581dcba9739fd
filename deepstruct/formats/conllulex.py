"""STREUSLE's .conllulex: CoNLL-U with nine more columns, two of which group expressions."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import TextIO

from deepstruct.core import Document
from deepstruct.core.expressions import (
    STRONG,
    WEAK,
    taggable,
)
from deepstruct.formats.expression_tables import (
    LEXICAL_COLUMNS,
    expression_of,
    link_tags,
    read_groups,
    sentence_tables,
    unwritable,
    with_expressions,
)
from deepstruct.formats.table import (
    COLUMNS,
    read_tables,
    write_table,
)

_GROUP_COLUMNS = {STRONG: "smwe", WEAK: "wmwe"}


def read(path: Path) -> Iterator[Document]:
    for document, rows in read_tables(
        path, (*COLUMNS, *LEXICAL_COLUMNS), {*_GROUP_COLUMNS.values()}
    ):
        expressions = [
            expression_of(group, label)
            for label, column in _GROUP_COLUMNS.items()
            for group in read_groups(path, rows, column)
        ]
        yield with_expressions(document, rows, expressions)


def write(documents: Iterable[Document], file: TextIO) -> None:
    for _, table, words, expressions in sentence_tables(documents):
        for number, (positions, label) in enumerate(expressions, 1):
            column = _GROUP_COLUMNS.get(label)
            for place, position in enumerate(positions, 1):
                if column is None or column in words[position]:
                    raise unwritable(".conllulex", words, positions, label)
                words[position][column] = f"{number}:{place}"
        strong = {
            pair for each in expressions if each.label == STRONG for pair in pairwise(each[0])
        }
        tags = link_tags(len(words), taggable(expressions))
        for at, (cells, (tag, previous)) in enumerate(zip(words, tags, strict=True)):
            strength = "" if previous < 0 else "_" if (previous, at) in strong else "~"
            cells["lextag"] = tag + strength + "".join(cells.get("lextag", "").partition("-")[1:])
        write_table(table.identified("sent_id"), (*COLUMNS, *LEXICAL_COLUMNS), file)
