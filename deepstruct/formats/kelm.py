"""TekGen and KELM: a sentence with the Wikidata triples that it was aligned to or made from."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product
from typing import Any

from pydantic import AliasChoices, BaseModel, Field

from deepstruct.core import Document, InputError
from deepstruct.formats.files import parse_record, validate
from deepstruct.formats.names import grounded

SERIALIZED = "serialized_triples"
"""The extra field of a sentence whose triples are one string, with nothing between their parts."""
_LONGEST_RELATION = 10


class _Line(BaseModel, defer_build=True):
    sentence: str = Field(validation_alias=AliasChoices("sentence", "gen_sentence", "candidate"))
    triples: list[list[str]] = []
    serialized: str = Field(
        "", validation_alias=AliasChoices(SERIALIZED, "serialized triples", "reference")
    )


def parse(record: Any) -> Iterator[Document]:
    if isinstance(record, str) and not record.lstrip().startswith("{"):  # the 2020 release
        if len(cells := record.strip().split("\t")) != 2:
            raise InputError("expected a JSON object, or triples and a sentence with a tab between")
        record = {SERIALIZED: cells[0], "sentence": cells[1]}
    line = validate(_Line, parse_record(record))
    if any(len(triple) not in (3, 4) for triple in line.triples):
        raise InputError("a triple has three items, or four for a qualifier")
    # A qualifier is [subject, object, qualifier, value], and is said of the object.
    document = grounded(line.sentence, ((each[-3], each[-2], each[-1]) for each in line.triples))
    if line.serialized and not line.triples:
        document.extra[SERIALIZED] = line.serialized
    yield document


def split_serialized(document: Document, relations: Mapping[str, str]) -> Document:
    """The document with the triples of its string, which is cut at the names of relations.

    `relations` gives the id for each name.
    """
    facts: list[list[str]] = []
    for clause in document.extra[SERIALIZED].split(", "):
        words = clause.split()
        cuts = product(range(not facts, len(words)), range(_LONGEST_RELATION, 0, -1))
        for start, length in cuts:
            if (
                words[start + length :]
                and (name := " ".join(words[start : start + length])) in relations
            ):
                head = " ".join(words[:start]) or facts[0][0]
                facts.append([head, relations[name], " ".join(words[start + length :])])
                break
        else:
            if facts:  # the comma was inside a name
                facts[-1][2] += f", {clause}"
    triples = grounded(document.text, ((head, name, tail) for head, name, tail in facts)).triples
    return replace(document, triples=triples, extra={})
