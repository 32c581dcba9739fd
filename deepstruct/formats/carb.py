"""CaRB's and LSOIE's tuples, one a line: sentence, confidence if any, relation, arguments."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

from deepstruct.core import Document, InputError, Literal, Span, Triple
from deepstruct.core.tuples import open_tuple, tuple_parts, wording
from deepstruct.formats.files import read_lines
from deepstruct.formats.tokens import Tokens

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,2})?")
_QUOTED = re.compile(r'"(?:[^"]|"")*"')
_CONTEXT = "C: "


def read(path: Path) -> Iterator[Document]:
    rows = [(number, _cells(line)) for number, line in read_lines(path) if line.strip()]
    if rows and rows[0][1][0].lower() in ("sentence", "text"):  # a header
        del rows[0]
    numbered = {number for number, cells in rows if cells[1:] and _NUMBER.fullmatch(cells[1])}
    scored = 2 * len(numbered) > len(rows)
    sentences: dict[str, list[list[str]]] = {}
    for number, (sentence, *cells) in rows:
        if len(cells) < 1 + scored:
            raise InputError(
                f"{path}:{number}: expected a sentence, a relation and its arguments, between tabs"
            )
        if scored and number not in numbered:
            raise InputError(f"{path}:{number}: expected a confidence, found '{cells[0]}'")
        sentences.setdefault(sentence, []).append(cells)
    quoting = sum(any(cell in cells[0] for cell in cells[2:]) for _, cells in rows)
    if 4 * quoting < len(rows):
        raise InputError(
            f"{path}:{rows[0][0]}: these are no tuples, as their arguments are not in the first "
            "column; name the file's format, such as conll for a token a line"
        )
    for sentence, tuples in sentences.items():
        tokens = Tokens(sentence.split(), sentence)
        document = tokens.document()
        for cells in tuples:
            score = float(cells.pop(0)) if scored else None
            arguments = [cell for cell in cells[1:] if _CONTEXT not in cell]
            document.triples.append(_align(tokens, cells[0], arguments, score))
        yield document


def _cells(line: str) -> list[str]:
    """The published files quote nothing, and `csv` would misread their quotation marks. A
    spreadsheet quotes every cell, or those that have a quotation mark."""
    cells = [cell.strip() for cell in line.strip().split("\t")]
    every = all(map(_QUOTED.fullmatch, cells))
    return [
        cell[1:-1].replace('""', '"')
        if _QUOTED.fullmatch(cell) and (every or '""' in cell)
        else cell
        for cell in cells
    ]


def _align(tokens: Tokens, relation: str, arguments: Sequence[str], score: float | None) -> Triple:
    """The file has no offsets, so take the places of the phrases that lie closest together.

    A phrase that is not made of the sentence's words, in their order, stays a literal.
    """
    places = [_places(tokens, argument.split()) for argument in arguments]
    # The first word of a relation may be a helper, such as "is".
    predicates = _places(tokens, relation.split()) or _places(tokens, relation.split()[1:])

    def distance(one: Span, other: Span | None) -> int:
        if other is None:
            return 0
        gap = max(one.start - other.end, other.start - one.end)
        return gap if gap >= 0 else len(tokens.text)

    def spread(predicate: Span) -> int:
        return sum(min(distance(span, predicate) for span in spans) for spans in places if spans)

    predicate = min(predicates, key=spread, default=None)
    parts = [
        min(spans, key=lambda span: distance(span, predicate)) if spans else Literal(argument)
        for argument, spans in zip(arguments, places, strict=True)
    ]
    return open_tuple(relation, predicate, parts, score)


def _places(tokens: Tokens, phrase: list[str]) -> list[Span]:
    """Where the phrase stands whole, or else its words with the least between them."""
    words, found = tokens.forms, []
    for first in (at for at, word in enumerate(words) if phrase and word == phrase[0]):
        later = iter(range(first, len(words)))
        matches = [next((at for at in later if words[at] == word), -1) for word in phrase]
        if -1 not in matches:
            found.append(matches)
    tightest = min((matches[-1] - matches[0] for matches in found), default=0)
    return [tokens.gappy_span(each) for each in found if each[-1] - each[0] == tightest]


def write(documents: Iterable[Document], file: TextIO) -> None:
    """With the confidences, which the official scorer's `--tabbed` reads; 1 where there is none."""
    for document in documents:
        for triple in document.triples:
            score = 1.0 if triple.score is None else triple.score
            cells = [document.text, str(score), triple.relation, *map(wording, tuple_parts(triple))]
            print("\t".join(" ".join(cell.split()) for cell in cells), file=file)
