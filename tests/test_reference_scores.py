"""Our scorers on real systems' outputs, against the figures that the official scorers give."""

import gzip
import re

import pytest

from deepstruct import Document, Literal, Schema, read_documents
from deepstruct.converters import CONVERTERS
from deepstruct.core.tuples import open_tuple
from deepstruct.scoring import score_tuples


def rows(path):
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [line.strip().split("\t") for line in file if line.strip()]


def extraction(sentence, confidence, relation, *arguments):
    parts = [Literal(argument) for argument in arguments]
    return Document(sentence, [open_tuple(relation, None, parts, float(confidence))])


@pytest.mark.parametrize(
    "system",
    ["conll18.fr_sequoia.HIT-SCIR", "conll18.fr_sequoia.baseline", "iwpt20.ta_ttb.koepsala"],
)
def test_shared_task_submissions(real_data, system):
    folder = real_data / "ud" / "system_outputs"
    gold = read_documents(folder / f"{system.rpartition('.')[0]}.gold.conllu.gz")
    report = CONVERTERS["eud"].score(gold, read_documents(folder / f"{system}.conllu.gz"), Schema())
    table = [line.split("|") for (line,) in rows(folder / f"{system}.scores.txt.gz")[2:]]
    expected = {cells[0].strip().lower(): float(cells[3]) for cells in table}
    del expected["xpos"], expected["alltags"]  # of a column that is not predicted
    assert len(expected) >= 11
    assert {name: round(report.figures[name], 2) for name in expected} == expected


def phrase(cell):
    return re.search(r"\((.*?),List\(", cell)[1]


def openie4(lines):
    for confidence, _, subject, relation, others, sentence in lines:
        if subject and relation and others:
            yield extraction(sentence, confidence, *map(phrase, (relation, subject, others)))


def openie5(lines):
    for confidence, context, subject, relation, others, sentence in lines:
        if subject and relation and others:
            subject, relation = phrase(subject), phrase(relation)
            if context and not f"{subject} {relation}".startswith(phrase(context)):
                subject = f"{phrase(context)} {subject}"
            others = map(phrase, others.split(");"))
            yield extraction(sentence, confidence, relation, subject, *others)


def clausie(lines):
    for cells in lines:
        if len(cells) == 1:
            (sentence,) = cells
        elif len(cells) == 5:
            yield extraction(sentence, cells[4], *(cells[at][1:-1] for at in (2, 1, 3)))


def props(lines):
    return (extraction(cells[1], cells[0], cells[2], *cells[4::2]) for cells in lines)


@pytest.mark.parametrize(
    ("system", "expected"),
    [
        (openie4, [55.3, 43.7, 48.8, 27.2]),
        (openie5, [52.1, 42.4, 46.7, 24.5]),
        (clausie, [41.1, 49.6, 45.0, 22.4]),
        (props, [34.0, 30.0, 31.9, 12.6]),
    ],
)
def test_carb_systems(real_data, system, expected):
    folder = real_data / "oie" / "carb"
    found = system(rows(folder / "system_outputs" / f"{system.__name__}_output.txt.gz"))
    report = score_tuples(read_documents(folder / "test.tsv.gz"), found)
    assert [round(figure, 1) for figure in report.figures.values()] == expected


@pytest.mark.parametrize(
    ("system", "expected"),
    [
        ("clausie", [50.2915, 25.5556, 33.8900]),
        ("minie", [42.9062, 27.7778, 33.7230]),
        ("openie6", [31.1087, 21.4074, 25.3620]),
        ("stanford", [11.0821, 15.7037, 12.9942]),
    ],
)
def test_benchie_systems(real_data, system, expected):
    folder = real_data / "oie" / "benchie"
    gold = list(read_documents(folder / "benchie_gold_annotations_en.txt.gz", "benchie"))
    texts = {document.id: document.text for document in gold}
    found = [
        extraction(texts[cells[0]], 1, cells[2], cells[1], *cells[3:])
        for cells in rows(folder / "system_outputs" / f"{system}_explicit.txt.gz")
    ]
    assert [round(figure, 4) for figure in score_tuples(gold, found).figures.values()] == expected
