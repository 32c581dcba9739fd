"""The small decoder that scores a scope's symbols for each step.

Steps are kept flat, [N, D], and padded by scope only inside attention: scopes differ widely in
how many steps they ask. Shapes are as in `batches`, with D the width and H the heads.
"""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from pydantic import PositiveInt, model_validator
from torch import Tensor, nn
from torch.nn import functional

from deepstruct.core.grammar import MAX_POINTERS, MAX_STEP_LABELS
from deepstruct.formats.files import Settings
from deepstruct.models.batches import StepBatch

MAX_ROLES = 64
_DISTANCE_EDGES = (1, 2, 3, 4, 5, 6, 8, 11, 16, 24, 40)
DISTANCES = 2 * len(_DISTANCE_EDGES) + 2  # both signs, zero, and "not a unit"
# Adam moves a weight by about its learning rate, too slowly for those that are added to scores.
_BIAS_GAIN = 8.0


def distance_buckets(distances: Tensor) -> Tensor:
    size = torch.bucketize(distances.abs(), distances.new_tensor(_DISTANCE_EDGES), right=True)
    return 1 + len(_DISTANCE_EDGES) + distances.sign() * size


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
    labels: int  # the largest of those
    meanings: Tensor  # [B, V, E]: each symbol as a unit vector in the encoder's own space
    keys: Tensor  # [B, V, D]
    attended: list[Tensor]  # for each layer, [B, V, 2D]: keys and values


@dataclass
class History:
    """One layer's cache of earlier sequential steps."""

    keys_and_values: Tensor  # [B, T, 2D]
    present: Tensor  # [B, T]


class _Grid:
    """Lays flat steps out as [scopes, most steps in one], and back.

    Scopes that have no step are left out once they are most: that takes a copy of the others.
    """

    def __init__(self, scopes: Tensor, total: int) -> None:
        asking, row, counts = scopes.unique_consecutive(return_inverse=True, return_counts=True)
        sparse = 2 * len(asking) < total
        self.scopes: Tensor | slice = asking if sparse else slice(None)
        self._rows, self.width = len(asking) if sparse else total, max(counts.tolist(), default=0)
        self._full = len(scopes) == self._rows * self.width
        if not self._full:
            column = torch.arange(len(scopes), device=row.device) - (counts.cumsum(0) - counts)[row]
            self._places = (row if sparse else scopes) * self.width + column

    def pad(self, flat: Tensor) -> Tensor:
        if not self._full:
            blank = flat.new_zeros(self._rows * self.width, *flat.shape[1:])
            flat = blank.index_copy_(0, self._places, flat)
        return flat.reshape(self._rows, self.width, *flat.shape[1:])

    def flatten(self, padded: Tensor) -> Tensor:
        flat = padded.flatten(0, 1)
        return flat if self._full else flat.index_select(0, self._places)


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

    def forward(self, normed: Tensor, keys_and_values: Tensor, mask: Tensor, grid: _Grid) -> Tensor:
        query, key, value = (
            part.unflatten(-1, (self.heads, -1)).transpose(1, 2)  # [scopes, H, length, D / H]
            for part in (grid.pad(self.query(normed)), *keys_and_values.chunk(2, dim=-1))
        )
        mixed = functional.scaled_dot_product_attention(query, key, value, mask)
        output: Tensor = self.output(grid.flatten(mixed.transpose(1, 2).flatten(2)))
        return output


class _Layer(nn.Module):
    def __init__(self, size: DecoderSize) -> None:
        super().__init__()
        self.to_history = _Attention(size)
        self.to_input = _Attention(size)
        self.feed_forward = _feed_forward(size.width, 4 * size.width)

    def recall(self, hidden: Tensor, grid: _Grid, history: History) -> Tensor:
        """Causal attention of sequential steps to `history`, which they are added to."""
        normed = self.to_history.norm(hidden)
        new = History(
            grid.pad(self.to_history.key_value(normed)),
            grid.pad(hidden.new_ones(len(hidden), dtype=torch.bool)),
        )
        scopes, past = history.present.shape
        for name, added in vars(new).items():
            if isinstance(grid.scopes, Tensor):
                added = added.new_zeros(scopes, *added.shape[1:]).index_copy(0, grid.scopes, added)
            setattr(history, name, torch.cat([getattr(history, name), added], dim=1))
        times = torch.arange(past + grid.width, device=hidden.device)
        mask = history.present[grid.scopes, None, None] & (times <= times[past:, None])
        output: Tensor = self.to_history(normed, history.keys_and_values[grid.scopes], mask, grid)
        return output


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
        attended = [layer.to_input.key_value(states) for layer in self._layers]
        keys, labels = states + self.key(states), int(first_unit.max())
        return Memory(states, present, first_unit, labels, meanings, keys, attended)

    def blank_history(self, memory: Memory) -> list[History]:
        return [History(kept[:, :0], memory.present[:, :0]) for kept in memory.attended]

    def forward(self, memory: Memory, steps: StepBatch, history: list[History]) -> Tensor:
        """Scores [N, V] of every symbol, allowed or not. Sequential steps extend `history`."""
        scopes, symbols = memory.present.shape
        grid = _Grid(steps.scopes, scopes)
        sequential = torch.nonzero(~steps.independent)[:, 0]
        mixed = 0 < len(sequential) < len(steps.scopes)
        sequence_grid = _Grid(steps.scopes[sequential], scopes) if mixed else grid

        places = steps.scopes[:, None] * symbols + steps.context
        context = functional.embedding(places, memory.states.flatten(0, 1))  # [N, slots, D]
        spacing, biases = self._distances(memory, steps)
        content, gate = self.context(context.flatten(1)).chunk(2, dim=-1)
        hidden = content + self.mix(content * functional.gelu(gate))
        hidden = hidden + self.role(steps.roles) + spacing

        absent = ~memory.present[grid.scopes, None, None]
        by_layer = grid.pad(biases[..., 1:]).permute(0, 3, 1, 2).split(self.heads, dim=1)
        for layer, attended, past, bias in zip(
            self._layers, memory.attended, history, by_layer, strict=True
        ):
            if mixed:
                recalled = layer.recall(hidden[sequential], sequence_grid, past)
                hidden = hidden.index_add(0, sequential, self.dropout(recalled).to(hidden.dtype))
            elif len(sequential):
                hidden = hidden + self.dropout(layer.recall(hidden, grid, past))
            mask = bias.masked_fill(absent, -torch.inf)
            read = layer.to_input(layer.to_input.norm(hidden), attended[grid.scopes], mask, grid)
            hidden = hidden + self.dropout(read)
            hidden = hidden + self.dropout(layer.feed_forward(hidden))

        query = grid.pad(self.norm(hidden + self.query(hidden)))
        scores = grid.flatten(query @ memory.keys[grid.scopes].mT) / hidden.shape[-1] ** 0.5
        total: Tensor = scores + biases[..., 0] + self._likeness(memory, steps, places, grid)
        return total.float()

    def _likeness(self, memory: Memory, steps: StepBatch, places: Tensor, grid: _Grid) -> Tensor:
        """Cosines [N, V] of the units pointed at and each label, so that a label never trained on
        starts from what the encoder knows of its words."""
        pointed = functional.embedding(places[:, :MAX_POINTERS], memory.meanings.flatten(0, 1))
        gains = _BIAS_GAIN * self.likeness_gain(steps.roles)
        blend = grid.pad((gains[..., None] * pointed).sum(dim=1))
        cosines = grid.flatten(blend @ memory.meanings[grid.scopes, : memory.labels].mT)
        symbols = torch.arange(memory.labels, device=cosines.device)
        cosines = cosines * (symbols < memory.first_unit[steps.scopes, None])
        return functional.pad(cosines, (0, memory.present.shape[1] - memory.labels))

    @property
    def _layers(self) -> list[_Layer]:
        return list(self.layers)  # type: ignore[arg-type]

    def _distances(self, memory: Memory, steps: StepBatch) -> tuple[Tensor, Tensor]:
        """How the pointers lie to each other [N, D], and every symbol to them [N, V, biases]."""
        first_unit = memory.first_unit[steps.scopes, None]
        pointers = steps.context[:, :MAX_POINTERS]
        slots = torch.arange(MAX_POINTERS, device=pointers.device)
        gaps = distance_buckets(pointers.diff(dim=1)) * (pointers[:, 1:] >= first_unit)
        spacing = self.spacing(gaps + slots[:-1] * DISTANCES)

        symbols = torch.arange(memory.present.shape[1], device=pointers.device)
        anchors = pointers.maximum(first_unit - 1)  # an unused pointer stands before the text
        buckets = distance_buckets(symbols[:, None] - anchors[:, None])  # [N, V, pointers]
        buckets = buckets * (symbols >= first_unit)[..., None]
        tables = (steps.roles[:, None, None] * MAX_POINTERS + slots) * DISTANCES
        biases = self.nearness((tables + buckets).flatten(0, 1)).unflatten(0, buckets.shape[:2])
        return spacing, _BIAS_GAIN * biases
