"""Factual probes: the tail of (Iago; place of birth; "?"), from the text or from memory."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from deepstruct.converters.base import Converter
from deepstruct.converters.jer import PAIR, RelationGrammar
from deepstruct.core import Document, Literal, Schema, Triple
from deepstruct.core.document import is_unbroken
from deepstruct.core.grammar import Round, Scope, Step, Writing
from deepstruct.core.patterns import Next, Pattern, Slot
from deepstruct.scoring import Report, score_probes


class ProbeGrammar(RelationGrammar):
    """The steps of `jer`, whose likeliest pair answers each question however unlikely it is.

    Only a model that writes text can give an answer that the text does not have.
    """

    @property
    def writes_freely(self) -> bool:
        return True

    def write(self) -> Writing[list[Triple]]:
        scope = self.scope
        mentions = (yield from self.write_mentions()) if scope.given else []
        symbols = scope.relations_by_name
        triples = []
        for question in self.scope.given:
            head, label = scope.locate(question.head) or (0, 0), symbols[question.relation]
            apart = [each for each in mentions if each.last < head[0] or head[1] < each.first]
            steps = [Step(PAIR, [label], head + each[:2], several=True) for each in apart]
            answers = yield Round(steps, "every")
            scored = [
                (sum(choice.probability for choice in choices) * each.probability, each)
                for each, choices in zip(apart, answers, strict=True)
            ]
            if scored:
                score, best = max(scored)
                triples.append(
                    Triple(question.head, question.relation, scope.span(*best[:2]), score=score)
                )
        return triples

    def patterns(self, written: Sequence[Triple]) -> Next:
        answer = Slot(starts=self.scope.starts_from(0), free=Literal)
        patterns = [
            Pattern(Slot([each.head]), Slot.naming([each.relation]), answer, apart=True)
            for each in self.scope.given[len(written) :][:1]
        ]
        return Next(patterns, may_end=not patterns)

    def writable(self, gold: Document) -> list[Triple]:
        answers = {(each.head, each.relation): each for each in gold.triples}
        return [answers[each.head, each.relation] for each in self.scope.given]


class ProbeConverter(Converter):
    name = "probe"
    grammar = ProbeGrammar
    max_units = 2048
    reads_whole = needs_given = True

    def to_triples(self, document: Document) -> list[Triple]:
        return [each for each in document.relations if each.predicate is None]

    def given(self, document: Document) -> list[Triple]:
        asked = (Triple(t.head, t.relation, Literal("?")) for t in self.to_triples(document))
        return [*dict.fromkeys(asked)]

    def can_write(self, triple: Triple) -> bool:
        return is_unbroken(triple.head) and not triple.arguments

    def view(self, document: Document, scope: Scope) -> Scope:
        """Its relations are the ones that it asks about."""
        asked = Schema(scope.schema.entities, [question.relation for question in scope.given])
        return replace(scope, schema=asked, labels_apart=False)

    def narrow(self, schema: Schema) -> Schema:
        """The types that an answer may have. Without any, a model finds fewer mentions."""
        return Schema(schema.entities)

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_probes(map(self.select, gold), predicted)
