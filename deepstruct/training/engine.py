"""Optimiser steps on any number of processes. All that DDP and DeepSpeed ask of us is here."""

import os
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from datetime import timedelta
from typing import Any, NamedTuple

import torch
from accelerate import Accelerator, PartialState
from torch import Tensor, nn
from transformers.integrations.deepspeed import unset_hf_deepspeed_config

from deepstruct.core.errors import InputError, require
from deepstruct.models import Model
from deepstruct.models.base import Example
from deepstruct.training.optimisation import build_optimiser, trained_weights
from deepstruct.training.recipe import Recipe

WEIGHT = "weight"
KINDS = (WEIGHT, "exp_avg", "exp_avg_sq")
"""What is kept of each trained weight: itself in fp32, and Adam's two averages."""

# The others wait while the first process writes a model of many gigabytes.
_PATIENCE = timedelta(hours=2)


class Batch(NamedTuple):
    examples: Sequence[Example]
    seed: int
    """For dropout, which then depends neither on the process nor on a restart."""
    weight: float = 1.0


def connect() -> PartialState:
    """Join the other processes. The model must be loaded after this and before an `Engine` is
    made: loading under ZeRO-3 would tie Flan-T5's head to its embeddings."""
    expected = int(os.environ.get("WORLD_SIZE", "1"))
    deepspeed = os.environ.get("ACCELERATE_USE_DEEPSPEED", "").lower() == "true"
    if deepspeed:
        require("deepspeed", extra="deepspeed")
    distributed = expected > 1 or deepspeed
    on_cpu = os.environ.get("ACCELERATE_USE_CPU", "").lower() in ("1", "true")
    on_cpu = on_cpu or (distributed and not torch.accelerator.is_available())
    processes = PartialState(cpu=on_cpu, **({"timeout": _PATIENCE} if distributed else {}))
    if processes.num_processes != expected:
        raise InputError(f"{expected} processes were started, but they are not connected")
    return processes


class Engine:
    def __init__(self, model: Model, recipe: Recipe, lanes: int, processes: int) -> None:
        self.recipe = recipe
        self.rounds = -(-lanes // processes)
        """The batches that each process takes for a step."""
        # accelerate averages over rounds and processes. With this, each decision has one weight
        # in whichever batch it is, even when a process has an idle round.
        self._scale = self.rounds * processes / (lanes * recipe.batch_tokens)
        self.accelerator = accelerator = Accelerator()
        accelerator.gradient_accumulation_steps = self.rounds  # whatever the launcher was told
        self._zero = self._configure_deepspeed()
        # DeepSpeed casts and partitions the model, so one whole copy is kept to be saved from.
        self._whole = _copy(model) if self._zero and accelerator.is_main_process else model
        self._weights = trained_weights(model)
        optimiser = build_optimiser(model if self._zero else model.to(accelerator.device), recipe)
        self._peaks = [group["lr"] for group in optimiser.param_groups]
        self._network, self._optimiser = accelerator.prepare(model.train(), optimiser)
        unset_hf_deepspeed_config()  # or models that are loaded later would be partitioned too

    def _configure_deepspeed(self) -> bool:
        if (plugin := self.accelerator.state.deepspeed_plugin) is None:
            return False
        config = plugin.deepspeed_config
        if not config.get("zero_optimization", {}).get("stage"):
            raise InputError(
                "DeepSpeed needs a ZeRO stage of 1, 2 or 3; for none, launch without it"
            )
        if given := {"optimizer", "scheduler"} & {*config}:
            raise InputError(f"the recipe sets the {min(given)}; leave it out of DeepSpeed's file")
        config["train_micro_batch_size_per_gpu"], config["train_batch_size"] = 1, "auto"
        config["gradient_accumulation_steps"] = self.rounds
        config["gradient_clipping"] = self.recipe.clip
        return True

    def step(self, batches: Sequence[Batch], rate_factor: float) -> float:
        """Learn from one batch for each round. Returns the loss over all processes."""
        accelerator = self.accelerator
        for group, peak in zip(self._optimiser.param_groups, self._peaks, strict=True):
            group["lr"] = peak * rate_factor
        total = torch.zeros((), device=accelerator.device)
        for examples, seed, weight in batches:
            torch.manual_seed(seed)
            prompts, lessons, _ = zip(*examples, strict=True)
            with accelerator.accumulate(self._network):
                loss = self._network(prompts, lessons, self.recipe.unmarked_weight)
                loss = loss * weight * self._scale
                accelerator.backward(loss)  # DeepSpeed also clips and steps here
            total += loss.detach()
        if not self._zero:
            accelerator.clip_grad_norm_(self._weights.values(), self.recipe.clip)
            self._optimiser.step()
            self._optimiser.zero_grad()
        return float(accelerator.reduce(total, "mean")) / self.rounds

    def tensors(self, kinds: Sequence[str] = KINDS) -> Iterator[tuple[str, Tensor]]:
        """The state of training, a whole tensor at a time. Every process must take them all."""
        for name, weight in self._weights.items():
            for kind in kinds:
                tensor = self._gather(weight, kind)
                if not tensor.isfinite().all():
                    raise InputError(f"'{name}' is no longer finite; lower the learning rates")
                yield f"{name}/{kind}", tensor.detach()

    def _gather(self, weight: nn.Parameter, kind: str) -> Any:
        if not self._zero:
            return weight if kind == WEIGHT else self._optimiser.state[weight][kind]
        from deepspeed.utils import safe_get_full_fp32_param, safe_get_full_optimizer_state

        if kind == WEIGHT:
            return safe_get_full_fp32_param(weight)
        return safe_get_full_optimizer_state(weight, kind)

    def restore(self, stored: Callable[[str], Tensor], step: int, spare: Sequence[Example]) -> None:
        """Take over the state after `step`. The model must have come with that step's weights."""
        # An optimiser has no state until it has stepped; this step changes nothing else.
        self.step([Batch(spare, 0, weight=0.0)] * self.rounds, rate_factor=0.0)
        for name, weight in self._weights.items():
            for kind in KINDS:
                self._scatter(weight, kind, stored(f"{name}/{kind}").to(self.accelerator.device))
        adam = self._network.basic_optimizer if self._zero else self._optimiser
        for state in adam.state.values():
            state["step"] += step - 1

    def _scatter(self, weight: nn.Parameter, kind: str, value: Tensor) -> None:
        if not self._zero:
            self._gather(weight, kind).detach().copy_(value)
            return
        from deepspeed.utils import safe_set_full_fp32_param, safe_set_full_optimizer_state

        if kind == WEIGHT:
            safe_set_full_fp32_param(weight, value)
        else:
            safe_set_full_optimizer_state(weight, value, kind)

    def whole_model(self) -> Model:
        """In the main process, the model as it is now, in one piece. All must call this."""
        weights = trained_weights(self._whole)
        for key, tensor in self.tensors([WEIGHT]):
            if self._zero and self.accelerator.is_main_process:
                weights[key.removesuffix(f"/{WEIGHT}")].detach().copy_(tensor)
        return self._whole


def _copy(model: Model) -> Model:
    """With weights of its own, and the same configuration and tokenizer."""
    shared = {id(value): value for name, value in vars(model).items() if not name.startswith("_")}
    return deepcopy(model, shared)
