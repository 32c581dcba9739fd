"""Disfluency, the words that a speaker takes back: (to Oslo, no; instance of; disfluency)."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from deepstruct.converters.base import Converter
from deepstruct.converters.mentions import MentionTeacher, Roles, write_mentions
from deepstruct.core import INSTANCE_OF, Document, Part, Schema, Span, Triple, entity
from deepstruct.core.document import DISFLUENCY, is_unbroken, runs
from deepstruct.core.grammar import STOP, Grammar, Teacher, Writing
from deepstruct.core.patterns import Next, Pattern, Slot
from deepstruct.core.syntax import analyse, has_tree
from deepstruct.core.words import sentences_of, span_of, words_of
from deepstruct.scoring import Report, score_disfluency

_ROLES = Roles.of(DISFLUENCY)


class DisfluencyGrammar(Grammar):
    roles = (_ROLES.start, _ROLES.end)
    cue = "Disfluency"

    def write(self) -> Writing[list[Triple]]:
        mentions = yield from write_mentions(self.scope, _ROLES)
        return [entity(self.scope.span(a, b), DISFLUENCY, score) for a, b, _, score in mentions]

    def teacher(self, gold: Document) -> Teacher:
        spans = [(triple.head, STOP) for triple in gold.entities]
        return MentionTeacher(self.scope, _ROLES, spans, gold.is_exhaustive(DISFLUENCY))

    def patterns(self, written: Sequence[Triple]) -> Next:
        words = Slot(starts=self.scope.starts_from(next(written[-1].spans()).end if written else 0))
        return Next([Pattern(words, Slot.naming([INSTANCE_OF]), Slot.naming([DISFLUENCY]))])


def _reparanda(document: Document) -> Iterator[Span]:
    """Each run of words that lie under a `reparandum` arc."""
    dependents, waiting = defaultdict(list), []
    for word, analysis in analyse(document.triples).items():
        if analysis.arc:
            dependents[analysis.arc.head].append(word)
            waiting += [word] * (analysis.arc.relation == "reparandum")
    taken_back: set[Part] = set()
    while waiting:
        taken_back.add(word := waiting.pop())
        waiting += dependents.pop(word, ())
    for words in map(words_of, sentences_of(document)):
        for first, stop in runs(at for at, word in enumerate(words) if word in taken_back):
            yield span_of(document.text, words, range(first, stop))


class DisfluencyConverter(Converter):
    name = "disfluency"
    grammar = DisfluencyGrammar

    def to_triples(self, document: Document) -> list[Triple]:
        marked = [triple for triple in document.entities if triple.label == DISFLUENCY]
        if marked or not has_tree(document.triples):
            return marked
        return [entity(span, DISFLUENCY) for span in _reparanda(document)]

    def can_write(self, triple: Triple) -> bool:
        return is_unbroken(triple.head)

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_disfluency(*(map(self.select, side) for side in (gold, predicted)))
