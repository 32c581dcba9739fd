"""Entity, relation and disfluency scores. docs/results.md defines each one."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence, Set

from deepstruct.core import Document, Part, Triple
from deepstruct.core.document import DISFLUENCY
from deepstruct.core.segmentation import cut_units
from deepstruct.scoring.report import Item, Report, Tally, paired


def score_entities(gold: Iterable[Document], predicted: Iterable[Document]) -> Report:
    tally = Tally()
    for expected, found in paired(gold, predicted):
        tally.add(entity_items(expected.entities), entity_items(_judged(found.entities, expected)))
    return Report({"entity": tally}, ("entity",))


def score_entities_and_relations(
    gold: Iterable[Document], predicted: Iterable[Document], symmetric: Set[str] = frozenset()
) -> Report:
    tallies = {name: Tally() for name in ("entity", "relation", "relation_untyped", "lenient")}
    for expected, found in paired(gold, predicted):
        tallies["entity"].add(
            entity_items(expected.entities), entity_items(_judged(found.entities, expected))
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
                relation_items(expected.relations, gold_end, symmetric),
                relation_items(judged, found_end, symmetric),
            )
    headline = ("entity", "relation") if tallies["entity"].total.gold else ("relation",)
    return Report(tallies, headline)


def _judged(triples: Iterable[Triple], gold: Document) -> list[Triple]:
    """The predictions that the gold shows to be right or wrong; it is silent on the rest."""

    def place(triple: Triple) -> Hashable:
        return triple.head if triple.is_entity else frozenset((triple.head, triple.tail))

    marked = set(map(place, gold.triples))
    return [each for each in triples if gold.is_exhaustive(each.label) or place(each) in marked]


def entity_items(triples: Iterable[Triple]) -> set[Item]:
    return {(triple.label, triple.head) for triple in triples}


def _with_types(document: Document, typed: Set[Part]) -> Callable[[Part], Hashable]:
    types = defaultdict(set)
    for triple in document.entities:
        if triple.head in typed:
            types[triple.head].add(triple.label)
    return lambda part: (part, frozenset(types[part]))


def relation_items(
    triples: Iterable[Triple], end: Callable[[Part], Hashable], symmetric: Set[str]
) -> set[Item]:
    items: set[Item] = set()
    for triple in triples:
        ends = (end(triple.head), end(triple.tail))
        items.add((triple.relation, frozenset(ends) if triple.relation in symmetric else ends))
    return items


def score_disfluency(gold: Iterable[Document], predicted: Iterable[Document]) -> Report:
    """Over the words, punctuation aside, of the documents that are annotated."""
    tally = Tally()
    for expected, found in paired(gold, predicted):
        if expected.is_exhaustive(DISFLUENCY):
            text = expected.text
            words = expected.words or cut_units(text)
            starts = {start for start, end in words if any(map(str.isalnum, text[start:end]))}
            tally.add(*(_covered(each, starts) for each in (expected, found)))
    return Report({"word": tally}, ("word",))


def _covered(document: Document, offsets: Set[int]) -> set[Item]:
    pieces = (piece for each in document.entities for span in each.spans() for piece in span.pieces)
    return {(DISFLUENCY, at) for piece in pieces for at in range(*piece) if at in offsets}
