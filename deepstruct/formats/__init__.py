"""Readers and writers, a file a format."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat, starmap
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from deepstruct.core import Document, InputError
from deepstruct.core.errors import located, look_up
from deepstruct.formats import (
    benchie,
    carb,
    casrel,
    chains,
    conceptnet,
    conll,
    conllu,
    conllulex,
    cupt,
    dimsum,
    disfl_qa,
    docred,
    dygie,
    fewrel,
    genia_trees,
    google_re,
    jsonl,
    kelm,
    lama,
    multiwoz,
    oie2016,
    oneie,
    opennre,
    opiec,
    phee,
    props,
    rel2text,
    semeval2010,
    semeval2016,
    slots,
    spert,
    streusle_vis,
    tacred,
    tagged,
    templates,
    text,
    trex,
    triples,
    webnlg,
)
from deepstruct.formats.files import (
    STANDARD_STREAM,
    keyed_records,
    line_records,
    list_records,
    open_output,
)
from deepstruct.formats.schema_file import read_schema

__all__ = [
    "FORMATS",
    "Format",
    "format_of",
    "read_documents",
    "read_schema",
    "task_of",
    "write_documents",
]


class Format(NamedTuple):
    """Reading has two stages, so that a process can pass over records without parsing them."""

    records: Callable[[Path], Iterator[tuple[str, Any]]]
    """Each record with its place."""
    parse: Callable[[Any], Iterable[Document]]
    write: Callable[[Iterable[Document], TextIO], None] | None = None
    suffixes: tuple[str, ...] = ()
    task: str | None = None
    """The task that is meant when none is named, for a format that is made for one."""

    def documents(self, place: str, record: Any) -> list[Document]:
        with located(place):
            return [*self.parse(record)]


def _whole(read: Callable[[Path], Iterator[Document]], *rest: Any, **named: Any) -> Format:
    """A format that is read in one stage: its records are documents already."""
    return Format(lambda path: zip(repeat(str(path)), read(path)), _as_it_is, *rest, **named)


def _as_it_is(record: Any) -> list[Document]:
    if not isinstance(record, Document):
        raise InputError("this format is read from files alone")
    return [record]


FORMATS = {
    "jsonl": Format(line_records, jsonl.parse, jsonl.write, (".jsonl", ".ndjson", ".jsonlines")),
    "triples": _whole(triples.read, triples.write, (".triples",)),
    "conll": _whole(conll.read, conll.write, (".conll", ".bio", ".iob", ".iob2", ".bioes")),
    "conllu": _whole(conllu.read, conllu.write, (".conllu",), task="dep"),
    "cupt": _whole(cupt.read, cupt.write, (".cupt",), task="mwe"),
    "conllulex": _whole(conllulex.read, conllulex.write, (".conllulex",), task="mwe"),
    "vis": _whole(streusle_vis.read, suffixes=(".vis",), task="mwe"),
    "dimsum": _whole(dimsum.read, dimsum.write, (".dimsum",), task="mwe"),
    "carb": _whole(carb.read, carb.write, (".tsv",), task="oie"),
    "oie2016": _whole(oie2016.read, suffixes=(".oie",), task="oie"),
    "benchie": _whole(benchie.read, task="oie"),
    "spert": Format(list_records, spert.parse, spert.write, (".json",)),
    "text": _whole(text.read, suffixes=(".txt",)),
    "lines": _whole(text.read_lines),
    "tagged": Format(line_records, tagged.parse, task="ner"),
    "trex": Format(list_records, trex.parse),
    "rebel": Format(line_records, trex.parse),
    "kelm": Format(line_records, kelm.parse),
    "tekgen": Format(line_records, kelm.parse),
    "webnlg": Format(webnlg.records, webnlg.parse, suffixes=(".xml",)),
    "conceptnet": Format(line_records, conceptnet.parse),
    "opiec": Format(opiec.records, opiec.parse, suffixes=(".avro",), task="oie"),
    "fewrel": Format(fewrel.records, fewrel.parse),
    "docred": Format(list_records, docred.parse),
    "lama": Format(line_records, lama.parse),
    "opennre": Format(line_records, opennre.parse),
    "rel2text": _whole(rel2text.read),
    "templates": Format(templates.records, templates.parse),
    "casrel": Format(list_records, casrel.parse),
    "oneie": Format(line_records, oneie.parse, task="ner"),
    "dygie": Format(line_records, dygie.parse),
    "dygie-events": Format(line_records, dygie.parse_events, task="event"),
    "phee": Format(line_records, phee.parse, task="event"),
    "semeval2010": _whole(semeval2010.read, task="rc"),
    "tacred": Format(list_records, tacred.parse, task="rc"),
    "props": _whole(props.read, props.write, (".props", ".gold_skel"), task="srl"),
    "conll2012": _whole(chains.read_conll2012, chains.write_conll2012, (".conll2012",), "coref"),
    "corefud": _whole(chains.read_corefud, task="coref"),
    "slots": _whole(slots.read, suffixes=(".in",), task="intent"),
    "multiwoz": Format(keyed_records, multiwoz.parse, task="dst"),
    "google-re": Format(line_records, google_re.parse_in_context, task="probe"),
    "google-re-alone": Format(line_records, google_re.parse_alone, task="probe"),
    "semeval2016": _whole(semeval2016.read, semeval2016.write, (".semeval2016",), task="sdp"),
    "genia-trees": Format(genia_trees.records, genia_trees.parse, task="coord"),
    "disfl-qa": Format(keyed_records, disfl_qa.parse, task="disfluency"),
}


def read_documents(path: str | Path, format: str | None = None) -> Iterator[Document]:
    """The documents of a file, or of standard input for `-`. The format follows the suffix."""
    known = FORMATS[format_of(Path(path), format)]
    return chain.from_iterable(starmap(known.documents, known.records(Path(path))))


def write_documents(
    documents: Iterable[Document], path: str | Path, format: str | None = None
) -> None:
    """Write a file, or standard output for `-`. A failure leaves any earlier file as it was."""
    name = format_of(Path(path), format)
    if (write := FORMATS[name].write) is None:
        writable = ", ".join(name for name, known in FORMATS.items() if known.write)
        raise InputError(f"{path}: the {name} format cannot be written; choose from: {writable}")
    with open_output(Path(path)) as file:
        write(documents, file)


def task_of(path: str | Path, format: str | None = None) -> str | None:
    """The task that a file's format is made for, if it is known and made for one."""
    name = format or _by_suffix(Path(path))
    return FORMATS[name].task if name in FORMATS else None


def format_of(path: Path, given: str | None) -> str:
    if given:
        look_up("format", given, FORMATS)
    if name := given or _by_suffix(path):
        return name
    raise InputError(f"{path}: the suffix tells no format; name one of: {', '.join(FORMATS)}")


def _by_suffix(path: Path) -> str | None:
    if path == STANDARD_STREAM:
        return "jsonl"
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    return next((name for name, known in FORMATS.items() if suffix in known.suffixes), None)
