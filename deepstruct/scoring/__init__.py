"""Scorers, a file a metric family."""

from deepstruct.scoring.extraction import score_entities, score_entities_and_relations
from deepstruct.scoring.report import Report
from deepstruct.scoring.syntax import score_syntax

__all__ = ["Report", "score_entities", "score_entities_and_relations", "score_syntax"]
