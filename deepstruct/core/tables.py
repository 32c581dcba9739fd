"""A document's triples as rows, as a data frame and as a graph of its mentions."""

import json
from typing import TYPE_CHECKING, Any

from deepstruct.core.document import Document, Node, Part, Span
from deepstruct.core.tuples import wording

if TYPE_CHECKING:
    from networkx import MultiDiGraph
    from pandas import DataFrame

COLUMNS: dict[str, type] = {
    "document": str,
    "head": str,
    "relation": str,
    "tail": str,
    "score": float,
    "head_type": str,
    "head_start": int,
    "head_end": int,
    "tail_type": str,
    "tail_start": int,
    "tail_end": int,
    "arguments": str,
}


def offsets(part: Part) -> tuple[int, int] | tuple[None, None]:
    span = part.anchor if isinstance(part, Node) else part
    return (span.start, span.end) if isinstance(span, Span) else (None, None)


def types_of(document: Document) -> dict[Part, str]:
    """Each entity's type. Several are joined by commas."""
    types: dict[Part, list[str]] = {}
    for triple in document.entities:
        types.setdefault(triple.head, []).append(triple.label)
    return {part: ", ".join(sorted(set(names))) for part, names in types.items()}


def rows_of(document: Document) -> list[dict[str, Any]]:
    types, name = types_of(document), None if document.id is None else str(document.id)
    rows = []
    for triple in document.triples:
        head, tail = triple.head, triple.tail
        further = [(role, wording(part)) for role, part in triple.arguments]
        cells = (
            *(name, wording(head), triple.relation, wording(tail), triple.score),
            *(types.get(head), *offsets(head), types.get(tail), *offsets(tail)),
            json.dumps(further, ensure_ascii=False) if further else None,
        )
        rows.append(dict(zip(COLUMNS, cells, strict=True)))
    return rows


def frame_of(document: Document) -> "DataFrame":
    import pandas

    kinds = {str: "string", int: "Int64", float: "Float64"}
    frame = pandas.DataFrame(rows_of(document), columns=[*COLUMNS])
    return frame.astype({name: kinds[kind] for name, kind in COLUMNS.items()})


def graph_of(document: Document) -> "MultiDiGraph[Any]":
    import networkx

    graph: MultiDiGraph[Any] = networkx.MultiDiGraph()
    types = types_of(document)
    for triple in document.triples:
        for part in (triple.head, triple.tail)[: 1 if triple.is_entity else 2]:
            start, end = offsets(part)
            graph.add_node(part, text=wording(part), type=types.get(part), start=start, end=end)
        if not triple.is_entity:
            graph.add_edge(triple.head, triple.tail, relation=triple.relation, score=triple.score)
    return graph
