"""Tables with a document in each row, as CSV or Parquet; and triples as a CSV table."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from pydantic_core import to_jsonable_python

from deepstruct.core import Document, InputError
from deepstruct.core.errors import located
from deepstruct.core.tables import COLUMNS
from deepstruct.formats import jsonl
from deepstruct.formats.files import check_decoded, open_text

_SEPARATORS, _NO_SEPARATOR = ",;\t|", "\x1f"
_LINES_ABOVE_HEADER = 20
_FORMULA_MARKS = ("=", "+", "-", "@", "\t", "\r")

csv.field_size_limit(2**31 - 1)


class Columns(NamedTuple):
    """The columns, or JSON fields, that a user chose. By default they are `text` and `id`."""

    text: str | None = None
    id: str | None = None

    def text_among(self, names: Iterable[str]) -> str | None:
        return _find(self.text or "text", names)

    def renamed(self, row: dict[str, Any], reserved: Iterable[str] = ()) -> dict[str, Any]:
        """With those as `text` and `id`. Another of the same name, or `reserved`, gets a `_`."""
        text, id = self.text_among(row), _find(self.id or "id", row)
        if text is None:
            raise _missing(self.text or "text", "--text-column", row)
        if id is None and self.id:
            raise _missing(self.id, "--id-column", row)
        renamed = {"text": row[text]} | ({} if id is None else {"id": row[id]})
        taken = {"text", "id", *reserved}
        for name, value in row.items():
            if name not in (text, id):
                renamed[_unused(name, taken | {*row}) if name in taken else name] = value
        return renamed


def _find(wanted: str, names: Iterable[str]) -> str | None:
    alike = [name for name in names if name.strip().casefold() == wanted.strip().casefold()]
    return wanted if wanted in alike else next(iter(alike), None)


def _missing(wanted: str, option: str, names: Iterable[str]) -> InputError:
    listed = ", ".join(names) or "none, as it is empty"
    return InputError(f"no column '{wanted}' among {listed:.200}; name one with {option}")


def _unused(name: str, taken: set[str]) -> str:
    while name in taken:
        name += "_"
    return name


def _header(lines: Sequence[str], columns: Columns) -> tuple[int, str, list[str]] | None:
    """The first line that names the text column: its index, its separator and its names."""
    for index, line in enumerate(lines):
        for separator in _SEPARATORS:
            with suppress(csv.Error):
                names = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
                if columns.text_among(names) is not None:
                    return index, separator if names[1:] else _NO_SEPARATOR, names
    return None


def is_table_of_texts(path: Path) -> bool:
    """Whether a `.tsv` file has a header with a text column, and none for tuples."""
    with suppress(InputError), open_text(path) as file:
        if header := _header([*islice(file, _LINES_ABOVE_HEADER)], Columns()):
            return not any(_find(name, header[2]) for name in ("relation", "predicate"))
    return False


def csv_records(path: Path, columns: Columns | None = None) -> Iterator[tuple[str, Any]]:
    columns = columns or Columns()
    with open_text(path) as file:
        opening = [*islice(file, _LINES_ABOVE_HEADER)]
        if not (header := _header(opening, columns)):
            first = check_decoded(next((line for line in opening if line.strip()), ""), path)
            with located(path):
                raise _missing(columns.text or "text", "--text-column", [first.strip()])
        above, separator, cells = header
        check_decoded(opening[above], path, above + 1)
        if sum(columns.text_among([cell]) is not None for cell in cells) > 1:
            raise InputError(f"{path}:{above + 1}: two columns have the text column's name")
        names: list[str] = []
        for cell in cells:
            names.append(_unused(cell.strip(), {*names}))
        spaced = f"{separator} " in opening[above]
        lines = chain(opening[above + 1 :], file)
        reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=spaced)
        while True:
            place = f"{path}:{above + reader.line_num + 2}"
            try:
                if (row := next(reader, None)) is None:
                    return
                if any(map(str.strip, row)):
                    yield place, columns.renamed(_by_name(names, row), jsonl.FIELDS)
            except csv.Error as error:
                cause = f"a quote is misplaced, up to line {above + reader.line_num + 1}"
                yield place, InputError(f"{place}: {cause} ({error})")
            except InputError as error:
                yield place, InputError(f"{place}: {error}")


def _by_name(names: Sequence[str], row: Sequence[str]) -> dict[str, str]:
    check_decoded("".join(row))
    if any(map(str.strip, row[len(names) :])):
        raise InputError(f"{len(row)} cells under {len(names)} columns; quote the text")
    cells = zip(names, chain(row, [""] * len(names)), strict=False)
    return {name: cell for name, cell in cells if cell or name.strip("_")}


def parquet_records(path: Path, columns: Columns | None = None) -> Iterator[tuple[str, Any]]:
    from pyarrow import ArrowException, parquet

    columns = columns or Columns()
    try:
        with located(path), parquet.ParquetFile(path) as file:
            rows = (row for batch in file.iter_batches(256) for row in batch.to_pylist())
            for number, row in enumerate(rows, 1):
                plain = to_jsonable_python(row, bytes_mode="base64", inf_nan_mode="null")
                if isinstance(row.get(name := columns.text_among(row)), bytes):
                    plain[name] = None  # which is refused, rather than read as base64
                yield f"{path}: row {number}", columns.renamed(plain, jsonl.FIELDS)
    except (ArrowException, OSError) as error:
        raise InputError(f"{path}: {error}") from None


def parse(record: Any) -> Iterator[Document]:
    yield jsonl.from_record(record)


def inert(cell: object, shield: str = "'") -> object:
    """A cell that no spreadsheet takes for a formula."""
    is_formula = isinstance(cell, str) and cell.startswith(_FORMULA_MARKS)
    return f"{shield}{cell}" if is_formula else cell


def write_table(
    header: Iterable[str], rows: Iterable[Iterable[object]], file: TextIO, separator: str = ","
) -> None:
    """For a spreadsheet: marked as UTF-8, and with every text quoted, whatever splits its lines."""
    file.write("\ufeff" * (not file.isatty()) + separator.join(header) + "\r\n")
    writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(inert, row) for row in rows)


def write(documents: Iterable[Document], file: TextIO) -> None:
    write_table(COLUMNS, (row.values() for each in documents for row in each.to_rows()), file)
