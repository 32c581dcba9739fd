"""Scorers, a file a metric family."""

from deepstruct.scoring.expressions import score_expressions
from deepstruct.scoring.extraction import score_entities, score_entities_and_relations
from deepstruct.scoring.report import Report
from deepstruct.scoring.syntax import score_syntax
from deepstruct.scoring.tuples import score_tuples

__all__ = [
    "Report",
    "score_entities",
    "score_entities_and_relations",
    "score_expressions",
    "score_syntax",
    "score_tuples",
]
