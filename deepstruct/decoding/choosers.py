"""Decoders that choose among the scores of a round's steps. A `Round` names the one it wants.

A round of a tree decoder starts with a step for each of n words, whose options are `STOP` for the
root and then the words. Any auxiliary steps follow, n of each kind.
"""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from deepstruct.core.grammar import Answers, Choice, Step, Tagset
from deepstruct.core.syntax import BEGINS, INSIDE, OUTSIDE

Floats = NDArray[np.floating]
Scores = Sequence[Floats]
"""For each step, by symbol or tag: log-probabilities, or log-odds where several options may hold,
and minus infinity for what is no option."""

# More heads than a treebank's words have. It keeps an untrained model's output linear in the words.
_MOST_OF_SEVERAL = 32


def best(steps: Sequence[Step], scores: Scores) -> Answers:
    """Each step on its own: its likeliest option, or all that are likelier than not."""
    answers = []
    for step, row in zip(steps, scores, strict=True):
        if step.several:
            answers.append([_by_odds(row, symbol) for symbol in np.flatnonzero(row > 0).tolist()])
        else:
            answers.append([_choice(row, int(row.argmax()))])
    return answers


def ranked(steps: Sequence[Step], scores: Scores) -> Answers:
    """The likeliest options of each step, for a grammar to which several mean the same."""
    orders = (
        np.argsort(-row)[: min(len(s.options), _MOST_OF_SEVERAL)]
        for s, row in zip(steps, scores, strict=True)
    )
    return [
        [_choice(row, at) for at in order.tolist()]
        for row, order in zip(scores, orders, strict=True)
    ]


def every(steps: Sequence[Step], scores: Scores) -> Answers:
    """Each option with its probability, for a grammar that compares them across steps."""
    pairs = zip(steps, scores, strict=True)
    return [[_by_odds(row, symbol) for symbol in step.options] for step, row in pairs]


def some(steps: Sequence[Step], scores: Scores) -> Answers:
    """The options that are likelier than not, up to a limit."""
    return [[_by_odds(row, symbol) for symbol in _likely(row)] for row in scores]


def at_least_one(steps: Sequence[Step], scores: Scores) -> Answers:
    return [[_by_odds(row, at) for at in _likely(row) or [int(row.argmax())]] for row in scores]


def _likely(row: Floats) -> list[int]:
    likely = np.flatnonzero(row > 0)
    symbols: list[int] = likely[np.argsort(-row[likely])[:_MOST_OF_SEVERAL]].tolist()
    return symbols


def greedy(steps: Sequence[Step], scores: Scores) -> Answers:
    """A tree, but not always the best: words take their likeliest head that is still possible,
    the surest word first."""
    arcs = _arcs(scores, len(steps))
    heads, components = np.zeros(len(arcs), dtype=int), np.arange(len(arcs))
    for word in np.argsort(-arcs[1:].max(axis=1), kind="stable") + 1:
        barred = components == components[word]
        barred[0] = np.count_nonzero(components == 0) > 1
        heads[word] = np.where(barred, -np.inf, arcs[word]).argmax()
        components[components == components[word]] = components[heads[word]]
    return _answers(scores, heads[1:])


def spanning_tree(steps: Sequence[Step], scores: Scores) -> Answers:
    from deepstruct.decoding.arborescence import best_arborescence  # numba is slow to import

    return _answers(scores, best_arborescence(_arcs(scores, len(steps)))[1:])


def spanning_forest(steps: Sequence[Step], scores: Scores) -> Answers:
    from deepstruct.decoding.arborescence import best_arborescence

    return _answers(scores, best_arborescence(_arcs(scores, len(steps)), single_root=False)[1:])


def connected_graph(steps: Sequence[Step], scores: Scores) -> Answers:
    """The likeliest graph in which the root reaches every word. `STOP` cannot be one of several
    options, so here a word that points at itself depends on the root."""
    from deepstruct.decoding.arborescence import best_arborescence

    arcs = _arcs(scores, len(steps))
    arcs[:, 0] = arcs.diagonal()
    # An edge that is likelier than not is taken anyway, so the tree gets it for nothing.
    heads = best_arborescence(np.minimum(arcs, 0), single_root=False).tolist()
    answers = []
    for word, row in enumerate(scores, 1):
        chosen = sorted({heads[word] or word, *_likely(row)})
        answers.append([_by_odds(row, head) for head in chosen])
    return answers


def projective_tree(steps: Sequence[Step], scores: Scores) -> Answers:
    from deepstruct.decoding.eisner import best_projective

    return _answers(scores, best_projective(_arcs(scores, len(steps))).heads)


def tree_with_headless_spans(steps: Sequence[Step], scores: Scores) -> Answers:
    """The best projective tree and tags together, where the first word of a tagged span heads the
    others, and they head nothing (Shi and Lee, 2020). Steps: heads, then tags."""
    from deepstruct.decoding.eisner import best_projective

    words = len(steps) // 2
    arcs, tags = _arcs(scores, words), np.stack(scores[words:]).astype(float)
    begins, inside, outside = (_tagset(steps[-1]).numbers[t] for t in (BEGINS, INSIDE, OUTSIDE))
    joining = np.triu(arcs[1:, 1:].T + tags[:, inside], 1)  # [first word, later word]
    spans = tags[:, begins, None] + joining.cumsum(axis=1)  # [first word, last word]
    np.fill_diagonal(spans, tags[:, outside])
    tree = best_projective(arcs, spans=spans)
    chosen = np.where(tree.in_span, inside, np.where(np.roll(tree.in_span, -1), begins, outside))
    return _answers(scores, np.concatenate([tree.heads, chosen]))


def tree_with_valency(steps: Sequence[Step], scores: Scores) -> Answers:
    """The best projective tree, kinds of arc and patterns together, where a word's patterns list
    the kinds of its dependents on either side, nearest first (after Shi and Lee, 2018).

    Steps: heads, kinds, left patterns, right patterns. No pattern lists the blank kind.
    """
    from deepstruct.decoding.eisner import Automata, best_projective

    words = len(steps) // 4
    kinds, left, right = (np.stack(scores[at * words : (at + 1) * words]) for at in (1, 2, 3))
    moves, patterns = _automata(*(_tagset(steps[at * words]) for at in (1, 2, 3)))
    finals = np.stack([
        np.where(numbers >= 0, side[:, numbers], -np.inf)
        for side, numbers in zip((left, right), patterns, strict=True)
    ])  # fmt: skip
    tree = best_projective(_arcs(scores, words), Automata(kinds, moves, finals))
    chosen = np.take_along_axis(patterns, tree.states, axis=1)
    return _answers(scores, np.concatenate([tree.heads, tree.kinds, *chosen]))


@lru_cache(maxsize=8)
def _automata(kinds: Tagset, *sides: Tagset) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """For each side, a state for each beginning of a pattern: the moves [2, states, kinds], and
    the pattern that each state completes [2, states]. -1 is "none"."""
    beginnings = [
        sorted({(*tag.split()[:n],) for tag in side.tags for n in range(len(tag.split()) + 1)})
        for side in sides
    ]
    moves = np.full((2, max(map(len, beginnings)), len(kinds.tags)), -1)
    patterns = np.full(moves.shape[:2], -1)
    for side, (tagset, states) in enumerate(zip(sides, beginnings, strict=True)):
        numbers = {state: number for number, state in enumerate(states)}
        for state, number in numbers.items():
            moves[side, number] = [numbers.get((*state, *kind.split()), -1) for kind in kinds.tags]
            patterns[side, number] = tagset.numbers.get(" ".join(state), -1)
    return moves, patterns


def _tagset(step: Step) -> Tagset:
    assert step.tagset
    return step.tagset


def _arcs(scores: Scores, words: int) -> NDArray[np.float64]:
    """[dependent, head], both counted from 1, with the root as 0."""
    arcs = np.zeros((words + 1, words + 1))
    arcs[1:] = [row[: words + 1] for row in scores[:words]]
    return arcs


def _answers(scores: Scores, chosen: NDArray[np.integer]) -> Answers:
    return [[_choice(row, symbol)] for row, symbol in zip(scores, chosen.tolist(), strict=True)]


def _choice(row: Floats, symbol: int) -> Choice:
    return Choice(symbol, math.exp(row[symbol]))


def _by_odds(row: Floats, symbol: int) -> Choice:
    return Choice(symbol, (1 + math.tanh(row[symbol] / 2)) / 2)


DECODERS: dict[str, Callable[[Sequence[Step], Scores], Answers]] = {
    "best": best,
    "ranked": ranked,
    "every": every,
    "some": some,
    "at least one": at_least_one,
    "greedy": greedy,
    "forest": spanning_forest,
    "mst": spanning_tree,
    "graph": connected_graph,
    "eisner": projective_tree,
    "headless": tree_with_headless_spans,
    "valency": tree_with_valency,
}
