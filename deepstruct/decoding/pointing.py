"""Running a batch of grammars against the pointer model, greedily, with earlier steps cached."""

from collections.abc import Callable, Sequence
from itertools import islice

import torch
from torch import Tensor

from deepstruct.core import InputError, Triple
from deepstruct.core.grammar import STOP, Grammar, Round, Run
from deepstruct.decoding.choosers import DECODERS, Floats, Scores
from deepstruct.models.decoder import History, Memory
from deepstruct.models.pointer import Pointer

# Independent steps go through in slices, which bounds memory when a scope asks thousands.
_SCORES_AT_ONCE = 2**18


@torch.inference_mode()
def decode(
    model: Pointer, grammars: Sequence[Grammar], encoding: Callable[[], Memory]
) -> list[list[Triple]]:
    memory = encoding()
    history = model.decoder.blank_history(memory)
    runs = [Run(grammar) for grammar in grammars]
    while rounds := {index: run.round for index, run in enumerate(runs) if run.round}:
        # Independent rounds wait for the sequential ones, so that they all share one pass.
        rounds = {index: each for index, each in rounds.items() if each.decoder is None} or rounds
        for (index, each), scores in zip(
            rounds.items(), _score(model, memory, history, rounds), strict=True
        ):
            runs[index].answer(DECODERS[each.decoder or "best"](each.steps, scores))
    return [run.triples for run in runs]


def _score(
    model: Pointer, memory: Memory, history: list[History], rounds: dict[int, Round]
) -> list[Scores]:
    asked = [
        (index, step, each.decoder is not None)
        for index, each in rounds.items()
        for step in each.steps
    ]
    at_once = max(_SCORES_AT_ONCE // memory.present.shape[1], len(rounds))
    rows: dict[int, Floats] = {}
    for start in range(0, len(asked), at_once):
        for scored in model.score(memory, asked[start : start + at_once], history):
            if not scored.scores.isfinite().all():
                raise InputError("the model's scores are not finite; its weights are damaged")
            odds = _log_odds(scored.scores, scored.options, scored.several).cpu().numpy()
            rows.update(zip((start + at for at in scored.steps), odds, strict=True))
    in_order = (rows[at] for at in range(len(asked)))
    return [list(islice(in_order, len(each.steps))) for each in rounds.values()]


def _log_odds(scores: Tensor, options: Tensor, several: Tensor) -> Tensor:
    """Scores [N, V] made comparable: log-probabilities among the options where exactly one holds,
    and each option's log-odds against `STOP` where several may."""
    rivals = scores.masked_fill(~(options | several[:, None]), -torch.inf).logsumexp(dim=1)
    baseline = torch.where(several, scores[:, STOP], rivals)
    return (scores - baseline[:, None]).masked_fill(~options, -torch.inf)
