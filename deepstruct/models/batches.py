"""Prompts and steps as tensors.

Shapes: B scopes, V symbols in the largest, R encoder rows, E the encoder's width, N steps.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple, TypeVar

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from deepstruct.core.grammar import MAX_POINTERS, MAX_STEP_LABELS, STOP, Step
from deepstruct.models.prompts import Integers, Prompt, Row, Size

T = TypeVar("T")
# In tokens. More padding than this costs more than another batch does.
MOST_PADDING = 128
# Items that are both read and written are sorted by the second length, within bands of the first.
_BAND = 16


class Rows(NamedTuple):
    """What the encoder reads of a batch."""

    texts: list[Row]
    labels: list[Row]
    """Those with no text, each once."""

    @classmethod
    def of(cls, prompts: Sequence[Prompt]) -> "Rows":
        labels = dict.fromkeys(row for each in prompts for row in each.rows[: each.label_rows])
        return cls([row for each in prompts for row in each.rows[each.label_rows :]], [*labels])


class Encoded(NamedTuple):
    states: Tensor  # [tokens, E]
    starts: Integers  # [R]: where each row of text, and then of labels, has its first state


class Pooling(NamedTuple):
    """For each of B * V symbols, three bags of token states: its first, its last and all."""

    tokens: Tensor  # [n]
    weights: Tensor  # [n]
    bags: Tensor  # [3 * B * V]: where each starts
    shapes: Tensor  # [B, V], -1 where padded
    first_unit: Tensor  # [B]


class Grid(NamedTuple):
    """Lays flat steps out as [scopes, most steps in one], and back."""

    steps: Tensor  # [B, W]: the step at each place; 0 where there is none
    places: Tensor  # [N]: each step's place, counted row by row

    def pad(self, flat: Tensor) -> Tensor:
        return torch.unflatten(flat.index_select(0, self.steps.flatten()), 0, self.steps.shape)

    def flatten(self, padded: Tensor) -> Tensor:
        return padded.flatten(0, 1).index_select(0, self.places)


class StepBatch(NamedTuple):
    """Steps in order of scope and, within a scope, in the order asked."""

    scopes: Tensor  # [N]
    roles: Tensor  # [N]
    context: Tensor  # [N, MAX_POINTERS + MAX_STEP_LABELS], STOP where unused
    grid: Grid
    sequential: Tensor  # [S]: the steps that see earlier ones; if none does, any one step
    sequence: Grid  # of those
    in_sequence: Tensor  # [B, its W]: where it really has a sequential step


def batch_prompts(
    prompts: Sequence[Prompt], rows: Rows, starts: Integers, device: torch.device
) -> Pooling:
    """A bag is the mean of its tokens, and then over the rows that hold the symbol."""
    shapes = padded([prompt.shapes for prompt in prompts], -1)
    texts, labels = count(), {row: at for at, row in enumerate(rows.labels, len(rows.texts))}
    numbers = [
        labels[row] if at < prompt.label_rows else next(texts)
        for prompt in prompts
        for at, row in enumerate(prompt.rows)
    ]
    scopes = np.repeat(np.arange(len(prompts)), [len(prompt.sightings) for prompt in prompts])
    first_rows = np.cumsum([0, *(len(prompt.rows) for prompt in prompts)])
    symbol, row, first, last = np.concatenate([prompt.sightings for prompt in prompts]).T
    symbol, origin = symbol + scopes * shapes.shape[1], starts[numbers][row + first_rows[scopes]]

    bag = np.concatenate([3 * symbol, 3 * symbol + 1, 3 * symbol + 2])
    order = bag.argsort(kind="stable")
    lows = np.concatenate([origin + first, origin + last, origin + first])[order]
    lengths = np.concatenate([np.ones(2 * len(first), dtype=int), last - first + 1])[order]
    bag = bag[order]
    members = np.repeat(bag, lengths)
    arrays = (
        np.repeat(lows + lengths - lengths.cumsum(), lengths) + np.arange(len(members)),
        np.repeat(1 / (lengths * np.bincount(bag)[bag]), lengths).astype(np.float32),
        members.searchsorted(np.arange(3 * shapes.size)),
        shapes,
        np.array([prompt.first_unit for prompt in prompts]),
    )
    return Pooling(*(torch.as_tensor(array, device=device) for array in arrays))


def batch_steps(
    steps: Sequence[tuple[int, Step, bool]],
    roles: Mapping[str, int],
    scopes: int,
    device: torch.device,
) -> StepBatch:
    """From each step's scope, the step, and whether it is independent."""
    context = [
        step.pointers
        + (STOP,) * (MAX_POINTERS - len(step.pointers))
        + step.labels
        + (STOP,) * (MAX_STEP_LABELS - len(step.labels))
        for _, step, _ in steps
    ]
    owners = np.array([scope for scope, _, _ in steps])
    sequential = [at for at, (_, _, independent) in enumerate(steps) if not independent]

    def tensor(array: np.ndarray) -> Tensor:
        return torch.from_numpy(array).to(device)

    def lay_out(owners: Integers) -> tuple[Grid, np.ndarray]:
        columns = np.arange(len(owners)) - owners.searchsorted(owners)
        table = np.full((scopes, columns.max() + 1), -1)
        table[owners, columns] = np.arange(len(owners))
        return Grid(tensor(table.clip(0)), tensor(owners * table.shape[1] + columns)), table >= 0

    whole = lay_out(owners)
    sequence, filled = (
        whole if len(sequential) == len(steps) else lay_out(owners[sequential or [0]])
    )
    return StepBatch(
        tensor(owners),
        tensor(np.array([roles[step.role] for _, step, _ in steps])),
        tensor(np.array(context)),
        whole[0],
        tensor(np.array(sequential or [0])),
        sequence,
        tensor(filled & bool(sequential)),
    )


def tensors_in(nested: Iterable[Any]) -> Iterator[Tensor]:
    for each in nested:
        yield from (each,) if isinstance(each, Tensor) else tensors_in(each)


def symbol_mask(chosen: Sequence[Sequence[int]], symbols: int) -> NDArray[np.bool_]:
    mask = np.zeros((len(chosen), symbols), dtype=bool)
    firsts: dict[int, int] = {}  # many steps share one long list
    for index, row in enumerate(chosen):
        if isinstance(row, range):
            mask[index, row.start : row.stop] = True
        elif (first := firsts.setdefault(id(row), index)) < index:
            mask[index] = mask[first]
        elif row:
            mask[index].put(row, True)
    return mask


def batch_by_tokens(
    items: Iterable[T], size_of: Callable[[T], Size], budget: int, padding: int = MOST_PADDING
) -> Iterator[list[T]]:
    """Batches of items of like length, with at most `budget` tokens after padding.

    An item larger than the budget gets a batch of its own.
    """

    def order(item: T) -> tuple[int, int]:
        _, read, written = size_of(item)
        return read - read % _BAND if written else read, written

    batch: list[T] = []
    held, filled = Size(0, 0), 0
    for item in sorted(items, key=order):
        size = size_of(item)
        both = Size(
            held.rows + size.rows, max(held.read, size.read), max(held.written, size.written)
        )
        if batch and (both.tokens > budget or both.tokens - filled - size.tokens > padding):
            yield batch
            batch, both, filled = [], size, 0
        batch.append(item)
        held, filled = both, filled + size.tokens
    if batch:
        yield batch


def padded(rows: Sequence[Sequence[int] | np.ndarray], padding: int) -> np.ndarray:
    padded = np.full((len(rows), max(map(len, rows))), padding)
    for target, row in zip(padded, rows, strict=True):
        target[: len(row)] = row
    return padded
