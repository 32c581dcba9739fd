"""A corpus's records as a `datasets` stream, which is sharded and can be resumed."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random
from typing import Any

import datasets
from datasets import ClassLabel, IterableDataset, load_dataset
from datasets.distributed import split_dataset_by_node
from datasets.exceptions import DatasetsError

from deepstruct.core.errors import InputError, look_up
from deepstruct.training.corpus import Corpus, Record, read_records

# With fewer, shards of whole files would differ too much in size.
_FILES_A_SHARD = 4


@dataclass
class Stream:
    dataset: IterableDataset
    hub_name: str | None = None

    @classmethod
    def whole(cls, corpus: Corpus, split: str) -> "Stream":
        if not (hub := corpus.card.dataset):
            return cls._of_files(corpus.files(split), corpus)
        name = look_up(f"split of {corpus.name}:", split, hub.splits)
        local = corpus.folder / hub.name
        if not (local.is_dir() or hub.revision):
            raise InputError(f"{corpus.name}: '{hub.name}' is no folder, so it needs a 'revision'")
        datasets.config.HF_UPDATE_DOWNLOAD_COUNTS = False
        with _reading(hub.name):
            path = str(local) if local.is_dir() else hub.name
            rows = load_dataset(path, hub.config, split=name, revision=hub.revision, streaming=True)
            return cls(rows.rename_columns(hub.columns) if hub.columns else rows, hub.name)

    @classmethod
    def shard(cls, corpus: Corpus, split: str, index: int, shards: int, seed: str) -> "Stream":
        """One share of the records. Files come in an order that depends on `seed`."""
        if corpus.card.dataset:
            stream = cls.whole(corpus, split)
        else:
            files = corpus.files(split)
            Random(seed).shuffle(files)
            if shards == 1 or len(files) >= _FILES_A_SHARD * shards:
                return cls._of_files(files[index::shards], corpus)
            stream = cls._of_files(tuple(files), corpus)  # only a list is split by file
        return cls(split_dataset_by_node(stream.dataset, index, shards), stream.hub_name)

    @classmethod
    def _of_files(cls, files: list[str] | tuple[str, ...], corpus: Corpus) -> "Stream":
        arguments = {"files": files, "format": corpus.card.format}
        return cls(IterableDataset.from_generator(_rows, gen_kwargs=arguments))

    def __iter__(self) -> Iterator[Record]:
        if not self.hub_name:
            yield from (row["record"] for row in self.dataset)
            return
        features = self.dataset.features or {}
        with _reading(self.hub_name):
            for number, row in enumerate(self.dataset, 1):
                named = {key: _named(value, features.get(key)) for key, value in row.items()}
                yield Record("-", f"{self.hub_name}: row {number}", _without_nulls(named))

    def blocks(self, size: int, start: Any) -> Iterator[tuple[list[bytes], Any]]:
        """Runs of pickled records of about `size` bytes, each with the `start` of the next.

        Shuffling within them can be resumed exactly, which `datasets`' shuffle buffer cannot.
        """
        if start:
            self.dataset.load_state_dict(start)
        block, held = [], 0
        for file, place, content in self:
            block.append(pickle.dumps((file, place, content)))
            # Where the files lie must not move the ends of blocks.
            held += len(block[-1]) - len(file) - len(place)
            if held >= size:
                yield block, self.dataset.state_dict()
                block.clear()
                held = 0
        yield block, None


def unpack(pickled: bytes) -> Record:
    return Record(*pickle.loads(pickled))


def _rows(files: list[str], format: str | None) -> Iterator[dict[str, Record]]:
    return ({"record": record} for record in read_records(files, format))


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, RuntimeError, DatasetsError) as error:
        raise InputError(f"cannot read the dataset '{name}': {error}") from None


def _named(value: Any, feature: Any) -> Any:
    """With the names of class labels in place of their numbers."""
    inner = getattr(feature, "feature", feature)
    return inner.int2str(value) if isinstance(inner, ClassLabel) and value is not None else value


def _without_nulls(value: Any) -> Any:
    """Arrow gives every row the fields of all rows."""
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return [*map(_without_nulls, value)] if isinstance(value, list) else value
