"""Scorers, a file a metric family."""

from deepstruct.scoring.classification import (
    score_classification,
    score_intents,
    score_probes,
    score_states,
)
from deepstruct.scoring.coreference import score_coreference
from deepstruct.scoring.expressions import score_expressions
from deepstruct.scoring.extraction import (
    score_disfluency,
    score_entities,
    score_entities_and_relations,
)
from deepstruct.scoring.frames import score_coordination, score_events, score_roles
from deepstruct.scoring.graphs import score_graphs
from deepstruct.scoring.report import Report
from deepstruct.scoring.syntax import score_syntax
from deepstruct.scoring.tuples import score_tuples

__all__ = [
    "Report",
    "score_classification",
    "score_coordination",
    "score_coreference",
    "score_disfluency",
    "score_entities",
    "score_entities_and_relations",
    "score_events",
    "score_expressions",
    "score_graphs",
    "score_intents",
    "score_probes",
    "score_roles",
    "score_states",
    "score_syntax",
    "score_tuples",
]
