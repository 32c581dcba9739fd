"""CoNLL columns: a token a line, tagged BIO, IOB1, IO, BIOES or BILOU."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, TextIO

from deepstruct.core import Document, InputError, entity
from deepstruct.core.errors import located
from deepstruct.formats.files import read_blocks, split_cells
from deepstruct.formats.tokens import Tokens, tokenise

_TAG = re.compile(r"O|[BIESLU]-.+", re.IGNORECASE)
_FIELD = re.compile(r"#\s*(text|sent_id|id)(?:\s*=\s*|\s+)(.*)")
_BLOCKS_TO_INSPECT = 100

Block = list[tuple[int, str]]


class _Columns(NamedTuple):
    token: int
    tag: int


def read(path: Path) -> Iterator[Document]:
    blocks = read_blocks(path)
    opening = list(islice(blocks, _BLOCKS_TO_INSPECT))
    columns = _find_columns(opening, path)
    for block in chain(opening, blocks):
        fields: dict[str, str] = {}
        tokens: list[str] = []
        tags: list[str] = []
        for number, line in block:
            cells = split_cells(line)
            if cells[0] == "-DOCSTART-":
                continue
            if len(cells) > max(columns) and _TAG.fullmatch(cells[columns.tag]):
                if tokens or not _is_comment(line):
                    tokens.append(cells[columns.token])
                    tags.append(cells[columns.tag])
                    continue
            if tokens or not line.startswith("#"):
                raise InputError(
                    f"{path}:{number}: expected a tag such as O or B-PER in column "
                    f"{columns.tag + 1} of {line!r:.80}"
                )
            if field := _FIELD.fullmatch(line):
                fields[field[1]] = field[2].strip()
        if tokens:
            with located(f"{path}:{block[0][0]}"):
                sentence = Tokens(tokens, fields.get("text"))
                document = sentence.document()
                document.triples = [
                    entity(sentence.span(first, stop), label) for first, stop, label in chunks(tags)
                ]
            document.id = fields.get("sent_id", fields.get("id", "").partition("\t")[0] or None)
            yield document


def write(documents: Iterable[Document], file: TextIO) -> None:
    """Two columns in BIO, under comments that keep the id and the spacing of the text."""
    for document in documents:
        if document.relations:
            raise InputError("CoNLL columns cannot hold relations; keep entities with --task ner")
        words, token_range = tokenise(document)
        tags = ["O"] * len(words)
        for triple in document.triples:
            first, stop = token_range(triple.head)
            if set(tags[first:stop]) != {"O"}:
                raise InputError(f"CoNLL columns cannot hold the nested entity {triple}")
            tags[first:stop] = [f"B-{triple.label}"] + [f"I-{triple.label}"] * (stop - first - 1)
        text = re.sub(r"\s", " ", document.text)
        tokens = [text[start:end] for start, end in words]
        if document.id is not None:
            print(f"# sent_id = {' '.join(str(document.id).split())}", file=file)
        if text != " ".join(tokens):
            print(f"# text = {text}", file=file)
        file.writelines(f"{token}\t{tag}\n" for token, tag in zip(tokens, tags, strict=True))
        print(file=file)


def chunks(tags: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """Each entity's first token, the token after it, and its type.

    One rule reads every scheme: an inside or end tag continues an open entity of its own type,
    and otherwise opens one.
    """
    first, open_label = 0, None
    for index, tag in enumerate([*tags, "O"]):
        prefix, label = tag[0].upper(), tag[2:]
        if open_label and (prefix in "OBSU" or label != open_label):
            yield first, index, open_label
            open_label = None
        if prefix != "O" and not open_label:
            first, open_label = index, label
        if prefix in "ELSU":
            yield first, index + 1, label
            open_label = None


def _is_comment(line: str) -> bool:
    """For a line that could be a row too, as `#` is also a token."""
    return bool(re.match(r"#\s*\w+\s*=", line))


def _find_columns(blocks: Sequence[Block], path: Path) -> _Columns:
    """The tags are the last column that mostly holds tags; the tokens, the first other column
    that does not number the rows."""
    sentences = [
        [split_cells(line) for _, line in block if not line.startswith(("#", "-DOCSTART-"))]
        for block in blocks
    ]
    rows = list(chain.from_iterable(sentences))
    if not rows:
        return _Columns(0, 1)
    width = sorted(map(len, rows))[len(rows) // 2]

    def holds_tags(column: int) -> bool:
        return 2 * sum(len(r) > column and bool(_TAG.fullmatch(r[column])) for r in rows) >= len(
            rows
        )

    tag = next(filter(holds_tags, reversed(range(width))), None)
    if tag is None or width < 2:
        raise InputError(
            f"{path}:{blocks[0][0][0]}: found no column of tags such as O and B-PER beside the "
            "tokens; columns must be separated by tabs or spaces"
        )
    numbered = width > 2 and all(row[0].isdigit() for row in rows)
    others = [column for column in range(numbered, width) if column != tag]
    return _Columns(others[0], tag)
