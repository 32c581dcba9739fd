"""The two notations and their checkpoints."""

from deepstruct.models.base import Model
from deepstruct.models.checkpoint import load_model, save_compact, save_model
from deepstruct.models.pointer import PointerModel
from deepstruct.models.text import TextModel

__all__ = ["Model", "PointerModel", "TextModel", "load_model", "save_compact", "save_model"]
