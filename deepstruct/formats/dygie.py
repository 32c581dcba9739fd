"""DyGIE++'s JSON lines, as ACE 2005 is prepared: a document's `sentences`, and beside each its
`ner`, `relations` and `events`. Tokens are counted through the document, and ends are included."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from pydantic import BaseModel

from deepstruct.core import Document, InputError, Span, Triple, entity
from deepstruct.formats.files import parse_record, validate
from deepstruct.formats.tokens import Tokens


class _Article(BaseModel, defer_build=True):
    doc_key: str | None = None
    sentences: list[list[str]]
    ner: list[list[tuple[int, int, str]]] = []
    relations: list[list[tuple[int, int, int, int, str]]] = []
    events: list[list[list[tuple[int, str] | tuple[int, int, str]]]] = []


def parse(record: Any) -> Iterator[Document]:
    article, tokens, document = _read(record)
    document.triples = [entity(_span(tokens, a, b), name) for a, b, name in chain(*article.ner)]
    document.triples += (
        Triple(_span(tokens, a, b), name, _span(tokens, c, d))
        for a, b, c, d, name in chain(*article.relations)
    )
    yield document


def parse_events(record: Any) -> Iterator[Document]:
    article, tokens, document = _read(record)
    for event in chain(*article.events):
        if not event:
            raise InputError("an event has no trigger")
        (trigger, kind), *arguments = ((_span(tokens, p[0], p[-2]), p[-1]) for p in event)
        document.triples.append(entity(trigger, kind))
        document.triples += (Triple(trigger, role, span) for span, role in arguments)
    yield document


def _read(record: Any) -> tuple[_Article, Tokens, Document]:
    article = validate(_Article, parse_record(record))
    tokens = Tokens([*chain(*article.sentences)])
    document = tokens.document(map(len, article.sentences))
    document.id = article.doc_key
    return article, tokens, document


def _span(tokens: Tokens, first: int, last: int) -> Span:
    return tokens.span(first, last + 1)
