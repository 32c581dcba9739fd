"""SemEval-2010 Task 8: a sentence with <e1> and <e2> marked, and under it their relation."""

import re
from collections.abc import Iterator
from pathlib import Path

from deepstruct.core import Document, InputError, Triple, entity
from deepstruct.core.document import UNTYPED
from deepstruct.formats.files import read_lines

_SENTENCE = re.compile(r'(\d+)\s+"(.*)"')
_MARKED = re.compile(r"(.*)<e1>\s*(.+?)\s*</e1>(.*)<e2>\s*(.+?)\s*</e2>(.*)", re.IGNORECASE)
_LABEL = re.compile(r"other|(.+?)\s*\(\s*e([12])\s*,\s*e(?!\2)[12]\s*\)", re.IGNORECASE)


def read(path: Path) -> Iterator[Document]:
    """The test file that has no labels is read too."""
    document = None
    for number, line in read_lines(path):
        if not (line := line.strip()) or line.lower().startswith("comment"):
            continue
        if (sentence := _SENTENCE.fullmatch(line)) and (marked := _MARKED.fullmatch(sentence[2])):
            yield from [document] if document else ()
            document = _document(sentence[1], *marked.groups())
        elif document and document.annotated is not None and (label := _LABEL.fullmatch(line)):
            first, second = (triple.head for triple in document.triples)
            head, tail = (first, second) if label[2] == "1" else (second, first)
            document.triples += [Triple(head, label[1], tail)] if label[1] else []
            document.annotated = None
        else:
            raise InputError(
                f"{path}:{number}: expected a numbered sentence in quotes with <e1> and <e2>, or "
                f"under one a label such as Cause-Effect(e1,e2) or Other; found {line!r:.60}"
            )
    yield from [document] if document else ()


def _document(id: str, *pieces: str) -> Document:
    text = "".join(pieces)
    document = Document(text, id=id, sentences=[(0, len(text))], annotated=frozenset())
    for at in (1, 3):
        start = sum(map(len, pieces[:at]))
        document.triples.append(entity(document.span(start, start + len(pieces[at])), UNTYPED))
    return document
