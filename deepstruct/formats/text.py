"""Plain text, as one document or as one a line."""

from collections.abc import Iterator
from pathlib import Path

from deepstruct.core import Document
from deepstruct.formats import files


def read(path: Path) -> Iterator[Document]:
    yield Document(files.read_text(path), id=None if path == files.STANDARD_STREAM else path.name)


def line_records(path: Path) -> Iterator[tuple[str, tuple[str, str]]]:
    return ((place, (place.rpartition(":")[2], line)) for place, line in files.line_records(path))


def parse_line(record: tuple[str, str]) -> Iterator[Document]:
    number, line = record
    yield Document(files.check_decoded(line).rstrip("\r\n"), id=number)
