"""Prompts and steps as tensors.

Shapes: B scopes, V symbols in the largest, R encoder rows, E the encoder's width, N steps.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import NamedTuple, TypeVar

import numpy as np
import torch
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


class StepBatch(NamedTuple):
    """Steps in order of scope and, within a scope, in the order asked."""

    scopes: Tensor  # [N]
    roles: Tensor  # [N]
    context: Tensor  # [N, MAX_POINTERS + MAX_STEP_LABELS], STOP where unused
    independent: Tensor  # [N]
    several: Tensor  # [N]
    options: Tensor  # [N, V]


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
    symbols: int,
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
    return StepBatch(
        torch.tensor([scope for scope, _, _ in steps], device=device),
        torch.tensor([roles[step.role] for _, step, _ in steps], device=device),
        torch.tensor(context, device=device),
        torch.tensor([independent for _, _, independent in steps], device=device),
        torch.tensor([step.several for _, step, _ in steps], device=device),
        symbol_mask([step.options for _, step, _ in steps], symbols, device),
    )


def symbol_mask(chosen: Sequence[Sequence[int]], symbols: int, device: torch.device) -> Tensor:
    mask = np.zeros((len(chosen), symbols), dtype=bool)
    rows: list[int] = []
    columns: list[int] = []
    for index, row in enumerate(chosen):
        if isinstance(row, range):
            mask[index, row.start : row.stop] = True
        else:
            rows += [index] * len(row)
            columns += row
    mask[rows, columns] = True
    return torch.as_tensor(mask, device=device)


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
