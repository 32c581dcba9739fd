"""Label Studio's JSON and JSON-MIN exports, and its pre-annotations."""

from collections.abc import Hashable, Iterable, Iterator
from statistics import fmean
from typing import Any, TextIO

from pydantic import AliasChoices, BaseModel, Field

from deepstruct.core import Document, InputError
from deepstruct.formats import jsonl
from deepstruct.formats.annotations import CODE_POINTS, Link, Mark, annotate, numbered
from deepstruct.formats.files import parse_record, validate, write_list
from deepstruct.formats.rows import Columns

_UNNAMED_RELATION = "related to"
_BOOKKEEPING = {"annotator", "annotation_id", "created_at", "updated_at", "lead_time"}


class _Region(BaseModel, defer_build=True):
    start: int
    end: int
    labels: list[str]
    text: str | None = None


class _Result(BaseModel, defer_build=True):
    type: str
    id: Any = None
    value: dict[str, Any] = {}
    from_id: Any = None
    to_id: Any = None
    direction: str = "right"
    labels: list[str] | None = None


class _Annotation(BaseModel, defer_build=True):
    result: list[_Result] = []
    was_cancelled: bool = False
    ground_truth: bool = False
    updated_at: str | None = None


class _Task(BaseModel, defer_build=True):
    id: Any = None
    data: dict[str, Any]
    annotations: list[_Annotation] = Field(
        [], validation_alias=AliasChoices("annotations", "completions")
    )


def recognises(record: dict[str, Any]) -> bool:
    return isinstance(record.get("data"), dict) or "annotation_id" in record


def with_columns(record: dict[str, Any], columns: Columns) -> dict[str, Any]:
    task = _as_task(record)
    return task | {"data": columns.renamed(task["data"])}


def _as_task(record: dict[str, Any]) -> dict[str, Any]:
    """JSON-MIN has the data and the regions side by side, and no relations."""
    if isinstance(record.get("data"), dict):
        return record
    data, results = {}, []
    for name, value in record.items():
        match value:
            case [{"start": _, "labels": _}, *_]:
                results += [{"type": "labels", "value": region} for region in value]
            case _ if name not in _BOOKKEEPING:
                data[name] = value
    labelled = results or record.get("annotation_id")
    return {"data": data, "annotations": [{"result": results}] if labelled else []}


def parse(record: Any) -> Iterator[Document]:
    """Of several annotations, the ground truth or else the latest. Predictions are no gold."""
    task = validate(_Task, _as_task(validate(dict[str, Any], parse_record(record))))
    texts = [name for name, value in task.data.items() if isinstance(value, str) and name != "id"]
    columns = Columns(texts[0] if len(texts) == 1 else None)
    document = jsonl.from_record({"id": task.id} | columns.renamed(task.data, jsonl.FIELDS))
    if not (done := [each for each in task.annotations if not each.was_cancelled]):
        document.annotated = frozenset()
        yield document
        return
    chosen = max(reversed(done), key=lambda each: (each.ground_truth, each.updated_at or ""))
    marks: dict[Hashable, Mark] = {}
    links: list[Link] = []
    for index, result in enumerate(chosen.result):
        if result.type == "labels":
            region, key = validate(_Region, result.value), str(result.id or index)
            labels = [*(marks[key].labels if key in marks else ()), *region.labels]
            marks[key] = Mark([(region.start, region.end)], labels, region.text)
        elif result.type == "relation":
            ends = str(result.from_id), str(result.to_id)
            ways = {"left": [ends[::-1]], "bi": [ends, ends[::-1]]}.get(result.direction, [ends])
            names = result.labels or [_UNNAMED_RELATION]
            links += (Link(head, name, tail) for head, tail in ways for name in names)
        elif result.type.endswith("labels"):
            raise InputError(f"only the spans of a Text tag can be read, not {result.type}")
    yield annotate(document, marks, links, CODE_POINTS)


def write(documents: Iterable[Document], file: TextIO) -> None:
    write_list(map(_write_task, documents), file)


def _write_task(document: Document) -> dict[str, Any]:
    entities, ids = numbered(document)
    labels: dict[int, list[str]] = {}
    for triple in entities:
        labels.setdefault(ids[triple.head], []).append(triple.label)
    results: list[dict[str, Any]] = [
        {"id": f"e{id}", "from_name": "label", "to_name": "text", "type": "labels"}
        | {"value": {"start": span.start, "end": span.end, "text": span.text, "labels": names}}
        | ({} if entities[id].score is None else {"score": entities[id].score})
        for id, names in labels.items()
        for span in entities[id].spans()
    ]
    relations: dict[tuple[int, int], list[str]] = {}  # the editor shows one relation for a pair
    for triple in document.relations:
        relations.setdefault((ids[triple.head], ids[triple.tail]), []).append(triple.relation)
    results += (
        {"from_id": f"e{head}", "to_id": f"e{tail}", "type": "relation", "direction": "right"}
        | {"labels": names}
        for (head, tail), names in relations.items()
    )
    data = document.extra | {"text": document.text}
    task: dict[str, Any] = {"data": data | ({} if document.id is None else {"id": document.id})}
    if scores := [triple.score for triple in document.triples if triple.score is not None]:
        prediction = {"model_version": "deepstruct", "score": round(fmean(scores), 4)}
        task["predictions"] = [prediction | {"result": results}]
    elif results:  # with none, it may be a model's silence, and must come up for labelling
        task["annotations"] = [{"result": results}]
    return task
