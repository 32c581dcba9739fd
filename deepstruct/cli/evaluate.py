from argparse import ArgumentParser, Namespace
from itertools import islice
from typing import TYPE_CHECKING

from tqdm import tqdm

from deepstruct.cli.options import (
    add_formats,
    add_json,
    add_model,
    add_task,
    load_extractor,
    print_report,
    protect_input,
)
from deepstruct.core import Document, InputError
from deepstruct.formats import read_schema, write_documents
from deepstruct.scoring.report import Report, Tally

if TYPE_CHECKING:
    from deepstruct.extraction import Extractor


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("dataset", help="a card's name or path, or an annotated file")
    parser.add_argument("--split", default="test", help="default: test")
    parser.add_argument("--output", metavar="FILE", help="also keep the predictions")
    parser.add_argument("--schema", metavar="FILE", help="default: the dataset's labels")
    parser.add_argument("--raw", action="store_true", help="hide the gold words and sentences")
    parser.add_argument("--ways", type=int, help="classify in episodes of this many relations")
    parser.add_argument("--shots", type=int, default=1, help="examples of each (default: 1)")
    parser.add_argument("--episodes", type=int, default=200, help="default: 200")
    add_task(parser, "default: the card's")
    add_formats(parser)
    add_model(parser)
    add_json(parser)


def run(options: Namespace) -> None:
    from deepstruct.training.corpus import Corpus

    protect_input(options.dataset, options.output)
    corpus = Corpus(options.dataset, options.input_format, options.task)
    gold = corpus.read(options.split)
    extractor = load_extractor(options)
    if options.ways is not None:
        print_report(_score_episodes(extractor, gold, options), options)
        return
    if options.schema:
        schema = read_schema(options.schema)
    else:
        schema = corpus.schema(
            gold, (spec.build() for spec in extractor.model.config.fixed_schemas)
        )
    inputs = corpus.as_raw_text(gold) if options.raw else gold
    task = corpus.converter.name
    extracted = extractor.pipe(inputs, task=task, schema=schema, decoder=options.decoder)
    predicted = list(tqdm(extracted, total=len(inputs), unit=" documents", disable=None))
    print_report(corpus.converter.score(gold, predicted, schema), options)
    if options.output:
        write_documents(predicted, options.output, options.output_format)


def _score_episodes(extractor: "Extractor", gold: list[Document], options: Namespace) -> Report:
    from deepstruct.extraction.few_shot import FewShot, episodes

    if options.output or options.schema or options.raw or options.episodes < 1:
        raise InputError("--ways takes one episode or more, and no --output, --schema or --raw")
    tally, drawn = Tally(), islice(episodes(gold, options.ways, options.shots), options.episodes)
    for examples, queries in tqdm(drawn, total=options.episodes, unit=" episodes", disable=None):
        classify = FewShot(extractor, examples)
        for query in queries:
            tally.judge(classify(query).relations == query.relations, query.relations[0].relation)
    return Report({"accuracy": tally}, ("accuracy",), accuracies=["accuracy"])
