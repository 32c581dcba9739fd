"""LAMA's T-REx probe: a fact a line, with the sentences that state it, its object masked."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from deepstruct.core import Document
from deepstruct.formats.files import parse_record, validate
from deepstruct.formats.names import grounded
from deepstruct.formats.wikidata import LINKS

# Some facts have thousands, which would drown the others.
_MOST_EVIDENCES = 8


class _Evidence(BaseModel, defer_build=True):
    sub_surface: str
    obj_surface: str
    masked_sentence: str


class _Fact(BaseModel, defer_build=True):
    sub_uri: str
    obj_uri: str
    predicate_id: str
    evidences: list[_Evidence]


def parse(record: Any) -> Iterator[Document]:
    fact = validate(_Fact, parse_record(record))
    by_text = {e.masked_sentence.replace("[MASK]", e.obj_surface): e for e in fact.evidences}
    for text, each in [*by_text.items()][:_MOST_EVIDENCES]:
        document = grounded(text, [(each.sub_surface, fact.predicate_id, each.obj_surface)])
        (triple,) = document.triples
        document.extra[LINKS] = {triple.head.text: fact.sub_uri, triple.tail.text: fact.obj_uri}
        yield document
