"""What annotation tools share: numbered spans with relations between them, and offsets that count
in ways of their own, which differ between a tool's versions and settings."""

import logging
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

import regex

from deepstruct.core import Document, InputError, Offsets, Part, Span, Triple, entity
from deepstruct.core.document import MISALIGNED, UNTYPED
from deepstruct.core.segmentation import cut_units

log = logging.getLogger(__name__)


class Counting(NamedTuple):
    step: str
    """A pattern for what counts as one."""
    utf16: bool = False
    origin: int = 0

    def positions(self, text: str) -> list[int | None]:
        """For each offset in this counting, ours; `None` inside a character."""
        positions: list[int | None] = [0] * self.origin
        for match in regex.finditer(self.step, text, regex.DOTALL):
            positions += (match.start(), None)[: 1 + (self.utf16 and match[0] > "\uffff")]
        return [*positions, len(text)]


CODE_POINTS, UTF16, GRAPHEMES = Counting("."), Counting(".", utf16=True), Counting(r"\X")
_ONE_FOR_CRLF = Counting(r"\r\n|."), Counting(r"\r\n|.", utf16=True)
_AFTER_BYTE_ORDER_MARK = Counting(".", origin=1)


class Mark(NamedTuple):
    pieces: Sequence[Offsets]
    labels: Sequence[str]
    quote: str | None = None
    """The words that the file says are there."""


class Link(NamedTuple):
    head: Hashable
    relation: str
    tail: Hashable


def annotate(
    document: Document, marks: Mapping[Hashable, Mark], links: Iterable[Link], usual: Counting
) -> Document:
    """Add the triples, under the counting that fits most marks; the `usual` one on a tie.

    A mark that does not fit is reported and listed, and the annotation then counts as partial.
    """
    spans = _best_reading(document.text, marks, usual)
    triples = [
        entity(span, label.strip()) for key, span in spans.items() for label in marks[key].labels
    ]
    for head, relation, tail in links:
        if unknown := {head, tail} - marks.keys():
            raise InputError(
                f"relation '{relation}' names a span '{unknown.pop()}' that is missing"
            )
        if head in spans and tail in spans:
            triples.append(Triple(spans[head], relation.strip(), spans[tail]))
    document.triples = [*dict.fromkeys(triples)]
    if lost := [mark for key, mark in marks.items() if key not in spans]:
        document.extra[MISALIGNED], document.annotated = [m._asdict() for m in lost], frozenset()
    return document


def report_misaligned(place: str, document: Document) -> None:
    for mark in document.extra.get(MISALIGNED, ()):
        start, end = mark["pieces"][0][0], mark["pieces"][-1][1]
        said = f", not {mark['quote']!r:.60}" if mark["quote"] else ""
        log.warning(
            f"{place}: left out a span: {start}:{end} is {document.text[start:end]!r:.60}{said}"
        )


def _best_reading(
    text: str, marks: Mapping[Hashable, Mark], usual: Counting
) -> dict[Hashable, Span]:
    edges = {*chain(*cut_units(text))} if any(m.quote is None for m in marks.values()) else set()

    def fit(spans: dict[Hashable, Span]) -> int:
        """Without a quote, the sign of a fit is that a span cuts no word and ends in no space."""
        return sum(
            marks[key].quote is not None
            or ({span.start, span.end} <= edges and span.text == span.text.strip())
            for key, span in spans.items()
        )

    best = dict(_read(text, marks, usual))
    others = [CODE_POINTS, UTF16, GRAPHEMES, *_ONE_FOR_CRLF]
    for counting in others + [_AFTER_BYTE_ORDER_MARK] * (not edges):
        if fit(best) < len(marks):
            best = max(best, dict(_read(text, marks, counting)), key=fit)
    return best


def _read(
    text: str, marks: Mapping[Hashable, Mark], counting: Counting
) -> Iterator[tuple[Hashable, Span]]:
    positions = counting.positions(text) if marks else []
    for key, mark in marks.items():
        pieces: list[Offsets] = []
        for first, last in sorted(mark.pieces):
            start, end = (
                positions[at] if 0 <= at < len(positions) else None for at in (first, last)
            )
            if start is None or end is None or start >= end or (pieces and start < pieces[-1][1]):
                break
            adjoins = pieces and not text[pieces[-1][1] : start].strip()
            pieces.append((pieces.pop()[0] if adjoins else start, end))
        else:
            words = "".join(text[start:end] for start, end in pieces)
            if words.strip() and (mark.quote is None or _bare(words) == _bare(mark.quote)):
                yield key, Span.of(text, *pieces)


def _bare(words: str) -> str:
    """Tools quote a line break as a space, as nothing, or as a backslash and an n."""
    return "".join(words.replace("\\n", "").split())


def utf16_offsets(text: str) -> list[int]:
    return [*accumulate((1 + (letter > "\uffff") for letter in text), initial=0)]


def numbered(document: Document, gaps: bool = False) -> tuple[list[Triple], dict[Part, int]]:
    """Its entities, with one for each relation's end that has no type, and each span's index."""
    for triple in document.triples:
        ends = (triple.head, triple.tail)[: 1 if triple.is_entity else 2]
        if triple.arguments or not all(
            isinstance(end, Span) and (gaps or not end.fragments) for end in ends
        ):
            raise InputError(f"this format holds spans and relations of two, not {triple}")
    typed = {triple.head for triple in document.entities}
    untyped = (end for t in document.relations for end in (t.head, t.tail) if end not in typed)
    entities = document.entities + [entity(end, UNTYPED) for end in dict.fromkeys(untyped)]
    return entities, {triple.head: index for index, triple in enumerate(entities)}
