"""Writing a span that may have gaps, piece by piece."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from deepstruct.core import Part, Span
from deepstruct.core.grammar import STOP, Choice, Scope, Step, Writing, ask


class Written(NamedTuple):
    edges: tuple[int, ...]
    """The first and last unit of each piece in turn."""
    probability: float

    def span(self, scope: Scope) -> Span:
        pieces = map(scope.span, self.edges[::2], self.edges[1::2])
        return Span.of(scope.text, *((piece.start, piece.end) for piece in pieces))


def write_pieces(scope: Scope, first: Choice, end_role: str, gap_role: str) -> Writing[Written]:
    """From its first unit: the end of each piece, and where the next starts if there is one."""
    starts = list(scope.starts.values())
    edges: tuple[int, ...] = ()
    piece, probability = first, 1.0
    while True:
        probability *= piece.probability
        if piece.symbol == STOP:
            return Written(edges, probability)
        options = scope.ends_from(piece.symbol)
        last = yield from ask(Step(end_role, options, (piece.symbol, first.symbol)))
        edges, probability = (*edges, piece.symbol, last.symbol), probability * last.probability
        beyond_gap = starts[bisect_right(starts, last.symbol) + 1 :]
        piece = yield from ask(Step(gap_role, [*beyond_gap, STOP], (last.symbol, first.symbol)))


def edges_of(scope: Scope, part: Part | None) -> Sequence[int]:
    """What `write_pieces` would give for a part; nothing if it is no span that it can write."""
    edges: list[int] = []
    for start, end in part.pieces if isinstance(part, Span) else ():
        if start not in scope.starts or end not in scope.ends:
            return []
        if edges and scope.starts[start] == edges[-1] + 1:  # only spaces lie between
            edges[-1] = scope.ends[end]
        else:
            edges += scope.starts[start], scope.ends[end]
    return edges


def units_in(edges: Sequence[int]) -> set[int]:
    return {
        *chain.from_iterable(range(a, b + 1) for a, b in zip(edges[::2], edges[1::2], strict=True))
    }
