"""Scores for triggers and their arguments: semantic roles, events and coordinations."""

import re
import string
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from deepstruct.core import Document, Part, Span
from deepstruct.core.coordination import CONJUNCT, SHARED, coordinations
from deepstruct.scoring.extraction import entity_items
from deepstruct.scoring.report import Item, Report, Tally, paired

_CONTINUED, _VERB = "C-", "V"
_NO_PUNCTUATION = str.maketrans(dict.fromkeys(string.punctuation, " "))


def score_roles(gold: Iterable[Document], predicted: Iterable[Document]) -> Report:
    tallies = {"predicate": Tally(), "argument": Tally()}
    for documents in paired(gold, predicted):
        tallies["predicate"].add(*(entity_items(each.entities) for each in documents))
        tallies["argument"].add(*map(_whole_arguments, documents))
    return Report(tallies, ("argument",))


def _whole_arguments(document: Document) -> set[Item]:
    """As CoNLL-2005 counts them: `C-ARG1` is one more piece of the `ARG1` before it."""
    arguments: dict[tuple[str, Part], list[list[Span]]] = defaultdict(list)
    spans = [(t.tail, t.relation, t.head) for t in document.relations if isinstance(t.tail, Span)]
    for span, role, predicate in sorted(spans, key=lambda each: each[:2]):
        earlier = arguments[role.removeprefix(_CONTINUED), predicate]
        if earlier and role.startswith(_CONTINUED):
            earlier[-1].append(span)
        else:
            earlier.append([span])
    return {
        (role, (predicate, *pieces))
        for (role, predicate), each in arguments.items()
        for pieces in each
        if role != _VERB
    }


def score_events(gold: Iterable[Document], predicted: Iterable[Document]) -> Report:
    """As is the custom since ACE, an argument needs its event's type but not its trigger."""
    tallies = {name: Tally() for name in ("trigger", "argument", "lenient")}
    for documents in paired(gold, predicted):
        tallies["trigger"].add(*(entity_items(each.entities) for each in documents))
        arguments = [{*_typed_arguments(each)} for each in documents]
        tallies["argument"].add(*arguments)
        tallies["lenient"].add(*map(_by_wording, arguments))
    return Report(tallies, ("trigger", "argument"))


def _typed_arguments(document: Document) -> Iterator[tuple[str, tuple[str, Part]]]:
    types = defaultdict(list)
    for triple in document.entities:
        types[triple.head].append(triple.label)
    return ((t.relation, (kind, t.tail)) for t in document.relations for kind in types[t.head])


def _by_wording(arguments: Iterable[tuple[str, tuple[str, Part]]]) -> set[Item]:
    """PHEE's exact match: lower-cased words without articles, with repeats counted."""
    counts = Counter((role, kind, _wording(part)) for role, (kind, part) in arguments)
    return {(key[0], (key, repeat)) for key, count in counts.items() for repeat in range(count)}


def _wording(part: Part) -> str:
    text = part.text
    if isinstance(part, Span):
        text = " ".join(text[start - part.start : end - part.start] for start, end in part.pieces)
    return " ".join(re.sub(r"\b(an?|the)\b", " ", text.lower().translate(_NO_PUNCTUATION)).split())


def score_coordination(gold: Iterable[Document], predicted: Iterable[Document]) -> Report:
    tallies = {"exact": Tally(), "whole": Tally()}
    for documents in paired(gold, predicted):
        both = [coordinations(each.triples) for each in documents]
        tallies["exact"].add(*({(CONJUNCT, c[:2]) for c in each} for each in both))
        tallies["whole"].add(*({(CONJUNCT, (c[0], c.extent)) for c in each} for each in both))
        if documents[0].is_exhaustive(SHARED):
            shared = ({(SHARED, (c[0], word)) for c in each for word in c.shared} for each in both)
            tallies.setdefault("shared", Tally()).add(*shared)
    return Report(tallies, ("exact",))
