"""Scopes through the model in batches of like length, and out again in their order."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from deepstruct.core import Document
from deepstruct.core.grammar import Grammar
from deepstruct.decoding import Decoded, Search
from deepstruct.models.batches import batch_by_tokens

_BATCHES_AHEAD = 4
_SCOPES_SORTED_TOGETHER = 512


@dataclass
class Job:
    """A scope on its way through the model. One with no grammar marks the end of its document."""

    document: Document
    grammar: Grammar | None = None
    decoded: Decoded = field(default_factory=Decoded)


_Prompted = tuple[Job, Grammar, Any]


def decode(jobs: Iterator[Job], search: Search, tokens: int, merge_repeats: bool) -> Iterator[Job]:
    """The jobs in their order, decoded. Batches are started ahead of their turn."""
    while pool := list(islice(jobs, _SCOPES_SORTED_TOGETHER)):
        waiting: list[Callable[[], None]] = []
        keys = [*map(_question if merge_repeats else id, pool)]
        distinct = dict(zip(keys, pool, strict=True))
        for batch in _batches(distinct.values(), search, tokens):
            waiting.append(_start(batch, search))
            if waiting[_BATCHES_AHEAD:]:
                waiting.pop(0)()
        for finish in waiting:
            finish()
        for key, job in zip(keys, pool, strict=True):
            job.decoded = distinct[key].decoded
            yield job


def _question(job: Job) -> Hashable:
    """Equal for the same scope of documents that begin alike, as a dialogue's turns do."""
    scope = job.grammar and job.grammar.scope
    return scope and (scope.text[: scope.units[-1][1]], scope.word_edges, *scope.given)


def _batches(jobs: Iterable[Job], search: Search, tokens: int) -> Iterator[list[_Prompted]]:
    model = search.model
    prompted = [(job, job.grammar, model.prompt(job.grammar)) for job in jobs if job.grammar]
    budget = tokens // search.beams
    return batch_by_tokens(prompted, lambda item: item[2].size, budget, model.most_padding)


def _start(batch: list[_Prompted], search: Search) -> Callable[[], None]:
    members, grammars, prompts = zip(*batch, strict=True)
    results = search.start(grammars, prompts)

    def finish() -> None:
        for job, decoded in zip(members, results(), strict=True):
            job.decoded = decoded

    return finish
