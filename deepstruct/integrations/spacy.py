"""The pipeline component `deepstruct`. spaCy imports this whenever it starts, so torch waits."""

from collections.abc import Iterable, Iterator
from itertools import tee
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import filter_spans

from deepstruct.core import Document, Part
from deepstruct.core.tables import offsets

_KEY = "deepstruct"


class Relation(NamedTuple):
    head: Span
    relation: str
    tail: Span
    score: float


def _relations(doc: Doc) -> list[Relation]:
    """Made on demand from token numbers, which survive `to_bytes` and `n_process`."""
    types = {(span.start, span.end): span for span in doc.spans.get(_KEY, ())}
    return [
        Relation(types.get((a, b), doc[a:b]), name, types.get((c, d), doc[c:d]), score)
        for (a, b), name, (c, d), score in doc.user_data.get(_KEY, ())
    ]


@Language.factory(_KEY, assigns=["doc.ents", "doc.spans", "doc._.relations"])
class Component:
    def __init__(
        self,
        nlp: Language,
        name: str,
        model: str = "bundled",
        entities: list[str] | None = None,
        relations: list[str] | None = None,
        schema: str | None = None,
        threshold: float = 0.0,
    ) -> None:
        from deepstruct.extraction import Extractor

        Doc.set_extension("relations", getter=_relations, force=True)
        self._extractor = Extractor.from_pretrained(model)
        self._options: dict[str, Any] = dict(
            entities=entities, relations=relations, schema=schema, threshold=threshold
        )
        self._extractor.pipe([], **self._options)  # refuses bad options

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 0) -> Iterator[Doc]:
        docs, ahead = tee(docs)
        return map(_annotated, docs, self._extractor.pipe(map(_read, ahead), **self._options))


def _read(doc: Doc) -> Document:
    words = [(token.idx, token.idx + len(token)) for token in doc if not token.is_space]
    return Document(doc.text, words=words)


def _annotated(doc: Doc, document: Document) -> Doc:
    def span(part: Part, label: str = "") -> Span:
        start, end = offsets(part)
        found = doc.char_span(start or 0, end or 0, label, alignment_mode="expand")
        assert found is not None
        return found

    def place(part: Part) -> tuple[int, int]:
        return span(part).start, span(part).end

    doc.spans[_KEY] = spans = [span(each.head, each.label) for each in document.entities]
    doc.spans[_KEY].attrs["scores"] = [each.score for each in document.entities]
    # Those of an earlier component stay, as with spaCy's own recogniser.
    free = [each for each in spans if not any(token.ent_type for token in each)]
    doc.set_ents([*doc.ents, *filter_spans(free)])
    doc.user_data[_KEY] = [
        (place(each.head), each.relation, place(each.tail), each.score)
        for each in document.relations
    ]
    return doc
