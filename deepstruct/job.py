"""Extraction from a corpus: block by block, so that it can be shared out and resumed.

Blocks depend on the input alone, and each is batched by itself. So the output is the same, to the
last digit, however often the job was stopped and however many processes shared it.
"""

import hashlib
import json
import logging
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from filelock import FileLock, Timeout
from tqdm import tqdm

from deepstruct.core import Document, InputError
from deepstruct.core.document import UNREADABLE
from deepstruct.formats import FORMATS, Inputs, Record, jsonl, output_format, write_documents
from deepstruct.formats.files import open_output, open_text, parse_json

if TYPE_CHECKING:
    from deepstruct.extraction.extractor import Extractor

_BLOCK_RECORDS, _BLOCK_CHARACTERS = 500, 200_000
_FAULTS_SHOWN = 20

log = logging.getLogger(__name__)


class Fault(NamedTuple):
    error: str
    """It begins with the place."""
    record: str | None


class Share(NamedTuple):
    """This process among those that share a job."""

    number: int = 0
    of: int = 1
    wait_for_all: Callable[[], None] = lambda: None


class _Block(NamedTuple):
    records: list[Record]
    digest: str


@dataclass
class Totals:
    documents: int = 0
    rejected: int = 0
    unreadable: int = 0


def rejects_of(output: Path) -> Path:
    return output.with_name(f"{output.name}.rejected")


@dataclass
class Job:
    inputs: Inputs
    load: Callable[[], "Extractor"]
    """Called once there is something to read, so that a bad input is reported at once."""
    options: Mapping[str, Any]
    """For `Extractor.pipe`."""
    totals: Totals = field(default_factory=Totals)

    @cached_property
    def _extractor(self) -> "Extractor":
        return self.load()

    def stream(self) -> Iterator[Document]:
        """The results, with nothing stored. Faults are logged."""
        with _progress() as bar:
            for block in self._blocks():
                documents, faults = self._extract(block, bar)
                for fault in faults:
                    bar.write(fault.error, file=bar.fp)
                self.totals.documents += len(documents)
                self.totals.rejected += len(faults)
                self.totals.unreadable += sum(UNREADABLE in each.extra for each in documents)
                yield from documents

    def write(self, output: Path, format: str | None, share: Share) -> None:
        """Finished blocks are kept beside `output` until it is whole. Any that an earlier run of
        the same records and settings left there are used."""
        known = output_format(output, format)
        blocks = self._blocks()
        settings = repr((self._extractor.origin.identity, self.inputs.columns, self.options))
        self._extractor.pipe([], **self.options)  # refuses bad options
        folder = output.resolve().with_name(f".{output.resolve().name}.blocks")
        folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            if share.number == 0:
                stack.enter_context(_lock(folder, output))
            share.wait_for_all()
            parts, resumed = [], 0
            with _progress(share) as bar:
                for index, block in enumerate(blocks):
                    parts.append(folder / f"{index}.jsonl")
                    key = _digest(settings + block.digest)
                    if index % share.of != share.number:
                        bar.update(len(block.records))
                    elif _summary(parts[-1]).get("key") == key:
                        resumed += len(block.records)
                        bar.update(len(block.records))
                    else:
                        self._store(block, key, parts[-1], bar)
            if resumed:
                log.info(f"an earlier run had done {resumed:,} records")
            share.wait_for_all()
            if share.number == 0:
                self._gather(parts, output, format, is_jsonl=known is FORMATS["jsonl"])
        if share.number == 0:
            shutil.rmtree(folder)

    def _blocks(self) -> Iterator[_Block]:
        """A first block with no good record most likely means the wrong file, format or column,
        unless it was cut short by long records and more follow."""
        blocks = _cut(self.inputs.records())
        opening = [*islice(blocks, 1)]
        read, faults = self._read(opening[0]) if opening else ([], [])
        if faults and not read:
            if len(opening[0].records) < _BLOCK_RECORDS:
                opening += islice(blocks, 1)
            if len(opening) == 1:
                raise InputError(faults[0].error)
        return chain(opening, blocks)

    def _read(self, block: _Block) -> tuple[list[tuple[Record, Document]], list[Fault]]:
        read, faults = [], []
        for record in block.records:
            try:
                read += [(record, each) for each in self.inputs.documents(record)]
            except InputError as error:
                faults.append(_fault(str(error), record))
        return read, faults

    def _extract(self, block: _Block, bar: "tqdm[Any]") -> tuple[list[Document], list[Fault]]:
        read, faults = self._read(block)
        results = self._extractor.pipe_each([document for _, document in read], **self.options)
        documents = []
        for (record, _), result in zip(read, results, strict=True):
            if isinstance(result, InputError):
                faults.append(_fault(f"{record.place}: {result}", record))
            else:
                documents.append(result)
        bar.update(len(block.records))
        return documents, faults

    def _store(self, block: _Block, key: str, path: Path, bar: "tqdm[Any]") -> None:
        """A line that sums the block up, and then its documents."""
        documents, faults = self._extract(block, bar)
        unreadable = sum(UNREADABLE in each.extra for each in documents)
        summary = dict(key=key, documents=len(documents), unreadable=unreadable, faults=faults)
        with open_output(path, durable=True) as file:
            print(json.dumps(summary), file=file)
            jsonl.write(documents, file)

    def _gather(self, parts: list[Path], output: Path, format: str | None, is_jsonl: bool) -> None:
        if missing := [part for part in parts if not part.exists()]:
            raise InputError(f"{missing[0]} is missing; all processes must share the output's disk")
        if is_jsonl:
            with open_output(output, durable=True) as file:
                file.writelines(_lines(parts))
        else:
            write_documents(chain.from_iterable(map(jsonl.parse, _lines(parts))), output, format)
        with open_output(rejects_of(output)) as file:
            for summary in map(_summary, parts):
                self.totals.documents += summary["documents"]
                self.totals.unreadable += summary["unreadable"]
                for fault in map(Fault._make, summary["faults"]):
                    print(json.dumps(fault._asdict(), ensure_ascii=False), file=file)
                    self.totals.rejected += 1
                    if self.totals.rejected <= _FAULTS_SHOWN:
                        log.warning(fault.error)
        if not self.totals.rejected:
            rejects_of(output).unlink()


def _cut(records: Iterable[Record]) -> Iterator[_Block]:
    held: list[Record] = []
    described: list[str] = []
    size = 0
    for record in records:
        content = record.content
        content = repr(jsonl.to_record(content) if isinstance(content, Document) else content)
        held.append(record)
        described.append(f"{record.place} {record.format} {record.name} {content}")
        size += len(content)
        if len(held) == _BLOCK_RECORDS or size >= _BLOCK_CHARACTERS:
            yield _Block(held, _digest("".join(described)))
            held, described, size = [], [], 0
    if held:
        yield _Block(held, _digest("".join(described)))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()


def _fault(error: str, record: Record) -> Fault:
    content = record.content
    shown = json.dumps(content, ensure_ascii=False) if isinstance(content, dict) else content
    return Fault(error, shown if isinstance(shown, str) else None)


def _summary(part: Path) -> dict[str, Any]:
    if not part.exists():
        return {}
    with open_text(part) as file:
        summary: dict[str, Any] = parse_json(file.readline())
        return summary


def _lines(parts: Iterable[Path]) -> Iterator[str]:
    for part in parts:
        with open_text(part) as file:
            file.readline()
            yield from file


def _lock(folder: Path, output: Path) -> Any:
    try:
        return FileLock(folder / "lock").acquire(timeout=0)
    except Timeout:
        raise InputError(f"another job is writing {output}") from None


def _progress(share: Share | None = None) -> "tqdm[Any]":
    """A log file gets a line a minute."""
    quiet, interval = bool(share and share.number), 0.1 if sys.stderr.isatty() else 60
    return tqdm(unit=" records", disable=quiet, mininterval=interval, delay=max(interval, 2))
