"""Finetuning on one annotated file: its task, a dev part, and the scores before and after."""

import logging
import re
from collections.abc import Iterator, Mapping
from itertools import chain

from deepstruct.converters import DEFAULT_TASK
from deepstruct.core import Document
from deepstruct.core.segmentation import cut_units
from deepstruct.core.syntax import has_tree
from deepstruct.formats import read_documents, task_of
from deepstruct.training.corpus import Corpus
from deepstruct.training.recipe import Recipe, Source

_DEV_SHARE, _MOST_DEV_DOCUMENTS, _FEWEST_DOCUMENTS = 0.15, 500, 20
_SPANS_SHOWN = 5
_TASKS = "dep", "oie", DEFAULT_TASK, "ner"
"""A file has the first of these that any of its documents has."""

log = logging.getLogger(__name__)


def completed(recipe: Recipe) -> Recipe:
    """For a recipe whose one source is a file: with its task, and a dev set if it has none."""
    (source,) = recipe.train
    annotated, tasks = 0, set[str]()
    cutting: list[str] = []
    for number, document in enumerate(read_documents(source.data, source.format), 1):
        annotated += bool(document.triples)
        tasks.add(_task_of(document))
        cutting += _cut_words(document, number)
    if cutting:
        heading = "spans that begin or end inside a word, and cannot be predicted"
        log.warning("\n".join([f"{heading}: {len(cutting):,}", *cutting[:_SPANS_SHOWN]]))
    found = min(tasks, key=_TASKS.index, default=_TASKS[-1])
    task = source.task or task_of(source.data, source.format) or found
    source = source.model_copy(update={"task": task})
    dev = [each.model_copy(update={"task": each.task or task}) for each in recipe.dev]
    if not dev and not source.dev_share:
        source = _with_dev_share(source, annotated)
    if not dev and source.dev_share:
        dev = [source.model_copy(update={"limit": None})]
    return recipe.model_copy(update={"train": [source], "dev": dev})


def _task_of(document: Document) -> str:
    relations = document.relations
    if has_tree(relations):
        return "dep"
    if any(triple.predicate for triple in relations):
        return "oie"
    return DEFAULT_TASK if relations else "ner"


def _with_dev_share(source: Source, annotated: int) -> Source:
    if annotated >= _FEWEST_DOCUMENTS:
        share = min(_DEV_SHARE, _MOST_DEV_DOCUMENTS / annotated)
        divided = source.model_copy(update={"dev_share": share})
        corpus = Corpus.of(divided)
        if all(any(each.triples for each in corpus.iterate(side)) for side in ("train", "dev")):
            return divided
    log.warning("too few annotated documents to set some aside: the model will not be scored")
    return source


def _cut_words(document: Document, number: int) -> Iterator[str]:
    """A selection that slipped. The model points at whole words, and can never match it."""
    edges = {*chain(*cut_units(document.text, chain(*document.words or ())))}
    name = number if document.id is None else document.id
    for span in dict.fromkeys(span for each in document.triples for span in each.spans()):
        start = span.end - len(span.text.lstrip())
        if not {start, start + len(span.text.strip())} <= edges:
            around = document.text[max(span.start - 12, 0) : span.end + 12]
            yield f"  document {name}: {span.text!r:.60} in {around!r:.90}"


def comparison(
    before: Mapping[str, Mapping[str, float]], after: Mapping[str, Mapping[str, float]]
) -> str:
    """A table of the dev sets' figures. A model that lacked the task has none from before."""
    lines = []
    for name, figures in after.items():
        lines.append(f"{'on the dev documents':28}before  after")
        for key, figure in figures.items():
            earlier = f"{before[name][key]:6.1f}" if key in before.get(name, ()) else f"{'-':>6}"
            if not re.search("^lenient|untyped|ece$|alarms$", key):
                lines.append(f"{key:28}{earlier}  {figure:5.1f}")
    return "\n".join(lines)
