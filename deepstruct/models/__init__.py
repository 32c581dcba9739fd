"""The two notations and their checkpoints."""

from deepstruct.models.base import Model
from deepstruct.models.checkpoint import load_model, save_compact, save_model
from deepstruct.models.pointer import Pointer
from deepstruct.models.text import TextModel
from deepstruct.models.trainable import PointerModel

__all__ = [
    "Model",
    "Pointer",
    "PointerModel",
    "TextModel",
    "load_model",
    "save_compact",
    "save_model",
]
