"""Decoders that choose among the scores of a round's steps. A `Round` names the one it wants."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from deepstruct.core.grammar import Answers, Choice, Step

Scores = NDArray[np.float32]
"""[steps, symbols]: log-probabilities, or log-odds where several options may hold, and minus
infinity for a symbol that is no option."""


def best(steps: Sequence[Step], scores: Scores) -> Answers:
    """Each step on its own: its likeliest option, or all that are likelier than not."""
    answers: list[list[Choice]] = [[] for _ in steps]
    winners = scores.argmax(axis=1).tolist()
    for step, row, winner, answer in zip(steps, scores, winners, answers, strict=True):
        if not step.several:
            answer.append(Choice(winner, float(np.exp(row[winner]))))
        elif row[winner] > 0:
            for symbol in np.flatnonzero(row > 0).tolist():
                answer.append(Choice(symbol, float(1 / (1 + np.exp(-row[symbol])))))
    return answers


DECODERS: dict[str, Callable[[Sequence[Step], Scores], Answers]] = {"best": best}
