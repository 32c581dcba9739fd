"""Precision, recall and F1 from matched sets, overall and for each label."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from itertools import zip_longest

from deepstruct.core import INSTANCE_OF, Document, InputError

Item = tuple[str, Hashable]
"""Something to be found: its label, and whatever else must be equal for a match."""


@dataclass
class Counts:
    correct: float = 0
    predicted: int = 0
    gold: int = 0
    recalled: float | None = None
    """How much of the gold was found, for a measure where that differs from `correct`."""

    @property
    def precision(self) -> float:
        return 100 * self.correct / max(self.predicted, 1)

    @property
    def recall(self) -> float:
        return 100 * (self.correct if self.recalled is None else self.recalled) / max(self.gold, 1)

    @property
    def f1(self) -> float:
        return 2 * self.precision * self.recall / (self.precision + self.recall or 1)


@dataclass
class Tally:
    total: Counts = field(default_factory=Counts)
    by_label: dict[str, Counts] = field(default_factory=lambda: defaultdict(Counts))

    def add(self, gold: Set[Item], predicted: Set[Item]) -> None:
        for item in gold | predicted:
            for counts in (self.total, self.by_label[item[0]]):
                counts.gold += item in gold
                counts.predicted += item in predicted
                counts.correct += item in gold and item in predicted

    def judge(self, right: bool, label: str | None = None) -> None:
        """Count one answer to one question. Precision, recall and F1 are then all the accuracy."""
        for counts in (self.total, *([] if label is None else [self.by_label[label]])):
            counts.gold += 1
            counts.predicted += 1
            counts.correct += right


@dataclass
class Report:
    tallies: dict[str, Tally]
    headline: tuple[str, ...]
    """The tallies that are shown label by label, and by which checkpoints are chosen."""
    further: dict[str, float] = field(default_factory=dict)
    """Percentages that are no precision, recall or F1, such as an area under a curve."""
    malformed: int = 0
    accuracies: Collection[str] = ()
    """The tallies that are one figure, under their own name."""

    def count_as_wrong(self, malformed: Sequence[str]) -> None:
        """Each counts once: in the first headline if it is about an entity, else in the last."""
        self.malformed += len(malformed)
        for written in malformed:
            self.tallies[self.headline[0 if INSTANCE_OF in written else -1]].total.predicted += 1

    @property
    def figures(self) -> dict[str, float]:
        """Micro-averaged percentages, under keys such as `entity_f1`; and any `malformed` count."""
        shares = {
            name if plain else f"{name}_{measure}": getattr(tally.total, measure)
            for name, tally in self.tallies.items()
            for plain in [name in self.accuracies]
            for measure in (("f1",) if plain else ("precision", "recall", "f1"))
        }
        return shares | self.further | ({"malformed": self.malformed} if self.malformed else {})

    @property
    def overall(self) -> float:
        return sum(self.tallies[name].total.f1 for name in self.headline) / len(self.headline)

    def __str__(self) -> str:
        rows = []
        for name, tally in self.tallies.items():
            rows.append((name, tally.total))
            if name in self.headline:
                rows += [(f"  {label}", tally.by_label[label]) for label in sorted(tally.by_label)]
        width = max(len(name) for name, _ in rows)
        lines = [f"{'':{width}}  precision  recall     F1    gold  predicted"]
        lines += (
            f"{name:{width}}  {row.precision:9.1f}  {row.recall:6.1f}  {row.f1:5.1f}"
            f"  {row.gold:6}  {row.predicted:9}"
            for name, row in rows
        )
        lines += (f"{name}: {value:.1f}" for name, value in self.further.items())
        lines += [f"malformed triples: {self.malformed}"] * bool(self.malformed)
        return "\n".join(lines)


def paired(
    gold: Iterable[Document], predicted: Iterable[Document]
) -> Iterator[tuple[Document, Document]]:
    """Documents side by side. Offsets into different texts cannot be compared, so that fails."""
    for number, (expected, found) in enumerate(zip_longest(gold, predicted), 1):
        if expected is None or found is None:
            shorter = "gold" if expected is None else "predicted"
            raise InputError(f"the {shorter} documents end after {number - 1}; the others go on")
        if expected.text != found.text:
            raise InputError(
                f"document {number} has different texts: {expected.text!r:.60} in the gold, "
                f"{found.text!r:.60} in the prediction"
            )
        yield expected, found
