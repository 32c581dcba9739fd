"""Extraction inside `datasets.map`."""

from typing import Any, TypeVar

from datasets import Dataset, Features, IterableDataset, List, Value

from deepstruct.core.tables import COLUMNS
from deepstruct.extraction import Extractor

Rows = TypeVar("Rows", Dataset, IterableDataset)

_ARROW = {str: "string", int: "int64", float: "float64"}
TRIPLES = List({name: Value(_ARROW[kind]) for name, kind in COLUMNS.items() if name != "document"})
"""Arrow cannot infer this from a first batch that happens to have no triple."""


def add_triples(
    dataset: Rows,
    extractor: Extractor,
    column: str = "text",
    num_proc: int | None = None,
    **options: Any,
) -> Rows:
    """The dataset with a column `triples`. The options are those of `Extractor.pipe`."""
    extractor.pipe([], **options)  # refuses bad options

    def extract(texts: list[str]) -> dict[str, list[Any]]:
        rows = (document.to_rows() for document in extractor.pipe(texts, **options))
        return {
            "triples": [[{k: row[k] for k in TRIPLES.feature} for row in each] for each in rows]
        }

    features = dataset.features and Features({**dataset.features, "triples": TRIPLES})
    shared = {"num_proc": num_proc} if num_proc else {}
    return dataset.map(extract, input_columns=column, batched=True, features=features, **shared)
