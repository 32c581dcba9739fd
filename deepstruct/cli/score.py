from argparse import ArgumentParser, Namespace

from deepstruct.cli.options import add_formats, add_json, add_symmetry, add_task, print_report
from deepstruct.converters import DEFAULT_TASK, converter_for
from deepstruct.core import Schema
from deepstruct.formats import read_documents, read_schema, task_of


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("gold")
    parser.add_argument("predicted", help="the same texts, in the same order")
    add_symmetry(parser)
    add_task(parser, f"default: what the gold's format is made for, or else {DEFAULT_TASK}")
    add_formats(parser, output=False)
    add_json(parser)


def run(options: Namespace) -> None:
    task = options.task or task_of(options.gold, options.input_format) or DEFAULT_TASK
    report = converter_for(task).score(
        read_documents(options.gold, options.input_format),
        read_documents(options.predicted, options.input_format),
        read_schema(options.schema) if options.schema else Schema(),
    )
    print_report(report, options)
