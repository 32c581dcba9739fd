"""Rel2Text: a sentence written for each triple. The triple's ends are names, with no offsets."""

import re
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel, Field

from deepstruct.core import Document, InputError
from deepstruct.core.errors import located
from deepstruct.formats.files import read_json, validate
from deepstruct.formats.names import grounded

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
        yield grounded(example.out, [(parts[1], parts[2], parts[3])])
