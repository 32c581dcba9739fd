"""doccano's JSON Lines, with relations or without. Its offsets count UTF-16 units."""

import json
from collections.abc import Hashable, Iterable, Iterator
from typing import Any, TextIO

from pydantic import AliasChoices, BaseModel, ConfigDict, Field

from deepstruct.core import Document
from deepstruct.formats.annotations import UTF16, Link, Mark, annotate, numbered, utf16_offsets
from deepstruct.formats.files import parse_record, validate


class _Entity(BaseModel, defer_build=True):
    id: int | str | None = None
    label: str
    start_offset: int
    end_offset: int


class _Relation(BaseModel, defer_build=True):
    from_id: int | str
    to_id: int | str
    type: str


class _Example(BaseModel):
    model_config = ConfigDict(extra="allow", defer_build=True)

    id: Any = None
    text: str = Field(validation_alias=AliasChoices("text", "data"))
    entities: list[_Entity | tuple[int, int, str]] = Field(
        [], validation_alias=AliasChoices("entities", "label", "labels")
    )
    relations: list[_Relation] = []


def recognises(record: dict[str, Any]) -> bool:
    match record.get("entities") or record.get("label") or record.get("labels"):
        case [{"start_offset": _}, *_] | [[int(), int(), str()], *_]:
            return "triples" not in record
    return False


def parse(record: Any) -> Iterator[Document]:
    example = validate(_Example, parse_record(record))
    marks: dict[Hashable, Mark] = {}
    for index, each in enumerate(example.entities):
        if not isinstance(each, _Entity):
            each = _Entity(start_offset=each[0], end_offset=each[1], label=each[2])
        key = (index,) if each.id is None or each.id in marks else each.id
        marks[key] = Mark([(each.start_offset, each.end_offset)], [each.label])
    links = (Link(each.from_id, each.type, each.to_id) for each in example.relations)
    document = Document(example.text, id=example.id, extra=example.model_extra or {})
    yield annotate(document, marks, links, UTF16)


def write(documents: Iterable[Document], file: TextIO) -> None:
    for document in documents:
        (entities, ids), at = numbered(document), utf16_offsets(document.text)
        record = document.extra | ({} if document.id is None else {"id": document.id})
        record["text"] = document.text
        record["entities"] = [
            {"id": id, "label": t.label, "start_offset": at[span.start], "end_offset": at[span.end]}
            for id, t in enumerate(entities)
            for span in t.spans()
        ]
        record["relations"] = [
            {"id": id, "from_id": ids[t.head], "to_id": ids[t.tail], "type": t.relation}
            for id, t in enumerate(document.relations)
        ]
        print(json.dumps(record, ensure_ascii=False), file=file)
