"""Plain text, as one document or as one a line."""

from collections.abc import Iterator
from pathlib import Path

from deepstruct.core import Document
from deepstruct.formats import files


def read(path: Path) -> Iterator[Document]:
    yield Document(files.read_text(path), id=None if path == files.STANDARD_STREAM else path.name)


def read_lines(path: Path) -> Iterator[Document]:
    for number, line in files.read_lines(path):
        if line.strip():
            yield Document(line.rstrip("\r\n"), id=str(number))
