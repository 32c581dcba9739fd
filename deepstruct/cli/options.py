"""Options, and ways of printing, that several subcommands share."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from deepstruct.converters import CONVERTERS
from deepstruct.core import InputError
from deepstruct.formats import FORMATS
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
        writable = [name for name, known in FORMATS.items() if known.write]
        parser.add_argument(
            "--to", dest="output_format", choices=writable, help=f"the output's {by_suffix}"
        )


def protect_input(input: str | None, output: str | None) -> None:
    if (
        input
        and output
        and Path(input).is_file()
        and Path(input).resolve() == Path(output).resolve()
    ):
        raise InputError(f"{output} is also the input, and would be lost; name another output")


def add_model(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--model", default="bundled", help="a folder or a hub name (default: bundled)"
    )
    parser.add_argument("--device", help="such as cpu or cuda:1 (default: a GPU if there is one)")
    parser.add_argument("--precision", help="int8, bf16 or fp32 (default: the fastest there)")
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
