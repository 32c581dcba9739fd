"""Classifying relations from a few examples of each, with no training."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from deepstruct.converters.jer import PAIR
from deepstruct.core import Document, InputError, Schema, Triple
from deepstruct.core.document import is_unbroken
from deepstruct.core.grammar import STOP, Scope, Step
from deepstruct.core.segmentation import cut_units
from deepstruct.extraction.extractor import Extractor
from deepstruct.models import Pointer
from deepstruct.models.decoder import History

MAX_UNITS = 2048
LIKENESS_WEIGHT = 16.0
"""Of a pair's cosine with a relation's examples, beside the log-odds of that relation's name."""


class FewShot:
    """Chooses among the relations of the `examples`, by their names and by those examples."""

    def __init__(self, extractor: Extractor, examples: Iterable[Document]) -> None:
        if not isinstance(extractor.model, Pointer) or "rc" not in extractor.tasks:
            raise InputError("learning from examples needs a pointer model that knows relations")
        self._model, examples = extractor.model, [each for each in examples if each.relations]
        names = [triple.relation for each in examples for triple in each.relations]
        self._schema = Schema(relations=names)
        if len(self._schema.relations) < 2:
            raise InputError("the examples must have two relations or more to choose from")
        pairs = torch.cat([self._read(each)[1] for each in examples])
        members = [[name == each for each in names] for name in self._schema.relation_names]
        self._prototypes = functional.normalize(pairs.new_tensor(members) @ pairs)

    def __call__(self, document: Document) -> Document:
        """A copy in which each relation, whatever it was called, has the likeliest name."""
        if not document.relations:
            return document
        odds, pairs = self._read(document)
        scores, best = (odds + LIKENESS_WEIGHT * pairs @ self._prototypes.T).softmax(1).max(1)
        named = [
            Triple(old.head, self._schema.relation_names[at], old.tail, score=round(score, 4))
            for old, at, score in zip(
                document.relations, best.tolist(), scores.tolist(), strict=True
            )
        ]
        return replace(document, triples=document.entities + named)

    @torch.inference_mode()
    def _read(self, document: Document) -> tuple[Tensor, Tensor]:
        """For each pair, the log-odds of the names [N, relations] and a unit vector [N, 4E]."""
        ends = [end for triple in document.relations for end in (triple.head, triple.tail)]
        edges = [edge for end in filter(is_unbroken, ends) for edge in (end.start, end.end)]
        scope = Scope(document.text, cut_units(document.text, edges), self._schema)
        located = [*filter(None, map(scope.locate, ends))] if scope.units else []
        if len(located) < len(ends) or len(scope.units) > MAX_UNITS:
            raise InputError(
                f"{document.text!r:.60} needs relations between unbroken spans, and at most "
                f"{MAX_UNITS:,} words and marks"
            )
        pairs = [head + tail for head, tail in zip(located[::2], located[1::2], strict=True)]
        steps = [
            (0, Step(PAIR, scope.relation_symbols, pair, several=True), True) for pair in pairs
        ]
        with self._model.decoding():
            memory = self._model.encode([self._model.prompter(scope)])
            ((_, scores),), _ = self._model.score(memory, steps, History.blank(memory))
        vectors = memory.meanings[0, torch.tensor(pairs)].flatten(1).float()
        return scores[:, scope.relation_symbols] - scores[:, [STOP]], functional.normalize(vectors)


def episodes(
    documents: Sequence[Document], ways: int, shots: int
) -> Iterator[tuple[list[Document], list[Document]]]:
    """Endless, and always the same: `shots` examples and a query of each of `ways` relations."""
    by_name: dict[str, list[Document]] = {}
    for document in documents:
        if len(document.relations) == 1:
            by_name.setdefault(document.relations[0].relation, []).append(document)
    pools = [pool for pool in by_name.values() if len(pool) > shots]
    if shots < 1 or not 2 <= ways <= len(pools):
        raise InputError(
            f"an episode needs a shot or more, and two ways or more; this data has {len(pools)} "
            f"relations with over {shots} sentences of their own"
        )
    random = Random(0)
    while True:
        drawn = [random.sample(pool, shots + 1) for pool in random.sample(pools, ways)]
        yield [each for own in drawn for each in own[1:]], [own[0] for own in drawn]
