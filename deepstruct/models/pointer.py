"""The pointer notation: any encoder, and a decoder whose symbols are the units and the labels."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import islice
from typing import NamedTuple

import torch
from pydantic import PositiveInt
from torch import Tensor, nn
from torch.nn import functional

from deepstruct.core import Document, InputError
from deepstruct.core.grammar import STOP, Grammar, Run, Step, Tagset, Target
from deepstruct.models.base import Example, Model, ModelConfig
from deepstruct.models.batches import (
    Encoded,
    Rows,
    StepBatch,
    batch_prompts,
    batch_steps,
    symbol_mask,
)
from deepstruct.models.decoder import MAX_ROLES, DecoderSize, History, Memory, PointerDecoder
from deepstruct.models.frame import Frame
from deepstruct.models.prompts import MAX_WINDOW, SHAPES, Prompt, Prompter
from deepstruct.models.tagger import Tagger

Lesson = Sequence[tuple[Step, bool, Target]]
"""A scope's steps under teacher forcing, as `Run.follow` gives them."""
Asked = Sequence[tuple[int, Step, bool]]
"""Steps in order of scope, each after its scope's number and before whether it is independent."""


class Scored(NamedTuple):
    steps: list[int]
    """Which of those asked."""
    scores: Tensor  # [N, symbols or tags]


class PointerConfig(ModelConfig):
    decoder: DecoderSize = DecoderSize()
    window: PositiveInt = MAX_WINDOW
    """The most tokens that the encoder reads at once."""
    labels_apart: bool = False
    """Whether it was trained to read its `fixed_schemas` apart from the text."""


class Pointer(Model):
    """All of the model but its encoder, which runs in torch or, prepared, in ONNX Runtime."""

    notation = "pointer"
    config: PointerConfig

    def __init__(self, config: PointerConfig, frame: Frame, encoder_width: int) -> None:
        super().__init__()
        self.config, self.frame = config, frame
        self.prompter = Prompter(frame, config.window)
        pooled, width = 3 * encoder_width, config.decoder.width
        self.project = nn.Sequential(
            nn.LayerNorm(pooled), nn.Dropout(0.0), nn.Linear(pooled, width)
        )
        self.shape = nn.Embedding(SHAPES, width)
        self.norm = nn.LayerNorm(width)
        self.decoder = PointerDecoder(config.decoder)
        self.tagger = Tagger(width, config.tagsets) if config.tagsets else None
        nn.init.normal_(self.shape.weight, std=0.1)

    def add_roles(self, roles: Iterable[str]) -> None:
        super().add_roles(roles)
        if len(self.config.roles) > MAX_ROLES:
            raise InputError(f"one model can learn at most {MAX_ROLES} kinds of step")

    @property
    def tagsets(self) -> Mapping[str, Tagset]:
        return self.tagger.tagsets if self.tagger else {}

    def set_tagsets(self, tagsets: Mapping[str, Sequence[str]]) -> None:
        """Replace those of the same names. A tag that stays keeps its weights."""
        if tagsets:
            super().set_tagsets(tagsets)
            tagger = Tagger(self.config.decoder.width, self.config.tagsets).to(self.device)
            if self.tagger:
                tagger.inherit(self.tagger)
            self.tagger = tagger

    def prompt(self, grammar: Grammar) -> Prompt:
        return self.prompter(grammar.scope)

    def example(self, grammar: Grammar, gold: Document) -> Example:
        prompt = self.prompt(grammar)
        return Example(prompt, list(Run(grammar).follow(grammar.teacher(gold))), prompt.size)

    @abstractmethod
    def read(self, rows: Rows) -> Callable[[], Encoded]:
        """Starts the encoder, if it can work in the background, and gives what awaits it."""

    def encode(self, prompts: Sequence[Prompt]) -> Memory:
        return self.start(prompts)()

    def start(self, prompts: Sequence[Prompt]) -> Callable[[], Memory]:
        rows = Rows.of(prompts)
        reading = self.read(rows)
        return lambda: self._remember(prompts, rows, reading())

    def _remember(self, prompts: Sequence[Prompt], rows: Rows, encoded: Encoded) -> Memory:
        batch = batch_prompts(prompts, rows, encoded.starts, self.device)
        pooled = functional.embedding_bag(
            batch.tokens, encoded.states, batch.bags, mode="sum", per_sample_weights=batch.weights
        ).view(*batch.shapes.shape, -1)  # [B, V, 3E]
        pooled = pooled.to(self.shape.weight.dtype)  # DeepSpeed's bf16 has no autocast

        means = functional.normalize(pooled.chunk(3, dim=-1)[2], dim=-1)
        symbols = self.norm(self.project(pooled) + self.shape(batch.shapes.clamp(min=0)))
        return self.decoder.remember(symbols, batch.shapes >= 0, batch.first_unit, means)

    def decoding(self) -> AbstractContextManager[object]:
        """What is to hold while a batch is decoded."""
        return nullcontext()

    def point(self, memory: Memory, steps: StepBatch, history: History) -> tuple[Tensor, History]:
        pointed: tuple[Tensor, History] = self.decoder(memory, steps, history)
        return pointed

    def score(self, memory: Memory, asked: Asked, history: History) -> tuple[list[Scored], History]:
        """The scores of the steps that point and then of each tagset's; the history after them."""
        pointing: list[int] = []
        groups: dict[str, list[int]] = {}
        for index, (_, step, _) in enumerate(asked):
            (groups.setdefault(step.role, []) if step.tagset else pointing).append(index)
        scored = []
        if pointing:
            roles = {role: index for index, role in enumerate(self.config.roles)}
            scopes, device = len(memory.present), memory.present.device
            steps = batch_steps([asked[at] for at in pointing], roles, scopes, device)
            scores, history = self.point(memory, steps, history)
            scored.append(Scored(pointing, scores))
        if groups and self.tagger:
            tagging = {name: [asked[at][:2] for at in group] for name, group in groups.items()}
            scored += map(Scored, groups.values(), self.tagger.scores(memory, tagging))
        return scored, history

    def forward(
        self, prompts: Sequence[Prompt], lessons: Sequence[Lesson], unmarked_weight: float = 0.0
    ) -> Tensor:
        """The summed negative log-likelihood of the targets.

        An option that the annotation leaves unknown counts as wrong with `unmarked_weight`.
        """
        memory = self.encode(prompts)
        taught = [(scope, *step) for scope, lesson in enumerate(lessons) for step in lesson]
        taught += ((len(lessons) - 1, step, False, Target([STOP])) for step in self._idle_steps())
        scored, _ = self.score(memory, [step[:3] for step in taught], History.blank(memory))
        losses = [
            _loss(scores, [(taught[at][1], taught[at][3]) for at in steps], unmarked_weight)
            for steps, scores in scored
        ]
        return torch.stack(losses).sum()

    def _idle_steps(self) -> list[Step]:
        """Steps with one option, and so no loss, that use every module: whatever task its
        batch holds, each process must call the same modules and give each weight a gradient."""
        tagsets = (tagset for tagset in self.tagsets.values() if tagset.tags)
        tagging = [tagset.step(STOP, options=[0]) for tagset in islice(tagsets, 1)]
        return [Step(self.config.roles[0], [STOP]), *tagging]


def _loss(scores: Tensor, taught: Sequence[tuple[Step, Target]], unmarked_weight: float) -> Tensor:
    """Where one option must be chosen and several are right, their probabilities add up."""
    columns = zip(*((step.options, *target) for step, target in taught), strict=True)
    options, right, unknown = (
        torch.as_tensor(symbol_mask(chosen, scores.shape[1]), device=scores.device)
        for chosen in columns
    )
    several = torch.tensor([step.several for step, _ in taught], device=scores.device)
    weights = torch.where(unknown, unmarked_weight, 1.0) * options  # [N, V]

    judged = (right & ~unknown).any(dim=1) & ~several
    rivals = (scores + weights.masked_fill(right, 1.0).log())[judged].logsumexp(dim=1)
    wanted = scores.masked_fill(~right, -torch.inf)[judged].logsumexp(dim=1)
    odds = scores[several] - scores[several, STOP, None]
    return (rivals - wanted).sum() + functional.binary_cross_entropy_with_logits(
        odds, right[several].float(), weights[several], reduction="sum"
    )
