"""Whether scores mean what they say: the expected calibration error, over ten equal bins."""

from collections import defaultdict
from collections.abc import Iterable

_BINS = 10


class Calibration:
    def __init__(self) -> None:
        self._excess: dict[int, float] = defaultdict(float)
        """By bin, its scores less its right answers."""
        self._count = 0

    def add(self, judged: Iterable[tuple[float | None, bool]]) -> None:
        for score, right in judged:
            if score is not None:
                self._excess[min(int(score * _BINS), _BINS - 1)] += score - right
                self._count += 1

    def figure(self, name: str) -> dict[str, float]:
        """As a percentage; none if nothing had a score."""
        total = sum(map(abs, self._excess.values()))
        return {f"{name}_ece": 100 * total / self._count} if self._count else {}
