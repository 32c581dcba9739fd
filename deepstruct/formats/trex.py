"""T-REx and REBEL: Wikipedia abstracts with Wikidata triples, by character offset."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from deepstruct.core import Document, Literal, Offsets, Part, Triple
from deepstruct.core.document import check_offsets
from deepstruct.formats.files import parse_record, validate
from deepstruct.formats.names import mention_near
from deepstruct.formats.wikidata import LINKS, identifier


class _Mention(BaseModel, defer_build=True):
    uri: str
    surfaceform: str | None = None
    boundaries: Offsets | None = None


class _Fact(BaseModel, defer_build=True):
    subject: _Mention
    predicate: _Mention
    object: _Mention


class _Abstract(BaseModel, defer_build=True):
    title: str
    text: str
    sentences_boundaries: list[Offsets] | None = None
    triples: list[_Fact]


def parse(record: Any) -> Iterator[Document]:
    abstract = validate(_Abstract, parse_record(record))
    document = Document(abstract.text, id=abstract.title, annotated=frozenset())
    links = document.extra[LINKS] = {}

    def part(mention: _Mention) -> Part:
        name = mention.surfaceform or identifier(mention.uri)
        # REBEL's offsets are often a few characters late.
        place = mention.boundaries
        found = mention_near(abstract.text, name, place[0]) if place else Literal(name)
        links[found.text] = identifier(mention.uri)
        return found

    triples = (
        Triple(part(f.subject), _relation(f.predicate), part(f.object)) for f in abstract.triples
    )
    document.triples = [*dict.fromkeys(triples)]
    if abstract.sentences_boundaries:
        clipped = (
            (start, min(end, len(abstract.text))) for start, end in abstract.sentences_boundaries
        )
        document.sentences = [(start, end) for start, end in clipped if start < end]
        check_offsets(document.sentences, len(abstract.text))
    yield document


def _relation(predicate: _Mention) -> str:
    """REBEL gives a bare id with its label; T-REx a URI, with any words of the text that say it."""
    bare = identifier(predicate.uri)
    return (predicate.uri == bare and predicate.surfaceform) or bare
