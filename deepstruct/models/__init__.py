"""The pointer model and its checkpoints."""

from deepstruct.models.checkpoint import load_model, save_compact, save_model
from deepstruct.models.pointer import PointerModel

__all__ = ["PointerModel", "load_model", "save_compact", "save_model"]
