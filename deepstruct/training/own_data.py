"""Finetuning on one annotated file: its task, a dev part, and the scores before and after."""

import logging
import re
from collections.abc import Mapping, Sequence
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

log = logging.getLogger(__name__)


def completed(recipe: Recipe) -> Recipe:
    """For a recipe whose one source is a file: with its task, and a dev set if it has none."""
    (source,) = recipe.train
    documents = [*read_documents(source.data, source.format)]
    task = source.task or task_of(source.data, source.format) or _task_of(documents)
    _report_cut_words(documents)
    source = source.model_copy(update={"task": task})
    dev = [each.model_copy(update={"task": each.task or task}) for each in recipe.dev]
    if not dev and not source.dev_share:
        source = _with_dev_share(source, sum(bool(each.triples) for each in documents))
    if not dev and source.dev_share:
        dev = [source.model_copy(update={"limit": None})]
    return recipe.model_copy(update={"train": [source], "dev": dev})


def _task_of(documents: Sequence[Document]) -> str:
    relations = [triple for document in documents for triple in document.relations]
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


def _report_cut_words(documents: Sequence[Document]) -> None:
    """A selection that slipped. The model points at whole words, and can never match it."""
    cutting = []
    for number, document in enumerate(documents, 1):
        edges = {*chain(*cut_units(document.text, chain(*document.words or ())))}
        for span in dict.fromkeys(span for each in document.triples for span in each.spans()):
            start = span.end - len(span.text.lstrip())
            if not {start, start + len(span.text.strip())} <= edges:
                around = document.text[max(span.start - 12, 0) : span.end + 12]
                name = number if document.id is None else document.id
                cutting.append(f"  document {name}: {span.text!r:.60} in {around!r:.90}")
    if cutting:
        heading = (
            f"spans that begin or end inside a word, and cannot be predicted: {len(cutting):,}"
        )
        log.warning("\n".join([heading, *cutting[:_SPANS_SHOWN]]))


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
