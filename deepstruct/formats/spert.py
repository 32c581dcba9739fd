"""SpERT JSON: a list of tokenised sentences, with relations that index their entities."""

from collections.abc import Iterable, Iterator
from typing import Any, TextIO

from pydantic import BaseModel

from deepstruct.core import Document, InputError, Triple, entity
from deepstruct.formats.files import parse_record, validate, write_list
from deepstruct.formats.tokens import Tokens, tokenise


class _Entity(BaseModel, defer_build=True):
    type: str
    start: int
    end: int


class _Relation(BaseModel, defer_build=True):
    type: str
    head: int
    tail: int


class _Sentence(BaseModel, defer_build=True):
    tokens: list[str]
    entities: list[_Entity] = []
    relations: list[_Relation] = []
    orig_id: Any = None


def parse(record: Any) -> Iterator[Document]:
    yield _read_sentence(validate(_Sentence, parse_record(record)))


def write(documents: Iterable[Document], file: TextIO) -> None:
    write_list(map(_write_sentence, documents), file)


def _read_sentence(sentence: _Sentence) -> Document:
    tokens = Tokens(sentence.tokens)
    document = tokens.document()
    document.id = sentence.orig_id
    spans = [tokens.span(item.start, item.end) for item in sentence.entities]
    document.triples = [
        entity(span, item.type) for span, item in zip(spans, sentence.entities, strict=True)
    ]
    for relation in sentence.relations:
        for end in (relation.head, relation.tail):
            if not 0 <= end < len(spans):
                raise InputError(f"relation '{relation.type}' names entity {end} of {len(spans)}")
        document.triples.append(Triple(spans[relation.head], relation.type, spans[relation.tail]))
    return document


def _write_sentence(document: Document) -> dict[str, Any]:
    words, token_range = tokenise(document)
    entities, relations = [], []
    indices = {triple.head: index for index, triple in enumerate(document.entities)}
    for triple in document.entities:
        start, end = token_range(triple.head)
        entities.append({"type": triple.label, "start": start, "end": end})
    for triple in document.relations:
        if triple.arguments or triple.head not in indices or triple.tail not in indices:
            raise InputError(f"SpERT JSON holds relations between two entities, not {triple}")
        head, tail = indices[triple.head], indices[triple.tail]
        relations.append({"type": triple.relation, "head": head, "tail": tail})
    tokens = [document.text[start:end] for start, end in words]
    return {"tokens": tokens, "entities": entities, "relations": relations, "orig_id": document.id}
