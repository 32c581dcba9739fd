"""OneIE's JSON lines, as nested entity sets are passed around: `tokens` and `entity_mentions`."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from deepstruct.core import Document, entity
from deepstruct.formats.files import parse_record, validate
from deepstruct.formats.tokens import Tokens


class _Mention(BaseModel, defer_build=True):
    start: int
    end: int
    entity_type: str


class _Sentence(BaseModel, defer_build=True):
    sent_id: str | int | None = None
    tokens: list[str]
    entity_mentions: list[_Mention]


def parse(record: Any) -> Iterator[Document]:
    sentence = validate(_Sentence, parse_record(record))
    tokens = Tokens(sentence.tokens)
    document = tokens.document()
    document.id = sentence.sent_id
    found = (entity(tokens.span(m.start, m.end), m.entity_type) for m in sentence.entity_mentions)
    document.triples = [*dict.fromkeys(found)]
    yield document
