"""Exporting the encoder and the decoder to ONNX, with their linear layers in int8.

The encoder's graph reads one row, so it has neither padding nor a mask. Each token and step has its
own activation scale: T5's activations differ by orders of magnitude from one token to the next.
"""

import logging
import warnings
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.onnx.ops import symbolic

from deepstruct.models.batches import tensors_in
from deepstruct.models.decoder import PointerDecoder

# Without VNNI a processor adds two products of 8-bit numbers in 16 bits, so weights get only 7.
_LARGEST_WEIGHT, _LARGEST_ACTIVATION, _ZERO = 63, 127, 128
_OPSET = 23


class _Int8Linear(nn.Module):
    """It can only be exported, not run."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        weight = linear.weight.detach().T
        scales = weight.abs().amax(dim=0).clamp(min=1e-12) / _LARGEST_WEIGHT
        self.weight = nn.Buffer((weight / scales).round().to(torch.int8).contiguous())
        self.scales, self.bias = nn.Buffer(scales), linear.bias

    def forward(self, inputs: Tensor) -> Tensor:
        step, zero = torch.tensor(1 / _LARGEST_ACTIVATION), torch.tensor(_ZERO, dtype=torch.uint8)
        largest = inputs.abs().amax(dim=-1, keepdim=True) + 1e-12  # [1, L, 1]
        narrow = symbolic(
            "QuantizeLinear",
            (inputs / largest, step, zero),
            dtype=torch.uint8,
            shape=inputs.shape,
            version=_OPSET,
        )
        product = symbolic(
            "com.microsoft::MatMulIntegerToFloat",
            (narrow, self.weight, step, self.scales, zero),
            dtype=torch.float32,
            shape=(*inputs.shape[:-1], len(self.scales)),
            version=1,
        )
        return product * largest if self.bias is None else product * largest + self.bias


class _States(nn.Module):
    def __init__(self, encoder: nn.Module) -> None:
        super().__init__()
        self.encoder = encoder

    def forward(self, tokens: Tensor) -> Any:
        return self.encoder(input_ids=tokens[None]).last_hidden_state[0]


class _Bag(nn.Module):
    """An `EmbeddingBag` would be exported as a loop over its bags."""

    def __init__(self, bag: nn.EmbeddingBag) -> None:
        super().__init__()
        self.weight = bag.weight

    def forward(self, indices: Tensor) -> Tensor:
        return nn.functional.embedding(indices, self.weight).sum(dim=1)


def export_encoder(encoder: nn.Module, example: Tensor, path: Path) -> None:
    """Write the graph from token ids [L] to states [L, E]. The encoder is left unusable."""
    for module in encoder.modules():
        if hasattr(module, "config"):
            vars(module)["config"]._attn_implementation = "eager"  # T5's fused one cannot be traced
    _export(_States(encoder), (example,), ({0: torch.export.Dim.DYNAMIC},), path)


def export_decoder(decoder: PointerDecoder, example: tuple[Any, ...], path: Path) -> None:
    """Write the graph of its `forward`, whose tensors go in and out in their order."""
    shapes = torch.export.ShapesCollection()
    for tensor in tensors_in(example):
        # States have scopes first and a length last but one; their heads and width are fixed.
        free = (0, tensor.dim() - 2) if tensor.is_floating_point() else range(tensor.dim())
        shapes[tensor] = dict.fromkeys(free, torch.export.Dim.AUTO)
    _export(decoder, example, shapes.dynamic_shapes(decoder, example), path)


def _export(model: nn.Module, example: tuple[Any, ...], shapes: Any, path: Path) -> None:
    for module in [*model.modules()]:
        for name, child in module.named_children():
            if isinstance(child, nn.Linear):
                setattr(module, name, _Int8Linear(child))
            elif isinstance(child, nn.EmbeddingBag):
                setattr(module, name, _Bag(child))
    exporter = logging.getLogger("torch.onnx")
    level = exporter.level
    exporter.setLevel(logging.ERROR)
    try:
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                model.eval(),
                example,
                path,
                dynamic_shapes=shapes,
                opset_version=_OPSET,
                verbose=False,
            )
    finally:
        exporter.setLevel(level)
