"""Cutting annotated documents into the scopes that training sees, and telling equal ones apart."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import partial

import regex

from deepstruct.converters import Converter
from deepstruct.core import Document, Offsets, Span, Triple
from deepstruct.core.segmentation import cut_sentences
from deepstruct.core.words import Token, multiword_tokens_in

_NOT_LETTER_OR_DIGIT = regex.compile(r"[^\p{L}\p{N}]+")


def fingerprint(text: str) -> str:
    """Equal for sentences that differ only in case, spacing and punctuation."""
    return _NOT_LETTER_OR_DIGIT.sub("", unicodedata.normalize("NFKC", text).casefold())


def fingerprints(document: Document, converter: Converter) -> Iterator[str]:
    """Of the whole text and of its sentences: as given, and as they are found in raw text."""
    yield fingerprint(document.text)
    for units in (
        *converter.lessons(document, ()),
        *(cut_sentences(document, converter.max_units) if converter.reads_whole else ()),
        *cut_sentences(Document(document.text), converter.max_units),
    ):
        yield fingerprint(document.text[units[0][0] : units[-1][1]])


def split_scopes(document: Document, converter: Converter) -> tuple[list[Document], int]:
    """Each scope as a document whose words are its units, and how many triples cross scopes."""
    triples = document.triples
    spans = [span for triple in triples for span in triple.spans()]
    if any(span.text.strip() != span.text for span in spans):
        triples = [triple.map_spans(partial(_trimmed, document.text)) for triple in triples]
        spans = [span for triple in triples for span in triple.spans()]
    edges = [edge for span in spans for piece in span.pieces for edge in piece]
    scopes = list(converter.lessons(document, edges))
    if len(scopes) == 1:
        return [_shifted(document, scopes[0], triples, document.annotated)], 0
    starts = [units[0][0] for units in scopes]
    inside: list[list[Triple]] = [[] for _ in scopes]
    cut: set[int] = set()

    def scopes_of(span: Span) -> range:
        return range(max(bisect_right(starts, span.start) - 1, 0), bisect_left(starts, span.end))

    for triple in triples:
        touched = {index for span in triple.spans() for index in scopes_of(span)}
        if len(touched) == 1 or (not touched and scopes):  # one with no span goes to the first
            inside[min(touched, default=0)].append(triple)
        for span in triple.spans():
            if len(scopes_of(span)) > 1:
                cut.update(scopes_of(span))

    pieces = [
        # Half a name is unmarked but no counter-example, so such a scope counts as partial.
        _shifted(document, units, own, frozenset() if index in cut else document.annotated)
        for index, (units, own) in enumerate(zip(scopes, inside, strict=True))
    ]
    return pieces, len(triples) - sum(map(len, inside))


def _trimmed(text: str, span: Span) -> Span:
    """Without the spaces that a selection made by mouse often takes in."""
    if span.fragments or not (core := span.text.strip()) or core == span.text:
        return span
    start = span.start + span.text.index(core)
    return Span.of(text, (start, start + len(core)))


def _shifted(
    whole: Document,
    units: Sequence[Offsets],
    triples: list[Triple],
    annotated: frozenset[str] | None,
) -> Document:
    origin, end = units[0][0], units[-1][1]

    def shift(stretches: Sequence[Offsets]) -> tuple[Offsets, ...]:
        return tuple(((a - origin, b - origin) for a, b in stretches) if origin else stretches)

    def move(span: Span) -> Span:
        return Span(span.start - origin, span.end - origin, span.text, shift(span.fragments))

    moved = [triple.map_spans(move) for triple in triples] if origin else triples
    piece = Document(whole.text[origin:end], moved, words=shift(units), annotated=annotated)
    piece.multiword_tokens = [
        token._replace(start=token.start - origin, end=token.end - origin)
        for token in multiword_tokens_in(whole, origin, end)
        if {*Token.of(whole.span(*token[:2]), token.forms).stretches} <= {*units}
    ]
    return piece
