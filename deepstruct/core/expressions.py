"""Multiword expressions as triples: (had ... surgery; instance of; strong expression)."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from deepstruct.core.document import Argument, Node, Offsets, Span, Triple, entity
from deepstruct.core.words import Word, offsets_of, span_of

STRONG, WEAK, HEADLESS = "strong expression", "weak expression", "headless expression"
_WITHOUT = "without"


class Expression(NamedTuple):
    positions: tuple[int, ...]
    """Of its words, in order and counted from 0."""
    label: str

    def triple(self, text: str, words: Sequence[Word]) -> Triple:
        """A span cannot cover just *in* of the token *im*, so an argument names what to leave."""
        span = span_of(text, words, self.positions)
        others = (words[at] for at in _covered(span.pieces, words) if at not in self.positions)
        left_out = tuple(Argument(_WITHOUT, word) for word in others)
        return replace(entity(span, self.label), arguments=left_out)


def expressions_over(words: Sequence[Word], triples: Iterable[Triple]) -> list[Expression]:
    """Those of the triples that lie over any of the words, in text order."""
    found = set()
    for triple in triples:
        span = triple.head.anchor if isinstance(triple.head, Node) else triple.head
        if triple.is_entity and isinstance(span, Span):
            left_out = {part for role, part in triple.arguments if role == _WITHOUT}
            positions = tuple(
                at for at in _covered(span.pieces, words) if words[at] not in left_out
            )
            if positions:
                found.add(Expression(positions, triple.label))
    return sorted(found)


def _covered(pieces: Iterable[Offsets], words: Sequence[Word]) -> list[int]:
    return sorted({
        position
        for start, end in pieces
        for position in range(
            bisect_right(words, start, key=lambda word: offsets_of(word)[1]),
            bisect_left(words, end, key=lambda word: offsets_of(word)[0]),
        )
    })  # fmt: skip


def connected(groups: Iterable[Iterable[int]]) -> list[tuple[int, ...]]:
    """The groups, with those that share a member made one, in order."""
    group_of: dict[int, set[int]] = {}
    for members in groups:
        merged = {other for member in members for other in group_of.get(member, [member])}
        group_of.update(dict.fromkeys(merged, merged))
    return sorted(tuple(sorted(group)) for at, group in group_of.items() if at == min(group))


def taggable(expressions: Sequence[Expression]) -> list[Expression]:
    """Those that STREUSLE's tags can hold, which its link score is over: no expression with a gap
    inside another's gap, and no weak one that lies only partly in a gap."""
    kept = []
    in_gap: set[int] = set()
    for expression in sorted(expressions, key=lambda each: (each.label == WEAK, each)):
        words = {*expression.positions}
        gaps = [range(a + 1, b) for a, b in pairwise(expression.positions) if b > a + 1]
        nested = any(gap.start - 1 in in_gap for gap in gaps)
        if not nested and not (expression.label == WEAK and words & in_gap and words - in_gap):
            kept.append(expression)
            in_gap.update(*gaps)
    return kept
