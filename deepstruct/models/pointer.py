"""The pointer notation: any encoder, and a decoder whose symbols are the units and the labels."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

import torch
from pydantic import PositiveInt
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from deepstruct.core import Document, InputError
from deepstruct.core.grammar import STOP, Grammar, Run, Step, Tagset, Target
from deepstruct.models.backbone import Backbone, load_encoder
from deepstruct.models.base import Example, Model, ModelConfig
from deepstruct.models.batches import batch_prompts, batch_steps, symbol_mask
from deepstruct.models.decoder import MAX_ROLES, DecoderSize, History, Memory, PointerDecoder
from deepstruct.models.prompts import MAX_WINDOW, SHAPES, Prompt, Prompter
from deepstruct.models.tagger import Tagger

Lesson = Sequence[tuple[Step, bool, Target]]
"""A scope's steps under teacher forcing, as `Run.follow` gives them."""
Asked = Sequence[tuple[int, Step, bool]]
"""Steps in order of scope, each after its scope's number and before whether it is independent."""

_TOKENS_AT_ONCE = 8192


class Scored(NamedTuple):
    steps: list[int]
    """Which of those asked."""
    scores: Tensor  # [N, symbols or tags]
    options: Tensor  # the same shape
    several: Tensor  # [N]


class PointerConfig(ModelConfig):
    decoder: DecoderSize = DecoderSize()
    window: PositiveInt = MAX_WINDOW
    """The most tokens that the encoder reads at once."""


class PointerModel(Model):
    notation = "pointer"
    pretrained = "encoder"
    config: PointerConfig

    def __init__(
        self, config: PointerConfig, encoder: PreTrainedModel, tokenizer: PreTrainedTokenizerBase
    ) -> None:
        super().__init__()
        self.config = config
        self.tokenizer = tokenizer
        self.prompter = Prompter(tokenizer, config.window)
        self.encoder = encoder
        pooled, width = 3 * encoder.config.hidden_size, config.decoder.width
        self.project = nn.Sequential(
            nn.LayerNorm(pooled), nn.Dropout(0.0), nn.Linear(pooled, width)
        )
        self.shape = nn.Embedding(SHAPES, width)
        self.norm = nn.LayerNorm(width)
        self.decoder = PointerDecoder(config.decoder)
        self.tagger = Tagger(width, config.tagsets) if config.tagsets else None
        nn.init.normal_(self.shape.weight, std=0.1)

    @classmethod
    def from_backbone(cls, backbone: Backbone, size: DecoderSize) -> "PointerModel":
        """A pretrained encoder under a fresh decoder."""
        backbone = backbone.pinned()
        encoder, tokenizer = load_encoder(backbone.fetch(), pretrained=True)
        # RoBERTa and its kin keep their first two positions for padding.
        positions = getattr(encoder.config, "max_position_embeddings", MAX_WINDOW + 2) - 2
        window = min(MAX_WINDOW, tokenizer.model_max_length, positions)
        config = PointerConfig(backbone=backbone, decoder=size, window=window)
        return cls(config, encoder, tokenizer)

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

    def encode(self, prompts: Sequence[Prompt]) -> Memory:
        batch = batch_prompts(prompts, self.tokenizer.pad_token_id or 0, self.device)
        length = batch.tokens.shape[1]
        attention = torch.arange(length, device=self.device) < batch.lengths[:, None]
        rows_at_once = max(_TOKENS_AT_ONCE // length, 1) if not self.training else len(attention)
        states = torch.cat([
            self.encoder(input_ids=tokens, attention_mask=mask.long()).last_hidden_state.float()
            for tokens, mask in zip(
                batch.tokens.split(rows_at_once), attention.split(rows_at_once), strict=True
            )
        ])  # fmt: skip

        # A symbol is its first, last and mean subword states, averaged over the rows that hold it.
        symbol, row, first, last = batch.sightings.unbind(dim=1)
        flat, sums = states.flatten(0, 1), states.cumsum(dim=1).flatten(0, 1)
        first, last = row * length + first, row * length + last
        opening, closing = flat.index_select(0, first), flat.index_select(0, last)
        total = sums.index_select(0, last) - sums.index_select(0, first) + opening
        sighted = torch.cat([opening, closing, total / (last - first + 1)[:, None]], dim=1)
        counts = torch.bincount(symbol, minlength=batch.shapes.numel()).clamp(min=1)
        pooled = sighted.new_zeros(len(counts), sighted.shape[1]).index_add(0, symbol, sighted)
        pooled = (pooled / counts[:, None]).unflatten(0, batch.shapes.shape)  # [B, V, 3E]
        pooled = pooled.to(self.shape.weight.dtype)  # DeepSpeed's bf16 has no autocast

        means = functional.normalize(pooled.chunk(3, dim=-1)[2], dim=-1)
        symbols = self.norm(self.project(pooled) + self.shape(batch.shapes.clamp(min=0)))
        return self.decoder.remember(symbols, batch.shapes >= 0, batch.first_unit, means)

    def score(self, memory: Memory, asked: Asked, history: list[History]) -> Iterator[Scored]:
        """The scores of the steps that point, and then of each tagset's."""
        pointing: list[int] = []
        groups: dict[str, list[int]] = {}
        for index, (_, step, _) in enumerate(asked):
            (groups.setdefault(step.role, []) if step.tagset else pointing).append(index)
        if pointing:
            roles = {role: index for index, role in enumerate(self.config.roles)}
            symbols = memory.present.shape[1]
            steps = batch_steps([asked[at] for at in pointing], roles, symbols, self.device)
            yield Scored(
                pointing, self.decoder(memory, steps, history), steps.options, steps.several
            )
        if self.tagger and groups:
            tagging = {name: [asked[at][:2] for at in group] for name, group in groups.items()}
            for group, scores in zip(
                groups.values(), self.tagger.scores(memory, tagging), strict=True
            ):
                options = [asked[at][1].options for at in group]
                offered = symbol_mask(options, scores.shape[1], self.device)
                yield Scored(group, scores, offered, offered.new_zeros(len(group)))

    def forward(
        self, prompts: Sequence[Prompt], lessons: Sequence[Lesson], unmarked_weight: float = 0.0
    ) -> Tensor:
        """The summed negative log-likelihood of the targets.

        An option that the annotation leaves unknown counts as wrong with `unmarked_weight`.
        """
        memory = self.encode(prompts)
        taught = [(scope, *step) for scope, lesson in enumerate(lessons) for step in lesson]
        taught += ((len(lessons) - 1, step, False, Target([STOP])) for step in self._idle_steps())
        history = self.decoder.blank_history(memory)
        losses = [
            _loss(scored, [taught[at][3] for at in scored.steps], unmarked_weight)
            for scored in self.score(memory, [step[:3] for step in taught], history)
        ]
        return torch.stack(losses).sum()

    def _idle_steps(self) -> list[Step]:
        """Steps with one option, and so no loss, that use every module: whatever task its
        batch holds, each process must call the same modules and give each weight a gradient."""
        tagsets = (tagset for tagset in self.tagsets.values() if tagset.tags)
        tagging = [tagset.step(STOP, options=[0]) for tagset in islice(tagsets, 1)]
        return [Step(self.config.roles[0], [STOP]), *tagging]


def _loss(scored: Scored, targets: Sequence[Target], unmarked_weight: float) -> Tensor:
    _, scores, options, several = scored
    right = symbol_mask([target.symbols for target in targets], scores.shape[1], scores.device)
    unknown = symbol_mask([target.unknown for target in targets], scores.shape[1], scores.device)
    weights = torch.where(unknown, unmarked_weight, 1.0) * options  # [N, V]

    judged = right & ~unknown & ~several[:, None]
    rivals = (scores + weights.masked_fill(right, 1.0).log())[judged.any(dim=1)]
    exactly_one: Tensor = rivals.logsumexp(dim=1).sum() - scores[judged].sum()
    odds = scores[several] - scores[several, STOP, None]
    return exactly_one + functional.binary_cross_entropy_with_logits(
        odds, right[several].float(), weights[several], reduction="sum"
    )
