"""PHEE: a sentence a line, with events whose arguments have arguments of their own."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, Field

from deepstruct.core import Document, InputError, Span, Triple, entity
from deepstruct.formats.files import parse_record, validate


class _Mentions(BaseModel, defer_build=True, extra="allow"):
    """Each mention is a list of fragments."""

    text: list[list[str]]
    start: list[list[int]]


class _Event(BaseModel, defer_build=True, extra="allow"):
    event_type: str
    Trigger: _Mentions


class _Annotation(BaseModel, defer_build=True):
    events: list[_Event]


class _Sentence(BaseModel, defer_build=True):
    id: str | None = None
    context: str
    annotations: list[_Annotation] = Field(max_length=1)


def parse(record: Any) -> Iterator[Document]:
    """An inner argument belongs to the trigger too, under a role such as `Treatment.Drug`."""
    sentence = validate(_Sentence, parse_record(record))
    text, triples = sentence.context, []
    for event in (each for annotation in sentence.annotations for each in annotation.events):
        for trigger in _spans(text, event.Trigger):
            triples.append(entity(trigger, event.event_type))
            triples += (
                Triple(trigger, role, span)
                for role, mentions in _arguments(event.model_extra or {})
                for span in _spans(text, mentions)
            )
    yield Document(text, [*dict.fromkeys(triples)], sentence.id, sentences=[(0, len(text))])


def _arguments(fields: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, _Mentions]]:
    for name, value in fields.items():
        if name == "Combination":
            for each in validate(list[_Event], value):
                yield from _arguments(each.model_extra or {}, f"{name}.")
        elif isinstance(value, dict):
            yield prefix + name, (mentions := validate(_Mentions, value))
            yield from _arguments(mentions.model_extra or {}, f"{name}.")


def _spans(text: str, mentions: _Mentions) -> Iterator[Span]:
    if [*map(len, mentions.text)] != [*map(len, mentions.start)] or not all(mentions.text):
        raise InputError(f"{mentions.text} needs a start for each of its fragments")
    for fragments, starts in zip(mentions.text, mentions.start, strict=True):
        pieces = []
        for start, fragment in sorted(zip(starts, fragments, strict=True)):
            if not text.startswith(fragment, start):
                raise InputError(f"'{fragment}' is not at offset {start}")
            start += len(fragment) - len(fragment.lstrip())
            pieces.append((start, start + len(fragment.strip())))
        yield Span.of(text, *pieces)
