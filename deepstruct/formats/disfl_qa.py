"""Disfl-QA: by id, a `disfluent` question and the `original` that it was made from."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from deepstruct.core import Document, entity
from deepstruct.core.document import DISFLUENCY, runs
from deepstruct.core.segmentation import cut_units
from deepstruct.formats.files import validate


class _Pair(BaseModel, defer_build=True):
    id: str
    original: str
    disfluent: str


def parse(record: Any) -> Iterator[Document]:
    """The disfluent words are those that the original lacks. It is matched from the end, as a
    repair follows what it replaces. A pair that was reworded too is left unannotated."""
    pair = validate(_Pair, record)
    text = pair.disfluent
    words = [each for each in cut_units(text) if text[each[0]].isalnum()]
    wanted = [pair.original[a:b].casefold() for a, b in cut_units(pair.original)]
    wanted, extra = [word for word in wanted if word[0].isalnum()], []
    for at, (start, end) in reversed([*enumerate(words)]):
        if wanted[-1:] == [text[start:end].casefold()]:
            wanted.pop()
        else:
            extra.append(at)
    document = Document(text, id=pair.id, sentences=[(0, len(text))] if text else None)
    if wanted:
        document.annotated = frozenset()
    else:
        spans = (document.span(words[first][0], words[stop - 1][1]) for first, stop in runs(extra))
        document.triples = [entity(span, DISFLUENCY) for span in spans]
    yield document
