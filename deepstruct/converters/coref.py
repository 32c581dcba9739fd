"""Coreference: (She; instance of; mention), (She; corefers with; Ann)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from deepstruct.converters.base import Converter
from deepstruct.core import INSTANCE_OF, Document, Offsets, Schema, Span, Triple
from deepstruct.core.coreference import COREFERS, MENTION, chain_triples, chains
from deepstruct.core.document import is_unbroken
from deepstruct.core.grammar import (
    STOP,
    Choice,
    Grammar,
    Round,
    Step,
    Target,
    Teacher,
    Writing,
    pooled,
)
from deepstruct.core.patterns import Next, Pattern, Slot
from deepstruct.core.segmentation import cut_passages, cut_sentences
from deepstruct.scoring import Report, score_coreference

OPENS, ENDS, ANTECEDENT = "whether a mention starts", "ends of mentions", "antecedent"
_NO, _YES = "no", "yes"
_LONGEST_MENTION, _MOST_ANTECEDENTS = 128, 512
_LONGEST_NAME = 4
_LESSON_UNITS, _NEAR = 384, 64

Units = tuple[int, int]


def _handles(mentions: Iterable[Units]) -> dict[Units, int]:
    """A unit of its own for each mention, by which later ones point at it. A short mention tends
    to end in its head, and a long one to start near it."""
    owners: dict[int, Units] = {}
    for first, last in sorted(mentions, key=lambda each: (each[1] - each[0], each)):
        wanted = (last if last - first < _LONGEST_NAME else first, last, *range(first, last))
        if free := [unit for unit in wanted if unit not in owners]:
            owners[free[0]] = first, last
    return {mention: unit for unit, mention in owners.items()}


def _discounted(antecedent: Choice, mention: Units) -> Choice:
    """A document has far more distant mentions than the passages of training have, and their
    small chances would add up in favour of the longest chain."""
    distance = mention[0] - antecedent.symbol if antecedent.symbol != STOP else 0
    return Choice(antecedent.symbol, antecedent.probability / max(distance / _NEAR, 1))


class CoreferenceGrammar(Grammar):
    """Three independent rounds: where mentions start, where they end, and the chain of each.

    No step sees an earlier one, so what is learnt on passages holds for a document of any length.
    """

    roles = (ENDS, ANTECEDENT)
    tagsets = (OPENS,)
    cue = "Coreference"

    def write(self) -> Writing[list[Triple]]:
        scope, opens = self.scope, self.scope.tagsets[OPENS]
        starts = [*scope.starts.values()]
        answers = yield Round([opens.step(start) for start in starts], "best")
        opened = {
            start: choice.probability
            for start, (choice,) in zip(starts, answers, strict=True)
            if opens.tags[choice.symbol] == _YES
        }
        steps = [
            Step(ENDS, scope.ends_from(first, _LONGEST_MENTION), (first,), several=True)
            for first in opened
        ]
        answers = yield Round(steps, "at least one")
        mentions = {
            (first, last): opened[first] * probability
            for first, choices in zip(opened, answers, strict=True)
            for last, probability in sorted(choices, reverse=True)
        }

        handles, earlier, steps = _handles(mentions), list[int](), []
        for mention in mentions:
            steps.append(Step(ANTECEDENT, [STOP, *earlier[-_MOST_ANTECEDENTS:]], mention))
            earlier += [handles[mention]] if mention in handles else []
        answers = yield Round(steps, "ranked")
        found: list[list[Span]] = []
        chain_of, scores = {STOP: -1}, {}  # by handle
        for mention, choices in zip(mentions, answers, strict=True):
            unit, probability = pooled(
                [_discounted(each, mention) for each in choices], chain_of.get
            )
            number = len(found) if unit == STOP else chain_of[unit]
            found += [[]] * (unit == STOP)
            found[number].append(span := scope.span(*mention))
            scores[span] = mentions[mention] * probability, mentions[mention]
            if mention in handles:
                chain_of[handles[mention]] = number
        return [t.scored(scores[next(t.spans())][t.is_entity]) for t in chain_triples(found)]

    def teacher(self, gold: Document) -> Teacher:
        scope = self.scope
        ends: dict[int, list[int]] = defaultdict(list)
        before: dict[tuple[int, ...], list[Units]] = {}
        for mentions in chains(gold.triples):
            located = filter(None, map(scope.locate, mentions))
            members = [(a, b) for a, b in located if b in scope.ends_from(a, _LONGEST_MENTION)]
            for at, (first, last) in enumerate(members):
                ends[first].append(last)
                before[first, last] = members[:at]
        handles = _handles((first, last) for first in ends for last in ends[first])
        unmarked = _NO if gold.is_exhaustive(MENTION) else None

        def answer(step: Step) -> Target:
            if step.tagset:
                return step.tagset.target(step, _YES if step.pointers[0] in ends else unmarked)
            if step.role == ENDS:
                return Target(ends[step.pointers[0]])
            offered, members = {*step.options}, before.get(step.pointers, [])
            right = [handles[each] for each in members if handles.get(each) in offered]
            return Target(right) if right else Target.if_offered(step, None if members else STOP)

        return answer

    def patterns(self, written: Sequence[Triple]) -> Next:
        """The next mention, or an antecedent of the last."""
        mentions = [next(triple.spans()) for triple in written if triple.is_entity]
        anywhere = Slot(starts=self.scope.starts_from(mentions[-1].start if mentions else 0))
        patterns = [Pattern(anywhere, Slot.naming([INSTANCE_OF]), Slot.naming([MENTION]))]
        if written and written[-1].is_entity:
            link = Slot(mentions[-1:]), Slot.naming([COREFERS]), Slot(mentions[:-1])
            patterns.append(Pattern(*link))
        return Next(patterns)


class CoreferenceConverter(Converter):
    name = "coref"
    grammar = CoreferenceGrammar
    max_units = 20_000
    reads_whole = True

    def to_triples(self, document: Document) -> list[Triple]:
        return [*chain_triples(chains(document.triples))]

    def can_write(self, triple: Triple) -> bool:
        return all(map(is_unbroken, triple.spans()))

    def lessons(self, document: Document, boundaries: Iterable[int]) -> Iterator[list[Offsets]]:
        sentences = cut_sentences(document, _LESSON_UNITS, boundaries)
        return ([*chain(*each)] for each in cut_passages(sentences, max_units=_LESSON_UNITS))

    def tags(self, document: Document) -> Iterator[tuple[str, str]]:
        return iter([(OPENS, _NO), (OPENS, _YES)])

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_coreference(gold, predicted)
