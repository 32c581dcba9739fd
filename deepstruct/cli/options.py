"""Options, and ways of printing, that several subcommands share."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from deepstruct.converters import CONVERTERS
from deepstruct.core import Document, InputError
from deepstruct.formats import FORMATS, Columns, Inputs, read_schema
from deepstruct.scoring import Report

if TYPE_CHECKING:
    from deepstruct.extraction import Extractor


def add_task(parser: ArgumentParser, help: str) -> None:
    parser.add_argument("--task", choices=CONVERTERS, help=help)


def add_formats(parser: ArgumentParser, output: bool = True) -> None:
    by_suffix = "format; by default, its suffix tells"
    parser.add_argument(
        "--from", dest="input_format", choices=FORMATS, help=f"the input's {by_suffix}"
    )
    if output:
        writable = [name for name, known in FORMATS.items() if known.writable]
        parser.add_argument(
            "--to", dest="output_format", choices=writable, help=f"the output's {by_suffix}"
        )


def add_columns(parser: ArgumentParser) -> None:
    for name in ("text", "id"):
        meaning = f"of a table, or field of JSON objects (default: {name})"
        parser.add_argument(f"--{name}-column", metavar="NAME", help=meaning)


def inputs_of(paths: Sequence[str], options: Namespace) -> Inputs:
    columns = Columns(*(vars(options).get(name) for name in ("text_column", "id_column")))
    return Inputs([*map(Path, paths)], options.input_format, columns)


def add_extracted(parser: ArgumentParser) -> None:
    parser.add_argument(
        "input", nargs="+", help="files or folders with triples; - is standard input"
    )
    parser.add_argument("--threshold", type=float, default=0.0, help="drop triples that score less")
    add_formats(parser, output=False)


def documents_of(options: Namespace) -> Iterator[Document]:
    inputs = inputs_of(options.input, options)
    inputs.excluded = [Path(path) for path in [vars(options).get("output")] if path]
    return iter(inputs)


def add_symmetry(parser: ArgumentParser) -> None:
    parser.add_argument("--schema", metavar="FILE", help="says which relations are symmetric")


def symmetric_of(options: Namespace) -> frozenset[str]:
    return read_schema(options.schema).symmetric if options.schema else frozenset()


def protect_input(input: str | None, output: str | None) -> None:
    if (
        input
        and output
        and Path(input).is_file()
        and Path(input).resolve() == Path(output).resolve()
    ):
        raise InputError(f"{output} is also the input, and would be lost; name another output")


def add_model(parser: ArgumentParser, decoder: bool = True) -> None:
    parser.add_argument(
        "--model", default="bundled", help="a folder or a hub name (default: bundled)"
    )
    parser.add_argument("--device", help="such as cpu or cuda:1 (default: a GPU if there is one)")
    parser.add_argument("--precision", help="int8, bf16 or fp32 (default: the fastest there)")
    if decoder:
        decoders = dict.fromkeys(name for each in CONVERTERS.values() for name in each.decoders)
        parser.add_argument(
            "--decoder", choices=decoders, help="how a tree is found (default: the best on dev)"
        )
    parser.add_argument("--beams", type=int, default=1, help="for the text notation (default: 1)")
    parser.add_argument(
        "--unconstrained", action="store_true", help="let the text notation write with no grammar"
    )


def load_extractor(options: Namespace) -> "Extractor":
    from deepstruct.extraction import Extractor

    return Extractor.from_pretrained(
        options.model,
        device=options.device,
        precision=options.precision,
        beams=options.beams,
        constrained=not options.unconstrained,
    )


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print percentages as one JSON object")


def print_report(report: Report, options: Namespace) -> None:
    rounded = {key: round(value, 2) for key, value in report.figures.items()}
    print(json.dumps(rounded) if options.json else report)
