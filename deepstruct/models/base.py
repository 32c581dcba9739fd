"""What training and extraction need of a model, in either notation."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

import torch
from torch import Tensor, nn

from deepstruct.core import Document
from deepstruct.core.grammar import Grammar, Tagset
from deepstruct.formats.files import Settings
from deepstruct.formats.schema_file import SchemaSpec
from deepstruct.models.backbone import Backbone
from deepstruct.models.batches import MOST_PADDING
from deepstruct.models.frame import Frame
from deepstruct.models.prompts import Size


class ModelConfig(Settings):
    backbone: Backbone
    roles: list[str] = []
    """The kinds of step of the tasks that it was trained on, in the order of their embeddings."""
    neglected: list[str] = []
    """The roles and tagsets that its latest training left out, and so let decay."""
    inventory: SchemaSpec = SchemaSpec()
    """The labels that apply when the user names none."""
    inventories: dict[str, SchemaSpec] = {}
    """The same, by task, for those that have labels of their own."""
    fixed_schemas: list[SchemaSpec] = []
    """The schemas that it was trained on whole, rather than by sampling labels."""
    reads_passages: bool = False
    """Whether it was trained on several sentences at once, in the tasks that allow that."""
    tagsets: dict[str, list[str]] = {}
    tree_decoder: str | None = None
    """The one that was best on dev."""


class Example(NamedTuple):
    prompt: Any
    lesson: Any
    size: Size


class Model(nn.Module, ABC):
    notation: ClassVar[str]
    pretrained: ClassVar[str]
    """The name of the submodule that came from the backbone."""
    batch_tokens: ClassVar[int] = 4096
    """For extraction, unless the user says otherwise."""
    most_padding: ClassVar[int] = MOST_PADDING
    """In extraction, the tokens of padding that cost as much as another batch."""
    config: ModelConfig
    frame: Frame

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    @property
    @abstractmethod
    def tagsets(self) -> Mapping[str, Tagset]: ...

    def set_tagsets(self, tagsets: Mapping[str, Sequence[str]]) -> None:
        """Replace those of the same names."""
        self.config.tagsets |= {name: list(tags) for name, tags in tagsets.items()}

    def add_roles(self, roles: Iterable[str]) -> None:
        self.config.roles = list(dict.fromkeys([*self.config.roles, *roles]))

    def can_answer(self, grammar: type[Grammar]) -> bool:
        known = {*grammar.roles} <= {*self.config.roles} and {*grammar.tagsets} <= {*self.tagsets}
        return known and {*grammar.roles, *grammar.tagsets}.isdisjoint(self.config.neglected)

    @abstractmethod
    def prompt(self, grammar: Grammar) -> Any:
        """What the model reads of a scope. It has a `size`."""

    @abstractmethod
    def example(self, grammar: Grammar, gold: Document) -> Example | None:
        """`None` if it is more than the model has positions for."""

    @abstractmethod
    def forward(
        self, prompts: Sequence[Any], lessons: Sequence[Any], unmarked_weight: float = 0.0
    ) -> Tensor:
        """The summed negative log-likelihood of the lessons."""
