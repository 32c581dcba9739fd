"""Readers and writers, a file a format."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TextIO

from deepstruct.core import Document, InputError
from deepstruct.core.errors import look_up
from deepstruct.formats import (
    benchie,
    carb,
    conll,
    conllu,
    conllulex,
    cupt,
    dimsum,
    docred,
    jsonl,
    oie2016,
    opennre,
    rel2text,
    spert,
    streusle_vis,
    text,
    triples,
)
from deepstruct.formats.files import STANDARD_STREAM, open_output
from deepstruct.formats.schema_file import read_schema

__all__ = [
    "FORMATS",
    "Format",
    "format_of",
    "read_documents",
    "read_schema",
    "task_of",
    "write_documents",
]


class Format(NamedTuple):
    read: Callable[[Path], Iterator[Document]]
    write: Callable[[Iterable[Document], TextIO], None] | None = None
    suffixes: tuple[str, ...] = ()
    task: str | None = None
    """The task that is meant when none is named, for a format that is made for one."""


FORMATS = {
    "jsonl": Format(jsonl.read, jsonl.write, (".jsonl", ".ndjson", ".jsonlines")),
    "triples": Format(triples.read, triples.write, (".triples",)),
    "conll": Format(conll.read, conll.write, (".conll", ".bio", ".iob", ".iob2", ".bioes")),
    "conllu": Format(conllu.read, conllu.write, (".conllu",), task="dep"),
    "cupt": Format(cupt.read, cupt.write, (".cupt",), task="mwe"),
    "conllulex": Format(conllulex.read, conllulex.write, (".conllulex",), task="mwe"),
    "vis": Format(streusle_vis.read, suffixes=(".vis",), task="mwe"),
    "dimsum": Format(dimsum.read, dimsum.write, (".dimsum",), task="mwe"),
    "carb": Format(carb.read, carb.write, (".tsv",), task="oie"),
    "oie2016": Format(oie2016.read, suffixes=(".oie",), task="oie"),
    "benchie": Format(benchie.read, task="oie"),
    "spert": Format(spert.read, spert.write, (".json",)),
    "text": Format(text.read, suffixes=(".txt",)),
    "lines": Format(text.read_lines),
    "docred": Format(docred.read),
    "opennre": Format(opennre.read),
    "rel2text": Format(rel2text.read),
}


def read_documents(path: str | Path, format: str | None = None) -> Iterator[Document]:
    """The documents of a file, or of standard input for `-`. The format follows the suffix."""
    return FORMATS[format_of(Path(path), format)].read(Path(path))


def write_documents(
    documents: Iterable[Document], path: str | Path, format: str | None = None
) -> None:
    """Write a file, or standard output for `-`. A failure leaves any earlier file as it was."""
    name = format_of(Path(path), format)
    if (write := FORMATS[name].write) is None:
        writable = ", ".join(name for name, known in FORMATS.items() if known.write)
        raise InputError(f"{path}: the {name} format cannot be written; choose from: {writable}")
    with open_output(Path(path)) as file:
        write(documents, file)


def task_of(path: str | Path, format: str | None = None) -> str | None:
    """The task that a file's format is made for, if it is known and made for one."""
    name = format or _by_suffix(Path(path))
    return FORMATS[name].task if name in FORMATS else None


def format_of(path: Path, given: str | None) -> str:
    if given:
        look_up("format", given, FORMATS)
    if name := given or _by_suffix(path):
        return name
    raise InputError(f"{path}: the suffix tells no format; name one of: {', '.join(FORMATS)}")


def _by_suffix(path: Path) -> str | None:
    if path == STANDARD_STREAM:
        return "jsonl"
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    return next((name for name, known in FORMATS.items() if suffix in known.suffixes), None)
