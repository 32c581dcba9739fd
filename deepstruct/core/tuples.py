"""Open IE's n-ary tuples as triples: (first argument; relation; second argument; further ones)."""

from collections.abc import Sequence

from deepstruct.core.document import Argument, Literal, Part, Span, Triple

ARGUMENT = "argument"
FACT = "fact"
"""The role that tells which of BenchIE's facts a triple is one wording of."""
_MISSING = Literal("")


def open_tuple(
    relation: str, predicate: Span | None, parts: Sequence[Part], score: float | None = None
) -> Triple:
    head, tail, *further = list(parts) + [_MISSING] * (2 - len(parts))
    arguments = tuple(Argument(ARGUMENT, part) for part in further)
    return Triple(head, relation, tail, predicate, arguments, score)


def tuple_parts(triple: Triple) -> list[Part]:
    parts = [triple.head, triple.tail, *(part for role, part in triple.arguments if role != FACT)]
    while parts and parts[-1] == _MISSING:
        parts.pop()
    return parts


def wording(part: Part) -> str:
    """A part's text without its gaps."""
    if isinstance(part, Span) and part.fragments:
        return " ".join(part.text[a - part.start : b - part.start] for a, b in part.fragments)
    return part.text
