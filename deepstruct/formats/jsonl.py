"""Our JSON Lines: one document a line, the same shape for training data and predictions."""

import json
import typing
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

from pydantic import BaseModel, ConfigDict, Field

from deepstruct.core import Argument, Document, Label, Literal, Node, Offsets, Part, Span, Triple
from deepstruct.core.document import MultiwordToken, check_offsets
from deepstruct.core.errors import InputError, located
from deepstruct.core.words import check_multiword_tokens
from deepstruct.formats.files import Settings, parse_record, validate


class _Part(Settings):
    text: str | None = None
    start: int | None = None
    end: int | None = None
    fragments: list[Offsets] = []
    kind: typing.Literal["span", "label", "literal", "node"] = "span"
    anchor: "_Part | None" = None
    ordinal: int | None = None


class _Argument(Settings):
    role: str
    part: _Part


class _Triple(Settings):
    head: _Part
    relation: str
    tail: _Part
    predicate: _Part | None = None
    arguments: list[_Argument] = []
    score: float | None = Field(default=None, allow_inf_nan=False)


class _Record(BaseModel):
    model_config = ConfigDict(extra="allow", defer_build=True)

    text: str
    id: Any = None
    triples: list[_Triple] = []
    words: list[Offsets] | None = None
    sentences: list[Offsets] | None = None
    annotated: frozenset[str] | None = None
    multiword_tokens: list[MultiwordToken] = []


FIELDS = frozenset(_Record.model_fields)


def parse(record: Any) -> Iterator[Document]:
    yield from_record(parse_record(record))


def write(documents: Iterable[Document], file: TextIO) -> None:
    for document in documents:
        print(json.dumps(to_record(document), ensure_ascii=False), file=file)


def from_record(value: object) -> Document:
    """The document that a line's JSON value describes, with every offset checked."""
    record = validate(_Record, value)
    text = record.text
    for name, stretches in (("words", record.words), ("sentences", record.sentences)):
        with located(name):
            check_offsets(stretches or (), len(text))
    triples = [
        Triple(
            _read_part(triple.head, text),
            triple.relation,
            _read_part(triple.tail, text),
            _read_span(triple.predicate, text) if triple.predicate else None,
            tuple(Argument(item.role, _read_part(item.part, text)) for item in triple.arguments),
            triple.score,
        )
        for triple in record.triples
    ]
    extra = record.model_extra or {}
    document = Document(
        text, triples, record.id, record.words, record.sentences, record.annotated, extra
    )
    if record.multiword_tokens:
        document.multiword_tokens = record.multiword_tokens
        with located("multiword_tokens"):
            check_multiword_tokens(document)
    return document


def to_record(document: Document) -> dict[str, Any]:
    record = {
        "id": document.id,
        "text": document.text,
        "triples": [write_triple(triple) for triple in document.triples],
        "words": document.words,
        "sentences": document.sentences,
        "multiword_tokens": document.multiword_tokens or None,
        "annotated": None if document.annotated is None else sorted(document.annotated),
    }
    return {key: value for key, value in record.items() if value is not None} | document.extra


def _read_part(part: _Part, text: str) -> Part:
    if part.kind == "span":
        return _read_span(part, text)
    if part.text is None:
        raise InputError(f"a {part.kind} needs 'text'")
    if part.kind != "node":
        return Label(part.text) if part.kind == "label" else Literal(part.text)
    if part.anchor is None or part.ordinal is None or part.ordinal < 0:
        raise InputError(f"node '{part.text}' needs an 'anchor' and an 'ordinal' of 0 or more")
    return Node(_read_span(part.anchor, text), part.ordinal, part.text)


def _read_span(part: _Part, text: str) -> Span:
    if part.start is None or part.end is None:
        raise InputError(f"part '{part.text}' needs 'start' and 'end', or a 'kind' such as label")
    span = Span.of(text, *part.fragments or [(part.start, part.end)])
    if (span.start, span.end) != (part.start, part.end):
        raise InputError(f"the fragments of span {part.start}:{part.end} do not reach its ends")
    if part.text not in (None, span.text):
        raise InputError(f"text[{span.start}:{span.end}] is {span.text!r}, not {part.text!r}")
    return span


def write_triple(triple: Triple) -> dict[str, Any]:
    record: dict[str, Any] = {
        "head": write_part(triple.head),
        "relation": triple.relation,
        "tail": write_part(triple.tail),
    }
    if triple.predicate:
        record["predicate"] = write_part(triple.predicate)
    if triple.arguments:
        record["arguments"] = [
            {"role": role, "part": write_part(part)} for role, part in triple.arguments
        ]
    if triple.score is not None:
        record["score"] = triple.score
    return record


def write_part(part: Part) -> dict[str, Any]:
    match part:
        case Span():
            gaps = {"fragments": part.fragments} if part.fragments else {}
            return {"text": part.text, "start": part.start, "end": part.end, **gaps}
        case Node():
            anchor = write_part(part.anchor)
            return {"text": part.text, "kind": "node", "anchor": anchor, "ordinal": part.ordinal}
    return {"text": part.text, "kind": "label" if isinstance(part, Label) else "literal"}
