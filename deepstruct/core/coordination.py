"""Coordinations as triples about their coordinator, and how they are read off a UD tree."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from deepstruct.core.document import Document, Part, Span, Triple, entity, is_unbroken
from deepstruct.core.syntax import Analysis, analyse, universal
from deepstruct.core.words import Word, sentences_of, span_of, words_of

COORDINATOR, CONJUNCT, SHARED = "coordinator", "conjunct", "shared modifier"
# Before the first conjunct, these serve all of them unless a later one has its own.
_OFTEN_SHARED = frozenset(("aux", "case", "cop", "csubj", "det", "expl", "mark", "nsubj"))
_NO_MODIFIERS = frozenset(("cc", "conj", "discourse", "parataxis", "punct"))


class Coordination(NamedTuple):
    coordinator: Span
    """It stands between the last two conjuncts."""
    conjuncts: tuple[Span, ...]
    shared: tuple[Span, ...] = ()
    """The head word of each modifier that belongs to all the conjuncts."""

    @property
    def extent(self) -> tuple[int, int]:
        return self.conjuncts[0].start, self.conjuncts[-1].end

    @property
    def is_well_formed(self) -> bool:
        parts = (*self.conjuncts[:-1], self.coordinator, *self.conjuncts[-1:])
        return len(parts) > 2 and all(one.end <= later.start for one, later in pairwise(parts))

    def crosses(self, other: "Coordination") -> bool:
        """Unless the two lie apart, or one within a conjunct of the other or between two."""
        return not (self._holds(other) or other._holds(self))

    def _holds(self, other: "Coordination") -> bool:
        start, end = other.extent
        parts = (self.coordinator, *self.conjuncts)
        return not any(start < edge < end for part in parts for edge in (part.start, part.end))

    def triples(self) -> Iterator[Triple]:
        yield entity(self.coordinator, COORDINATOR)
        yield from (Triple(self.coordinator, CONJUNCT, span) for span in self.conjuncts)
        yield from (Triple(self.coordinator, SHARED, span) for span in self.shared)


def coordinations(triples: Iterable[Triple]) -> list[Coordination]:
    """Those that the triples spell, well formed or not, in the order of their coordinators."""
    parts: dict[Span, dict[str, set[Span]]] = defaultdict(lambda: defaultdict(set))
    for each in triples:
        if each.relation in (CONJUNCT, SHARED) and is_unbroken(each.head):
            if is_unbroken(each.tail):
                parts[each.head][each.relation].add(each.tail)
    return [
        Coordination(coordinator, (*sorted(own[CONJUNCT]),), (*sorted(own[SHARED]),))
        for coordinator, own in sorted(parts.items())
        if own[CONJUNCT]
    ]


def nesting(candidates: Iterable[Coordination]) -> list[Coordination]:
    """Those that are well formed and cross no earlier one."""
    kept: list[Coordination] = []
    for each in candidates:
        if each.is_well_formed and not any(map(each.crosses, kept)):
            kept.append(each)
    return kept


def coordinations_in_tree(document: Document) -> Iterator[Coordination]:
    analyses = analyse(document.triples)
    for words in map(words_of, sentences_of(document)):
        tree = _Tree(document.text, words, analyses)
        yield from nesting(filter(None, map(tree.coordination, range(len(words)))))


class _Tree:
    """Words are their positions."""

    def __init__(self, text: str, words: Sequence[Word], analyses: Mapping[Part, Analysis]) -> None:
        self.text, self.words = text, words
        positions: dict[Part, int] = {word: at for at, word in enumerate(words)}
        self.relations = [""] * len(words)
        self.children: list[list[int]] = [[] for _ in words]
        self.graph_heads = [{positions.get(e.head) for e in analyses[w].enhanced} for w in words]
        for at, word in enumerate(words):
            if (arc := analyses[word].arc) and arc.head in positions:
                self.relations[at] = universal(arc.relation)
                self.children[positions[arc.head]].append(at)

    def coordination(self, first: int) -> Coordination | None:
        later = [child for child in self._with(first, "conj") if child > first]
        if not later or not (
            markers := [cc for cc in self._with(later[-1], "cc") if cc < later[-1]]
        ):
            return None
        own = {self.relations[child] for conjunct in later for child in self.children[conjunct]}
        shared = [
            child
            for child in self.children[first]
            if self.relations[child] not in _NO_MODIFIERS
            and (
                child > later[-1]
                or later[-1] in self.graph_heads[child]
                or (child < first and self.relations[child] in _OFTEN_SHARED - own)
            )
        ]
        opening = max((child for child in shared if child < first), default=-1)
        shared += (c for c in self.children[first] if c < opening and c not in shared)
        inner = [c for c in self.children[first] if opening < c < later[0] and c not in shared]
        conjuncts = [
            self._conjunct(first, inner),
            *(self._conjunct(c, self.children[c]) for c in later),
        ]
        return Coordination(
            self._span([markers[-1], *self._with(markers[-1], "fixed")]),
            tuple(conjuncts),
            tuple(
                self._span([c]) for c in sorted(shared) if self.relations[c] not in _NO_MODIFIERS
            ),
        )

    def _with(self, head: int, relation: str) -> list[int]:
        return [child for child in self.children[head] if self.relations[child] == relation]

    def _conjunct(self, head: int, children: Iterable[int]) -> Span:
        inside = {head}
        waiting = [child for child in children if self.relations[child] not in ("cc", "punct")]
        while waiting:
            if (word := waiting.pop()) not in inside:
                inside.add(word)
                waiting += self.children[word]
        return self._span([at for at in inside if self.relations[at] != "punct" or at == head])

    def _span(self, positions: Sequence[int]) -> Span:
        return span_of(self.text, self.words, range(min(positions), max(positions) + 1))
