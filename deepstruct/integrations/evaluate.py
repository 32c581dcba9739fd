"""The scorers as `evaluate` metrics."""

import json
from collections.abc import Sequence
from typing import Any

import datasets
import evaluate

from deepstruct.converters import DEFAULT_TASK, converter_for
from deepstruct.core import Document, Schema
from deepstruct.formats.jsonl import from_record, to_record


class TripleMetric(evaluate.Metric):  # type: ignore[misc]
    """A task's scores over `Document`s or JSON Lines records, as `deepstruct score` gives them."""

    def __init__(self, task: str = DEFAULT_TASK, schema: Schema | None = None, **options: Any):
        self._converter = converter_for(task)
        self._schema = schema or Schema()
        super().__init__(config_name=task, **options)

    def add(self, *, prediction: Any = None, reference: Any = None) -> None:
        """Add one document's prediction and gold."""
        self.add_batch(predictions=[prediction], references=[reference])

    def add_batch(self, *, predictions: Any = None, references: Any = None) -> None:
        """Add several. They are kept as JSON, as Arrow has no type for a part of any kind."""
        super().add_batch(predictions=_as_json(predictions), references=_as_json(references))

    def _info(self) -> Any:
        text = datasets.Value("large_string")
        return evaluate.MetricInfo(
            description="Strict precision, recall and F1 of triples, by character offset.",
            citation="",
            features=datasets.Features({"predictions": text, "references": text}),
        )

    def _compute(self, predictions: Sequence[str], references: Sequence[str]) -> dict[str, float]:
        gold, found = (
            map(from_record, map(json.loads, side)) for side in (references, predictions)
        )
        return self._converter.score(gold, found, self._schema).figures


def _as_json(documents: Sequence[Document | dict[str, Any]]) -> list[str]:
    return [
        json.dumps(to_record(each) if isinstance(each, Document) else each) for each in documents
    ]
