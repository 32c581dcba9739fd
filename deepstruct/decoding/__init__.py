"""Search: from a model's scores to a grammar's triples."""

from deepstruct.decoding.search import Decoded, Search

__all__ = ["Decoded", "Search"]
