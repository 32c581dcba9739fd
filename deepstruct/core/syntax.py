"""Universal Dependencies as triples, and those triples gathered word by word."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from deepstruct.core.document import Label, Literal, Node, Part, Span, Triple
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

_TAG_SLOTS = {LEMMA: "lemma", PART_OF_SPEECH: "part_of_speech", FEATURES: "features"}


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
    return _slot(triple) is not None


def is_arc(triple: Triple) -> bool:
    return _slot(triple) == "arc"


def has_tree(triples: Iterable[Triple]) -> bool:
    return any(triple.tail == ROOT and not triple.is_entity for triple in triples)


def _slot(triple: Triple) -> str | None:
    """The field of an `Analysis` that a triple fills."""
    relation, tail = triple.relation, triple.tail
    if triple.predicate or triple.arguments or not _may_be_word(triple.head):
        return None
    if relation in _TAG_SLOTS and isinstance(tail, Label | Literal):
        return _TAG_SLOTS[relation]
    if not (_may_be_word(tail) or tail == ROOT):
        return None
    if " " not in relation:
        return "arc"
    if relation == FOLLOWS:
        return "follows"
    return None if " " in relation.removeprefix(ENHANCED) else "enhanced"


def _may_be_word(part: Part) -> bool:
    return not part.fragments if isinstance(part, Span) else isinstance(part, Node)


def analyse(triples: Iterable[Triple]) -> defaultdict[Part, Analysis]:
    """The analysis of each word. Triples that are no syntax are passed over."""
    analyses: defaultdict[Part, Analysis] = defaultdict(Analysis)
    for triple in triples:
        if not (slot := _slot(triple)):
            continue
        analysis, relation, tail = analyses[triple.head], triple.relation, triple.tail
        if slot == "enhanced":
            analysis.enhanced.append(Arc(tail, relation.removeprefix(ENHANCED)))
            continue
        value = Arc(tail, relation) if slot == "arc" else tail if slot == "follows" else tail.text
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
