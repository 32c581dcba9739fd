"""Multiword expressions in columns: PARSEME's .cupt, STREUSLE's .conllulex, and DiMSUM."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, pairwise
from pathlib import Path
from typing import TextIO

from deepstruct.core import Document, InputError
from deepstruct.core.expressions import (
    STRONG,
    WEAK,
    Expression,
    connected,
    expressions_over,
    taggable,
)
from deepstruct.core.syntax import is_syntax
from deepstruct.formats.conllu import annotated_tables
from deepstruct.formats.conllu_table import (
    COLUMNS,
    Cells,
    Row,
    Table,
    forgetting,
    read_tables,
    write_table,
)
from deepstruct.formats.tokens import tokenise

_CUPT = (*COLUMNS, "mwe")
_CUPT_HEADER = f"# global.columns = {' '.join(COLUMNS).upper()} PARSEME:MWE"
_LEXICAL = ("smwe", "lexcat", "lexlemma", "ss", "ss2", "wmwe", "wcat", "wlemma", "lextag")
_GROUP_COLUMNS = {STRONG: "smwe", WEAK: "wmwe"}
_DIMSUM = ("id", "form", "lemma", "upos", "tag", "previous", "strength", "supersense", "sentence")
_MEMBERSHIP = re.compile(r"(\d+)(?::(.+))?")


def without_lexical_cells(document: Document) -> Document:
    """Without what a file said of its own expressions, which would give them away."""
    return forgetting(document, {*_LEXICAL, "strength", "supersense"}, {"mwe"})


def read_cupt(path: Path) -> Iterator[Document]:
    for document, rows in read_tables(path, _CUPT, {"mwe"}):
        groups = _groups(path, rows, "mwe")
        for (_, label), *_ in groups:
            if not label:
                raise InputError(f"{path}:{rows[0].line}: an expression starts with no category")
        if not any("mwe" in row.cells for row in rows):  # a blind file, with _ in place of *
            document.annotated = frozenset()
        yield _annotated(document, rows, [_expression(group, group[0][1]) for group in groups])


def read_conllulex(path: Path) -> Iterator[Document]:
    for document, rows in read_tables(path, (*COLUMNS, *_LEXICAL), {*_GROUP_COLUMNS.values()}):
        expressions = [
            _expression(group, label)
            for label, column in _GROUP_COLUMNS.items()
            for group in _groups(path, rows, column)
        ]
        yield _annotated(document, rows, expressions)


def read_dimsum(path: Path) -> Iterator[Document]:
    for document, rows in read_tables(path, _DIMSUM, {"tag", "previous"}):
        links = []
        for position, (cells, _, line) in enumerate(rows):
            previous = cells.get("previous", "0")
            if not re.fullmatch("[0-9]{1,9}", previous) or int(previous) > position:
                raise InputError(f"{path}:{line}: column 6 must be 0 or an earlier word's number")
            links += [(int(previous) - 1, position)] * (int(previous) > 0)
        document.id = rows[0].cells.get("sentence")
        yield _annotated(document, rows, [Expression(each, STRONG) for each in connected(links)])


def _groups(path: Path, rows: Sequence[Row], column: str) -> list[list[tuple[int, str]]]:
    """From cells such as `1:VID;2`: each group's positions, with what follows their colons."""
    groups: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for position, (cells, _, line) in enumerate(row for row in rows if row.is_word):
        for entry in cells[column].split(";") if cells.get(column, "*") != "*" else ():
            if not (membership := _MEMBERSHIP.fullmatch(entry.strip())):
                raise InputError(f"{path}:{line}: expected an expression's number, found '{entry}'")
            groups[membership[1]].append((position, membership[2] or ""))
    return [*groups.values()]


def _expression(group: Iterable[tuple[int, str]], label: str) -> Expression:
    return Expression(tuple(position for position, _ in group), label)


def _annotated(document: Document, rows: Sequence[Row], found: Iterable[Expression]) -> Document:
    words = [row.word for row in rows if row.word and row.is_word]
    document.triples = [expression.triple(document.text, words) for expression in sorted(found)]
    return document


def _sentences(
    documents: Iterable[Document],
) -> Iterator[tuple[Document, Table, list[Cells], list[Expression]]]:
    """Each sentence's table, the cells of its words, and its expressions."""
    numbers = count(1)
    for document in documents:
        for triple in document.relations:
            if not is_syntax(triple):
                raise InputError(f"this format cannot hold {triple}; write .jsonl instead")
        if document.words is None:
            document = replace(document, words=tokenise(document)[0])
        entities = document.entities
        for table in annotated_tables(document, numbers):
            rows = [row for row in table.rows if row.is_word]
            words = [row.word for row in rows if row.word]
            yield document, table, [row.cells for row in rows], expressions_over(words, entities)


def write_cupt(documents: Iterable[Document], file: TextIO) -> None:
    print(_CUPT_HEADER, file=file)
    for document, table, words, expressions in _sentences(documents):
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
        write_table(table, _CUPT, file)


def write_conllulex(documents: Iterable[Document], file: TextIO) -> None:
    for _, table, words, expressions in _sentences(documents):
        for number, (positions, label) in enumerate(expressions, 1):
            column = _GROUP_COLUMNS.get(label)
            for place, position in enumerate(positions, 1):
                if column is None or column in words[position]:
                    raise _unwritable(".conllulex", words, positions, label)
                words[position][column] = f"{number}:{place}"
        strong = {
            pair for each in expressions if each.label == STRONG for pair in pairwise(each[0])
        }
        tags = _tags(len(words), taggable(expressions))
        for at, (cells, (tag, previous)) in enumerate(zip(words, tags, strict=True)):
            strength = "" if previous < 0 else "_" if (previous, at) in strong else "~"
            cells["lextag"] = tag + strength + "".join(cells.get("lextag", "").partition("-")[1:])
        write_table(table.identified("sent_id"), (*COLUMNS, *_LEXICAL), file)


def write_dimsum(documents: Iterable[Document], file: TextIO) -> None:
    for document, table, words, expressions in _sentences(documents):
        separate = connected(positions for positions, _ in expressions)
        for positions, label in expressions:
            if label != STRONG or len(positions) < 2 or positions not in separate:
                raise _unwritable("DiMSUM", words, positions, label)
        for cells, (tag, previous) in zip(words, _tags(len(words), expressions), strict=True):
            cells.update(tag=tag, previous=str(previous + 1), sentence=str(document.id or ""))
        rows = [row for row in table.rows if row.is_word]
        write_table(table._replace(comments=[], rows=rows), _DIMSUM, file, blank="")


def _tags(length: int, expressions: Sequence[Expression]) -> list[tuple[str, int]]:
    """Each word's tag (B, I or O; in a gap b, i or o) and the word that it continues, or -1."""
    tags, previous = ["O"] * length, [-1] * length
    in_gap: set[int] = set()
    for group in connected(positions for positions, _ in expressions):
        for before, after in pairwise(group):
            tags[group[0]], tags[after], previous[after] = "B", "I", before
            in_gap.update(range(before + 1, after))
    return [(tag.lower() if at in in_gap else tag, previous[at]) for at, tag in enumerate(tags)]


def _unwritable(
    name: str, words: Sequence[Cells], positions: Iterable[int], label: str
) -> InputError:
    phrase = " ".join(words[position]["form"] for position in positions)
    return InputError(
        f"{name} cannot hold '{phrase}' ({label}), for its kind or for an overlap; write .cupt"
    )
