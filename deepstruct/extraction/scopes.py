"""A document as the grammars of its scopes."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from deepstruct.converters import Converter
from deepstruct.core import Document, InputError, Span, Triple
from deepstruct.core.grammar import Grammar, Scope


def grammars_of(document: Document, converter: Converter, blank: Scope) -> Iterator[Grammar]:
    """`blank` has all that the scopes share."""
    given = sorted(converter.given(document), key=_start)
    marked = [edge for each in given for span in each.spans() for edge in (span.start, span.end)]
    edges = frozenset(chain(marked, *document.words)) if document.words else None
    taken = 0
    for units in converter.scopes(document, marked):
        first, taken = taken, bisect_left(given, units[-1][1], key=_start)
        scope = replace(
            blank, text=document.text, units=units, word_edges=edges, given=given[first:taken]
        )
        for triple in scope.given:
            _check(triple, scope)
        yield converter.grammar(converter.view(document, scope))
    for triple in given[taken:]:
        _check(triple, blank)


def _start(triple: Triple) -> int:
    return triple.head.start if isinstance(triple.head, Span) else 0


def _check(triple: Triple, scope: Scope) -> None:
    if not (scope.units and scope.locate(triple.head)):
        raise InputError(
            f"the given {triple.head.text!r:.60} is no unbroken span within a sentence, or has "
            "space at an end; where a sentence was cut wrongly, give the document its 'sentences'"
        )
