"""Scores gold → .triples → gold on every card's files:

    python benchmarks/round_trips.py [CARD[:TASK] …]

Beside it stands the ceiling: the score of the triples that the task's grammar can write.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import row

from deepstruct import Document, Schema, read_documents, write_documents
from deepstruct.converters import Converter
from deepstruct.core.grammar import Run, Scope, Tagset
from deepstruct.extraction.scopes import grammars_of
from deepstruct.formats import FORMATS, format_of
from deepstruct.training import library
from deepstruct.training.corpus import Corpus
from deepstruct.training.sentences import split_scopes


def round_trip(gold: list[Document], converter: Converter, format: str) -> list[Document]:
    """Back in its own format, or where that cannot be written, as the triples are read."""
    with TemporaryDirectory() as folder:
        between, back = Path(folder, "gold.triples"), Path(folder, "back")
        write_documents(map(converter.select, gold), between)
        if not FORMATS[format].write:
            return list(read_documents(between))
        write_documents(read_documents(between), back, format)
        return list(read_documents(back, format))


def through_grammar(gold: list[Document], converter: Converter, schema: Schema) -> list[Document]:
    """What a perfect model would write."""
    gold = [*map(converter.select, gold)]
    tags: dict[str, set[str]] = {name: set() for name in converter.grammar.tagsets}
    for document in gold:
        for sentence in split_scopes(document, converter)[0]:
            for name, tag in converter.tags(sentence):
                tags[name].add(tag)
    blank = Scope("", (), schema, tagsets={n: Tagset(n, sorted(each)) for n, each in tags.items()})
    written = []
    for document in gold:
        triples = []
        for grammar in grammars_of(document, converter, blank):
            list((run := Run(grammar)).follow(grammar.teacher(document)))
            triples += run.triples
        written.append(converter.from_triples(document, triples))
    return written


def main(*arguments: str) -> None:
    for argument in arguments or library.listing("tasks"):
        name, _, task = argument.partition(":")
        corpus = Corpus(name, task=task or None)
        card, converter = corpus.card, corpus.converter
        if not arguments and (card.task in ("ner", "jer") or card.format == "benchie"):
            continue
        for split, files in card.splits.items():
            if not (paths := files[0].find(corpus.folder)):
                continue
            gold = corpus.read(split)
            schema = corpus.schema(gold)
            format = "jsonl" if task else format_of(paths[0], card.format)
            back = round_trip(gold, converter, format)
            figures = converter.score(gold, back, schema)
            lowest = min(tally.total.f1 for tally in figures.tallies.values() if tally.total.gold)
            ceiling = converter.score(gold, through_grammar(gold, converter, schema), schema)
            shown = (f"{key} {ceiling.tallies[key].total.f1:.2f}" for key in ceiling.headline)
            row(argument, split, f"{lowest:.2f}", ", ".join(shown))


if __name__ == "__main__":
    main(*sys.argv[1:])
