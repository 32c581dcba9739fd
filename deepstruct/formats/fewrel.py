"""FewRel: for each Wikidata property, tokenised sentences with one pair that has it."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field

from deepstruct.core import Document, Triple
from deepstruct.core.errors import located
from deepstruct.formats.files import read_json, validate
from deepstruct.formats.tokens import Tokens
from deepstruct.formats.wikidata import LINKS

_Mentions = Annotated[list[Annotated[list[int], Field(min_length=1)]], Field(min_length=1)]


class _Sentence(BaseModel, defer_build=True):
    relation: str
    tokens: list[str]
    h: tuple[str, str, _Mentions]
    t: tuple[str, str, _Mentions]


def records(path: Path) -> Iterator[tuple[str, Any]]:
    content = read_json(path)
    with located(path):
        by_relation = validate(dict[str, list[dict[str, Any]]], content)
    for relation, sentences in by_relation.items():
        for index, sentence in enumerate(sentences, 1):
            yield f"{path}: record {index} of {relation}", sentence | {"relation": relation}


def parse(record: Any) -> Iterator[Document]:
    sentence = validate(_Sentence, record)
    tokens = Tokens(sentence.tokens)
    nearest = min(
        product(sentence.h[2], sentence.t[2]), key=lambda pair: abs(pair[0][0] - pair[1][0])
    )
    head, tail = (tokens.span(indices[0], indices[-1] + 1) for indices in nearest)
    document = tokens.document()
    document.triples, document.annotated = [Triple(head, sentence.relation, tail)], frozenset()
    document.extra[LINKS] = {head.text: sentence.h[1], tail.text: sentence.t[1]}
    yield document
