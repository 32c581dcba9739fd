"""Readers and writers, a file a format."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TextIO

from deepstruct.core import Document, InputError
from deepstruct.core.errors import look_up
from deepstruct.formats import conll, conllu, docred, jsonl, opennre, rel2text, spert, text, triples
from deepstruct.formats.files import STANDARD_STREAM, open_output
from deepstruct.formats.schema_file import read_schema

__all__ = ["FORMATS", "Format", "read_documents", "read_schema", "write_documents"]


class Format(NamedTuple):
    read: Callable[[Path], Iterator[Document]]
    write: Callable[[Iterable[Document], TextIO], None] | None = None
    suffixes: tuple[str, ...] = ()


FORMATS = {
    "jsonl": Format(jsonl.read, jsonl.write, (".jsonl", ".ndjson", ".jsonlines")),
    "triples": Format(triples.read, triples.write, (".triples",)),
    "conll": Format(conll.read, conll.write, (".conll", ".bio", ".iob", ".iob2", ".bioes")),
    "conllu": Format(conllu.read, conllu.write, (".conllu",)),
    "spert": Format(spert.read, spert.write, (".json",)),
    "text": Format(text.read, suffixes=(".txt",)),
    "lines": Format(text.read_lines),
    "docred": Format(docred.read),
    "opennre": Format(opennre.read),
    "rel2text": Format(rel2text.read),
}


def read_documents(path: str | Path, format: str | None = None) -> Iterator[Document]:
    """The documents of a file, or of standard input for `-`. The format follows the suffix."""
    return FORMATS[_format_name(Path(path), format)].read(Path(path))


def write_documents(
    documents: Iterable[Document], path: str | Path, format: str | None = None
) -> None:
    """Write a file, or standard output for `-`. A failure leaves any earlier file as it was."""
    name = _format_name(Path(path), format)
    if (write := FORMATS[name].write) is None:
        writable = ", ".join(name for name, known in FORMATS.items() if known.write)
        raise InputError(f"{path}: the {name} format cannot be written; choose from: {writable}")
    with open_output(Path(path)) as file:
        write(documents, file)


def _format_name(path: Path, given: str | None) -> str:
    if given:
        look_up("format", given, FORMATS)
        return given
    if path == STANDARD_STREAM:
        return "jsonl"
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    for name, known in FORMATS.items():
        if suffix in known.suffixes:
            return name
    raise InputError(f"{path}: the suffix tells no format; name one of: {', '.join(FORMATS)}")
