"""Getting a model ready to train: its starting weights, what is frozen, dropout, the optimiser."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from typing import Any, cast

import torch
from torch import nn
from transformers import get_linear_schedule_with_warmup

from deepstruct.core.errors import located
from deepstruct.formats.files import validate
from deepstruct.models import PointerModel, load_model
from deepstruct.models.backbone import Backbone
from deepstruct.models.checkpoint import BUNDLED
from deepstruct.models.decoder import DecoderSize
from deepstruct.training.recipe import Recipe


def starting_model(recipe: Recipe, tagsets: Mapping[str, Sequence[str]]) -> PointerModel:
    if recipe.backbone:
        with located("decoder"):
            size = validate(DecoderSize, recipe.decoder)
        model = PointerModel.from_backbone(Backbone(name=recipe.backbone), size)
    else:
        model = load_model(recipe.model or BUNDLED)
    model.set_tagsets(tagsets)
    # Frozen embeddings keep words that training never shows comparable with those it does.
    model.encoder.get_input_embeddings().requires_grad_(False)
    for module in model.modules():
        if isinstance(module, nn.Dropout):
            module.p = recipe.dropout
        elif isinstance(getattr(module, "dropout", None), float):
            vars(module)["dropout"] = 0.0  # on attention weights, where it rules out fused kernels
    if recipe.lora:
        from peft import LoraConfig, get_peft_model  # slow to import, and seldom wanted

        lora = LoraConfig(
            r=recipe.lora.rank, lora_alpha=recipe.lora.alpha, target_modules="all-linear"
        )
        model.add_module("encoder", get_peft_model(model.encoder, lora))
    return model


@contextmanager
def adapters_merged(model: PointerModel) -> Iterator[None]:
    """While inside, the encoder is a plain one with any LoRA weights added in."""
    encoder = model.encoder
    if hasattr(encoder, "peft_config"):
        model.encoder = cast(Any, deepcopy(encoder)).merge_and_unload()
    try:
        yield
    finally:
        model.encoder = encoder


def build_optimiser(
    model: PointerModel, recipe: Recipe, steps: int
) -> tuple[torch.optim.Optimizer, torch.optim.lr_scheduler.LRScheduler]:
    trained = [(name, weight) for name, weight in model.named_parameters() if weight.requires_grad]
    groups = [
        {"params": [w for name, w in trained if name.startswith("encoder.") == inside], "lr": rate}
        for inside, rate in ((True, recipe.encoder_rate), (False, recipe.decoder_rate))
    ]
    optimiser = torch.optim.AdamW(
        groups, betas=(0.9, 0.98), weight_decay=recipe.weight_decay, fused=True
    )
    schedule = get_linear_schedule_with_warmup(optimiser, int(recipe.warmup * steps), steps)
    return optimiser, schedule
