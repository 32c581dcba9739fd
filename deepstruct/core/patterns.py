"""The shapes that the next triple may have, for a model that writes its triples as text."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from deepstruct.core.document import Label, Literal, Part


class Slot(NamedTuple):
    """What one part of a triple may be."""

    parts: Sequence[Part] = ()
    starts: Sequence[int] = ()
    """Or any span that starts at one of these units."""
    gaps: bool = False
    """Whether such a span may have gaps."""
    free: type[Label] | type[Literal] | None = None
    """Or any words of the model's own, as a part of this kind."""

    @classmethod
    def naming(cls, names: Iterable[str]) -> "Slot":
        return cls(_labels(tuple(names)))

    @property
    def is_empty(self) -> bool:
        return not (self.parts or self.starts or self.free)


@lru_cache(maxsize=1024)
def _labels(names: tuple[str, ...]) -> tuple[Label, ...]:
    return tuple(map(Label, names))


class Pattern(NamedTuple):
    head: Slot
    relation: Slot
    tail: Slot
    further: Sequence[tuple[str, Slot]] = ()
    """The roles and slots of further arguments. Any may be left out; the rest keep this order."""
    apart: bool = False
    """Whether the spans of one triple must not overlap."""


class Next(NamedTuple):
    patterns: Sequence[Pattern]
    may_end: bool = True
