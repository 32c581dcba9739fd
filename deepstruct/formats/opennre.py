"""OpenNRE's JSON lines, as in Wiki80: a tokenised sentence with one relation, and no more."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from deepstruct.core import Document, Offsets, Triple
from deepstruct.formats.files import parse_record, validate
from deepstruct.formats.tokens import Tokens


class _End(BaseModel, defer_build=True):
    pos: Offsets


class _Sentence(BaseModel, defer_build=True):
    token: list[str]
    h: _End
    relation: str
    t: _End


def parse(record: Any) -> Iterator[Document]:
    sentence = validate(_Sentence, parse_record(record))
    tokens = Tokens(sentence.token)
    head, tail = tokens.span(*sentence.h.pos), tokens.span(*sentence.t.pos)
    document = tokens.document()
    document.triples = [Triple(head, sentence.relation, tail)]
    document.annotated = frozenset()
    yield document
