"""Rows of a batch as a language model writes them, with their cache."""

from collections.abc import Sequence
from typing import Any

import torch
from torch.nn import functional

from deepstruct.decoding.choosers import Floats
from deepstruct.models import TextModel
from deepstruct.models.sparse_head import scoring_only

# Dropping a finished row copies the whole cache, so it waits until this share of rows is left.
_LEAST_IN_USE = 0.75


class Continuation:
    """Tokens wait until scores are asked for, so a run of forced ones costs one pass."""

    def __init__(self, model: TextModel, prompts: Sequence[list[int]]) -> None:
        self._model = model
        self._cache: Any = None
        inputs = model.inputs(prompts)
        self._mask = inputs["attention_mask"]
        self._slots = list(range(len(prompts)))
        """Each row's place in the cache."""
        if model.causal:
            self._waiting: list[list[int]] = inputs["input_ids"].tolist()
        else:
            self._encoded = model.lm.get_encoder()(**inputs).last_hidden_state
            self._waiting = [[model.start]] * len(prompts)

    def extend(self, parents: list[int], tokens: list[int]) -> None:
        """Each new row continues one of the rows so far with a token."""
        self._slots = [self._slots[row] for row in parents]
        self._waiting = [[*self._waiting[r], t] for r, t in zip(parents, tokens, strict=True)]
        if self._model.causal:
            self._mask = functional.pad(self._mask, (0, 1), value=1)

    def logits(self, wanted: Sequence[int] | None) -> Floats:
        """[rows, vocabulary] for each row's next token; right for those `wanted`, or for all."""
        self._arrange()
        mask, waiting = self._mask, self._mask.new_tensor(self._waiting)
        tokens = waiting.new_full((len(mask), waiting.shape[1]), self._model.end)
        tokens[self._slots] = waiting
        inputs: dict[str, Any]
        if self._model.causal:
            positions = (mask.cumsum(dim=1) - 1).clamp(min=0)[:, -tokens.shape[1] :]
            inputs = dict(input_ids=tokens, position_ids=positions, logits_to_keep=1)
        else:
            inputs = dict(decoder_input_ids=tokens, encoder_outputs=(self._encoded,))
        with scoring_only(None if wanted is None else torch.as_tensor(wanted, device=mask.device)):
            output = self._model.lm(
                **inputs, attention_mask=mask, cache=self._cache, use_cache=True
            )
        self._cache, self._waiting = output.cache, [[] for _ in self._slots]
        logits: Floats = output.logits[self._slots, -1].float().cpu().numpy()
        return logits

    def _arrange(self) -> None:
        """Give each row a slot of its own, and drop the slots of finished ones if they are many."""
        slots = self._slots
        if len({*slots}) < len(slots) or len(slots) <= _LEAST_IN_USE * len(self._mask):
            index = self._mask.new_tensor(slots)
            if self._cache is not None:
                self._cache.reorder_cache(index)
            if not self._model.causal:
                self._encoded = self._encoded[index]
            self._mask, self._slots = self._mask[index], list(range(len(slots)))
