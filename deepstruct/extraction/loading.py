"""Putting a model on its device, in the precision that is fastest there."""

from pathlib import Path
from typing import NamedTuple

import torch

from deepstruct import __version__
from deepstruct.core import InputError
from deepstruct.core.errors import unknown_name
from deepstruct.models import Model, load_model
from deepstruct.models.checkpoint import checkpoint_files
from deepstruct.models.prepared import load_prepared

PRECISIONS = ("int8", "bf16", "fp32")


class Origin(NamedTuple):
    """How an extractor was loaded, and so how another process can load the same."""

    checkpoint: Path
    device: str | None
    precision: str | None
    batch_tokens: int | None
    beams: int
    constrained: bool

    @property
    def identity(self) -> str:
        """It changes with anything that changes results, such as training into the same folder."""
        files = [
            (f.name, f.stat().st_size, f.stat().st_mtime) for f in checkpoint_files(self.checkpoint)
        ]
        return repr((__version__, files, (self.device or "").partition(":")[0], *self[2:]))


def load_for_extraction(name: str | Path, device: str | None, precision: str | None) -> Model:
    device = device or ("cuda" if torch.cuda.is_available() else "cpu")
    try:
        kind = torch.empty(0, device=device).device.type
    except (RuntimeError, AssertionError) as error:
        raise InputError(f"cannot use device '{device}': {error}") from None
    has_bf16 = kind == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    precision = precision or ("int8" if kind == "cpu" else "bf16" if has_bf16 else "fp32")
    if precision not in PRECISIONS:
        raise unknown_name("precision", precision, PRECISIONS)
    if precision == "int8":
        if kind != "cpu":
            raise InputError(f"int8 is for the CPU; on '{device}' use bf16 or fp32")
        return load_prepared(name)
    model = load_model(name)
    if precision == "bf16":
        # Its weights alone: rotary frequencies, for one, are buffers that bf16 would blur.
        for weight in model.get_submodule(model.pretrained).parameters():
            weight.data = weight.data.bfloat16()
    return model.to(device)
