"""Semantic roles in columns, as in CoNLL-2005, CoNLL-2012 and PropBank's own release: a word a
line, and for each predicate a column of brackets such as (ARG0* and (V*)."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import TextIO

from deepstruct.core import Document, InputError, Span, Triple, entity
from deepstruct.core.document import PREDICATE
from deepstruct.core.errors import located
from deepstruct.core.words import sentences_of, span_of, words_of
from deepstruct.formats.files import read_blocks, split_cells
from deepstruct.formats.tokens import Tokens, tokenise

_CELL = re.compile(r"(?:\(([^()*]+))?\*(\)?)")
_VERB, _TEXT = "V", "# text = "


def read(path: Path) -> Iterator[Document]:
    for block in read_blocks(path):
        lines = [line for _, line in block if not re.match(r"#(begin|end) document", line)]
        text = lines.pop(0).removeprefix(_TEXT) if lines and lines[0].startswith(_TEXT) else None
        rows = [split_cells(line.rstrip()) for line in lines]
        if rows:
            with located(f"{path}:{block[0][0]}"):
                document = _sentence(rows, text)
            yield document


def _sentence(rows: list[list[str]], text: str | None) -> Document:
    if len({*map(len, rows)}) > 1:
        raise InputError("the lines of this sentence have different numbers of columns")
    columns = [*zip(*rows, strict=True)]
    # The later layout starts with the document, its part or sentence, and the word's number.
    numbered = len(columns) > 3 and columns[2] == (*map(str, range(len(rows))),)
    tokens = Tokens(columns[3 if numbered else 0], text)
    document = tokens.document()
    if numbered and columns[0][0].startswith("google/ewt/"):  # the id that UD gives it
        source = PurePosixPath(columns[0][0])
        document.id = f"{source.parts[2]}-{source.stem}-{int(columns[1][0]) + 1:04}"
    for column in columns[1:]:
        if any(cell.startswith(f"({_VERB}*") for cell in column):
            spans = [(role, tokens.span(first, stop)) for role, first, stop in _brackets(column)]
            predicate = next(span for role, span in spans if role == _VERB)
            document.triples.append(entity(predicate, PREDICATE))
            document.triples += (Triple(predicate, r, s) for r, s in spans if s is not predicate)
    return document


def _brackets(column: Sequence[str]) -> Iterator[tuple[str, int, int]]:
    role, first = None, 0
    for at, cell in enumerate(column):
        if not (match := _CELL.fullmatch(cell)) or (match[1] and role):
            raise InputError(f"word {at + 1} has '{cell}', where a role may open or close")
        role, first = (match[1], at) if match[1] else (role, first)
        if match[2]:
            if not role:
                raise InputError(f"word {at + 1} closes a role that is not open")
            yield role, first, at + 1
            role = None
    if role:
        raise InputError(f"the role {role} is never closed")


def write(documents: Iterable[Document], file: TextIO) -> None:
    """The word, the predicate or a dash, and the brackets. Without its comments and first column,
    it is what the official scorer reads."""
    for document in documents:
        words, token_range = tokenise(document)
        forms = ["_".join(document.text[start:end].split()) for start, end in words]
        for triple in document.entities:
            if triple.label != PREDICATE:
                raise InputError(f"columns of roles cannot hold {triple}; write .jsonl instead")
        predicates = sorted({triple.head for triple in document.entities}, key=token_range)
        targets, columns = ["-"] * len(forms), {each: ["*"] * len(forms) for each in predicates}
        taken: set[tuple[object, int]] = set()
        for triple in (*(Triple(each, _VERB, each) for each in predicates), *document.relations):
            first, stop = token_range(triple.tail)
            cells = {(triple.head, at) for at in range(first, stop)}
            if (
                triple.head not in columns
                or taken & cells
                or not _CELL.fullmatch(f"({triple.relation}*")
            ):
                raise InputError(f"columns of roles cannot hold {triple}; write .jsonl instead")
            taken |= cells
            columns[triple.head][first] = f"({triple.relation}*"
            columns[triple.head][stop - 1] += ")"
        for first, _ in map(token_range, predicates):
            targets[first] = forms[first]
        text = re.sub(r"[\r\n]", " ", document.text)
        if text != " ".join(forms) and "".join(text.split()) == "".join(forms):
            print(_TEXT + text, file=file)
        rows = zip(forms, targets, *columns.values(), strict=True)
        file.writelines("\t".join(row) + "\n" for row in rows)
        print(file=file)


def unmasked(masked: Document, source: Document | None) -> Document | None:
    """A sentence's triples over the words of another, if that has as many."""
    words = [word for tokens in sentences_of(source) for word in words_of(tokens)] if source else []
    if not source or len(words) != len(masked.words or ()):
        return None
    _, token_range = tokenise(masked)

    def moved(span: Span) -> Span:
        return span_of(source.text, words, range(*token_range(span)))

    return replace(source, triples=[triple.map_spans(moved) for triple in masked.triples])
