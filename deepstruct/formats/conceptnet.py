"""ConceptNet's assertions: an edge a line, some with a sentence that marks its ends `[[so]]`."""

import re
from collections.abc import Iterator

from pydantic import BaseModel

from deepstruct.core import Document, InputError
from deepstruct.formats.files import parse_json, validate
from deepstruct.formats.names import grounded


class _Details(BaseModel, defer_build=True):
    surfaceText: str | None = None
    surfaceStart: str | None = None
    surfaceEnd: str | None = None


def parse(record: str) -> Iterator[Document]:
    """Nothing for an edge that has no sentence, or an end that is not English."""
    if len(cells := record.split("\t")) != 5:
        raise InputError(f"expected 5 tab-separated columns, found {len(cells)}")
    _, relation, start, end, details = cells
    if not relation.startswith("/r/"):
        raise InputError(f"expected a relation such as /r/IsA in column 2, found {relation!r:.40}")
    if start.startswith("/c/en/") and end.startswith("/c/en/"):
        edge = validate(_Details, parse_json(details))
        if edge.surfaceText:
            text = re.sub(r"^\*|\[\[|\]\]", "", edge.surfaceText)
            head, tail = (
                edge.surfaceStart or start.split("/")[3],
                edge.surfaceEnd or end.split("/")[3],
            )
            name = " ".join(re.findall("[A-Z]?[a-z]+|[A-Z]+", relation.rpartition("/")[2])).lower()
            yield grounded(text, [(head, name, tail)])
