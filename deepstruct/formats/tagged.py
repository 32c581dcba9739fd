"""Token classification as Hugging Face datasets have it: `tokens`, and `ner_tags` beside them."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import AliasChoices, BaseModel, Field

from deepstruct.core import Document, InputError, entity
from deepstruct.formats.conll import chunks
from deepstruct.formats.files import parse_record, validate
from deepstruct.formats.tokens import Tokens

_Tag = Annotated[str, Field(pattern=r"(?i)^(O|[BIESLU][-_].+)$")]


class _Sentence(BaseModel, defer_build=True):
    tokens: list[str]
    tags: list[_Tag] = Field(validation_alias=AliasChoices("ner_tags", "tags"))


def parse(record: Any) -> Iterator[Document]:
    sentence = validate(_Sentence, parse_record(record))
    if len(sentence.tokens) != len(sentence.tags):
        raise InputError(f"{len(sentence.tokens)} tokens have {len(sentence.tags)} tags")
    tokens = Tokens(sentence.tokens)
    document = tokens.document()
    document.triples = [entity(tokens.span(a, b), label) for a, b, label in chunks(sentence.tags)]
    yield document
