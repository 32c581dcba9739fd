"""From the triples that a language model wrote to a structure of its task.

They answer the grammar's steps, so the grammar and its exact decoders have the last word.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from deepstruct.core import Document, Span, Triple
from deepstruct.core.grammar import Grammar, Run, Step, Target
from deepstruct.decoding.choosers import DECODERS, Floats

_SURE = 10.0


def settle(grammar: Grammar, written: Sequence[Triple]) -> tuple[list[Triple], set[Triple]]:
    """The structure, and those of the written triples that it holds."""
    if grammar.writes_freely:
        triples = [t for t in written if isinstance(t.head, Span) and not t.arguments]
        return triples, {*triples}
    said = grammar.expand(written)
    # The spanning tree is the one decoder that keeps any tree as it is.
    grammar = type(grammar)(replace(grammar.scope, decoder="mst"))
    run, teacher = Run(grammar), grammar.teacher(Document(grammar.scope.text, said))
    while run.round:
        steps, decoder = run.round
        scores = [_scores(step, teacher(step)) for step in steps]
        run.answer(DECODERS[decoder or "best"](steps, scores))
    sureness = {triple: triple.score or 0.0 for triple in said}
    triples = [
        triple.scored(sureness.get(triple, 0.0))
        for triple in run.triples
        if triple in sureness or grammar.indivisible
    ]
    return triples, {*triples, *grammar.abridge(triples)}


def _scores(step: Step, target: Target) -> Floats:
    row = np.full(max(step.options) + 1, -np.inf)
    row[list(step.options)] = -_SURE
    # Of several answers that are right, the first is the one that was written.
    symbols = target.symbols if step.several else target.symbols[:1]
    row[[symbol for symbol in symbols if symbol in step.options]] = _SURE * step.several
    return row
