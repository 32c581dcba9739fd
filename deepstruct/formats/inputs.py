"""Files and folders as one run of records, in which a bad one need not hide the others."""

import logging
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from deepstruct.core import Document, InputError
from deepstruct.core.errors import located
from deepstruct.formats import label_studio, rows
from deepstruct.formats.annotations import report_misaligned
from deepstruct.formats.catalogue import FORMATS, format_found_in, format_of, formats_by_suffix
from deepstruct.formats.files import STANDARD_STREAM, check_decoded, parse_record, validate
from deepstruct.formats.rows import Columns

_TABLES = {"csv": rows.csv_records, "parquet": rows.parquet_records}
_OBJECTS = ("jsonl", "json", "doccano", "label-studio")
_NAMED_BY_FILE = ("text", "markdown", "brat")

log = logging.getLogger(__name__)


class Record(NamedTuple):
    """What a file holds of one or a few documents, not yet parsed; or the error in its place."""

    place: str
    format: str
    content: Any
    name: str | None = None
    """Where several files are read, the path that tells this one from the others."""


@dataclass
class Inputs:
    paths: Sequence[Path]
    format: str | None = None
    columns: Columns = field(default_factory=Columns)
    excluded: Sequence[Path] = ()
    """Files that are no input even though they lie in one of the folders."""

    def __post_init__(self) -> None:
        for path in self.paths:
            if path != STANDARD_STREAM and not path.exists():
                raise InputError(f"{path}: No such file or directory")
            if not path.is_dir():
                format_of(path, self.format)

    def files(self) -> Iterator[tuple[Path, str | None]]:
        """Each with the name of its records."""
        for path in self.paths:
            several = len(self.paths) > 1
            if not path.is_dir():
                yield path, path.as_posix() if several else None
                continue
            for file in files_in(path, self.format, self.excluded):
                yield file, (file if several else file.relative_to(path)).as_posix()

    def records(self) -> Iterator[Record]:
        for path, name in self.files():
            format = format_found_in(path, self.format)
            if format == "carb" and self.columns.text and not self.format:
                format = "csv"
            try:
                table = _TABLES.get(format)
                records = table(path, self.columns) if table else FORMATS[format].records(path)
                yield from (Record(place, format, content, name) for place, content in records)
            except InputError as error:
                yield Record(str(path), format, error)

    def __iter__(self) -> Iterator[Document]:
        for record in self.records():
            for document in self.documents(record):
                report_misaligned(record.place, document)
                yield document

    def documents(self, record: Record) -> list[Document]:
        place, format, content, name = record
        if format in _OBJECTS and any(self.columns) and isinstance(content, str):
            with located(place):
                fields = validate(dict[str, Any], parse_record(check_decoded(content)))
                holder = label_studio.with_columns if format == "label-studio" else None
                content = holder(fields, self.columns) if holder else self.columns.renamed(fields)
        documents = FORMATS[format].documents(place, content)
        for document in documents:
            if name and format in _NAMED_BY_FILE:
                document.id = name.removesuffix(".ann")
            elif name and format == "lines":
                document.id = f"{name}:{document.id}"
            elif document.id is None and (name or format in _TABLES):
                document.id = place
        return documents


def files_in(folder: Path, format: str | None, excluded: Sequence[Path] = ()) -> list[Path]:
    """The files to read, at any depth and in order of name. It says how many it passes over."""
    wanted = FORMATS[format].suffixes if format in FORMATS else ()
    barred = {path.resolve() for path in excluded}
    files, others = [], Counter[str]()
    for parent, folders, names in os.walk(folder, onerror=_refuse):
        others["links to folders"] += sum(Path(parent, each).is_symlink() for each in folders)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        annotated = {Path(name).stem for name in names if name.lower().endswith(".ann")}
        is_brat = bool(annotated) and format in (None, "brat")
        for path in (Path(parent, name) for name in sorted(names) if not name.startswith(".")):
            if barred and path.resolve() in barred:
                continue
            if is_brat and (path.suffix == ".conf" or _is_text_of(path, annotated)):
                continue
            known = formats_by_suffix(path)
            if (format in known or not wanted) if format else known:
                files.append(path)
            else:
                others[path.suffix.lower() or "without a suffix"] += 1
    passed = ", ".join(f"{count:,} {kind}" for kind, count in (+others).most_common())
    if not files:
        raise InputError(
            f"{folder} has no file of a known format{f', only {passed}' * bool(passed)}"
        )
    if passed:
        log.warning(f"{folder}: passed over files of other formats: {passed}")
    return files


def _is_text_of(path: Path, annotated: set[str]) -> bool:
    return path.suffix.lower() == ".txt" and path.stem in annotated


def _refuse(error: OSError) -> None:
    raise InputError(f"{error.filename}: {error.strerror}")
