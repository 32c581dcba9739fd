"""Search: from a model's scores to a grammar's triples."""

from deepstruct.decoding.greedy import decode

__all__ = ["decode"]
