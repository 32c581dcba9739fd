import logging
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from deepstruct.cli.options import (
    add_columns,
    add_formats,
    add_model,
    add_task,
    inputs_of,
    load_extractor,
    protect_input,
)
from deepstruct.core import InputError, Schema, linearize
from deepstruct.core.document import MALFORMED, UNREADABLE
from deepstruct.formats import output_format, read_schema, task_of, write_documents
from deepstruct.formats.files import STANDARD_STREAM

INCOMPLETE = 3
"""The exit status when the output is written, but records were rejected or text was unreadable."""

log = logging.getLogger(__name__)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("text", nargs="?", help="the text to read; or use --input")
    parser.add_argument(
        "--input",
        nargs="+",
        action="extend",
        metavar="PATH",
        help="files or folders of documents; - is standard input",
    )
    parser.add_argument("--output", metavar="FILE", help="default: standard output")
    parser.add_argument("--entities", type=_names, help='entity types, such as "person,city"')
    parser.add_argument("--relations", type=_names, help='relations, such as "place of birth"')
    parser.add_argument("--schema", metavar="FILE", help="labels and constraints, in YAML or JSON")
    parser.add_argument("--open", action="store_true", help="the text notation names the labels")
    parser.add_argument("--threshold", type=float, default=0.0, help="drop triples that score less")
    parser.add_argument("--show", action="store_true", help="draw the result for a text")
    add_task(
        parser, "default: what the output's format is made for; else jer, or ner for --entities"
    )
    add_formats(parser)
    add_columns(parser)
    add_model(parser)


def run(options: Namespace) -> int:
    if (options.text is None) == (options.input is None):
        raise InputError("give either a text or --input FILE")
    if options.show and (options.input or options.output or options.output_format):
        raise InputError("--show draws one text; for a file, use 'deepstruct show' on the output")
    if options.open and (options.schema or options.entities or options.relations):
        raise InputError("give labels, or leave them to the model with --open")
    output = Path(options.output or STANDARD_STREAM)
    output_format(output, options.output_format)
    asked = dict(
        task=options.task or task_of(output, options.output_format),
        entities=options.entities,
        relations=options.relations,
        schema=read_schema(options.schema) if options.schema else Schema(open=options.open) or None,
        threshold=options.threshold,
        decoder=options.decoder,
    )
    return (_from_corpus if options.input else _from_text)(options, asked, output)


def _from_text(options: Namespace, asked: dict[str, Any], output: Path) -> int:
    document = load_extractor(options)(options.text, **asked)
    if options.output or options.output_format:
        write_documents([document], output, options.output_format)
    elif options.show:
        from deepstruct.viewing import Scene
        from deepstruct.viewing.terminal import print_scene

        print_scene(Scene.of(document))
    elif document.triples:
        print(linearize(options.text, document.triples))
    for written in document.extra.get(MALFORMED, ()):
        print(f"malformed: {written}", file=sys.stderr)
    return INCOMPLETE if UNREADABLE in document.extra else 0


def _from_corpus(options: Namespace, asked: dict[str, Any], output: Path) -> int:
    from deepstruct.job import Job, Share, rejects_of

    for path in options.input:
        protect_input(path, options.output)
    inputs = inputs_of(options.input, options)
    inputs.excluded = [output, rejects_of(output)] if options.output else []
    is_stream = output == STANDARD_STREAM or (output.exists() and not output.is_file())
    is_stream &= not output.is_dir()
    share = Share()
    if int(os.environ.get("WORLD_SIZE", "1")) > 1:
        from deepstruct.training.engine import connect

        if is_stream or STANDARD_STREAM in inputs.paths:
            raise InputError("several processes need files to read, and an --output")
        processes = connect()
        share = Share(processes.process_index, processes.num_processes, processes.wait_for_everyone)
        options.device = options.device or str(processes.device)
    job = Job(inputs, lambda: load_extractor(options), asked)
    if is_stream:
        write_documents(job.stream(), output, options.output_format)
    else:
        job.write(output, options.output_format, share)
    if share.of > 1:
        processes.destroy_process_group()
    totals = job.totals
    if totals.unreadable:
        log.warning(f"documents with text that the model cannot read: {totals.unreadable:,}")
    if totals.rejected:
        kept = "" if is_stream else f"; they are in {rejects_of(output)}"
        log.warning(f"wrote {totals.documents:,} documents and rejected {totals.rejected:,}{kept}")
    return INCOMPLETE if totals.rejected or totals.unreadable else 0


def _names(listed: str) -> list[str]:
    return [name.strip() for name in listed.split(",") if name.strip()]
