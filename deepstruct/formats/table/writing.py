"""Documents to rows for a format to put its annotation in, and rows to lines."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, pairwise, takewhile
from typing import TextIO

from deepstruct.core import Document, Node, Part
from deepstruct.core.syntax import ROOT
from deepstruct.core.words import Token, Word, sentences_of
from deepstruct.formats.table.rows import (
    NO_SPACE,
    Cells,
    Kept,
    Row,
    Table,
    comment_fields,
    is_from_table,
    kept_of,
)

EmptyNodes = Mapping[Part, list[Node]]
"""By the word that they follow, or `ROOT`."""


def tables(
    document: Document, numbers: Iterator[int], empty_nodes: EmptyNodes | None = None
) -> Iterator[Table]:
    """Each sentence's comments and rows, with the cells that were kept.

    `numbers` counts a file's sentences. With no `empty_nodes`, any that were kept are written.
    """
    sentences, text = list(sentences_of(document)), document.text
    verbatim = is_from_table(document) and len(sentences) == 1
    kept = kept_of(document) if verbatim else Kept()
    previous_end = 0
    for tokens in sentences:
        start, end = tokens[0].span.start, tokens[-1].span.end
        spaces = [one.span.end < other.span.start for one, other in pairwise(tokens)]
        last_space = None if verbatim else not text[end : end + 1].strip()
        rows = _rows(tokens, [*spaces, last_space], kept, empty_nodes)

        comments = list(kept.comments)
        if not verbatim and not previous_end:
            name = "" if document.id is None else "_".join(str(document.id).split())
            comments.append(f"# newdoc id = {name}" if name else "# newdoc")
        elif text.count("\n", previous_end, start) > 1:
            comments.append("# newpar")
        if "text" not in comment_fields(comments):
            pieces = zip(tokens, [*spaces, False], strict=True)
            comments.append("# text = " + "".join(_cell(t.span.text) + " " * s for t, s in pieces))
        previous_end = end
        yield Table(comments, list(rows), next(numbers), verbatim)


def _rows(
    tokens: Sequence[Token], spaces: Sequence[bool | None], kept: Kept, nodes: EmptyNodes | None
) -> Iterator[Row]:
    def row(identifier: str, form: str, word: Word | None) -> Row:
        return Row(kept.cells.get(identifier, {}) | {"id": identifier, "form": form}, word)

    def nodes_after(part: Part, position: int) -> Iterator[Row]:
        ids = (f"{position}.{ordinal}" for ordinal in count(1))
        if nodes is None:
            whole = takewhile(lambda each: "form" in kept.cells.get(each, ()), ids)
            return (row(each, kept.cells[each]["form"], None) for each in whole)
        own = [node for node in nodes.get(part, ()) if position or node.anchor == tokens[0].span]
        own.sort(key=lambda node: node.ordinal)
        return (row(each, node.text, node) for each, node in zip(ids, own, strict=False))

    yield from nodes_after(ROOT, 0)
    done = 0
    for (span, words), spaced in zip(tokens, spaces, strict=True):
        rows = [row(f"{done + 1}-{done + len(words)}", span.text, None)] if words[1:] else []
        for position, word in enumerate(words, done + 1):
            rows += row(str(position), word.text, word), *nodes_after(word, position)
        _mark_space(rows[0].cells, spaced)
        done += len(words)
        yield from rows


def _mark_space(cells: Cells, spaced: bool | None) -> None:
    notes = cells["misc"].split("|") if "misc" in cells else []
    if spaced is not None and spaced == (NO_SPACE in notes):
        notes = [note for note in notes if note != NO_SPACE] if spaced else [*notes, NO_SPACE]
        cells["misc"] = "|".join(notes)


def write_table(table: Table, columns: Sequence[str], file: TextIO, blank: str = "_") -> None:
    lines = [" ".join(comment.splitlines()) for comment in table.comments]
    lines += (
        "\t".join(_cell(cells[column]) if cells.get(column) else blank for column in columns)
        for cells, _, _ in table.rows
    )
    written = "\n".join(lines) + "\n\n"
    # The format asks for composed characters, but a scorer needs a file's forms as they were.
    file.write(written if table.verbatim else unicodedata.normalize("NFC", written))


def _cell(value: str) -> str:
    """With no tab, line break or run of spaces. Other spaces, such as no-break ones, stay."""
    if value.isalnum():
        return value
    return re.sub(r"\s{2,}|[\t-\r\x1c-\x1f\x85\u2028\u2029]", " ", value.strip()) or "_"
