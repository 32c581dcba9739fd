"""A text and the triples over it. Offsets count code points, and the end is excluded."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple, TypeGuard

from deepstruct.core.errors import InputError

if TYPE_CHECKING:
    from networkx import MultiDiGraph
    from pandas import DataFrame

INSTANCE_OF = "instance of"
UNTYPED = "entity"
"""The type of an entity that is marked, but has none."""
PREDICATE = "predicate"
"""The type of a word that has semantic roles."""
INTENT, DISFLUENCY = "intent", "disfluency"
MALFORMED = "malformed_triples"
"""The extra field that lists what a model wrote without its grammar, and was no valid triple."""
MISALIGNED = "misaligned_spans"
"""The extra field that lists the spans of an annotation tool's file that do not fit its text."""
UNREADABLE = "unreadable"
"""The extra field that gives the offsets of sentences in a script that the model cannot read."""
DENIED = "denied"
"""The extra field that lists relations which a training text speaks of, but does not assert."""

Offsets = tuple[int, int]


@dataclass(frozen=True, slots=True, order=True)
class Span:
    """A stretch of the text. `text` is always `document.text[start:end]`, gaps included."""

    start: int
    end: int
    text: str
    fragments: tuple[Offsets, ...] = ()
    """The pieces of a span that has gaps; empty otherwise."""

    @classmethod
    def of(cls, text: str, *pieces: Offsets) -> "Span":
        """The span of `text` made of these pieces, which are checked."""
        check_offsets(pieces, len(text))
        start, end = pieces[0][0], pieces[-1][1]
        return cls(start, end, text[start:end], pieces if len(pieces) > 1 else ())

    @property
    def pieces(self) -> tuple[Offsets, ...]:
        return self.fragments or ((self.start, self.end),)


@dataclass(frozen=True, slots=True)
class Label:
    """A name from the schema."""

    text: str


@dataclass(frozen=True, slots=True)
class Literal:
    """Free text that need not occur in the document."""

    text: str


@dataclass(frozen=True, slots=True)
class Node:
    """A word with no offsets of its own: the `ordinal`-th one at `anchor`, such as *de* in *du*."""

    anchor: Span
    ordinal: int
    text: str


Part = Span | Label | Literal | Node


def is_unbroken(part: Part) -> TypeGuard[Span]:
    return isinstance(part, Span) and not part.fragments


class Argument(NamedTuple):
    role: str
    part: Part


@dataclass(frozen=True, slots=True)
class Triple:
    """One statement. Triples that differ only in `score` are equal."""

    head: Part
    relation: str
    tail: Part
    predicate: Span | None = None
    """Where the relation stands in the text, when it is not a label."""
    arguments: tuple[Argument, ...] = ()
    score: float | None = field(default=None, compare=False)

    @property
    def label(self) -> str:
        """The schema's name for this statement: an entity's type, or else the relation."""
        return self.tail.text if self.is_entity else self.relation

    @property
    def is_entity(self) -> bool:
        return self.relation == INSTANCE_OF and isinstance(self.tail, Label)

    def spans(self) -> Iterator[Span]:
        for part in (self.head, self.predicate, self.tail, *(part for _, part in self.arguments)):
            if isinstance(part, Span):
                yield part
            elif isinstance(part, Node):
                yield part.anchor

    def scored(self, score: float) -> "Triple":
        return Triple(self.head, self.relation, self.tail, self.predicate, self.arguments, score)

    def map_spans(self, change: Callable[[Span], Span]) -> "Triple":
        def changed(part: Part) -> Part:
            if isinstance(part, Node):
                return replace(part, anchor=change(part.anchor))
            return change(part) if isinstance(part, Span) else part

        return Triple(
            changed(self.head),
            self.relation,
            changed(self.tail),
            self.predicate and change(self.predicate),
            tuple(Argument(role, changed(part)) for role, part in self.arguments),
            self.score,
        )

    def __str__(self) -> str:
        """For reading. `linearize` gives the form that can be parsed back."""
        further = (f"{role} = {part.text}" for role, part in self.arguments)
        return f"({'; '.join((self.head.text, self.relation, self.tail.text, *further))})"


def entity(span: Part, label: str, score: float | None = None) -> Triple:
    return Triple(span, INSTANCE_OF, Label(label), score=score)


class MultiwordToken(NamedTuple):
    """A stretch of text that stands for several words, such as *don't* or *du*."""

    start: int
    end: int
    forms: tuple[str, ...]


@dataclass(slots=True)
class Document:
    text: str
    triples: list[Triple] = field(default_factory=list)
    id: str | int | None = None
    words: Sequence[Offsets] | None = None
    sentences: Sequence[Offsets] | None = None
    annotated: frozenset[str] | None = None
    """The labels that are marked exhaustively here. `None` means all of them."""
    extra: dict[str, Any] = field(default_factory=dict)
    """The user's other fields, carried from input to output."""
    multiword_tokens: Sequence[MultiwordToken] = ()
    """In text order. `words` has the forms of one that they spell, and any other one whole."""

    @property
    def entities(self) -> list[Triple]:
        return [triple for triple in self.triples if triple.is_entity]

    @property
    def relations(self) -> list[Triple]:
        return [triple for triple in self.triples if not triple.is_entity]

    def span(self, start: int, end: int) -> Span:
        return Span.of(self.text, (start, end))

    def is_exhaustive(self, label: str) -> bool:
        """Whether the absence of `label` means "nothing here" rather than "not annotated"."""
        return self.annotated is None or label in self.annotated

    def scoring_at_least(self, threshold: float) -> "Document":
        """A copy without the triples that score less. One with no score stays."""
        sure = [each for each in self.triples if each.score is None or each.score >= threshold]
        return replace(self, triples=sure)

    # These lie above this module, and their libraries are slow to import.

    def to_rows(self) -> list[dict[str, Any]]:
        """Its triples as flat rows, all with the same keys."""
        from deepstruct.core.tables import rows_of

        return rows_of(self)

    def to_pandas(self) -> "DataFrame":
        from deepstruct.core.tables import frame_of

        return frame_of(self)

    def to_networkx(self) -> "MultiDiGraph[Any]":
        """A node for each mention, with its types, and an edge for each other triple."""
        from deepstruct.core.tables import graph_of

        return graph_of(self)

    def _repr_html_(self) -> str:
        from deepstruct.viewing import Picture

        return Picture(self).html


def runs(indices: Iterable[int]) -> list[tuple[int, int]]:
    """The start and stop of each run of consecutive numbers."""
    chosen = set(indices)
    starts = sorted(index for index in chosen if index - 1 not in chosen)
    stops = sorted(index + 1 for index in chosen if index + 1 not in chosen)
    return list(zip(starts, stops, strict=True))


def check_offsets(pieces: Sequence[Offsets], length: int) -> None:
    """Require non-empty stretches of a text of `length`, in order and without overlap."""
    for start, end in pieces:
        if not 0 <= start < end <= length:
            raise InputError(f"offsets {start}:{end} are no stretch of a {length}-character text")
    for (start, end), (next_start, next_end) in pairwise(pieces):
        if next_start < end:
            raise InputError(
                f"offsets {start}:{end} and {next_start}:{next_end} overlap or are out of order"
            )
