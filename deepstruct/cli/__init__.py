"""The `deepstruct` command. Each subcommand imports what it needs only when it runs."""

import gc
import io
import logging
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from deepstruct import __version__
from deepstruct.cli import (
    census,
    compress,
    convert,
    evaluate,
    extract,
    graph,
    score,
    search,
    serve,
    show,
    train,
)
from deepstruct.core import InputError

# A corpus is millions of small objects and no cycles, which the default would scan and rescan.
COLLECTION_THRESHOLD = 100_000
_COMMANDS = {
    "extract": (extract, "find triples in a text, files or folders"),
    "graph": (graph, "merge extracted triples into a knowledge graph"),
    "search": (search, "find a pattern of triples in extracted files"),
    "show": (show, "draw documents, or compare them with gold annotation"),
    "serve": (serve, "answer over HTTP, with a page to try it on"),
    "convert": (convert, "change the format of an annotated file"),
    "score": (score, "compare predictions with gold annotation"),
    "evaluate": (evaluate, "score a model on a dataset"),
    "finetune": (train, "train a model on a task"),
    "pretrain": (train, "train a model on a mixture of corpora"),
    "census": (census, "count what training would keep and drop of a corpus"),
    "compress": (compress, "store a model as int8 differences from its backbone"),
}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="deepstruct", description="Text in, grounded triples out.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, (module, summary) in _COMMANDS.items():
        module.configure(commands.add_parser(name, help=summary, description=summary))
    given = list(sys.argv[1:] if arguments is None else arguments)
    if not given or given[0] not in _COMMANDS:
        parser.parse_args(given)  # prints help, the version or an error, and exits
    # Only a parser without subcommands lets options and key=value words come in any order.
    options = commands.choices[given[0]].parse_intermixed_args(given[1:])
    options.command = given[0]

    if isinstance(sys.stdout, io.TextIOWrapper):  # as our files are, whatever the locale
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    gc.set_threshold(COLLECTION_THRESHOLD)
    logging.basicConfig(format="%(message)s")
    logging.getLogger("deepstruct").setLevel(logging.INFO)
    try:
        status: int = _COMMANDS[options.command][0].run(options) or 0
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (InputError, OSError) as error:
        print(f"deepstruct: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
