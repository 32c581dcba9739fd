"""The formats by name, and which one a file has."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice, repeat
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from deepstruct.core import Document, InputError
from deepstruct.core.errors import located, look_up
from deepstruct.formats import (
    benchie,
    brat,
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
    docbin,
    doccano,
    docred,
    dygie,
    fewrel,
    genia_trees,
    google_re,
    jsonl,
    kelm,
    label_studio,
    lama,
    markdown,
    multiwoz,
    oie2016,
    oneie,
    opennre,
    opiec,
    phee,
    props,
    rel2text,
    rows,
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
    check_decoded,
    keyed_records,
    line_records,
    list_records,
    parse_record,
    validate,
)

_RECORDS_LOOKED_AT = 200


class Format(NamedTuple):
    """Reading has two stages, so that a process can pass over records without parsing them."""

    records: Callable[[Path], Iterator[tuple[str, Any]]]
    """Each record with its place."""
    parse: Callable[[Any], Iterable[Document]]
    write: Callable[[Iterable[Document], TextIO], None] | None = None
    suffixes: tuple[str, ...] = ()
    task: str | None = None
    """The task that is meant when none is named, for a format that is made for one."""
    recognises: Callable[[dict[str, Any]], bool] | None = None
    """Tells its records from those of a format that has the same suffix."""
    write_folder: Callable[[Iterable[Document], Path], None] | None = None

    @property
    def writable(self) -> bool:
        return bool(self.write or self.write_folder)

    def documents(self, place: str, record: Any) -> list[Document]:
        if isinstance(record, InputError):  # its reader could go on to the next
            raise record
        with located(place):
            if isinstance(record, str):
                check_decoded(record)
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
    "spert": Format(
        list_records, spert.parse, spert.write, (".json",), recognises=lambda row: "tokens" in row
    ),
    "text": _whole(text.read, suffixes=(".txt",)),
    "lines": Format(text.line_records, text.parse_line),
    "markdown": _whole(markdown.read, suffixes=(".md", ".markdown")),
    "csv": Format(rows.csv_records, rows.parse, rows.write, (".csv",)),
    "parquet": Format(rows.parquet_records, rows.parse, suffixes=(".parquet",)),
    "label-studio": Format(
        list_records,
        label_studio.parse,
        label_studio.write,
        (".json",),
        recognises=label_studio.recognises,
    ),
    "json": Format(list_records, jsonl.parse, suffixes=(".json",), recognises=bool),
    "doccano": Format(
        line_records, doccano.parse, doccano.write, (".jsonl",), recognises=doccano.recognises
    ),
    "brat": _whole(brat.read, suffixes=(".ann",), write_folder=brat.write),
    "docbin": _whole(docbin.read, suffixes=(".spacy",)),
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

PLAIN = [FORMATS[name] for name in ("text", "lines", "markdown", "csv", "parquet")]
"""Those that cannot hold annotation, so that their silence says nothing."""


def task_of(path: str | Path, format: str | None = None) -> str | None:
    """The task that a file's format is made for, if it is known and made for one."""
    names = [format] if format else formats_by_suffix(Path(path))
    return FORMATS[names[0]].task if names and names[0] in FORMATS else None


def format_of(path: Path, given: str | None) -> str:
    """As it is named, or as the suffix tells."""
    if given:
        look_up("format", given, FORMATS)
    if names := [given] if given else formats_by_suffix(path):
        return names[0]
    raise InputError(f"{path}: the suffix tells no format; name one of: {', '.join(FORMATS)}")


def format_found_in(path: Path, given: str | None) -> str:
    """The same for a file to be read. Where formats share its suffix, its first records decide."""
    usual = format_of(path, given)
    if given or not path.is_file():
        return usual
    if usual == "carb" and rows.is_table_of_texts(path):
        return "csv"
    tests = {name: test for name in formats_by_suffix(path) if (test := FORMATS[name].recognises)}
    with suppress(InputError):  # reading it will report that
        for _, record in islice(FORMATS[usual].records(path), _RECORDS_LOOKED_AT) if tests else ():
            with suppress(InputError):
                fields = validate(dict[str, Any], parse_record(record))
                if fitting := [name for name, test in tests.items() if test(fields)]:
                    return fitting[0]
    return usual


def formats_by_suffix(path: Path) -> list[str]:
    if path == STANDARD_STREAM:
        return ["jsonl"]
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    return [name for name, known in FORMATS.items() if suffix in known.suffixes]
