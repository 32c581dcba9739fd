"""What CoNLL-U and its extensions share: comments, then a row a word, multiword token or node.

A sentence is a document. Its comments, and the cells that are not read as triples, are kept under
the document's field `conllu`, and are written back from there.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from itertools import count, pairwise
from pathlib import Path
from typing import NamedTuple, TextIO

from deepstruct.core import Document, InputError, Node, Part, Span
from deepstruct.core.errors import located
from deepstruct.core.syntax import ROOT
from deepstruct.core.words import Token, Word, sentences_of, with_tokens
from deepstruct.formats.files import Settings, read_blocks, validate
from deepstruct.formats.tokens import Tokens

COLUMNS = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc")
KEPT = "conllu"
_NO_SPACE = "SpaceAfter=No"
_ID = re.compile(r"([0-9]{1,9})(?:([-.])([0-9]{1,9}))?")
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
    number: int
    verbatim: bool
    """Whether its words were read from a table."""

    def identified(self, field: str, prefix: str = "") -> "Table":
        """With its number as the value of `field`, unless a comment gives one."""
        if field in _fields(self.comments):
            return self
        *earlier, last = self.comments  # most often the text, which by custom follows the id
        return self._replace(comments=[*earlier, f"# {field} = {prefix}{self.number}", last])


class _Kept(Settings):
    comments: list[str] = []
    cells: dict[str, Cells] = {}


def read_tables(
    path: Path, columns: Sequence[str], annotation: Set[str]
) -> Iterator[tuple[Document, list[Row]]]:
    """Each sentence with no triples yet, and its rows. The `annotation` columns are not kept."""
    comments: list[str] = []
    read = {"id", "form", *annotation}
    for block in read_blocks(path):
        lines = []
        for number, line in block:
            if line.lstrip().startswith("#"):
                comments.append(line.strip())
            else:
                lines.append((number, _cells(line, columns, path, number)))
        if lines:
            document, rows = _sentence(path, comments, lines)
            kept = {}
            for cells, word, _ in rows:
                dropped = read if word else read - {"feats"}  # a token may have Typo=Yes
                if others := {key: cell for key, cell in cells.items() if key not in dropped}:
                    kept[cells["id"]] = others
            document.extra[KEPT] = {"comments": comments, "cells": kept}
            yield document, rows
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
    fields = _fields(comments)
    forms = [cells["form"] for cells, _ in groups]
    text = fields.get("text", "")
    if "".join(text.split()) != "".join("".join(forms).split()) or not _holds(text, forms):
        spaced = (c["form"] + " " * (_NO_SPACE not in c.get("misc", "")) for c, _ in groups)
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


def _fields(comments: Iterable[str]) -> dict[str, str]:
    return {match[1]: match[2].strip() for match in map(_FIELD.fullmatch, comments) if match}


def kept_comments(document: Document) -> list[str] | None:
    """The comments of the sentence that a document was read from, if it was."""
    return _kept(document).comments if KEPT in document.extra else None


def forgetting(document: Document, columns: Set[str], fields: Set[str]) -> Document:
    """A copy that keeps nothing of these columns, nor the comments that set these fields."""
    if KEPT not in document.extra:
        return document
    kept = _kept(document)
    comments = [each for each in kept.comments if not fields & _fields([each]).keys()]
    cells = {
        row: {column: cell for column, cell in cells.items() if column not in columns}
        for row, cells in kept.cells.items()
    }
    return replace(document, extra=document.extra | {KEPT: {"comments": comments, "cells": cells}})


def _kept(document: Document) -> _Kept:
    with located(f"the field '{KEPT}'"):
        return validate(_Kept, document.extra.get(KEPT, {}))


def tables(
    document: Document, numbers: Iterator[int], empty_nodes: Mapping[Part, list[Node]] | None = None
) -> Iterator[Table]:
    """Each sentence's comments and rows, with the cells that were kept.

    `numbers` counts the sentences of a file. `empty_nodes` are listed by what they follow.
    """
    kept = _kept(document)
    sentences = list(sentences_of(document))
    if len(sentences) > 1:
        kept = _Kept()
    following = empty_nodes or {}
    previous_end = 0
    for index, tokens in enumerate(sentences):
        opening = [node for node in following.get(ROOT, ()) if node.anchor == tokens[0].span]
        rows = _node_rows(opening, 0, kept)
        position = 0
        spaces = [one.span.end < other.span.start for one, other in pairwise(tokens)]
        for (span, words), spaced in zip(tokens, [*spaces, None], strict=True):
            own = len(rows)
            if len(words) > 1:
                rows.append(_row(f"{position + 1}-{position + len(words)}", span, kept, None))
            for position, word in enumerate(words, position + 1):  # noqa: B020
                rows.append(_row(str(position), word, kept, word))
                rows += _node_rows(following.get(word, ()), position, kept)
            if spaced is None and KEPT not in document.extra:
                spaced = not document.text[span.end : span.end + 1].strip()
            _mark_space(rows[own].cells, spaced)

        comments = list(kept.comments)
        if KEPT not in document.extra and index == 0:
            name = "" if document.id is None else "_".join(str(document.id).split())
            comments.append(f"# newdoc id = {name}" if name else "# newdoc")
        elif document.text.count("\n", previous_end, tokens[0].span.start) > 1:
            comments.append("# newpar")
        previous_end = tokens[-1].span.end
        if "text" not in _fields(comments):
            pieces = zip(tokens, [*spaces, False], strict=True)
            comments.append("# text = " + "".join(_cell(t.span.text) + " " * s for t, s in pieces))
        yield Table(comments, rows, next(numbers), KEPT in document.extra)


def _row(identifier: str, written: Word, kept: _Kept, word: Word | None) -> Row:
    return Row(kept.cells.get(identifier, {}) | {"id": identifier, "form": written.text}, word)


def _node_rows(nodes: Iterable[Node], position: int, kept: _Kept) -> list[Row]:
    ordered = sorted(nodes, key=lambda node: node.ordinal)
    return [_row(f"{position}.{at}", node, kept, node) for at, node in enumerate(ordered, 1)]


def _mark_space(cells: Cells, spaced: bool | None) -> None:
    notes = cells["misc"].split("|") if "misc" in cells else []
    if spaced is not None and spaced == (_NO_SPACE in notes):
        notes = [note for note in notes if note != _NO_SPACE] if spaced else [*notes, _NO_SPACE]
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


def join_paragraphs(documents: Iterable[Document]) -> Iterator[Document]:
    """Sentences that were read from tables as running text, up to each `newpar` or `newdoc`.

    The result has their words and sentences but no triples. Other documents pass as they are.
    """
    paragraph: list[Document] = []
    for document in documents:
        comments = kept_comments(document)
        if comments is None or any(re.match(r"#\s*new(par|doc)\b", each) for each in comments):
            yield from _joined(paragraph)
            paragraph = []
        if comments is None:
            yield replace(document, triples=[])
        else:
            paragraph.append(document)
    yield from _joined(paragraph)


def _joined(sentences: Sequence[Document]) -> Iterator[Document]:
    texts, tokens, stretches, origin = [], [], [], 0
    for sentence in sentences:
        own = [token for each in sentences_of(sentence) for token in each]
        for span, words in own:
            moved = Span(span.start + origin, span.end + origin, span.text)
            tokens.append(Token.of(moved, [word.text for word in words] if words[1:] else ()))
        stretches.append((origin, origin + len(sentence.text)))
        total = sum(len(token.words) for token in own)
        last = f"{total - len(own[-1].words) + 1}-{total}" if own[-1].words[1:] else str(total)
        misc = _kept(sentence).cells.get(last, {}).get("misc", "")
        texts.append(sentence.text + " " * (_NO_SPACE not in misc))
        origin += len(texts[-1])
    if sentences:
        text = "".join(texts).rstrip()
        yield with_tokens(Document(text, id=sentences[0].id, sentences=stretches), tokens)
