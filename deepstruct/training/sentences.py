"""Cutting annotated documents into the scopes that training sees, and telling equal ones apart."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

import regex

from deepstruct.converters import Converter
from deepstruct.core import Document, Offsets, Span, Triple
from deepstruct.core.document import DENIED
from deepstruct.core.segmentation import cut_passages, cut_sentences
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


def split_scopes(
    document: Document, converter: Converter, in_passages: bool = True
) -> tuple[list[Document], int]:
    """Each sentence or passage as a document whose words are its units, and how many triples
    reach too far for any."""
    triples = document.triples
    spans = [span for triple in triples for span in triple.spans()]
    if any(span.text.strip() != span.text for span in spans):
        triples = [triple.map_spans(partial(_trimmed, document.text)) for triple in triples]
        spans = [span for triple in triples for span in triple.spans()]
    edges = [edge for span in spans for piece in span.pieces for edge in piece]
    sentences = list(converter.lessons(document, edges))
    if len(sentences) == 1:
        return [_shifted(document, sentences, triples, document.annotated)], 0
    starts = [units[0][0] for units in sentences]
    passages = [*cut_passages(sentences, converter.passage_overlap if in_passages else None)]
    holders: list[set[int]] = [set() for _ in sentences]
    for number, passage in enumerate(passages):
        for units in passage:
            holders[bisect_left(starts, units[0][0])].add(number)

    def holding(span: Span) -> list[set[int]]:
        first = max(bisect_right(starts, span.start) - 1, 0)
        return holders[first : bisect_left(starts, span.end)]

    inside: list[list[Triple]] = [[] for _ in passages]
    cut: set[int] = set()
    crossing = 0
    for triple in triples:
        # One with no span goes to the first sentence.
        touched = [each for span in triple.spans() for each in holding(span)] or holders[:1]
        places = [bisect_right(starts, span.start) for span in triple.spans()] or [0]
        near = touched and max(places) - min(places) <= 1
        shared = set.intersection(*touched) if near else set()
        crossing += not shared
        for number in shared:
            inside[number].append(triple)
        for own in filter(None, map(holding, triple.spans())):
            cut |= set.union(*own) - set.intersection(*own)

    pieces = [
        # Half a name is unmarked but no counter-example, so such a scope counts as partial.
        _shifted(document, passage, own, frozenset() if number in cut else document.annotated)
        for number, (passage, own) in enumerate(zip(passages, inside, strict=True))
    ]
    return pieces, crossing


def join_scopes(pieces: Sequence[Document]) -> Document:
    """Unrelated sentences, whose `annotated` is the same, as one passage."""
    whole = Document("", [], words=(), sentences=(), annotated=pieces[0].annotated)
    for piece in pieces:
        whole.text += " " * bool(whole.text)
        shift = len(whole.text)
        whole.text += piece.text
        whole.triples += _moved(piece.triples, shift)
        whole.words = (*(whole.words or ()), *_shift(piece.words or (), shift))
        sentences = piece.sentences or [(0, len(piece.text))]
        whole.sentences = (*(whole.sentences or ()), *_shift(sentences, shift))
    whole.extra[DENIED] = [name for piece in pieces for name in piece.extra.get(DENIED, ())]
    return whole


def in_lower_case(piece: Document) -> Document:
    if len(text := piece.text.lower()) != len(piece.text):  # as for İ
        return piece
    triples = [t.map_spans(lambda span: Span.of(text, *span.pieces)) for t in piece.triples]
    return replace(piece, text=text, triples=triples)


def _trimmed(text: str, span: Span) -> Span:
    """Without the spaces that a selection made by mouse often takes in."""
    if span.fragments or not (core := span.text.strip()) or core == span.text:
        return span
    start = span.start + span.text.index(core)
    return Span.of(text, (start, start + len(core)))


def _shift(stretches: Sequence[Offsets], by: int) -> tuple[Offsets, ...]:
    return tuple(((start + by, end + by) for start, end in stretches) if by else stretches)


def _moved(triples: list[Triple], by: int) -> list[Triple]:
    def move(span: Span) -> Span:
        return Span(span.start + by, span.end + by, span.text, _shift(span.fragments, by))

    return [triple.map_spans(move) for triple in triples] if by else triples


def _shifted(
    whole: Document,
    passage: Sequence[Sequence[Offsets]],
    triples: list[Triple],
    annotated: frozenset[str] | None,
) -> Document:
    units = [*chain(*passage)]
    origin, end = units[0][0], units[-1][1]
    piece = Document(whole.text[origin:end], _moved(triples, -origin), annotated=annotated)
    piece.words = _shift(units, -origin)
    if passage[1:]:
        piece.sentences = _shift([(each[0][0], each[-1][1]) for each in passage], -origin)
    if DENIED in whole.extra:
        piece.extra[DENIED] = whole.extra[DENIED]
    piece.multiword_tokens = [
        token._replace(start=token.start - origin, end=token.end - origin)
        for token in multiword_tokens_in(whole, origin, end)
        if {*Token.of(whole.span(*token[:2]), token.forms).stretches} <= {*units}
    ]
    return piece
