"""Readers and writers, a file a format."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from deepstruct.core import Document, InputError
from deepstruct.formats.catalogue import FORMATS, Format, format_found_in, format_of, task_of
from deepstruct.formats.files import check_unused, new_folder, open_output
from deepstruct.formats.inputs import Inputs, Record
from deepstruct.formats.rows import Columns
from deepstruct.formats.schema_file import read_schema

__all__ = [
    "FORMATS",
    "Columns",
    "Format",
    "Inputs",
    "Record",
    "format_found_in",
    "format_of",
    "output_format",
    "read_documents",
    "read_schema",
    "task_of",
    "write_documents",
]


def read_documents(
    path: str | Path,
    format: str | None = None,
    *,
    text_column: str | None = None,
    id_column: str | None = None,
) -> Iterator[Document]:
    """The documents of a file, a folder, or standard input for `-`. Suffixes tell the format."""
    return iter(Inputs([Path(path)], format, Columns(text_column, id_column)))


def output_format(path: Path, format: str | None) -> Format:
    """The format in which a path is to be written, if it can be."""
    if not (known := FORMATS[name := format_of(path, format)]).writable:
        writable = ", ".join(name for name, known in FORMATS.items() if known.writable)
        raise InputError(f"{path}: the {name} format cannot be written; choose from: {writable}")
    if known.write_folder:
        check_unused(path)
    elif path.is_dir():
        raise InputError(f"{path} is a folder; name a file to write")
    return known


def write_documents(
    documents: Iterable[Document], path: str | Path, format: str | None = None
) -> None:
    """Write a file, or standard output for `-`. A failure leaves any earlier file as it was."""
    known = output_format(Path(path), format)
    if known.write_folder:
        with new_folder(Path(path)) as folder:
            known.write_folder(documents, folder)
    elif known.write:
        with open_output(Path(path)) as file:
            known.write(documents, file)
