"""What there is to draw of a document, whatever it is drawn on."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import count, pairwise
from typing import Literal, NamedTuple

from deepstruct.core import Document, Node, Part, Span, Triple
from deepstruct.core.syntax import ENHANCED, PART_OF_SPEECH, ROOT, has_tree
from deepstruct.core.tuples import wording
from deepstruct.core.words import Word, sentences_of, words_of
from deepstruct.scoring.report import paired

Verdict = Literal["", "wrong", "missed"]


class Shown(NamedTuple):
    triple: Triple
    verdict: Verdict = ""
    number: int = 0
    """For a span with gaps, which tells its pieces from another's."""

    @property
    def label(self) -> str:
        return f"{self.triple.label} {self.number}" if self.number else self.triple.label

    @property
    def cells(self) -> tuple[str, str, str]:
        triple = self.triple
        further = "".join(f"; {role}: {wording(part)}" for role, part in triple.arguments)
        return wording(triple.head), triple.relation, wording(triple.tail) + further

    @property
    def score(self) -> str:
        return "" if self.triple.score is None else f"{self.triple.score:.2f}"


class Stretch(NamedTuple):
    """Text that no edge of a mark cuts."""

    text: str
    opened: list[Shown]
    within: list[Shown]
    closed: list[Shown]


@dataclass
class Tree:
    words: list[Word]
    arcs: list[Shown] = field(default_factory=list)
    tags: dict[Part, list[Shown]] = field(default_factory=lambda: defaultdict(list))


@dataclass
class Scene:
    document: Document
    marks: list[Shown]
    links: list[Shown]
    trees: list[Tree]
    mistakes: int

    @classmethod
    def of(
        cls, document: Document, gold: Document | None = None, symmetric: Collection[str] = ()
    ) -> "Scene":
        shown = [*_judged(document, gold, symmetric)] if gold else [*map(Shown, document.triples)]
        parsed = [each for each in (document, gold) if each and has_tree(each.triples)]
        trees = [Tree(words_of(tokens)) for each in parsed[:1] for tokens in sentences_of(each)]
        tree_of: dict[Part, Tree] = {word: tree for tree in trees for word in tree.words}
        basic, numbers = {each.triple for each in shown}, count(1)
        scene = cls(document, [], [], trees, sum(bool(each.verdict) for each in shown))
        for each in shown:
            triple = each.triple
            tree = tree_of.get(triple.head)
            plain = Triple(triple.head, triple.relation.removeprefix(ENHANCED), triple.tail)
            if triple.is_entity and isinstance(triple.head, Span):
                scene.marks.append(
                    each._replace(number=next(numbers)) if triple.head.fragments else each
                )
            elif tree and (triple.tail == ROOT or tree_of.get(triple.tail) is tree):
                if each.verdict or plain == triple or plain not in basic:
                    tree.arcs.append(each)
            elif not tree or isinstance(triple.tail, Span | Node):
                scene.links.append(each)
            elif each.verdict or triple.relation == PART_OF_SPEECH:
                tree.tags[triple.head].append(each)
        return scene

    def stretches(self) -> Iterator[Stretch]:
        text = self.document.text
        opening: dict[int, list[Shown]] = defaultdict(list)
        closing: dict[int, list[Shown]] = defaultdict(list)
        pieces = [(piece, m) for m in self.marks for piece in next(m.triple.spans()).pieces]
        for (start, end), mark in sorted(pieces, key=lambda each: (each[0][0], -each[0][1])):
            opening[start].append(mark)
            closing[end].insert(0, mark)
        within: list[Shown] = []
        for start, end in pairwise(sorted({0, len(text), *opening, *closing})):
            within = [mark for mark in within if mark not in closing[start]] + opening[start]
            yield Stretch(text[start:end], opening[start], within, closing[end])


def _judged(predicted: Document, gold: Document, symmetric: Collection[str]) -> Iterator[Shown]:
    next(paired([gold], [predicted]))

    def key(triple: Triple) -> object:
        either_way = triple.relation in symmetric
        return (triple.relation, frozenset((triple.head, triple.tail))) if either_way else triple

    wanted, found = ({*map(key, each.triples)} for each in (gold, predicted))
    for triple in predicted.triples:
        wrong = key(triple) not in wanted and gold.is_exhaustive(triple.label)
        yield Shown(triple, "wrong" if wrong else "")
    yield from (Shown(triple, "missed") for triple in gold.triples if key(triple) not in found)
