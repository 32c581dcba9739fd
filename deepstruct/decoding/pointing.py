"""Running a batch of grammars against the pointer model, greedily, with earlier steps cached."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import numpy as np
import torch

from deepstruct.core import InputError, Triple
from deepstruct.core.grammar import STOP, Grammar, Round, Run, Step
from deepstruct.decoding.choosers import DECODERS, Floats, Scores
from deepstruct.models.batches import symbol_mask
from deepstruct.models.decoder import History, Memory
from deepstruct.models.pointer import Asked, Pointer

# Independent steps go through in slices, which bounds memory when a scope asks thousands.
_SCORES_AT_ONCE = 2**18


@torch.inference_mode()
def decode(
    model: Pointer, grammars: Sequence[Grammar], encoding: Callable[[], Memory]
) -> list[list[Triple]]:
    with model.decoding():
        scorer = _Scorer(model, encoding())
        runs = [Run(grammar) for grammar in grammars]
        while rounds := {index: run.round for index, run in enumerate(runs) if run.round}:
            # Independent rounds wait for the sequential ones, so that they all share one pass.
            rounds = {at: each for at, each in rounds.items() if each.decoder is None} or rounds
            for (index, each), scores in zip(rounds.items(), scorer(rounds), strict=True):
                runs[index].answer(DECODERS[each.decoder or "best"](each.steps, scores))
    return [run.triples for run in runs]


class _Scorer:
    """Attention costs as much for a scope that asks nothing, so once those are most, it works on
    a copy of the others."""

    def __init__(self, model: Pointer, memory: Memory) -> None:
        self._model = model
        self._all_memory = self._memory = memory
        self._all_history = self._history = History.blank(memory)
        self._rows = {scope: scope for scope in range(len(memory.present))}

    def __call__(self, rounds: dict[int, Round]) -> list[Scores]:
        asked = [
            (index, step, each.decoder is not None)
            for index, each in rounds.items()
            for step in each.steps
        ]
        at_once = max(_SCORES_AT_ONCE // self._memory.present.shape[1], len(rounds))
        slices = (asked[start : start + at_once] for start in range(0, len(asked), at_once))
        in_order = (row for each in slices for row in self._score(each))
        return [list(islice(in_order, len(each.steps))) for each in rounds.values()]

    def _score(self, asked: Asked) -> Iterator[Floats]:
        if not all(step.tagset for _, step, _ in asked):
            self._attend_to({scope for scope, _, _ in asked})
            asked = [(self._rows[scope], step, alone) for scope, step, alone in asked]
            scored, self._history = self._model.score(self._memory, asked, self._history)
        else:
            scored, _ = self._model.score(self._all_memory, asked, self._all_history)
        rows: dict[int, Floats] = {}
        for steps, scores in scored:
            odds = _log_odds(scores.cpu().numpy(), [asked[at][1] for at in steps])
            rows.update(zip(steps, odds, strict=True))
        return map(rows.__getitem__, range(len(asked)))

    def _attend_to(self, asking: set[int]) -> None:
        if 2 * len(asking) <= len(self._rows) or not asking <= self._rows.keys():
            device = self._memory.present.device
            before, now = (torch.tensor(sorted(s), device=device) for s in (self._rows, asking))
            self._all_history = self._all_history.with_scopes(before, self._history)
            self._memory = self._all_memory.of_scopes(now)
            self._history = self._all_history.of_scopes(now)
            self._rows = {scope: row for row, scope in enumerate(sorted(asking))}


def _log_odds(scores: Floats, steps: Sequence[Step]) -> Floats:
    """Scores [N, V] made comparable: log-probabilities among the options where exactly one holds,
    and each option's log-odds against `STOP` where several may."""
    if not np.isfinite(scores).all():
        raise InputError("the model's scores are not finite; its weights are damaged")
    offered = np.where(symbol_mask([s.options for s in steps], scores.shape[1]), scores, -np.inf)
    top = offered.max(axis=1, keepdims=True)
    rivals = top + np.log(np.exp(offered - top).sum(axis=1, keepdims=True))
    odds: Floats = offered - np.where([[s.several] for s in steps], scores[:, [STOP]], rivals)
    return odds
