"""CasRel's JSON, as NYT is passed around: a tokenised `text` and a `triple_list` of strings."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from deepstruct.core import Document
from deepstruct.formats.files import parse_record, validate
from deepstruct.formats.names import grounded
from deepstruct.formats.tokens import Tokens


class _Sentence(BaseModel, defer_build=True):
    text: str
    triple_list: list[tuple[str, str, str]]


def parse(record: Any) -> Iterator[Document]:
    sentence = validate(_Sentence, parse_record(record))
    document = Tokens(sentence.text.split(), sentence.text).document()
    document.triples = grounded(sentence.text, sentence.triple_list).triples
    yield document
