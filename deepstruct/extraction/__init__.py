"""Text to triples with a trained model."""

from deepstruct.extraction.extractor import Extractor

__all__ = ["Extractor"]
