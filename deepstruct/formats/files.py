"""Opening files, and checking the JSON and YAML in them, with errors that name the place."""

import gzip
import io
import json
import os
import re
import shutil
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TextIO, TypeVar

import yaml
from platformdirs import user_cache_path
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from deepstruct.core.errors import InputError, located

T = TypeVar("T")
STANDARD_STREAM = Path("-")

# What "surrogateescape" makes of bytes that are not UTF-8, and the zero bytes of UTF-16.
_UNDECODABLE = re.compile("[\x00\udc80-\udcff]")
_LIST_GAP = re.compile(r"\s*([\[,]?)\s*")
_CHUNK, _LONGEST_RECORD = 2**20, 2**28


class Settings(BaseModel):
    """A mapping that people write, in which an unknown key is a mistake."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, defer_build=True)


@contextmanager
def open_text(path: Path) -> Iterator[io.TextIOWrapper]:
    """A UTF-8 file, which may be gzipped, with its line ends unchanged."""
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with (
            sys.stdin.buffer if path == STANDARD_STREAM else opener(path, "rb") as raw,
            io.TextIOWrapper(raw, "utf-8-sig", "surrogateescape", newline="") as file,
        ):
            yield file
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def check_decoded(text: str, path: Path | None = None, first_line: int = 1) -> str:
    if ("\0" in text or not text.isascii()) and (bad := _UNDECODABLE.search(text)):
        line = first_line + text.count("\n", 0, bad.start())
        cause = "not UTF-8 text, or holds a zero byte; save the file as UTF-8"
        raise InputError(f"{path}:{line}: {cause}" if path else cause)
    return text


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    with open_text(path) as lines:
        for number, line in enumerate(lines, 1):
            yield number, check_decoded(line, path, number)


def read_text(path: Path) -> str:
    return "".join(line for _, line in read_lines(path))


def read_blocks(path: Path) -> Iterator[list[tuple[int, str]]]:
    """The groups of numbered lines that blank lines separate, without line ends."""
    block: list[tuple[int, str]] = []
    for number, line in read_lines(path):
        if line.strip():
            block.append((number, line.rstrip("\r\n")))
        elif block:
            yield block
            block = []
    if block:
        yield block


def split_cells(line: str) -> list[str]:
    """At tabs, so that a word may hold a space; or, where there are none, at spaces."""
    return [cell.strip() for cell in line.split("\t")] if "\t" in line.strip() else line.split()


def parse_json(source: str) -> Any:
    try:
        return json.loads(source)
    except json.JSONDecodeError as error:
        raise InputError(f"not valid JSON: {error.msg} at column {error.colno}") from None
    except (RecursionError, ValueError) as error:  # nested too deeply, or a number too long
        raise InputError(f"JSON that cannot be read: {error}") from None


def parse_record(record: Any) -> Any:
    """A record's value: a file gives its JSON, and a Hugging Face dataset the value itself."""
    return parse_json(record) if isinstance(record, str) else record


def line_records(path: Path) -> Iterator[tuple[str, str]]:
    """The place and text of each line that is not blank. Its bytes are checked when it is parsed,
    so that one bad line does not hide the rest."""
    with open_text(path) as lines:
        for number, line in enumerate(lines, 1):
            if not line.isspace():
                yield f"{path}:{number}", line


def list_records(path: Path) -> Iterator[tuple[str, str]]:
    """The place and JSON of each item of a file that holds one list. It is never read whole."""
    decoder, source, position, line, index = json.JSONDecoder(), "", 0, 1, 0
    with open_text(path) as file:
        while True:
            gap = _LIST_GAP.match(source, position)
            assert gap
            start = line + source.count("\n", position, gap.end())
            try:
                if gap[1] != ("," if index else "["):
                    expected = "',' or ']'" if index else "a JSON list of records"
                    raise json.JSONDecodeError(f"expected {expected}", source, gap.end())
                end = decoder.raw_decode(source, gap.end())[1]
            except json.JSONDecodeError as error:
                # A record that is cut off and one that is broken look alike, until the file ends.
                rest = source[position:]
                if len(rest) < _LONGEST_RECORD and (more := file.read(max(_CHUNK, len(rest)))):
                    source, position = rest + check_decoded(more, path, line + rest.count("\n")), 0
                    continue
                if "".join(rest.split()) == ("]" if index else "[]"):
                    return
                line += source.count("\n", position, error.pos)
                raise InputError(f"{path}:{line}: not valid JSON: {error.msg}") from None
            index += 1
            yield f"{path}:{start}: record {index}", source[gap.end() : end]
            position, line = end, start + source.count("\n", gap.end(), end)


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        cause = f"not valid JSON: {error.msg} at column {error.colno}"
        raise InputError(f"{path}:{error.lineno}: {cause}") from None


def keyed_records(path: Path) -> Iterator[tuple[str, Any]]:
    """The place and value of each record of a JSON object, with its key as its `id`."""
    content = read_json(path)
    with located(path):
        records = validate(dict[str, dict[str, Any]], content)
    return ((f"{path}: {key}", record | {"id": key}) for key, record in records.items())


def read_yaml(path: Path) -> Any:
    """A YAML file's value; JSON is read too."""
    if path.suffix.lower() == ".json":
        return read_json(path)
    try:
        return yaml.safe_load(read_text(path))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}:{mark.line + 1}" if mark else path
        raise InputError(f"{place}: not valid YAML: {getattr(error, 'problem', error)}") from None


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def validate(shape: type[T], value: object) -> T:
    """`value` as a `shape`, or an error that names the first field at fault."""
    try:
        checked: T = _adapter(shape).validate_python(value)
    except ValidationError as error:
        fault = max(error.errors(), key=lambda fault: fault["type"] == "extra_forbidden")
        field = ".".join(map(str, fault["loc"]))
        if fault["type"] == "extra_forbidden":
            raise InputError(f"unknown key '{field}'") from None
        if fault["type"] == "missing":
            raise InputError(f"'{field}' is missing") from None
        cause = fault["msg"].removeprefix("Value error, ")
        if fault["type"] == "model_type":
            cause = "expected a mapping of keys to values"
        raise InputError(f"{field}: {cause}" if field else cause) from None
    return checked


@contextmanager
def replacing(path: Path, durable: bool = False) -> Iterator[Path]:
    """A scratch path that takes the place of `path` only if the block succeeds."""
    if path.exists() and not path.is_file():  # a pipe or a device, which must not be replaced
        yield path
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".partial.{path.name}")
    try:
        yield scratch
        if path.exists():
            scratch.chmod(path.stat().st_mode)
        (flushed(scratch) if durable else scratch).replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def flushed(path: Path) -> Path:
    """On the disk, so that a machine that loses power does not lose it."""
    if os.name == "posix":
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    return path


def check_unused(folder: Path) -> None:
    if folder == STANDARD_STREAM or folder.is_file() or any(folder.glob("*")):
        raise InputError(f"{folder}: this format is written as a folder; name a new or empty one")


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """A scratch folder whose files move to `path` only if the block succeeds."""
    check_unused(path)
    path.resolve().parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".partial.", dir=path.resolve().parent) as scratch:
        yield Path(scratch)
        path.mkdir(exist_ok=True)
        for file in Path(scratch).iterdir():
            shutil.move(file, path)


def write_list(values: Iterable[object], file: TextIO) -> None:
    """A JSON list with an item on each line."""
    file.write("[")
    for index, value in enumerate(values):
        file.write((",\n" if index else "\n") + json.dumps(value, ensure_ascii=False))
    file.write("\n]\n")


@contextmanager
def open_output(path: Path, durable: bool = False) -> Iterator[TextIO]:
    if path == STANDARD_STREAM:
        yield sys.stdout
        return
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    with (
        replacing(path, durable) as scratch,
        # JSON can hold half a surrogate pair, and "backslashreplace" writes it as JSON does.
        opener(scratch, "wt", encoding="utf-8", errors="backslashreplace", newline="\n") as file,
    ):
        yield file


def cache_folder() -> Path:
    """For downloads and prepared models. Whatever is there can be made again."""
    return Path(os.environ.get("DEEPSTRUCT_CACHE") or user_cache_path("deepstruct"))
