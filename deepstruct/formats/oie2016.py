"""OIE2016: a tuple a line, whose predicate and arguments are each ('text', [token indices])."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from deepstruct.core import Document, InputError, Literal, Part, Span
from deepstruct.core.errors import located
from deepstruct.core.tuples import open_tuple, wording
from deepstruct.formats.files import read_lines
from deepstruct.formats.tokens import Tokens

_PHRASE = re.compile(r"""\(u?['"](.*)['"], *(\[ *(?:\d+(?:, *\d+)*)? *\])\)""")


def read(path: Path) -> Iterator[Document]:
    sentences: dict[str, tuple[Tokens, Document]] = {}
    for number, line in read_lines(path):
        if not line.strip():
            continue
        sentence, *cells = (cell.strip() for cell in line.strip().split("\t"))
        if sentence not in sentences:
            tokens = Tokens(sentence.split(), sentence)
            sentences[sentence] = tokens, tokens.document()
        tokens, document = sentences[sentence]
        with located(f"{path}:{number}"):
            relation, *arguments = (_part(tokens, cell) for cell in cells or [""])
        predicate = relation if isinstance(relation, Span) else None
        document.triples.append(open_tuple(wording(relation), predicate, arguments))
    return (document for _, document in sentences.values())


def _part(tokens: Tokens, cell: str) -> Part:
    """By its indices, as the texts have lost some letters and gained some modal verbs."""
    if not (phrase := _PHRASE.fullmatch(cell)):
        raise InputError(f"expected ('text', [token indices]) after a tab, found {cell!r:.60}")
    indices = json.loads(phrase[2])
    return tokens.gappy_span(indices) if indices else Literal(phrase[1])
