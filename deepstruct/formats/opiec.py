"""OPIEC's Avro files: an open triple a record, with its parts as tokens of a Wikipedia sentence."""

import zlib
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from deepstruct.core import Document, InputError, Literal, Part, Span
from deepstruct.core.tuples import open_tuple, wording
from deepstruct.formats.files import validate
from deepstruct.formats.tokens import Tokens

_PARTS = ("subject", "relation", "object")
_BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "``": '"', "''": '"'}

_Words = list[tuple[int, str]]
"""Each token's number in the sentence, from 1, and its word. An implied word has none."""


class _Sentence(BaseModel, defer_build=True):
    tokens: _Words
    triples: list[tuple[_Words, _Words, _Words]]


def records(path: Path) -> Iterator[tuple[str, Any]]:
    """The triples of one sentence follow each other, and make one record here."""
    from fastavro import reader
    from fastavro.read import SchemaResolutionError

    done = 0
    try:
        with path.open("rb") as file:
            for _, group in groupby(reader(file), _sentence_of):
                triples: list[Any] = list(group)
                sentence = {
                    "tokens": _words((triples[0]["sentence_linked"] or {}).get("tokens")),
                    "triples": [[_words(triple[part]) for part in _PARTS] for triple in triples],
                }
                yield f"{path}: record {done + 1}", sentence
                done += len(triples)
    except (OSError, EOFError, ValueError, LookupError, SchemaResolutionError, zlib.error) as error:
        raise InputError(f"{path}: after record {done}: not OPIEC's Avro: {error!r}") from None


def _sentence_of(triple: Any) -> tuple[object, object]:
    return triple["article_id"], triple["sentence_number"]


def _words(tokens: list[Any] | None) -> _Words:
    return [(token["index"] or 0, token["word"] or "") for token in tokens or () if token]


def parse(record: Any) -> Iterator[Document]:
    sentence = validate(_Sentence, record)
    ordered = sorted(token for token in sentence.tokens if token[1].strip())
    tokens = Tokens([_BRACKETS.get(word, word) for _, word in ordered])
    positions = {number: position for position, (number, _) in enumerate(ordered)}

    def argument(words: _Words) -> Part:
        """With the words that were dropped from inside it."""
        if found := [positions[number] for number, _ in words if number in positions]:
            return tokens.span(min(found), max(found) + 1)
        return Literal(" ".join(word for _, word in words))

    document = tokens.document()
    document.annotated = frozenset()
    for subject, relation, target in sentence.triples:
        stated = [positions[number] for number, _ in relation if number in positions]
        predicate: Span | None = tokens.gappy_span(stated) if stated else None
        implied = [word for number, word in relation if number not in positions]
        name = " ".join([*implied, *([wording(predicate)] if predicate else [])])
        document.triples.append(open_tuple(name, predicate, [argument(subject), argument(target)]))
    yield document
