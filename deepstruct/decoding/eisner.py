"""The best projective tree with one root (Eisner, 1996), in O(n³).

One chart serves every variant. A half, which is a word with its descendants on one side, carries
the state of an automaton over the kinds of its dependents (Eisner and Satta, 1999), and a right
half may start as a span of several words. Inside the chart, words count from 0.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Integers = NDArray[np.int64]
LEFT, RIGHT = 0, 1


class Automata(NamedTuple):
    kinds: Floats
    """[words, kinds]: the score of a word's arc being of each kind."""
    moves: Integers
    """[sides, states, kinds]: the state after one more dependent, or -1. Halves start in 0."""
    finals: Floats
    """[sides, words, states]: the score of a half that ends in each state."""


class Tree(NamedTuple):
    heads: Integers
    """Counted from 1, with the root as 0."""
    kinds: Integers
    states: Integers
    """[sides, words]"""
    in_span: Integers
    """Whether each word continues a span."""


def best_projective(
    arcs: Floats, automata: Automata | None = None, spans: Floats | None = None
) -> Tree:
    """From scores [dependent, head] with the root as 0, whose arc is of kind 0.

    `spans` [first, last] scores each run of words as one unit, the arcs inside it included.
    """
    words = len(arcs) - 1
    if automata is None:
        automata = Automata(np.zeros((words, 1)), np.zeros((2, 1, 1), int), np.zeros((2, words, 1)))
    if spans is None:
        spans = np.where(np.eye(words), 0, -np.inf)
    kinds, finals = automata.kinds.astype(float), automata.finals.astype(float)
    # One layout and type for each array, so that the chart is compiled once.
    arcs, spans, kinds, finals = map(np.ascontiguousarray, (arcs, spans, kinds, finals))
    return Tree(*_parse(arcs, spans, kinds, finals, automata.moves))


@njit(cache=True)
def _parse(
    arcs: Floats, spans: Floats, kinds: Floats, finals: Floats, moves: Integers
) -> tuple[Integers, Integers, Integers, Integers]:
    words, states = finals.shape[1:]
    # [side, state, head, length]: a half, and a half that so far ends in a dependent's inner half.
    halves = np.full((2, states, words, words), -np.inf, np.float32)
    linked = np.full((2, states, words, words), -np.inf, np.float32)
    # [side, far end, length]: a half with its final score. By far end, so that rows are read whole.
    closed = np.full((2, words, words), -np.inf, np.float32)
    by_head = np.full((2, words, words), -np.inf, np.float32)

    for length in range(words):
        for side in (LEFT, RIGHT):
            way = 2 * side - 1
            for head in range(length * (side == LEFT), words - length * (side == RIGHT)):
                end = head + way * length
                for state in range(states if length else 0):
                    inner = _join(halves[side, state, head], by_head[1 - side, end], length - 1)[0]
                    inner += arcs[end + 1, head + 1]
                    for kind, after in enumerate(moves[side, state]):
                        if (
                            after >= 0
                            and inner + kinds[end, kind] > linked[side, after, head, length]
                        ):
                            linked[side, after, head, length] = inner + kinds[end, kind]
                total = -np.inf
                for state in range(states):
                    score = _join(linked[side, state, head], closed[side, end], length)[0]
                    if state == 0:
                        score = max(score, _bare(spans, side, head, length))
                    halves[side, state, head, length] = score
                    total = max(total, score + finals[side, head, state])
                closed[side, end, length] = by_head[side, head, length] = total

    root, best = 0, -np.inf
    for word in range(words):
        score = by_head[LEFT, word, word] + by_head[RIGHT, word, words - 1 - word]
        if score + arcs[word + 1, 0] + kinds[word, 0] > best:
            root, best = word, score + arcs[word + 1, 0] + kinds[word, 0]

    heads, chosen = np.zeros(words, np.int64), np.zeros(words, np.int64)
    ending, in_span = np.zeros((2, words), np.int64), np.zeros(words, np.int64)
    pending = [(LEFT, root, root), (RIGHT, root, words - 1 - root)]
    while pending:
        side, head, length = pending.pop()
        way = 2 * side - 1
        state = (halves[side, :, head, length] + finals[side, head]).argmax()
        ending[side, head] = state
        while True:  # its dependents, from the outside in
            score, reach = _join(
                linked[side, state, head], closed[side, head + way * length], length
            )
            if state == 0 and _bare(spans, side, head, length) >= score:
                heads[head + 1 : head + length + 1] = head + 1
                in_span[head + 1 : head + length + 1] = 1
                break
            word = head + way * reach
            heads[word] = head + 1
            pending.append((side, word, length - reach))
            after, best = state, -np.inf
            for before in range(states):
                score, split = _join(halves[side, before, head], by_head[1 - side, word], reach - 1)
                for kind in range(moves.shape[2]):
                    if moves[side, before, kind] == after and score + kinds[word, kind] > best:
                        state, length, chosen[word] = before, split, kind
                        best = score + kinds[word, kind]
            pending.append((1 - side, word, reach - 1 - length))
    return heads, chosen, ending, in_span


@njit(cache=True, inline="always")
def _join(near: Floats, far: Floats, length: int) -> tuple[float, int]:
    """The best way to share `length` between two items: its score, and the near one's share."""
    best, share = -np.inf, 0
    for split in range(length + 1):
        if near[split] + far[length - split] > best:
            best, share = near[split] + far[length - split], split
    return best, share


@njit(cache=True, inline="always")
def _bare(spans: Floats, side: int, head: int, length: int) -> float:
    """The score of a half with no dependents but those of its own span."""
    if side == RIGHT:
        return float(spans[head, head + length])
    return -np.inf if length else 0.0
