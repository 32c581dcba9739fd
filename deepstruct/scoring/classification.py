"""Scores for tasks that answer a given question: a pair's relation, a probe, an intent, a state."""

from collections.abc import Iterable, Set
from itertools import combinations
from statistics import fmean

from deepstruct.core import Document
from deepstruct.core.dialogue import canonical, occurrences
from deepstruct.core.document import INTENT
from deepstruct.scoring.extraction import entity_items, relation_items
from deepstruct.scoring.report import Report, Tally, paired


def score_classification(
    gold: Iterable[Document], predicted: Iterable[Document], symmetric: Set[str] = frozenset()
) -> Report:
    """`macro_f1` is SemEval-2010's score: direction counts, and "no relation" is no label."""
    relations, pairs = Tally(), Tally()
    for documents in paired(gold, predicted):
        wanted, found = (relation_items(d.relations, lambda end: end, symmetric) for d in documents)
        relations.add(wanted, found)
        wrong = {frozenset(ends) for _, ends in wanted ^ found if isinstance(ends, Iterable)}
        for pair in combinations({triple.head for triple in documents[0].entities}, 2):
            pairs.judge(frozenset(pair) not in wrong)
    macro = fmean([each.f1 for each in relations.by_label.values() if each.gold] or [0])
    tallies = {"relation": relations, "accuracy": pairs}
    return Report(tallies, ("relation",), {"macro_f1": macro}, accuracies=["accuracy"])


def score_probes(gold: Iterable[Document], predicted: Iterable[Document]) -> Report:
    exact, holding = Tally(), Tally()
    for expected, found in paired(gold, predicted):
        answers = {(each.head, each.relation): each.tail.text for each in found.triples}
        for fact in expected.triples:
            answer = answers.get((fact.head, fact.relation), "")
            exact.judge(canonical(answer) == canonical(fact.tail.text), fact.relation)
            holding.judge(any(occurrences(fact.tail.text, answer)))
    tallies = {"p_at_1": exact, "holds_answer": holding}
    return Report(tallies, ("p_at_1",), accuracies=tallies.keys())


def score_intents(gold: Iterable[Document], predicted: Iterable[Document]) -> Report:
    intents, slots, frames = Tally(), Tally(), Tally()
    for documents in paired(gold, predicted):
        wanted, found = (
            [t.tail.text for t in d.triples if t.relation == INTENT] for d in documents
        )
        filled, guessed = (entity_items(each.entities) for each in documents)
        if wanted:
            intents.judge(wanted == found, wanted[0])
            frames.judge(wanted == found and filled == guessed)
        slots.add(filled, guessed)
    tallies = {"intent_accuracy": intents, "slot": slots, "frame_accuracy": frames}
    headline = ("slot",) * bool(slots.total.gold) + ("intent_accuracy",)
    return Report(tallies, headline, accuracies=["intent_accuracy", "frame_accuracy"])


def score_states(gold: Iterable[Document], predicted: Iterable[Document]) -> Report:
    joint, slots = Tally(), Tally()
    for documents in paired(gold, predicted):
        wanted, found = (
            {(t.relation, canonical(t.tail.text)) for t in d.triples} for d in documents
        )
        joint.judge(wanted == found)
        slots.add(wanted, found)
    tallies = {"joint_goal_accuracy": joint, "slot": slots}
    return Report(tallies, (*tallies,), accuracies=["joint_goal_accuracy"])
