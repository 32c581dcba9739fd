from argparse import ArgumentParser, Namespace

from deepstruct.cli.options import add_formats, add_task, protect_input
from deepstruct.converters import converter_for
from deepstruct.formats import read_documents, write_documents


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("input", help="- is standard input")
    parser.add_argument("output", help="- is standard output")
    add_task(parser, "keep only this task's triples (default: keep all)")
    add_formats(parser)


def run(options: Namespace) -> None:
    protect_input(options.input, options.output)
    documents = read_documents(options.input, options.input_format)
    if options.task:
        documents = map(converter_for(options.task).select, documents)
    write_documents(documents, options.output, options.output_format)
