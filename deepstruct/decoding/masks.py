"""A grammar's patterns as the tokens that may come next.

Each way of going on is a *thread*: some tokens, and a function that gives the threads after them.
Threads are made only when reached, and never change, so the hypotheses of a beam can share them.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deepstruct.core import Argument, Label, Literal, Node, Part, Span, Triple
from deepstruct.core.patterns import Pattern, Slot
from deepstruct.models.spelling import Tokens
from deepstruct.models.transcript import (
    CLOSE,
    GAP_MARK,
    OPEN,
    SEPARATOR,
    Piece,
    Transcript,
    build_triple,
)

ANY_PLAIN = -1
"""Stands for every token that words of the model's own may have."""
_LONGEST_FREE_PART = 24


class Thread(NamedTuple):
    tokens: Tokens
    then: Callable[[int], "Iterable[Thread] | Triple"]
    """Given the last token: what may follow, or the triple that is now whole."""


Threads = Iterator[Thread]
Then = Callable[[Part], Threads]


def advance(threads: Sequence[Thread], token: int, is_plain: bool) -> list[Thread] | Triple:
    following: list[Thread] = []
    for tokens, then in threads:
        if tokens[0] == token or (is_plain and tokens[0] == ANY_PLAIN):
            if len(tokens) > 1:
                following.append(Thread(tokens[1:], then))
            elif isinstance(outcome := then(token), Triple):
                return outcome
            else:
                following += outcome
    return following


def _thread(
    tokens: Tokens, then: Callable[..., Iterable[Thread] | Triple], *given: object
) -> Thread:
    return Thread(tokens, lambda _: then(*given))


class Mask:
    def __init__(self, transcript: Transcript) -> None:
        self._transcript, self._spell = transcript, transcript.speller
        scope = transcript.scope
        self._origin = scope.unit_symbols.start
        self._starts = [symbol - self._origin for symbol in scope.starts.values()]
        self._ends = {symbol - self._origin for symbol in scope.ends.values()}
        self._spellings: dict[Part, list[Tokens]] = {}

    def triple(self, patterns: Iterable[Pattern]) -> list[Thread]:
        """The ways to open a triple."""
        return [
            _thread(self._spell(OPEN), self._slot, pattern, ())
            for pattern in patterns
            if not any(slot.is_empty for slot in pattern[:3])
            and self._spans_due(pattern, 0) <= len(self._starts)
        ]

    def _slot(self, pattern: Pattern, parts: tuple[Part, ...]) -> Threads:
        """The head, relation or tail, whichever is due after `parts`."""

        def then(part: Part) -> Threads:
            if len(parts) < 2:
                yield _thread(self._spell(SEPARATOR), self._slot, pattern, (*parts, part))
            else:
                yield from self._further(pattern, (*parts, part), (), 0)

        taken = self._taken(pattern, parts)
        return self._part(
            pattern[:3][len(parts)], taken, self._spans_due(pattern, len(parts) + 1), then
        )

    def _further(
        self, pattern: Pattern, parts: tuple[Part, ...], arguments: tuple[Argument, ...], due: int
    ) -> Threads:
        """The end of the triple, or one of its further arguments from the `due` one on."""
        yield _thread(self._spell(CLOSE), build_triple, *parts, *arguments)
        taken = self._taken(pattern, (*parts, *(part for _, part in arguments)))

        def then(index: int, part: Part) -> Threads:
            added = (*arguments, Argument(pattern.further[index][0], part))
            return self._further(pattern, parts, added, index + 1)

        offered = set()
        for index, (role, slot) in enumerate(pattern.further[due:], due):
            threads = [] if role in offered else [*self._part(slot, taken, 0, partial(then, index))]
            offered.add(role)
            if threads:
                yield _thread(self._transcript.role(role), iter, threads)

    def _part(self, slot: Slot, taken: frozenset[int], spare: int, then: Then) -> Threads:
        """A slot's parts that have no unit that is `taken`, and leave room for `spare` spans."""
        for part in slot.parts:
            if not taken or taken.isdisjoint(self._units(part)):
                if part not in self._spellings:
                    self._spellings[part] = self._transcript.spellings(part)
                yield from (_thread(tokens, then, part) for tokens in self._spellings[part])
        if slot.starts:
            span = _SpanWriter(self, slot.gaps, taken, spare, then)
            yield from span.open((symbol - self._origin for symbol in slot.starts), [])
        if slot.free:
            opening, closing = ('"', '"') if slot.free is Literal else ("[", "]")
            yield _thread(self._spell(f" {opening}"), self._free, slot.free, closing, then, ())
        if slot.free is Label:
            yield from self._free(Label, "", then, ())

    def _free(
        self, kind: type[Label | Literal], closing: str, then: Then, tokens: Tokens
    ) -> Threads:
        def extended(before: Tokens, token: int) -> Threads:
            return self._free(kind, closing, then, (*before, token))

        if len(tokens) < _LONGEST_FREE_PART:
            yield Thread((ANY_PLAIN,), partial(extended, tokens))
            for space in self._spell.vocabulary.spaces:
                yield Thread((space, ANY_PLAIN), partial(extended, (*tokens, space)))
        if tokens:
            part = kind(self._spell.read(tokens).strip())
            yield from [_thread(self._spell(closing), then, part)] if closing else then(part)

    def _spans_due(self, pattern: Pattern, filled: int) -> int:
        """How many slots are still to come that need a free unit."""
        slots = pattern[:3][filled:] if pattern.apart else ()
        return sum(not (slot.parts or slot.free) for slot in slots)

    def _taken(self, pattern: Pattern, parts: Iterable[Part]) -> frozenset[int]:
        return frozenset(unit for part in parts if pattern.apart for unit in self._units(part))

    def _units(self, part: Part) -> Iterator[int]:
        if isinstance(part, Span | Node):
            for first, last in self._transcript.pieces(part):
                yield from range(first, last + 1)


class _SpanWriter(NamedTuple):
    """Any span, unit by unit."""

    mask: Mask
    gaps: bool
    taken: frozenset[int]
    spare: int
    then: Then

    def open(self, starts: Iterable[int], pieces: list[Piece]) -> Threads:
        unit = self.mask._transcript.unit
        free = self._free_starts(pieces)
        if len(free) > self.spare:
            for start in starts:
                if start not in self.taken:
                    yield _thread(unit(start, True), self._after, pieces, start, start)

    def _after(self, earlier: list[Piece], first: int, last: int) -> Threads:
        transcript, pieces = self.mask._transcript, [*earlier, (first, last)]
        free = self._free_starts(pieces)
        in_word, has_room = last not in self.mask._ends, len(free) > self.spare
        if in_word or (has_room and last + 1 in free):
            yield _thread(transcript.unit(last + 1, False), self._after, earlier, first, last + 1)
        if in_word:
            return
        later = [start for start in self.mask._starts if start > last][1:] if self.gaps else []
        later = [start for start in later if start in free]

        def endings() -> Threads:
            yield from self.then(transcript.part(pieces))
            if has_room and later:
                yield _thread(transcript.speller(GAP_MARK), self.open, later, pieces)

        # With no mark, it is the first occurrence that is allowed here.
        yield from endings()
        if mark := transcript.mark(first, last):
            yield _thread(mark, endings)

    def _free_starts(self, pieces: list[Piece]) -> set[int]:
        own = (unit for first, last in pieces for unit in range(first, last + 1))
        return set(self.mask._starts).difference(self.taken, own)
