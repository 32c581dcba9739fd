"""Scorers, a file a metric family."""

from deepstruct.scoring.extraction import score_entities, score_entities_and_relations
from deepstruct.scoring.report import Report

__all__ = ["Report", "score_entities", "score_entities_and_relations"]
