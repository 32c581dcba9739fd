"""A card describes a dataset: its task, files, label names, source and licence."""

import os
import typing
from glob import iglob
from itertools import product
from pathlib import Path
from typing import Annotated

import pooch
from pydantic import Field, PositiveInt, model_validator

from deepstruct.converters import DEFAULT_TASK
from deepstruct.core.errors import InputError, located
from deepstruct.formats import task_of
from deepstruct.formats.files import Settings, cache_folder, read_yaml, validate
from deepstruct.formats.schema_file import RelationSpec
from deepstruct.training import library

DATA_VARIABLE = "DEEPSTRUCT_DATA"


class DataFile(Settings):
    path: str
    """Relative to the card, or to `$DEEPSTRUCT_DATA`, where it may also end in `.gz`. It may be a
    pattern, such as `train/*.json`."""
    url: str | None = None
    sha256: str | None = None
    beside: list["DataFile"] = []
    """Files that its format reads from the same folder."""

    def find(self, card_folder: Path) -> list[Path]:
        """The file, or those that the pattern matches, in the first folder that has any."""
        folders = [card_folder, *map(Path, filter(None, [os.environ.get(DATA_VARIABLE)]))]
        for folder, name in product(folders, (self.path, f"{self.path}.gz")):
            if (folder / name).exists():
                return [folder / name]
            if matches := sorted(iglob(name, root_dir=folder, recursive=True)):  # noqa: PTH207
                return [folder / match for match in matches]
        return []

    def fetch(self, card_folder: Path, obtain: str = "") -> list[Path]:
        if local := self.find(card_folder):
            return local
        folder = cache_folder() / (self.sha256 or "")[:16]
        return [each._download(folder, obtain) for each in (self, *self.beside)][:1]

    def _download(self, folder: Path, obtain: str) -> Path:
        advice = f"put it at ${DATA_VARIABLE}/{self.path}"
        if not (self.url and self.sha256):
            how = obtain.strip() or "it has no url and sha256"
            raise InputError(f"{self.path} was not found; {how}; {advice}")
        try:
            return Path(
                pooch.retrieve(self.url, f"sha256:{self.sha256}", Path(self.path).name, folder)
            )
        except (OSError, ValueError) as error:
            raise InputError(f"cannot download {self.url}; {advice} ({error})") from None


class HubDataset(Settings):
    """A Hugging Face dataset, whose rows are the records of the card's format."""

    name: str
    """On the hub, or a folder."""
    config: str | None = None
    revision: str | None = None
    splits: dict[str, str] = {"train": "train"}
    """For each of the card's splits, the dataset's."""
    columns: dict[str, str] = {}
    """New names for columns."""


class Card(Settings):
    task: str = DEFAULT_TASK
    format: str | None = None
    source: str = ""
    licence: str = ""
    obtain: str = ""
    """How to get files that have no `url`."""
    splits: dict[str, list[DataFile]] = {}
    dataset: HubDataset | None = None
    dev_share: Annotated[float, Field(ge=0, lt=1)] = 0.0
    """The share of train that is set aside as dev, for a dataset that has none."""
    words_from: str | None = None
    """The card whose sentences, by id, have the words that these files mask."""
    sentences: PositiveInt | None = None
    """About how many the train split has, which saves counting a large corpus."""
    holds_out: list[typing.Literal["documents", "relations", "facts"]] = []
    """What else of its dev and test sets, beside their sentences, no other corpus may teach."""

    entities: dict[str, str | list[str]] | None = None
    """For each type in the files, its name and then any synonyms. Types left out are dropped."""
    relations: dict[str, str | list[str]] | None = None
    property_names: DataFile | None = None
    """Wikidata's table of names, which turns ids into names and adds synonyms."""
    constraints: dict[str, RelationSpec] = {}
    """By relation name: the types that its ends may have, and whether it is symmetric."""
    broader: dict[str, list[str]] = {}
    """Types that the files do not use, each with the names of the narrower ones it covers."""
    implied_types: dict[str, tuple[str | None, str | None]] = {}
    """By relation name: the types of its head and tail, for files that give none."""
    annotated: typing.Literal["as read", "labels of each file", "relations"] = "as read"
    """Which labels are marked exhaustively."""
    only_labelled: bool = False
    """Whether to leave out sentences with no triples."""
    from_questions: bool = False
    """Whether these are open IE tuples made from questions and answers, which need restyling."""

    @model_validator(mode="after")
    def _one_origin(self) -> "Card":
        if bool(self.splits) == bool(self.dataset):
            raise ValueError("a card has either 'splits' or a 'dataset'")
        if self.dev_share and "dev" in (self.dataset or self).splits:
            raise ValueError("a card has either a dev split or a 'dev_share'")
        return self

    @property
    def split_names(self) -> list[str]:
        return [*(self.dataset or self).splits, *["dev"] * bool(self.dev_share)]


def load_card(name: str, format: str | None = None, task: str | None = None) -> tuple[Card, Path]:
    """A card by name or path, with its folder. A data file gets a card with it as every split."""
    if is_data_file(name):
        if not Path(name).exists():
            raise InputError(f"{name}: no such file")
        task = task or task_of(name, format) or DEFAULT_TASK
        return Card(task=task, format=format, splits={"": [DataFile(path=name)]}), Path()
    path = library.find("dataset", "tasks", name)
    content = read_yaml(path)
    with located(path):
        card = validate(Card, content)
    chosen = {"task": task or card.task, "format": format or card.format}
    return card.model_copy(update=chosen), path.parent


def is_data_file(name: str) -> bool:
    """Or a folder of such, as opposed to a card."""
    is_card = library.is_yaml(name) or name in library.listing("tasks")
    return not is_card and (bool(Path(name).suffix) or Path(name).exists())
