"""Entity, relation and disfluency scores. docs/results.md defines each one."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence, Set

from deepstruct.core import Document, Part, Triple
from deepstruct.core.document import DISFLUENCY
from deepstruct.core.segmentation import cut_units
from deepstruct.scoring.calibration import Calibration
from deepstruct.scoring.report import Item, Report, Tally, paired


def score_entities(gold: Iterable[Document], predicted: Iterable[Document]) -> Report:
    tally, calibration = Tally(), Calibration()
    for expected, found in paired(gold, predicted):
        _add_entities(expected, found, tally, calibration)
    return Report({"entity": tally}, ("entity",), calibration.figure("entity"))


def _add_entities(gold: Document, found: Document, tally: Tally, calibration: Calibration) -> None:
    wanted, judged = entity_items(gold.entities), _judged(found.entities, gold)
    tally.add(wanted, entity_items(judged))
    calibration.add((each.score, entity_items([each]) <= wanted) for each in judged)


def score_entities_and_relations(
    gold: Iterable[Document], predicted: Iterable[Document], symmetric: Set[str] = frozenset()
) -> Report:
    tallies = {name: Tally() for name in ("entity", "relation", "relation_untyped", "lenient")}
    of_entities, of_relations, alarms = Calibration(), Calibration(), Tally()
    for expected, found in paired(gold, predicted):
        _add_entities(expected, found, tallies["entity"], of_entities)
        judged = _judged(found.relations, expected)
        if not expected.relations and expected.annotated != frozenset():
            alarms.judge(bool(judged))
        # An end that the gold leaves untyped cannot have the wrong type.
        typed = {triple.head for triple in expected.entities}
        ends: dict[str, Sequence[Callable[[Part], Hashable]]] = {
            "relation": (_with_types(expected, typed), _with_types(found, typed)),
            "relation_untyped": (lambda part: part,) * 2,
            "lenient": (lambda part: part.text.lower(),) * 2,
        }
        for name, (gold_end, found_end) in ends.items():
            wanted = relation_items(expected.relations, gold_end, symmetric)
            tallies[name].add(wanted, relation_items(judged, found_end, symmetric))
            if name == "relation":
                of_relations.add(
                    (t.score, relation_items([t], found_end, symmetric) <= wanted) for t in judged
                )
    headline = ("entity", "relation") if tallies["entity"].total.gold else ("relation",)
    further = of_entities.figure("entity") | of_relations.figure("relation")
    if alarms.total.gold:
        further["false_alarms"] = alarms.total.recall
    return Report(tallies, headline, further)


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
