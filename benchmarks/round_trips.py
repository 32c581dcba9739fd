"""Scores gold → .triples → gold on every card's files: python benchmarks/round_trips.py [CARD …]

Beside it stands the ceiling: the score of the triples that the task's grammar can write.
"""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from deepstruct import Document, Schema, read_documents, write_documents
from deepstruct.converters import Converter, converter_for
from deepstruct.core.grammar import Run, Scope, Tagset
from deepstruct.formats import FORMATS, format_of
from deepstruct.training import library
from deepstruct.training.cards import load_card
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


def through_grammar(gold: list[Document], converter: Converter) -> list[Document]:
    """What a perfect model would write. Each document must be one sentence."""
    sentences = [split_scopes(converter.select(each), converter)[0][0] for each in gold]
    tags: dict[str, set[str]] = {name: set() for name in converter.grammar.tagsets}
    for name, tag in (pair for sentence in sentences for pair in converter.tags(sentence)):
        tags[name].add(tag)
    tagsets = {name: Tagset(name, sorted(names)) for name, names in tags.items()}
    written = []
    for document, sentence in zip(gold, sentences, strict=True):
        scope = Scope(sentence.text, sentence.words or (), Schema(), tagsets=tagsets)
        run = Run(grammar := converter.grammar(converter.view(sentence, scope)))
        list(run.follow(grammar.teacher(sentence)))
        written.append(replace(document, triples=run.triples))
    return written


def main(*names: str) -> None:
    for name in names or library.listing("tasks"):
        card, folder = load_card(name)
        if card.task in ("ner", "jer") or card.format == "benchie":
            continue
        converter = converter_for(card.task)
        for file in (file for files in card.splits.values() for file in files):
            path = file.fetch(folder)[0]
            gold = list(read_documents(path, card.format))
            back = round_trip(gold, converter, format_of(path, card.format))
            figures = converter.score(gold, back, Schema())
            lowest = min(tally.total.f1 for tally in figures.tallies.values() if tally.total.gold)
            ceiling = converter.score(gold, through_grammar(gold, converter), Schema())
            shown = ", ".join(
                f"{key} {ceiling.tallies[key].total.f1:.2f}" for key in ceiling.headline
            )
            print(f"{file.path}: lowest score back {lowest:.2f}; ceiling {shown}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
