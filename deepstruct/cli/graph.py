import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path

from deepstruct.cli.options import (
    add_extracted,
    add_symmetry,
    documents_of,
    protect_input,
    symmetric_of,
)
from deepstruct.core import InputError
from deepstruct.graphs import GRAPH_FORMATS, graph_format_of, knowledge_graph, write_graph

log = logging.getLogger(__name__)


def configure(parser: ArgumentParser) -> None:
    add_extracted(parser)
    parser.add_argument("--output", metavar="PATH", help="default: draw it in the terminal")
    parser.add_argument("--to", choices=GRAPH_FORMATS, help="by default, the suffix tells")
    add_symmetry(parser)


def run(options: Namespace) -> None:
    for path in options.input:
        protect_input(path, options.output)
    output = Path(options.output or "-")
    format = graph_format_of(output, options.to)
    graph = knowledge_graph(documents_of(options), options.threshold, symmetric_of(options))
    if not graph:
        raise InputError("the input has no triples; run 'deepstruct extract' on it first")
    if options.output or options.to:
        write_graph(graph, output, format)
    else:
        from deepstruct.viewing.terminal import print_graph

        print_graph(graph)
    log.info(f"{len(graph):,} nodes and {graph.number_of_edges():,} edges")
