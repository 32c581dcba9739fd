"""TACRED: a list of tokenised sentences, each with a typed subject, object and relation."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from deepstruct.core import Document, Triple, entity
from deepstruct.formats.files import parse_record, validate
from deepstruct.formats.tokens import Tokens


class _Sentence(BaseModel, defer_build=True):
    id: str | None = None
    token: list[str]
    relation: str
    subj_start: int
    subj_end: int
    subj_type: str
    obj_start: int
    obj_end: int
    obj_type: str


def parse(record: Any) -> Iterator[Document]:
    sentence = validate(_Sentence, parse_record(record))
    tokens = Tokens(sentence.token)
    head = tokens.span(sentence.subj_start, sentence.subj_end + 1)
    tail = tokens.span(sentence.obj_start, sentence.obj_end + 1)
    document = tokens.document()
    document.id = sentence.id
    document.triples = [entity(head, sentence.subj_type), entity(tail, sentence.obj_type)]
    if sentence.relation != "no_relation":
        document.triples.append(Triple(head, sentence.relation, tail))
    yield document
