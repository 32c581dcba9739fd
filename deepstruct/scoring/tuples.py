"""Open IE scores: CaRB's (Bhardwaj et al., 2019) and BenchIE's (Gashteovski et al., 2022)."""

import re
import string
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from deepstruct.core import Document, InputError, Triple
from deepstruct.core.tuples import FACT, tuple_parts, wording
from deepstruct.scoring.report import Counts, Report, Tally

_IGNORED = re.compile(rf"-[LR][RSC]B-|[\s{re.escape(string.punctuation)}]")
_FORMS_OF_BE = frozenset(("be", "is", "am", "are", "was", "were", "been", "being"))
_SAYING = ("said", "says", "told", "added", "adds")
# A word, or several that a bracket makes optional.
_WORDING_PIECE = re.compile(r"[^ \]]*\[[^\]]*\][^ ]*|[^ ]+")

Sentence = tuple[list[Triple], list[Triple]]
"""The gold tuples and the predicted ones."""


class _Slots(NamedTuple):
    """Both benchmarks read a tuple as a relation, a first argument and all the others joined."""

    relation: str
    arguments: list[str]

    @classmethod
    def of(cls, triple: Triple) -> "_Slots":
        phrases = [wording(part) for part in tuple_parts(triple)]
        return cls(triple.relation, [*phrases[:1], *[" ".join(phrases[1:])] * (len(phrases) > 1)])


def score_tuples(gold: Iterable[Document], predicted: Iterable[Document]) -> Report:
    """BenchIE's score if the gold groups its triples into facts, and otherwise CaRB's."""
    sentences = _by_sentence(gold, predicted)
    if any(_fact(triple) for expected, _ in sentences for triple in expected):
        return _benchie(sentences)
    return _carb(sentences)


def _by_sentence(gold: Iterable[Document], predicted: Iterable[Document]) -> list[Sentence]:
    """Paired by their text without spaces and punctuation, as a file of tuples has no line for a
    sentence with none. Predictions for sentences that the gold lacks are not judged."""
    sentences: dict[str, Sentence] = defaultdict(lambda: ([], []))
    for document in gold:
        sentences[_IGNORED.sub("", document.text)][0].extend(document.relations)
    found = [(_IGNORED.sub("", document.text), document.relations) for document in predicted]
    if found and not any(key in sentences for key, _ in found):
        raise InputError("none of the predicted documents has the text of a gold one")
    for key, triples in found:
        if key in sentences:
            sentences[key][1].extend(triples)
    return [*sentences.values()]


def _carb(sentences: Sequence[Sentence]) -> Report:
    """The best point of the curve over confidence thresholds, and the area under it."""
    gains = sorted((gain for each in sentences for gain in _gains(*each)), reverse=True)
    gold = sum(len(expected) for expected, _ in sentences)
    correct, predicted, recalled = 0.0, 0, 0.0
    by_threshold = {}
    for confidence, precision, number, recall in gains:
        correct, predicted, recalled = correct + precision, predicted + number, recalled + recall
        by_threshold[confidence] = Counts(correct, predicted, gold, recalled)
    curve = [Counts(gold=gold), *by_threshold.values()]
    points = [(0.0, 100.0), *((counts.recall, counts.precision) for counts in curve[1:])]
    area = sum((r2 - r1) * (p1 + p2) / 200 for (r1, p1), (r2, p2) in pairwise(points))
    best = max(reversed(curve), key=lambda counts: counts.f1)
    return Report({"carb": Tally(best)}, ("carb",), {"carb_auc": area})


def _gains(
    expected: list[Triple], found: list[Triple]
) -> Iterator[tuple[float, float, int, float]]:
    """What lowering the threshold to each confidence adds to a sentence's summed precision, its
    number of predictions and its summed recall."""
    confidences = [1.0 if triple.score is None else triple.score for triple in found]
    theirs = [*map(_Slots.of, found)]
    table = [[_match(ours, other) for other in theirs] for ours in map(_Slots.of, expected)]
    cells = [(row, column) for row in range(len(expected)) for column in range(len(found))]
    cells.sort(key=lambda cell: -table[cell[0]][cell[1]][0])
    before = (0.0, 0, 0.0)
    for threshold in sorted(set(confidences), reverse=True):
        kept = {column for column, each in enumerate(confidences) if each >= threshold}
        # A prediction may recall many gold tuples, but is precise by one alone, chosen greedily.
        recall = sum(max(row[column][1] for column in kept) for row in table)
        precision, free_rows, free_columns = 0.0, set(range(len(expected))), set(kept)
        for row, column in cells:
            if row in free_rows and column in free_columns:
                precision += table[row][column][0]
                free_rows.remove(row)
                free_columns.remove(column)
        yield threshold, precision - before[0], len(kept) - before[1], recall - before[2]
        before = precision, len(kept), recall


def _match(gold: _Slots, found: _Slots) -> tuple[float, float]:
    """The precision and recall of one tuple's words against another's, slot by slot."""
    ours, theirs = Counter(gold.relation.split()), Counter(found.relation.split())
    in_relation = (ours & theirs).total() + ("be" in theirs - ours and bool(_FORMS_OF_BE & {*ours}))
    if not in_relation or len(found.arguments) < len(gold.arguments):
        return 0.0, 0.0
    scores = []
    for way in (1, -1) if any(verb in gold.relation for verb in _SAYING) else (1,):
        shared, predicted, wanted = in_relation, theirs.total(), ours.total()
        for one, other in zip(gold.arguments, found.arguments[::way], strict=False):
            shared += (Counter(one.split()) & Counter(other.split())).total()
            predicted, wanted = predicted + len(other.split()), wanted + len(one.split())
        scores.append((shared / predicted, shared / wanted))
    return max(scores)


def _fact(triple: Triple) -> str | None:
    return next((part.text for role, part in triple.arguments if role == FACT), None)


def _benchie(sentences: Sequence[Sentence]) -> Report:
    """A fact counts once, however often it is found; a triple that is no fact is wrong."""
    counts = Counts()
    for expected, found in sentences:
        wordings = [(_fact(triple), _pattern(triple)) for triple in expected]
        facts = [
            next((fact for fact, pattern in wordings if pattern.fullmatch(written)), None)
            for written in map(_written, found)
        ]
        right = len({*facts} - {None})
        counts.correct += right
        counts.predicted += right + facts.count(None)
        counts.gold += len({fact for fact, _ in wordings})
    return Report({"benchie": Tally(counts)}, ("benchie",))


def _slot_texts(triple: Triple) -> list[str]:
    relation, arguments = _Slots.of(triple)
    first, others, *_ = *arguments, "", ""
    return [first, relation, others]


def _written(triple: Triple) -> str:
    return "\t".join("".join(f"{word} " for word in slot.split()) for slot in _slot_texts(triple))


def _pattern(triple: Triple) -> re.Pattern[str]:
    """Matches `_written` for each choice among a wording's optional words."""

    def piece(words: str) -> str:
        if (
            "]" in words and "[" not in words
        ):  # a stray bracket, whose word the official scorer drops
            return ""
        return f"(?:{re.escape(re.sub(r'[][]', '', words))} )" + "?" * ("[" in words)

    slots = ("".join(map(piece, _WORDING_PIECE.findall(slot))) for slot in _slot_texts(triple))
    return re.compile("\t".join(slots))
