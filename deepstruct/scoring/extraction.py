"""Entity and relation scores. docs/results.md defines each one."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence, Set

from deepstruct.core import Document, Part, Triple
from deepstruct.scoring.report import Item, Report, Tally, paired


def score_entities(gold: Iterable[Document], predicted: Iterable[Document]) -> Report:
    tally = Tally()
    for expected, found in paired(gold, predicted):
        tally.add(_entities(expected.entities), _entities(_judged(found.entities, expected)))
    return Report({"entity": tally}, ("entity",))


def score_entities_and_relations(
    gold: Iterable[Document], predicted: Iterable[Document], symmetric: Set[str] = frozenset()
) -> Report:
    tallies = {name: Tally() for name in ("entity", "relation", "relation_untyped", "lenient")}
    for expected, found in paired(gold, predicted):
        tallies["entity"].add(
            _entities(expected.entities), _entities(_judged(found.entities, expected))
        )
        judged = _judged(found.relations, expected)
        # An end that the gold leaves untyped cannot have the wrong type.
        typed = {triple.head for triple in expected.entities}
        ends: dict[str, Sequence[Callable[[Part], Hashable]]] = {
            "relation": (_with_types(expected, typed), _with_types(found, typed)),
            "relation_untyped": (lambda part: part,) * 2,
            "lenient": (lambda part: part.text.lower(),) * 2,
        }
        for name, (gold_end, found_end) in ends.items():
            tallies[name].add(
                _relations(expected.relations, gold_end, symmetric),
                _relations(judged, found_end, symmetric),
            )
    headline = ("entity", "relation") if tallies["entity"].total.gold else ("relation",)
    return Report(tallies, headline)


def _judged(triples: Iterable[Triple], gold: Document) -> list[Triple]:
    """The predictions that the gold shows to be right or wrong; it is silent on the rest."""

    def place(triple: Triple) -> Hashable:
        return triple.head if triple.is_entity else frozenset((triple.head, triple.tail))

    marked = set(map(place, gold.triples))
    return [each for each in triples if gold.is_exhaustive(each.label) or place(each) in marked]


def _entities(triples: Iterable[Triple]) -> set[Item]:
    return {(triple.label, triple.head) for triple in triples}


def _with_types(document: Document, typed: Set[Part]) -> Callable[[Part], Hashable]:
    types = defaultdict(set)
    for triple in document.entities:
        if triple.head in typed:
            types[triple.head].add(triple.label)
    return lambda part: (part, frozenset(types[part]))


def _relations(
    triples: Iterable[Triple], end: Callable[[Part], Hashable], symmetric: Set[str]
) -> set[Item]:
    items: set[Item] = set()
    for triple in triples:
        ends = (end(triple.head), end(triple.tail))
        items.add((triple.relation, frozenset(ends) if triple.relation in symmetric else ends))
    return items
