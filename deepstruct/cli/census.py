from argparse import ArgumentParser, Namespace

from tqdm import tqdm

from deepstruct.cli.options import add_formats, add_task


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("dataset", help="a card's name or path, or an annotated file")
    parser.add_argument("--split", default="train", help="default: train")
    parser.add_argument(
        "--hold-out",
        action="append",
        default=[],
        metavar="DATA",
        help="a benchmark; may be repeated",
    )
    add_task(parser, "default: the card's")
    add_formats(parser, output=False)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(options: Namespace) -> None:
    from deepstruct.training.census import Census
    from deepstruct.training.feeds import Sieve
    from deepstruct.training.leaks import HeldOut
    from deepstruct.training.recipe import Recipe, Source

    source = Source(
        data=options.dataset, split=options.split, task=options.task, format=options.input_format
    )
    held_out = HeldOut(Recipe(train=[source], hold_out=[Source(data=d) for d in options.hold_out]))
    sieve, census = Sieve(source, held_out), Census(data=source.data, complete=True)
    for record in tqdm(sieve.corpus.records(sieve.split), unit=" records", disable=None, delay=2):
        sieve.of_record(record, census)
    print(census.model_dump_json() if options.json else census)
