"""LAMA's Google-RE probe: a fact a line, asked with a sentence that states it or without."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, Field

from deepstruct.core import Document, InputError, Literal, Span, Triple
from deepstruct.formats.files import parse_record, validate
from deepstruct.formats.names import mention_near

_MASK = "[MASK]"


class _Fact(BaseModel, defer_build=True):
    uuid: str | None = None
    pred: str
    sub_label: str = Field(pattern=r"\S")
    obj_label: str = Field(pattern=r"\S")
    masked_sentences: list[str] = []


def parse_alone(record: Any) -> Iterator[Document]:
    """The text is the subject's name, and no more."""
    fact = validate(_Fact, parse_record(record))
    name = fact.sub_label.strip()
    yield Document(
        name, [Triple(Span(0, len(name), name), fact.pred, Literal(fact.obj_label))], fact.uuid
    )


def parse_in_context(record: Any) -> Iterator[Document]:
    """The text has the answer in place of the mask. It starts with the name if it lacks that."""
    fact = validate(_Fact, parse_record(record))
    before, mask, after = " ".join(fact.masked_sentences).partition(_MASK)
    if not mask:
        raise InputError(f"'masked_sentences' has no {_MASK}")
    if not isinstance(mention_near(before, name := fact.sub_label.strip(), 0), Span):
        before = f"{name}: {before}"
    answer = fact.obj_label.strip()
    document = Document(before + answer + after.replace(_MASK, answer), id=fact.uuid)
    tail = document.span(len(before), len(before) + len(answer))
    document.triples = [Triple(mention_near(before, name, 0), fact.pred, tail)]
    yield document
