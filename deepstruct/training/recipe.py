"""A training run's settings. docs/training.md describes each key."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from deepstruct.core.errors import InputError, located
from deepstruct.formats.files import Settings, read_yaml, validate
from deepstruct.formats.schema_file import SchemaSpec
from deepstruct.training import library

Probability = Annotated[float, Field(ge=0, le=1)]


class Source(Settings):
    data: str
    """A card's name or path, or a data file."""
    split: str | None = None
    weight: PositiveFloat | None = None
    """Its share of the sentences drawn; by default, its number of sentences."""
    task: str | None = None
    format: str | None = None
    limit: PositiveInt | None = None
    """Use only this many documents, drawn at random but the same in every run."""
    dev_share: Annotated[float, Field(ge=0, lt=1)] = 0.0
    """For a data file: the share that is its dev split, and is not trained on."""
    without: list[str] = []
    """Labels whose triples are left out, such as a treebank's `features`."""
    raw: bool = False
    """For a dev set: whether the model must find the words and sentences itself."""


def _as_sources(value: object) -> object:
    items = value if isinstance(value, list) else [] if value is None else [value]
    return [{"data": item} if isinstance(item, str) else item for item in items]


Sources = Annotated[list[Source], BeforeValidator(_as_sources)]


class Lora(Settings):
    rank: PositiveInt = 16
    alpha: PositiveInt = 32


class LabelSampling(Settings):
    """Gives each sentence a schema of its own, so that the model learns to read label names."""

    drop: Probability = 0.15
    """The chance that a label which is present is left out, with its triples."""
    absent_entities: NonNegativeInt = 10
    """The most absent entity types to add."""
    absent_relations: NonNegativeInt = 6
    rivals: Probability = 0.5
    """The share of those relations that is chosen to fit the types of the sentence's entities."""
    present_relations: PositiveInt = 8
    """The most relations to offer of those that a text states or denies."""
    broader: Probability = 0.3
    """The chance that a sentence is offered broader types."""
    synonym: Probability = 0.3
    untyped: Probability = 0.0
    """The chance that a sentence is offered relations alone, with no entity types."""
    joined: Probability = 0.0
    """The chance that a sentence is put in one passage with the one drawn before it."""
    recased: Probability = 0.0
    """The chance that a text is put in lower case."""
    open: Probability = 0.2
    """For the text notation, the chance that no labels are offered, and the model names them."""


class Recipe(Settings):
    train: Sources = Field(min_length=1)
    dev: Sources = []
    hold_out: Sources = []
    drop_leaks: bool = True
    temperature: PositiveFloat = 1.0
    label_sampling: LabelSampling | None = None
    labels_apart: bool = False
    unmarked_weight: Probability = 0.0
    segmentation_share: PositiveFloat = 0.12
    inventory: SchemaSpec | None = None

    model: str | None = None
    backbone: str | None = None
    notation: Literal["pointer", "text"] | None = None
    decoder: dict[str, int] = {}
    lora: Lora | None = None
    frozen_layers: NonNegativeInt = 0

    output: Path | None = None
    overwrite: bool = False
    resume: bool = False
    checkpoint_steps: PositiveInt = 500
    next_step: str = ""

    steps: PositiveInt | None = None
    epochs: PositiveFloat = 10
    batch_tokens: PositiveInt = 768
    accumulate: PositiveInt = 1
    gradient_checkpointing: bool = False
    encoder_rate: NonNegativeFloat = 3e-4
    decoder_rate: PositiveFloat = 1e-3
    warmup: Probability = 0.06
    weight_decay: NonNegativeFloat = 0.01
    dropout: Probability = 0.1
    clip: PositiveFloat = 1.0
    evaluations: PositiveInt = 10
    patience: PositiveInt | None = None
    seed: NonNegativeInt = 0

    @property
    def reads_labels_apart(self) -> bool:
        return self.labels_apart and not self.label_sampling

    @model_validator(mode="after")
    def _one_starting_point(self) -> "Recipe":
        if self.model and self.backbone:
            raise ValueError("start from a model or from a backbone; set the other to null")
        if self.decoder and (not self.backbone or self.notation == "text"):
            raise ValueError("'decoder' sizes a fresh pointer decoder, so it needs a 'backbone'")
        if self.resume and self.overwrite:
            raise ValueError("either resume a run or overwrite it")
        return self

    @model_validator(mode="after")
    def _weights_are_comparable(self) -> "Recipe":
        if len({source.weight is None for source in self.train}) > 1:
            raise ValueError("give a weight to every source under 'train', or to none")
        return self


def load_recipe(
    stage: str, name: str | None, overrides: Iterable[str] = (), **given: Any
) -> Recipe:
    """A recipe of `pretrain` or `finetune` by name or path, changed by `given` and `overrides`."""
    path = library.find("recipe", stage, name) if name else None
    settings = (read_yaml(path) if path else None) or {}
    with located(path or "recipe"):
        if not isinstance(settings, dict):
            raise InputError("expected a mapping of keys to values")
        changes = [([key], value) for key, value in given.items() if value is not None]
        for keys, value in [*changes, *map(_parse_override, overrides)]:
            _assign(settings, keys, value)
        recipe = validate(Recipe, settings)
    if recipe.output is None:
        recipe.output = _default_output(
            Path("runs") / (path.stem if path else stage), recipe.resume
        )
    return recipe


def _parse_override(override: str) -> tuple[list[str], Any]:
    key, equals, value = override.partition("=")
    if not equals:
        raise InputError(f"expected key=value, found '{override}'")
    try:
        return key.split("."), yaml.safe_load(value)
    except yaml.YAMLError:
        raise InputError(f"the value in '{override}' is not valid YAML") from None


# Setting one of these asks for it in place of the other.
_ALTERNATIVES = {"model": "backbone", "backbone": "model", "epochs": "steps"}


def _assign(settings: dict[str, Any], keys: list[str], value: Any) -> None:
    if keys[0] in _ALTERNATIVES and value is not None:
        settings.pop(_ALTERNATIVES[keys[0]], None)
    if len(keys) > 1 and keys[0] in ("train", "dev", "hold_out"):
        settings[keys[0]] = _as_sources(settings.get(keys[0]))
    parent: Any = settings
    try:
        for depth, name in enumerate(keys, 1):
            key = int(name) if isinstance(parent, list) else name
            if depth == len(keys):
                parent[key] = value
            elif isinstance(parent, dict) and parent.get(key) is None:
                parent[key] = {}
            parent = parent[key]
    except (IndexError, TypeError, ValueError):
        raise InputError(f"there is no '{'.'.join(keys)}' to set") from None


def _default_output(folder: Path, resume: bool) -> Path:
    """The first numbered folder that is unused, or to resume, the last that is used."""
    candidates = [folder]
    while candidates[-1].exists():
        candidates.append(folder.with_name(f"{folder.name}-{len(candidates) + 1}"))
    return candidates[-2] if resume and len(candidates) > 1 else candidates[-1]
