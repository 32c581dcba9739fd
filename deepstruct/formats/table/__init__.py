"""What CoNLL-U and its extensions share: comments, then a row a word, multiword token or node.

A sentence is a document. Its comments, and the cells that are not read as triples, are kept under
the document's field `conllu`, and are written back from there.
"""

from deepstruct.formats.table.paragraphs import join_paragraphs
from deepstruct.formats.table.reading import read_tables
from deepstruct.formats.table.rows import (
    COLUMNS,
    Cells,
    Row,
    Table,
    forgetting,
    is_from_table,
    keeping,
)
from deepstruct.formats.table.writing import tables, write_table

__all__ = [
    "COLUMNS",
    "Cells",
    "Row",
    "Table",
    "forgetting",
    "is_from_table",
    "join_paragraphs",
    "keeping",
    "read_tables",
    "tables",
    "write_table",
]
