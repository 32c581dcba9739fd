"""Intents and slots: (play some jazz; intent; PlayMusic), (jazz; instance of; genre)."""

from collections.abc import Iterable, Iterator, Sequence

from deepstruct.converters.ner import EntityConverter, EntityGrammar
from deepstruct.core import Document, Label, Schema, Span, Triple
from deepstruct.core.document import INTENT
from deepstruct.core.grammar import Round, Teacher, Writing
from deepstruct.core.patterns import Next, Pattern, Slot
from deepstruct.scoring import Report, score_intents


class IntentGrammar(EntityGrammar):
    """The slots as entities, and one tag for the whole utterance."""

    tagsets = (INTENT,)
    cue = "Intent"

    def write(self) -> Writing[list[Triple]]:
        units, intents = self.scope.unit_symbols, self.scope.tagsets[INTENT]
        slots = (yield from super().write()) if self.scope.schema.entities else []
        if not intents.tags:
            return slots
        ((number, score),), *_ = yield Round([intents.step(units[0], units[-1])], "best")
        return [Triple(self._whole, INTENT, Label(intents.tags[number]), score=score), *slots]

    @property
    def _whole(self) -> Span:
        return self.scope.span(self.scope.unit_symbols[0], self.scope.unit_symbols[-1])

    def teacher(self, gold: Document) -> Teacher:
        of_slots = self.mention_teacher(gold)
        name = next((triple.tail.text for triple in _intents(gold)), None)
        return lambda step: step.tagset.target(step, name) if step.tagset else of_slots(step)

    def patterns(self, written: Sequence[Triple]) -> Next:
        intents = Slot.naming(self.scope.tagsets[INTENT].tags)
        if written or intents.is_empty:
            return super().patterns([triple for triple in written if triple.is_entity])
        return Next([Pattern(Slot([self._whole]), Slot.naming([INTENT]), intents)], may_end=False)


def _intents(document: Document) -> Iterator[Triple]:
    return (each for each in document.triples if each.relation == INTENT)


class IntentConverter(EntityConverter):
    name = "intent"
    grammar = IntentGrammar
    max_units = 2048
    reads_whole = own_labels = learns_tags = True
    passage_overlap = None

    def to_triples(self, document: Document) -> list[Triple]:
        return [*_intents(document), *document.entities]

    def narrow(self, schema: Schema) -> Schema:
        return Schema(schema.entities, nested=schema.nested)

    def tags(self, document: Document) -> Iterator[tuple[str, str]]:
        return ((INTENT, triple.tail.text) for triple in _intents(document))

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_intents(gold, predicted)
