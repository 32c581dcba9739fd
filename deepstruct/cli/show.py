from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from deepstruct.cli.options import (
    add_extracted,
    add_symmetry,
    add_task,
    documents_of,
    protect_input,
    symmetric_of,
)
from deepstruct.converters import converter_for
from deepstruct.core import Document, InputError
from deepstruct.formats import read_documents
from deepstruct.scoring.report import paired


def configure(parser: ArgumentParser) -> None:
    add_extracted(parser)
    parser.add_argument("--gold", metavar="PATH", help="mark what is wrong and what is missed")
    parser.add_argument("--mistakes", action="store_true", help="only the documents that have some")
    parser.add_argument("--limit", type=int, help="at most this many documents")
    parser.add_argument("--output", metavar="FILE.html", help="default: draw in the terminal")
    add_task(parser, "draw only this task's triples")
    add_symmetry(parser)


def run(options: Namespace) -> None:
    from deepstruct.viewing import Scene, document_html, write_page
    from deepstruct.viewing.terminal import print_scene

    if options.mistakes and not options.gold:
        raise InputError("--mistakes needs --gold")
    if options.limit is not None and options.limit < 1:
        raise InputError("--limit is 1 or more")
    for path in (*options.input, options.gold):
        protect_input(path, options.output)

    def chosen(document: Document) -> Document:
        selected = converter_for(options.task).select(document) if options.task else document
        return selected.scoring_at_least(options.threshold)

    documents, symmetric = map(chosen, documents_of(options)), symmetric_of(options)
    scenes: Iterable[Scene] = map(Scene.of, documents)
    if options.gold:
        pairs = paired(map(chosen, read_documents(options.gold)), documents)
        scenes = (Scene.of(predicted, gold, symmetric) for gold, predicted in pairs)
    scenes = islice(
        (each for each in scenes if each.mistakes or not options.mistakes), options.limit
    )
    if options.output:
        write_page(map(document_html, scenes), Path(options.output))
    else:
        for scene in scenes:
            print_scene(scene)
