"""The scores of SemEval-2016 Task 9 for semantic graphs. Arcs of punctuation do not count."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

from deepstruct.core import Document, Triple
from deepstruct.scoring.report import Item, Report, Tally, paired


def score_graphs(gold: Iterable[Document], predicted: Iterable[Document]) -> Report:
    tallies = {name: Tally() for name in ("labelled", "unlabelled", "multi_head")}
    for documents in paired(gold, predicted):
        sides = [[*filter(_counts, each.triples)] for each in documents]
        heads = [Counter(arc.head for arc in arcs) for arcs in sides]
        several = {word for counts in heads for word, count in counts.items() if count > 1}
        tallies["labelled"].add(*map(_items, sides))
        tallies["unlabelled"].add(*({("", item) for _, item in _items(arcs)} for arcs in sides))
        tallies["multi_head"].add(*(_items(a for a in arcs if a.head in several) for arcs in sides))
    return Report(tallies, ("labelled",))


def _counts(arc: Triple) -> bool:
    return not all(unicodedata.category(letter).startswith("P") for letter in arc.head.text)


def _items(arcs: Iterable[Triple]) -> set[Item]:
    return {(arc.relation, (arc.head, arc.tail)) for arc in arcs}
