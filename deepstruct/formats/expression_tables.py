"""What the formats share that hold multiword expressions in columns."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, pairwise
from pathlib import Path

from deepstruct.core import Document, InputError, Span
from deepstruct.core.expressions import (
    Expression,
    connected,
    expressions_over,
)
from deepstruct.core.segmentation import cut_sentences
from deepstruct.core.syntax import has_tree, is_syntax
from deepstruct.core.words import offsets_of
from deepstruct.formats.conllu import annotated_tables
from deepstruct.formats.table import (
    Cells,
    Row,
    Table,
    forgetting,
    is_from_table,
    keeping,
)
from deepstruct.formats.tokens import tokenise

LEXICAL_COLUMNS = ("smwe", "lexcat", "lexlemma", "ss", "ss2", "wmwe", "wcat", "wlemma", "lextag")
_MEMBERSHIP = re.compile(r"(\d+)(?::(.+))?")


def without_expressions(document: Document) -> Document:
    """With a table's syntax among its kept cells, but nothing that tells of its expressions."""
    if is_from_table(document) and has_tree(document.triples):
        syntax = replace(document, triples=[*filter(is_syntax, document.triples)])
        document = keeping(document, next(annotated_tables(syntax, count())))
    return forgetting(document, {*LEXICAL_COLUMNS, "strength", "supersense"}, {"mwe"})


def read_groups(path: Path, rows: Sequence[Row], column: str) -> list[list[tuple[int, str]]]:
    """From cells such as `1:VID;2`: each group's positions, with what follows their colons."""
    groups: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for position, (cells, _, line) in enumerate(row for row in rows if row.is_word):
        for entry in cells[column].split(";") if cells.get(column, "*") != "*" else ():
            if not (membership := _MEMBERSHIP.fullmatch(entry.strip())):
                raise InputError(f"{path}:{line}: expected an expression's number, found '{entry}'")
            groups[membership[1]].append((position, membership[2] or ""))
    return [*groups.values()]


def expression_of(group: Iterable[tuple[int, str]], label: str) -> Expression:
    return Expression(tuple(position for position, _ in group), label)


def with_expressions(
    document: Document, rows: Sequence[Row], found: Iterable[Expression]
) -> Document:
    words = [row.word for row in rows if row.word and row.is_word]
    document.triples = [expression.triple(document.text, words) for expression in sorted(found)]
    return document


def sentence_tables(
    documents: Iterable[Document],
) -> Iterator[tuple[Document, Table, list[Cells], list[Expression]]]:
    """Each sentence's table, the cells of its words, and its expressions."""
    numbers = count(1)
    for document in documents:
        for triple in document.triples:
            if not (is_syntax(triple) or (triple.is_entity and isinstance(triple.head, Span))):
                raise InputError(f"this format cannot hold {triple}; write .jsonl instead")
        document = _segmented(document)
        waiting = sorted(document.entities, key=lambda triple: -next(triple.spans()).start)
        for table in annotated_tables(document, numbers):
            rows = [row for row in table.rows if row.is_word]
            words = [row.word for row in rows if row.word]
            end, own = offsets_of(words[-1])[1], []
            while waiting and (span := next(waiting[-1].spans())).start < end:
                if span.end > end:
                    raise InputError(f"'{span.text}' crosses sentences; write .jsonl instead")
                own.append(waiting.pop())
            yield document, table, [row.cells for row in rows], expressions_over(words, own)


def _segmented(document: Document) -> Document:
    """With the words and sentences that rules find, if it has no words."""
    if document.words is not None:
        return document
    found = [(units[0][0], units[-1][1]) for units in cut_sentences(document, len(document.text))]
    return replace(document, words=tokenise(document)[0], sentences=found)


def link_tags(length: int, expressions: Sequence[Expression]) -> list[tuple[str, int]]:
    """Each word's tag (B, I or O; in a gap b, i or o) and the word that it continues, or -1."""
    tags, previous = ["O"] * length, [-1] * length
    in_gap: set[int] = set()
    for group in connected(positions for positions, _ in expressions):
        for before, after in pairwise(group):
            tags[group[0]], tags[after], previous[after] = "B", "I", before
            in_gap.update(range(before + 1, after))
    return [(tag.lower() if at in in_gap else tag, previous[at]) for at, tag in enumerate(tags)]


def unwritable(
    name: str, words: Sequence[Cells], positions: Iterable[int], label: str
) -> InputError:
    phrase = " ".join(words[position]["form"] for position in positions)
    return InputError(
        f"{name} cannot hold '{phrase}' ({label}), for its kind or for an overlap; write .cupt"
    )
