"""spaCy's DocBin: entities, the span categoriser's group, and relations kept as `doc._.rel`."""

import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from deepstruct.core import Document, InputError, Triple, entity
from deepstruct.core.errors import require

if TYPE_CHECKING:
    from spacy.tokens import Doc

_SPAN_GROUP, _RELATIONS = "sc", ("._.", "rel", None, None)


def read(path: Path) -> Iterator[Document]:
    require("spacy", "spacy")
    from spacy.tokens import DocBin
    from spacy.vocab import Vocab

    try:
        docs = DocBin(store_user_data=True).from_disk(path).get_docs(Vocab())
        yield from map(_document, docs)
    except (OSError, ValueError, KeyError, zlib.error) as error:
        raise InputError(f"{path}: cannot be read as a DocBin: {error}") from None


def _document(doc: "Doc") -> Document:
    document, grouped = Document(doc.text), [*doc.spans.get(_SPAN_GROUP, ())]
    marked = [
        (each, document.span(each.start_char, each.end_char)) for each in (*doc.ents, *grouped)
    ]
    document.triples = [*dict.fromkeys(entity(span, each.label_) for each, span in marked)]
    by_token = {each.start: span for each, span in reversed(marked)}
    stored: dict[Any, Any] = doc.user_data
    for (head, tail), scores in stored.get(_RELATIONS, {}).items():
        names = (name for name, score in scores.items() if score >= 0.5)
        document.triples += (Triple(by_token[head], name, by_token[tail]) for name in names)
    if _SPAN_GROUP not in doc.spans and not doc.has_annotation("ENT_IOB", require_complete=True):
        document.annotated = frozenset()
    return document
