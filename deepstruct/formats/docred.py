"""DocRED and Re-DocRED: documents with typed mentions, and facts between groups of mentions."""

from collections.abc import Iterator
from itertools import accumulate, chain, product
from typing import Any

from pydantic import BaseModel, NonNegativeInt

from deepstruct.core import Document, InputError, Offsets, Span, Triple, entity
from deepstruct.formats.files import parse_record, validate
from deepstruct.formats.tokens import Tokens


class _Mention(BaseModel, defer_build=True):
    type: str
    sent_id: NonNegativeInt
    pos: Offsets


class _Fact(BaseModel, defer_build=True):
    h: NonNegativeInt
    r: str
    t: NonNegativeInt


class _Article(BaseModel, defer_build=True):
    title: str
    sents: list[list[str]]
    vertexSet: list[list[_Mention]]
    labels: list[_Fact] = []


def parse(record: Any) -> Iterator[Document]:
    """A fact joins its mentions wherever they share a sentence, or else its two nearest ones."""
    try:
        yield _read_article(validate(_Article, parse_record(record)))
    except IndexError:
        raise InputError("a sentence or entity is named that does not exist") from None


def _read_article(article: _Article) -> Document:
    tokens = Tokens(list(chain.from_iterable(article.sents)))
    firsts = list(accumulate(map(len, article.sents), initial=0))

    def span(mention: _Mention) -> Span:
        return tokens.span(*(firsts[mention.sent_id] + index for index in mention.pos))

    triples = [entity(span(mention), mention.type) for mention in chain(*article.vertexSet)]
    for fact in article.labels:
        pairs = list(product(article.vertexSet[fact.h], article.vertexSet[fact.t]))
        together = [(head, tail) for head, tail in pairs if head.sent_id == tail.sent_id]
        nearest = sorted(pairs, key=lambda pair: abs(pair[0].sent_id - pair[1].sent_id))[:1]
        triples += (Triple(span(head), fact.r, span(tail)) for head, tail in together or nearest)
    document = tokens.document(map(len, article.sents))
    document.id = article.title
    document.triples = list(dict.fromkeys(triples))
    return document
