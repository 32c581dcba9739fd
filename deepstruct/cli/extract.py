import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from itertools import chain, islice

from tqdm import tqdm

from deepstruct.cli.options import add_formats, add_model, add_task, load_extractor, protect_input
from deepstruct.core import Document, InputError, Schema, linearize
from deepstruct.core.document import MALFORMED
from deepstruct.formats import read_documents, read_schema, task_of, write_documents


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("text", nargs="?", help="the text to read; or use --input")
    parser.add_argument("--input", metavar="FILE", help="a file of documents; - is standard input")
    parser.add_argument("--output", metavar="FILE", help="default: standard output")
    parser.add_argument("--entities", type=_names, help='entity types, such as "person,city"')
    parser.add_argument("--relations", type=_names, help='relations, such as "place of birth"')
    parser.add_argument("--schema", metavar="FILE", help="labels and constraints, in YAML or JSON")
    parser.add_argument("--open", action="store_true", help="the text notation names the labels")
    parser.add_argument("--threshold", type=float, default=0.0, help="drop triples that score less")
    add_task(
        parser, "default: what the output's format is made for; else jer, or ner for --entities"
    )
    add_formats(parser)
    add_model(parser)


def run(options: Namespace) -> None:
    if (options.text is None) == (options.input is None):
        raise InputError("give either a text or --input FILE")
    protect_input(options.input, options.output)
    documents: Iterable[Document | str] = [options.text]
    if options.input:
        # Read the first one now, so that a bad file is reported before the model is loaded.
        rest = read_documents(options.input, options.input_format)
        documents = chain(list(islice(rest, 1)), rest)
    if options.open and (options.schema or options.entities or options.relations):
        raise InputError("give labels, or leave them to the model with --open")
    schema = read_schema(options.schema) if options.schema else Schema(open=options.open) or None
    extracted = load_extractor(options).pipe(
        documents,
        task=options.task or task_of(options.output or "-", options.output_format),
        entities=options.entities,
        relations=options.relations,
        schema=schema,
        threshold=options.threshold,
        decoder=options.decoder,
    )
    if options.input or options.output or options.output_format:
        shown = tqdm(extracted, unit=" documents", disable=None, delay=2)
        write_documents(shown, options.output or "-", options.output_format)
        return
    document = next(extracted)
    if document.triples:
        print(linearize(options.text, document.triples))
    for written in document.extra.get(MALFORMED, ()):
        print(f"malformed: {written}", file=sys.stderr)


def _names(listed: str) -> list[str]:
    return [name.strip() for name in listed.split(",") if name.strip()]
