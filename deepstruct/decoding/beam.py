"""Beam search over a language model's tokens. With one beam it is greedy."""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
import torch

from deepstruct.core import InputError
from deepstruct.decoding.choosers import Floats
from deepstruct.decoding.continuation import Continuation
from deepstruct.decoding.masks import ANY_PLAIN
from deepstruct.decoding.writers import Writer
from deepstruct.models.text import TextModel, TextPrompt


class _Hypothesis(NamedTuple):
    scope: int
    writer: Writer
    log_probability: float = 0.0


@torch.inference_mode()
def search(
    model: TextModel, writers: Sequence[Writer], prompts: Sequence[TextPrompt], beams: int
) -> list[Writer]:
    """For each scope, the likeliest finished writer found. Probabilities are among the options."""
    live = [_Hypothesis(scope, writer.begin()) for scope, writer in enumerate(writers)]
    best = {each.scope: each for each in live if each.writer.finished}
    live = [each for each in live if not each.writer.finished]
    _check_room(live, prompts, 0)
    rows = Continuation(model, [prompts[each.scope].tokens for each in live]) if live else None
    for length in count(1):
        if rows is None or not live:
            break
        likeliest = _next_tokens(rows, [each.writer for each in live], beams)
        candidates = sorted(
            (each.scope, -each.log_probability - gain, row, token, gain)
            for row, each in enumerate(live)
            for token, gain in likeliest[row]
        )
        kept: list[tuple[_Hypothesis, int, int]] = []
        places = dict.fromkeys(range(len(writers)), beams)
        for scope, cost, row, token, gain in candidates:
            # Writing on only lowers a probability, so what trails a finished writer has lost.
            if places[scope] and (scope not in best or -cost > best[scope].log_probability):
                places[scope] -= 1
                new = _Hypothesis(scope, live[row].writer.write(token, math.exp(gain)), -cost)
                if new.writer.finished:
                    best[scope] = new
                else:
                    kept.append((new, row, token))
        if live := [each for each, _, _ in kept]:
            _check_room(live, prompts, length)
            rows.extend([row for _, row, _ in kept], [token for _, _, token in kept])
    return [best[scope].writer for scope in range(len(writers))]


def _next_tokens(
    rows: Continuation, writers: Sequence[Writer], most: int
) -> list[list[tuple[int, float]]]:
    """Each writer's likeliest options, with their log-probabilities."""
    offered = [_options(writer) for writer in writers]
    limited = [options for options in offered if options is not None]
    wanted = [*set().union(*limited)] if len(limited) == len(offered) else None
    if wanted and all(len(options) == 1 for options in limited):
        return [[(token, 0.0)] for (token,) in limited]
    pairs = zip(offered, rows.logits(wanted), strict=True)
    return [[*_likeliest(options, logits, most)] for options, logits in pairs]


def _options(writer: Writer) -> Sequence[int] | None:
    options = writer.options()
    if options and ANY_PLAIN in options:
        return [*{*options, *writer.transcript.speller.vocabulary.plain} - {ANY_PLAIN}]
    return options


def _likeliest(
    options: Sequence[int] | None, logits: Floats, most: int
) -> Iterator[tuple[int, float]]:
    scores = logits if options is None else logits[options]
    if not math.isfinite(top := scores.max()):
        raise InputError("the model's scores are not finite; its weights are damaged")
    total = top + math.log(np.exp(scores - top).sum())
    last = min(most, len(scores)) - 1
    for at in (
        np.argpartition(-scores, last)[: last + 1].tolist() if last else [int(scores.argmax())]
    ):
        yield at if options is None else options[at], float(scores[at] - total)


def _check_room(live: Sequence[_Hypothesis], prompts: Sequence[TextPrompt], length: int) -> None:
    for each in live:
        if length >= prompts[each.scope].room:
            scope = each.writer.grammar.scope
            raise InputError(
                f"the sentence that starts {scope.text[scope.units[0][0] :][:40]!r}, with its "
                "labels and triples, is more than this language model has positions for; split it, "
                "or give fewer labels"
            )
