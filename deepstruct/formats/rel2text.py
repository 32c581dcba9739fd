"""Rel2Text: a sentence written for each triple. The triple's ends are names, with no offsets."""

import re
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel, Field

from deepstruct.core import Document, InputError, Literal, Part, Span, Triple
from deepstruct.core.errors import located
from deepstruct.formats.files import read_json, validate

_TRIPLE = re.compile(r"<head> (.+) <rel> (.+) <tail> (.+)")


class _Example(BaseModel, defer_build=True):
    triple: str = Field(alias="in")
    out: str


class _File(BaseModel, defer_build=True):
    data: list[_Example]


def read(path: Path) -> Iterator[Document]:
    content = read_json(path)
    with located(path):
        examples = validate(_File, content).data
    for index, example in enumerate(examples, 1):
        if not (parts := _TRIPLE.fullmatch(example.triple)):
            raise InputError(f"{path}: record {index}: expected '<head> … <rel> … <tail> …'")
        head, tail = _align(parts[1], example.out), _align(parts[3], example.out)
        yield Document(example.out, [Triple(head, parts[2], tail)], annotated=frozenset())


def _align(name: str, text: str) -> Part:
    """The name's one occurrence in the text; a literal when there is none, or no telling which."""
    found = list(re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE))
    return Span.of(text, found[0].span()) if len(found) == 1 else Literal(name)
