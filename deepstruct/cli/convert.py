from argparse import ArgumentParser, Namespace

from deepstruct.cli.options import add_columns, add_formats, add_task, inputs_of, protect_input
from deepstruct.converters import converter_for
from deepstruct.formats import write_documents


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("input", help="- is standard input")
    parser.add_argument("output", help="- is standard output")
    add_task(parser, "keep only this task's triples (default: keep all)")
    add_formats(parser)
    add_columns(parser)


def run(options: Namespace) -> None:
    protect_input(options.input, options.output)
    documents = iter(inputs_of([options.input], options))
    if options.task:
        documents = map(converter_for(options.task).select, documents)
    write_documents(documents, options.output, options.output_format)
