"""The small decoder that scores a scope's symbols for each step.

Steps are kept flat, [N, D], and padded by scope only inside attention: scopes differ widely in
how many steps they ask. Shapes are as in `batches`, with D the width and H the heads.
"""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

import torch
from pydantic import PositiveInt, model_validator
from torch import Tensor, nn
from torch.nn import functional

from deepstruct.core.grammar import MAX_POINTERS, MAX_STEP_LABELS
from deepstruct.formats.files import Settings
from deepstruct.models.batches import Grid, StepBatch

MAX_ROLES = 64
_DISTANCE_EDGES = (1, 2, 3, 4, 5, 6, 8, 11, 16, 24, 40)
DISTANCES = 2 * len(_DISTANCE_EDGES) + 2  # both signs, zero, and "not a unit"
_FAR = _DISTANCE_EDGES[-1]
_BUCKETS = torch.tensor([
    1 + len(_DISTANCE_EDGES) + (-1 if gap < 0 else 1) * bisect_right(_DISTANCE_EDGES, abs(gap))
    for gap in range(-_FAR, _FAR + 1)
])  # fmt: skip
# Adam moves a weight by about its learning rate, too slowly for those that are added to scores.
_BIAS_GAIN = 8.0


def distance_buckets(distances: Tensor) -> Tensor:
    return _BUCKETS.to(distances.device)[distances.clamp(-_FAR, _FAR) + _FAR]


class DecoderSize(Settings):
    width: PositiveInt = 256
    layers: PositiveInt = 2
    heads: PositiveInt = 4

    @model_validator(mode="after")
    def _heads_divide_width(self) -> "DecoderSize":
        if self.width % self.heads:
            raise ValueError("width must be a multiple of heads")
        return self


class Memory(NamedTuple):
    """All that the decoder needs of the input; computed once for all steps."""

    states: Tensor  # [B, V, D]
    present: Tensor  # [B, V]
    first_unit: Tensor  # [B]
    meanings: Tensor  # [B, V, E]: each symbol as a unit vector in the encoder's own space
    labels: Tensor  # [B, most labels + 1, E]: the same, and zero for units
    keys: Tensor  # [B, V, D]
    attended: list[Tensor]  # keys and values of each layer in turn, [B, H, V, D / H]

    def of_scopes(self, scopes: Tensor) -> "Memory":
        plain = (each[scopes] for each in self if isinstance(each, Tensor))
        return Memory._make([*plain, [each[scopes] for each in self.attended]])


class History(NamedTuple):
    """The cache of earlier sequential steps."""

    present: Tensor  # [B, T]
    attended: list[Tensor]  # keys and values of each layer in turn, [B, H, T, D / H]

    @classmethod
    def blank(cls, memory: Memory) -> "History":
        return cls(memory.present[:, :0], [each[:, :, :0] for each in memory.attended])

    def of_scopes(self, scopes: Tensor) -> "History":
        return History(self.present[scopes], [each[scopes] for each in self.attended])

    def with_scopes(self, scopes: Tensor, later: "History") -> "History":
        """The inverse of `of_scopes`, once those have taken more steps."""
        steps = later.present.shape[1] - self.present.shape[1]
        attended = [
            functional.pad(old, (0, 0, 0, steps)).index_copy_(0, scopes, new)
            for old, new in zip(self.attended, later.attended, strict=True)
        ]
        present = functional.pad(self.present, (0, steps)).index_copy_(0, scopes, later.present)
        return History(present, attended)


def _feed_forward(width: int, hidden: int) -> nn.Sequential:
    return nn.Sequential(
        nn.LayerNorm(width), nn.Linear(width, hidden), nn.GELU(), nn.Linear(hidden, width)
    )


class _Attention(nn.Module):
    def __init__(self, size: DecoderSize) -> None:
        super().__init__()
        self.heads = size.heads
        self.norm = nn.LayerNorm(size.width)
        self.query = nn.Linear(size.width, size.width)
        self.key_value = nn.Linear(size.width, 2 * size.width)
        self.output = nn.Linear(size.width, size.width)

    def by_head(self, padded: Tensor) -> Tensor:
        """[B, length, D] as [B, H, length, D / H]"""
        return torch.unflatten(padded, -1, (self.heads, -1)).transpose(1, 2)

    def forward(self, normed: Tensor, attended: list[Tensor], mask: Tensor, grid: Grid) -> Tensor:
        query, (key, value) = self.by_head(grid.pad(self.query(normed))), attended
        mixed = functional.scaled_dot_product_attention(query, key, value, mask)
        # The exporter takes a reshape here for a view, which it is not.
        mixed = mixed.transpose(1, 2).clone(memory_format=torch.contiguous_format)
        output: Tensor = self.output(grid.flatten(mixed.flatten(2)))
        return output


class _Layer(nn.Module):
    def __init__(self, size: DecoderSize) -> None:
        super().__init__()
        self.to_history = _Attention(size)
        self.to_input = _Attention(size)
        self.feed_forward = _feed_forward(size.width, 4 * size.width)

    def remember(self, states: Tensor) -> Iterator[Tensor]:
        for half in self.to_input.key_value(states).chunk(2, dim=-1):
            yield self.to_input.by_head(half).contiguous()

    def recall(
        self, hidden: Tensor, earlier: list[Tensor], mask: Tensor, grid: Grid
    ) -> tuple[Tensor, list[Tensor]]:
        """What sequential steps read of the `earlier` keys and values, and those with theirs."""
        normed = self.to_history.norm(hidden)
        halves = grid.pad(self.to_history.key_value(normed)).chunk(2, dim=-1)
        attended = [
            torch.cat([old, self.to_history.by_head(new)], dim=2)
            for old, new in zip(earlier, halves, strict=True)
        ]
        return self.to_history(normed, attended, mask, grid), attended


class PointerDecoder(nn.Module):
    def __init__(self, size: DecoderSize) -> None:
        super().__init__()
        width = size.width
        self.heads = size.heads
        self.role = nn.Embedding(MAX_ROLES, width)
        # Gated, so that the two ends of a pair can multiply rather than only add.
        self.context = nn.Linear((MAX_POINTERS + MAX_STEP_LABELS) * width, 2 * width)
        self.mix = nn.Linear(width, width)
        self.spacing = nn.EmbeddingBag((MAX_POINTERS - 1) * DISTANCES, width, mode="sum")
        self.layers = nn.ModuleList(_Layer(size) for _ in range(size.layers))
        self.query = _feed_forward(width, 2 * width)
        self.key = _feed_forward(width, 2 * width)
        self.norm = nn.LayerNorm(width)
        # By role, pointer and distance from it: a bias for each attention head, and one for scores.
        biases = size.layers * size.heads + 1
        self.nearness = nn.EmbeddingBag(MAX_ROLES * MAX_POINTERS * DISTANCES, biases, mode="sum")
        self.likeness_gain = nn.Embedding(MAX_ROLES, MAX_POINTERS)
        self.dropout = nn.Dropout(0.0)
        nn.init.normal_(self.role.weight, std=0.5)
        nn.init.normal_(self.spacing.weight, std=0.1)
        nn.init.zeros_(self.nearness.weight)
        nn.init.constant_(self.likeness_gain.weight, 0.5)

    def remember(
        self, states: Tensor, present: Tensor, first_unit: Tensor, meanings: Tensor
    ) -> Memory:
        attended = [half for layer in self._layers for half in layer.remember(states)]
        symbols = torch.arange(int(first_unit.max()), device=states.device)
        labels = meanings[:, : len(symbols)] * (symbols < first_unit[:, None])[..., None]
        keys = states + self.key(states)
        return Memory(states, present, first_unit, meanings, labels, keys, attended)

    def forward(self, memory: Memory, steps: StepBatch, history: History) -> tuple[Tensor, History]:
        """Scores [N, V] of every symbol, allowed or not, and the history with these steps.

        Nothing here branches on a tensor's values, so one exported graph serves every batch.
        """
        grid, sequential = steps.grid, steps.sequential
        places = steps.scopes[:, None] * memory.present.shape[1] + steps.context
        context = functional.embedding(places, memory.states.flatten(0, 1))  # [N, slots, D]
        spacing, biases = self._distances(memory, steps)
        content, gate = self.context(context.flatten(1)).chunk(2, dim=-1)
        hidden = content + self.mix(content * functional.gelu(gate))
        hidden = hidden + self.role(steps.roles) + spacing

        later = History(torch.cat([history.present, steps.in_sequence], dim=1), [])
        times = torch.arange(later.present.shape[1], device=hidden.device)
        now = times[history.present.shape[1] :, None]
        causal = (later.present[:, None, None] & (times < now)) | (times == now)
        recalling = steps.sequence.flatten(steps.in_sequence)[:, None]
        to_input = grid.pad(biases[..., 1:]).permute(0, 3, 1, 2)  # [B, layers * H, steps, V]
        to_input = to_input.masked_fill(~memory.present[:, None, None], -torch.inf)
        for at, layer in enumerate(self._layers):
            own = slice(2 * at, 2 * at + 2)
            recalled, attended = layer.recall(
                hidden.index_select(0, sequential), history.attended[own], causal, steps.sequence
            )
            later.attended.extend(attended)
            recalled = self.dropout(recalled).to(hidden.dtype) * recalling
            hidden = hidden.index_add(0, sequential, recalled)
            mask = to_input[:, at * self.heads : (at + 1) * self.heads]
            read = layer.to_input(layer.to_input.norm(hidden), memory.attended[own], mask, grid)
            hidden = hidden + self.dropout(read)
            hidden = hidden + self.dropout(layer.feed_forward(hidden))

        query = grid.pad(self.norm(hidden + self.query(hidden)))
        scores = grid.flatten(query @ memory.keys.mT) / hidden.shape[-1] ** 0.5
        total = scores + biases[..., 0] + self._likeness(memory, steps, places)
        return total.float(), later

    def _likeness(self, memory: Memory, steps: StepBatch, places: Tensor) -> Tensor:
        """Cosines [N, V] of the units pointed at and each label, so that a label never trained on
        starts from what the encoder knows of its words."""
        pointed = functional.embedding(places[:, :MAX_POINTERS], memory.meanings.flatten(0, 1))
        gains = _BIAS_GAIN * self.likeness_gain(steps.roles)
        blend = steps.grid.pad((gains[..., None] * pointed).sum(dim=1))
        cosines = steps.grid.flatten(blend @ memory.labels.mT)
        return functional.pad(cosines, (0, memory.present.shape[1] - cosines.shape[1]))

    @property
    def _layers(self) -> list[_Layer]:
        return list(self.layers)  # type: ignore[arg-type]

    def _distances(self, memory: Memory, steps: StepBatch) -> tuple[Tensor, Tensor]:
        """How the pointers lie to each other [N, D], and every symbol to them [N, V, biases]."""
        first_unit = memory.first_unit[steps.scopes, None]
        pointers = steps.context[:, :MAX_POINTERS]
        slots = torch.arange(MAX_POINTERS, device=pointers.device)
        later, earlier = pointers[:, 1:], pointers[:, :-1]
        gaps = distance_buckets(later - earlier) * (later >= first_unit)
        spacing = self.spacing(gaps + slots[:-1] * DISTANCES)

        symbols = torch.arange(memory.present.shape[1], device=pointers.device)
        anchors = pointers.maximum(first_unit - 1)  # an unused pointer stands before the text
        buckets = distance_buckets(symbols[:, None] - anchors[:, None])  # [N, V, pointers]
        buckets = buckets * (symbols >= first_unit)[..., None]
        tables = (steps.roles[:, None, None] * MAX_POINTERS + slots) * DISTANCES
        biases = self.nearness((tables + buckets).flatten(0, 1)).unflatten(0, buckets.shape[:2])
        return spacing, _BIAS_GAIN * biases
