"""Writing a list of labelled spans, and teaching that: entities, triggers, arguments."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from deepstruct.core import Part, Span
from deepstruct.core.grammar import STOP, Scope, Step, Target, Writing, ask


class Roles(NamedTuple):
    start: str
    end: str
    type: str

    @classmethod
    def of(cls, name: str) -> "Roles":
        return cls(f"{name} start", f"{name} end", f"{name} type")


class Mention(NamedTuple):
    """The symbols of a mention's first unit, last unit and type (`STOP` when it has none)."""

    first: int
    last: int
    label: int
    probability: float = 1.0


def write_mentions(
    scope: Scope, roles: Roles, types: Sequence[int] = (), about: tuple[int, ...] = ()
) -> Writing[list[Mention]]:
    """Start, end and type of each mention, ordered by start, then longest first, then by type.

    Each mention must come strictly later in that order, so none repeats and every run ends. Every
    step also sees the span that the list is `about`, which only nested mentions may overlap.
    No mention starts or ends with an emoji, which a vocabulary without any would take for a name.
    """
    taken = range(about[0], about[-1] + 1) if about and not scope.schema.nested else range(0)
    starts = [start for start in scope.starts.values() if start not in taken]
    if emoji := scope.emoji:
        starts = [start for start in starts if start not in emoji]
    mentions: list[Mention] = []
    step = Step(roles.start, [*starts, STOP], about)
    # What is still open to a mention that starts where the last one did.
    inner_ends: list[int] = []
    later_types = types
    while (first := (yield from ask(step))).symbol != STOP:
        again = bool(mentions) and first.symbol == mentions[-1].first
        options = inner_ends if again else scope.ends_from(first.symbol)
        if emoji:
            options = [end for end in options if end not in emoji] or options
        if first.symbol < taken.start:
            options = options[: bisect_left(options, taken.start)] or options[:1]
        last = yield from ask(Step(roles.end, options, (*about, first.symbol)))
        pointers = (*about, first.symbol, last.symbol)
        label, probability = STOP, first.probability * last.probability
        if types:
            offered = later_types if again and last.symbol == mentions[-1].last else types
            label, sureness = yield from ask(Step(roles.type, offered, pointers))
            later_types, probability = types[types.index(label) + 1 :], probability * sureness
        mentions.append(Mention(first.symbol, last.symbol, label, probability))
        if scope.schema.nested:
            inner_ends = [end for end in options if end < last.symbol + bool(later_types)]
            earliest = first.symbol + (not inner_ends)
        else:
            earliest = last.symbol + 1
        options = [*starts[bisect_left(starts, earliest) :], STOP]
        step = Step(roles.start, options, pointers, (label,))
    return mentions


class MentionTeacher:
    """Answers those steps with parts and their types' symbols, or `STOP` for one with none."""

    def __init__(
        self,
        scope: Scope,
        roles: Roles,
        parts: Iterable[tuple[Part, int]],
        exhaustive: bool,
        wants_types: bool = False,
    ) -> None:
        found = {Mention(*units, label) for part, label in parts if (units := scope.locate(part))}
        ordered = sorted(found, key=lambda mention: (mention.first, -mention.last, mention.label))
        self._mentions = iter(ordered)
        self._current = Mention(STOP, STOP, STOP)
        self._roles, self._wants_types, self._exhaustive = roles, wants_types, exhaustive

    def __call__(self, step: Step) -> Target:
        start, end, _ = self._roles
        if step.role == start:
            writable = (mention for mention in self._mentions if mention.first in step.options)
            self._current = next(writable, Mention(STOP, STOP, STOP))
        first, last, label, _ = self._current
        if self._wants_types and first != STOP and label == STOP:
            # Its type may not be among those asked for, so it says nothing about entities. It is
            # written, without loss, only so that its relations can be.
            answer = {start: first, end: last}.get(step.role, step.options[0])
            return Target([answer], unknown=step.options)
        if step.role != start:
            return Target.if_offered(step, last if step.role == end else label)
        return Target.after_skipping(step, first, self._exhaustive)


def any_overlap(spans: Iterable[Part]) -> bool:
    ordered = sorted(span for span in spans if isinstance(span, Span))
    return any(later.start < earlier.end for earlier, later in pairwise(ordered))
