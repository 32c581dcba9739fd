"""Multiword expression scores: PARSEME's, and the links of Schneider et al. (2014)."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean

from deepstruct.core import Document
from deepstruct.core.expressions import WEAK, connected, expressions_over, taggable
from deepstruct.core.words import sentences_of, words_of
from deepstruct.scoring.report import Counts, Report, Tally, paired

Groups = Sequence[tuple[int, ...]]


@dataclass
class _Mean(Counts):
    """The mean of each measure over several counts."""

    parts: list[Counts] = field(default_factory=list)

    @property
    def precision(self) -> float:
        return fmean(part.precision for part in self.parts)

    @property
    def recall(self) -> float:
        return fmean(part.recall for part in self.parts)

    @property
    def f1(self) -> float:
        return fmean(part.f1 for part in self.parts)


def score_expressions(gold: Iterable[Document], predicted: Iterable[Document]) -> Report:
    """Words are the gold's. Only `labelled` looks at categories, and `link` at strength."""
    whole, labelled, tokens = Tally(), Tally(), Counts()
    all_links, strong_links = Counts(recalled=0), Counts(recalled=0)
    for expected, found in paired(gold, predicted):
        words = [word for sentence in sentences_of(expected) for word in words_of(sentence)]
        sides = [expressions_over(words, document.triples) for document in (expected, found)]
        groups = [sorted({each.positions for each in side}) for side in sides]
        whole.add(*({("", group) for group in side} for side in groups))
        labelled.add(*({(label, group) for group, label in side} for side in sides))
        _add_tokens(tokens, *groups)
        sides = [taggable(side) for side in sides]
        for counts, left_out in ((all_links, None), (strong_links, WEAK)):
            linked = ([group for group, label in side if label != left_out] for side in sides)
            _add_links(counts, *map(connected, linked))
    links = _Mean(0, all_links.predicted, all_links.gold, parts=[all_links, strong_links])
    tallies = {"mwe": Tally(whole.total), "token": Tally(tokens), "link": Tally(links)}
    return Report(tallies | {"labelled": labelled}, ("link", "labelled"))


def _add_tokens(counts: Counts, gold: Groups, found: Groups) -> None:
    """The words that expressions share, when they are paired one to one so as to share most."""
    from scipy.optimize import linear_sum_assignment  # slow to import

    counts.gold += sum(map(len, gold))
    counts.predicted += sum(map(len, found))
    # Only expressions that touch can share words, which keeps the tables small in a long text.
    cluster_of = {word: cluster for cluster in connected([*gold, *found]) for word in cluster}
    clusters: dict[tuple[int, ...], tuple[list[set[int]], ...]] = defaultdict(lambda: ([], []))
    for side, groups in enumerate((gold, found)):
        for group in groups:
            clusters[cluster_of[group[0]]][side].append({*group})
    for ours, theirs in filter(all, clusters.values()):
        shared = [[len(one & other) for other in theirs] for one in ours]
        pairs = zip(*linear_sum_assignment(shared, maximize=True), strict=True)
        counts.correct += sum(shared[row][column] for row, column in pairs)


def _add_links(counts: Counts, gold: Groups, found: Groups) -> None:
    """A link joins neighbours in a group, and holds if the other side has both in one group."""

    def holding(ours: Groups, theirs: Groups) -> list[bool]:
        group_of = {word: number for number, group in enumerate(theirs) for word in group}
        links = (link for group in ours for link in pairwise(group))
        return [group_of.get(one, -1) == group_of.get(other) for one, other in links]

    right, recalled = holding(found, gold), holding(gold, found)
    counts.correct += sum(right)
    counts.predicted += len(right)
    counts.recalled = (counts.recalled or 0) + sum(recalled)
    counts.gold += len(recalled)
