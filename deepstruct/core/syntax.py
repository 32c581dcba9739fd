"""Universal Dependencies as triples, and those triples gathered word by word."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from deepstruct.core.document import Label, Literal, Node, Part, Triple, is_unbroken
from deepstruct.core.errors import InputError
from deepstruct.core.expressions import connected
from deepstruct.core.words import Word

LEMMA, PART_OF_SPEECH, FEATURES = "lemma", "part of speech", "features"
FOLLOWS = "comes after"
ENHANCED = "enhanced "
ROOT = Label("root")
FLAT = "flat"
BEGINS, INSIDE, OUTSIDE = "B", "I", "O"
"""How a word lies to the spans of headless expressions."""


class Arc(NamedTuple):
    head: Part
    """A word, an empty node or `ROOT`."""
    relation: str


@dataclass(slots=True)
class Analysis:
    """What is said of one word or empty node. `None` is "not annotated"."""

    lemma: str | None = None
    part_of_speech: str | None = None
    features: str | None = None
    arc: Arc | None = None
    enhanced: list[Arc] = field(default_factory=list)
    follows: Part | None = None
    """For an empty node, the word before it, or `ROOT` at the start of a sentence."""

    def triples(self, word: Word) -> Iterator[Triple]:
        if self.follows:
            yield Triple(word, FOLLOWS, self.follows)
        if self.arc:
            yield Triple(word, self.arc.relation, self.arc.head)
        if self.part_of_speech:
            yield Triple(word, PART_OF_SPEECH, Label(self.part_of_speech))
        if self.lemma:
            yield Triple(word, LEMMA, Literal(self.lemma))
        if self.features:
            yield Triple(word, FEATURES, Label(self.features))
        for head, relation in self.enhanced:
            yield Triple(word, ENHANCED + relation, head)


def universal(relation: str) -> str:
    """A relation without its subtypes."""
    return relation.partition(":")[0]


def is_syntax(triple: Triple) -> bool:
    """Whether a triple has one of the shapes that `Analysis.triples` gives."""
    if triple.predicate or triple.arguments or not _may_be_word(triple.head):
        return False
    if triple.tail == ROOT or _may_be_word(triple.tail):
        return triple.relation == FOLLOWS or " " not in triple.relation.removeprefix(ENHANCED)
    return triple.relation in (LEMMA, PART_OF_SPEECH, FEATURES)


def has_tree(triples: Iterable[Triple]) -> bool:
    return any(triple.tail == ROOT and not triple.is_entity for triple in triples)


def _may_be_word(part: Part) -> bool:
    return isinstance(part, Node) or is_unbroken(part)


def analyse(triples: Iterable[Triple]) -> defaultdict[Part, Analysis]:
    """The analysis of each word. Triples that are no syntax are passed over."""
    analyses: defaultdict[Part, Analysis] = defaultdict(Analysis)
    for triple in filter(is_syntax, triples):
        analysis, relation, tail = analyses[triple.head], triple.relation, triple.tail
        if relation.startswith(ENHANCED):
            analysis.enhanced.append(Arc(tail, relation.removeprefix(ENHANCED)))
            continue
        value: object
        if relation == FOLLOWS:
            slot, value = "follows", tail
        elif tail == ROOT or _may_be_word(tail):
            slot, value = "arc", Arc(tail, relation)
        else:
            slot, value = relation.replace(" ", "_"), tail.text
        if getattr(analysis, slot) not in (None, value):
            raise InputError(f"{triple} contradicts an earlier triple about that word")
        setattr(analysis, slot, value)
    return analyses


def headless_expressions(
    words: Sequence[Word], analyses: Mapping[Part, Analysis]
) -> list[tuple[int, ...]]:
    """The positions of each group of words that `flat` arcs hold together, in text order."""
    positions: dict[Part, int] = {word: position for position, word in enumerate(words)}
    arcs = ((at, analyses[word].arc) for at, word in enumerate(words) if word in analyses)
    return connected(
        (position, positions[arc.head])
        for position, arc in arcs
        if arc and universal(arc.relation) == FLAT and arc.head in positions
    )
