"""A document as the grammars of its scopes, and their triples as one list."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from deepstruct.converters import Converter
from deepstruct.core import Document, InputError, Part, Span, Triple
from deepstruct.core.grammar import Grammar, Scope
from deepstruct.core.segmentation import cut_passages


def grammars_of(
    document: Document, converter: Converter, blank: Scope, in_passages: bool = False
) -> Iterator[Grammar]:
    """`blank` has all that the scopes share."""
    given = sorted(converter.given(document), key=_start)
    marked = [edge for each in given for span in each.spans() for edge in (span.start, span.end)]
    edges = frozenset(chain(marked, *document.words)) if document.words else None
    taken = 0
    overlap = converter.passage_overlap if in_passages else None
    for passage in cut_passages(converter.scopes(document, marked), overlap):
        units = [*chain(*passage)]
        first, taken = taken, bisect_left(given, units[-1][1], key=_start)
        scope = replace(
            blank,
            text=document.text,
            units=units,
            word_edges=edges,
            given=given[first:taken],
            sentence_starts=[sentence[0][0] for sentence in passage[1:]],
        )
        for triple in scope.given:
            _check(triple, scope)
        yield converter.grammar(converter.view(document, scope))
    for triple in given[taken:]:
        _check(triple, blank)


class Seam:
    """Joins the triples of scopes that may overlap. The first to read a sentence decides what it
    holds; a later one adds only relations to the entities that the first found there."""

    def __init__(self) -> None:
        self._reached = 0
        self._entities: set[Triple] = set()

    def new(self, scope: Scope, triples: list[Triple]) -> list[Triple]:
        if scope.sentence_starts:
            earlier, self._entities = self._entities, {t for t in triples if t.is_entity}
            disputed = {triple.head for triple in self._entities - earlier}
            triples = [triple for triple in triples if self._is_new(triple, disputed)]
        self._reached = scope.units[-1][1]
        return triples

    def _is_new(self, triple: Triple, disputed: set[Part]) -> bool:
        spans = [*triple.spans()]
        old = [span for span in spans if span.start < self._reached]
        return len(old) < len(spans) and disputed.isdisjoint(old)


def _start(triple: Triple) -> int:
    return triple.head.start if isinstance(triple.head, Span) else 0


def _check(triple: Triple, scope: Scope) -> None:
    if not (scope.units and scope.locate(triple.head)):
        raise InputError(
            f"the given {triple.head.text!r:.60} is no unbroken span within a sentence, or has "
            "space at an end; where a sentence was cut wrongly, give the document its 'sentences'"
        )
