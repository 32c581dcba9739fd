"""The pointer notation: any encoder, and a decoder whose symbols are the units and the labels."""

from collections.abc import Iterable, Sequence

import torch
from pydantic import PositiveInt
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from deepstruct.core import InputError
from deepstruct.core.grammar import STOP, Step, Target
from deepstruct.formats.files import Settings
from deepstruct.formats.schema_file import SchemaSpec
from deepstruct.models.backbone import Backbone, load_encoder
from deepstruct.models.batches import StepBatch, batch_prompts, batch_steps, symbol_mask
from deepstruct.models.decoder import MAX_ROLES, DecoderSize, Memory, PointerDecoder
from deepstruct.models.prompts import MAX_WINDOW, SHAPES, Prompt, Prompter

Lesson = Sequence[tuple[Step, bool, Target]]
"""A scope's steps under teacher forcing, as `Run.follow` gives them."""

_TOKENS_AT_ONCE = 8192


class PointerConfig(Settings):
    backbone: Backbone
    decoder: DecoderSize = DecoderSize()
    window: PositiveInt = MAX_WINDOW
    """The most tokens that the encoder reads at once."""
    roles: list[str] = []
    """The kinds of step that the model was trained on, in the order of their embeddings."""
    inventory: SchemaSpec = SchemaSpec()
    """The labels that apply when the user names none."""
    fixed_schemas: list[SchemaSpec] = []
    """The schemas that it was trained on whole, rather than by sampling labels."""


class PointerModel(nn.Module):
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

    @property
    def device(self) -> torch.device:
        return self.shape.weight.device

    def add_roles(self, roles: Iterable[str]) -> None:
        self.config.roles = list(dict.fromkeys([*self.config.roles, *roles]))
        if len(self.config.roles) > MAX_ROLES:
            raise InputError(f"one model can learn at most {MAX_ROLES} kinds of step")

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

        means = functional.normalize(pooled.chunk(3, dim=-1)[2], dim=-1)
        symbols = self.norm(self.project(pooled) + self.shape(batch.shapes.clamp(min=0)))
        return self.decoder.remember(symbols, batch.shapes >= 0, batch.first_unit, means)

    def batch_steps(self, steps: Sequence[tuple[int, Step, bool]], memory: Memory) -> StepBatch:
        roles = {role: index for index, role in enumerate(self.config.roles)}
        return batch_steps(steps, roles, memory.present.shape[1], self.device)

    def forward(
        self, prompts: Sequence[Prompt], lessons: Sequence[Lesson], unmarked_weight: float = 0.0
    ) -> Tensor:
        """The summed negative log-likelihood of the targets.

        An option that the annotation leaves unknown counts as wrong with `unmarked_weight`.
        """
        memory = self.encode(prompts)
        taught = [(scope, *step) for scope, lesson in enumerate(lessons) for step in lesson]
        steps = self.batch_steps([step[:3] for step in taught], memory)
        scores = self.decoder(memory, steps, self.decoder.blank_history(memory))

        symbols = scores.shape[1]
        right = symbol_mask([target.symbols for *_, target in taught], symbols, self.device)
        unknown = symbol_mask([target.unknown for *_, target in taught], symbols, self.device)
        several = steps.several[:, None]
        weights = torch.where(unknown, unmarked_weight, 1.0) * steps.options  # [N, V]

        judged = right & ~unknown & ~several
        rivals = (scores + weights.masked_fill(right, 1.0).log())[judged.any(dim=1)]
        exactly_one: Tensor = rivals.logsumexp(dim=1).sum() - scores[judged].sum()
        any_number = functional.binary_cross_entropy_with_logits(
            scores - scores[:, STOP, None], right.float(), weights * several, reduction="sum"
        )
        return exactly_one + any_number
