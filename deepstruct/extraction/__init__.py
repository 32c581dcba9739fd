"""Text to triples with a trained model."""

from deepstruct.extraction.extractor import Extractor
from deepstruct.extraction.few_shot import FewShot

__all__ = ["Extractor", "FewShot"]
