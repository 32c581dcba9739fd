"""Getting a model ready to train: its starting weights, what is frozen, dropout, the optimiser."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from itertools import takewhile
from typing import Any

import torch
from torch import Tensor, nn

from deepstruct.core.errors import InputError, located
from deepstruct.formats.files import validate
from deepstruct.models import Model, PointerModel, TextModel, load_model
from deepstruct.models.backbone import Backbone
from deepstruct.models.checkpoint import BUNDLED
from deepstruct.models.decoder import DecoderSize
from deepstruct.training.recipe import Recipe


class _Dropout(nn.Dropout):
    """On a CPU, random numbers are a tenth of a step, so each draw serves four values."""

    def forward(self, values: Tensor) -> Tensor:
        if not (self.training and values.is_cpu and 0 < self.p < 1):
            return super().forward(values)
        draws = torch.empty(-(-values.numel() // 4), dtype=torch.int64).random_(-(2**63), None)
        chances = draws.view(torch.int16)[: values.numel()].view(values.shape)
        kept = (chances >= int(self.p * 2**16) - 2**15).to(values.dtype)
        return values * kept.div_(1 - self.p)


def starting_model(recipe: Recipe, tagsets: Mapping[str, Sequence[str]]) -> Model:
    model = _load(recipe)
    model.set_tagsets(tagsets)
    pretrained: Any = model.get_submodule(model.pretrained)
    # Frozen embeddings keep words that training never shows comparable with those it does.
    for table in filter(
        None, (pretrained.get_input_embeddings(), pretrained.get_output_embeddings())
    ):
        table.requires_grad_(False)
    if recipe.frozen_layers:
        _freeze_lowest(pretrained, recipe.frozen_layers)
    for module in [*model.modules()]:
        for name, child in module.named_children():
            if isinstance(child, nn.Dropout):
                module.add_module(name, _Dropout(recipe.dropout).train(child.training))
        for name in ("dropout", "attention_dropout", "activation_dropout", "layerdrop"):
            # On attention weights it rules out fused kernels, and processes must skip no layer.
            if isinstance(getattr(module, name, None), float):
                vars(module)[name] = 0.0
    if recipe.gradient_checkpointing:
        pretrained.gradient_checkpointing_enable({"use_reentrant": False})
    if recipe.lora:
        from peft import LoraConfig, get_peft_model  # slow to import, and seldom wanted

        lora = LoraConfig(
            r=recipe.lora.rank, lora_alpha=recipe.lora.alpha, target_modules="all-linear"
        )
        model.add_module(model.pretrained, get_peft_model(pretrained, lora))
    return model


def _freeze_lowest(pretrained: nn.Module, layers: int) -> None:
    """With all that lies under them, so that the backward pass stops there."""
    stacks = (each for each in pretrained.modules() if isinstance(each, nn.ModuleList))
    stack = next(stacks, nn.ModuleList())
    if layers >= len(stack):
        raise InputError(f"frozen_layers must be fewer than the model's {len(stack)} layers")
    lowest_trained = next(stack[layers].parameters())
    for weight in takewhile(lambda each: each is not lowest_trained, pretrained.parameters()):
        weight.requires_grad_(False)


def _load(recipe: Recipe) -> Model:
    if not recipe.backbone:
        model = load_model(recipe.model or BUNDLED)
        if recipe.notation not in (None, model.notation):
            raise InputError(
                f"the model '{recipe.model or BUNDLED}' has the {model.notation} notation; for the "
                f"{recipe.notation} notation, name another model or a backbone"
            )
        return model
    if recipe.notation == TextModel.notation:
        return TextModel.from_backbone(Backbone(name=recipe.backbone))
    with located("decoder"):
        size = validate(DecoderSize, recipe.decoder)
    return PointerModel.from_backbone(Backbone(name=recipe.backbone), size)


@contextmanager
def adapters_merged(model: Model) -> Iterator[None]:
    """While inside, the pretrained part is a plain one with any LoRA weights added in."""
    pretrained: Any = model.get_submodule(model.pretrained)
    if hasattr(pretrained, "peft_config"):
        model.add_module(model.pretrained, deepcopy(pretrained).merge_and_unload())
    try:
        yield
    finally:
        model.add_module(model.pretrained, pretrained)


def trained_weights(model: nn.Module) -> dict[str, nn.Parameter]:
    return {name: weight for name, weight in model.named_parameters() if weight.requires_grad}


def build_optimiser(model: Model, recipe: Recipe) -> torch.optim.Optimizer:
    weights, prefix = trained_weights(model), f"{model.pretrained}."
    groups = [
        {"params": group, "lr": rate}
        for inside, rate in ((True, recipe.encoder_rate), (False, recipe.decoder_rate))
        if (group := [w for name, w in weights.items() if name.startswith(prefix) == inside])
    ]
    return torch.optim.AdamW(
        groups, betas=(0.9, 0.98), weight_decay=recipe.weight_decay, fused=True
    )


def rate_factor(step: int, steps: int, warmup: float) -> float:
    """The share of the peak learning rates at a step, counted from 1."""
    done, rising = step - 1, int(warmup * steps)
    return done / rising if done < rising else (steps - done) / max(steps - rising, 1)
