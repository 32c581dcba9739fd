"""Multiword expressions: their formats, and their scores on cases worked out on paper."""

import json
from itertools import permutations
from random import Random

import pytest
from conftest import DATA, TREES

from deepstruct import Document, InputError, parse_linearized, read_documents, write_documents
from deepstruct.core.expressions import Expression
from deepstruct.core.segmentation import cut_units
from deepstruct.scoring import score_expressions

CUPT = DATA / "expressions.cupt"
TEXT = "I had a bus stop sign made and got a bill"


def marked(*expressions):
    triples = "".join(f"({span}; instance of; {kind} expression)" for span, kind in expressions)
    document = Document(TEXT, parse_linearized(TEXT, triples), "s1", cut_units(TEXT))
    document.sentences = [(0, len(TEXT))]
    return document


STRONG = [("had ... made", "strong"), ("bus stop", "strong")]
ALL = marked(*STRONG, ("bus stop sign", "weak"), ("got ... bill", "weak"))


def test_marked_up_sentences(tmp_path):
    line = "s1\tI|PRON had_ a bus_stop|N-n.ARTIFACT~sign _made|V.VID-v.change and got|V~ a ~bill|N"
    (path := tmp_path / "train.vis").write_text(f"{line}\ns2\t_|PUNCT ~ a__b\n")
    first, second = read_documents(path)
    assert (first.text, set(first.triples)) == (TEXT, set(ALL.triples))
    assert (second.text, second.triples) == ("_ ~ a__b", [])


@pytest.mark.parametrize(
    ("suffix", "document", "column", "expected"),
    [
        (".conllulex", ALL, 18, "O B o b i_ i~ I_ O B o I~"),
        (".dimsum", marked(*STRONG), 4, "O B o b i o I O O O O"),
        (".dimsum", marked(*STRONG), 5, "0 0 0 0 4 0 2 0 0 0 0"),
    ],
)
def test_tags_and_round_trips(tmp_path, suffix, document, column, expected):
    write_documents([document], path := tmp_path / f"out{suffix}")
    rows = [line.split("\t") for line in path.read_text().splitlines() if line[:1].isdigit()]
    assert " ".join(row[column] for row in rows) == expected
    (back,) = read_documents(path)
    assert set(back.triples) == set(document.triples)


def test_a_format_refuses_what_it_cannot_hold(tmp_path):
    with pytest.raises(InputError, match=r"cannot hold .* write \.cupt"):
        write_documents([ALL], tmp_path / "out.dimsum")
    with pytest.raises(InputError, match=r"cannot hold 'took walk'"):
        write_documents(read_documents(CUPT), tmp_path / "out.conllulex")


def test_cupt_comes_back_byte_for_byte(command, tmp_path):
    command("convert", CUPT, tmp_path / "gold.triples")
    back = command("convert", tmp_path / "gold.triples", "-", "--to", "cupt")[1]
    assert back == CUPT.read_text()


def test_an_expression_may_take_one_word_of_a_token(command, tmp_path):
    rows = ["1\tSie", "2\tbleibt", "3-4\tim", "3\tin", "4\tdem", "5\tSpiel"]
    codes = ["*", "1:VID", "*", "1", "*", "1"]
    source = "".join(row + "\t_" * 8 + f"\t{code}\n" for row, code in zip(rows, codes, strict=True))
    (tmp_path / "de.cupt").write_text(source)
    command("convert", tmp_path / "de.cupt", tmp_path / "de.triples")
    assert command("convert", tmp_path / "de.triples", "-", "--to", "cupt")[1].endswith(
        source + "\n"
    )


def test_flat_arcs_are_headless_expressions(command):
    written = command("convert", TREES, "-", "--task", "mwe", "--to", "triples")[1]
    assert [line for line in written.splitlines() if line.startswith("(")] == [
        "(Ann Lee; instance of; headless expression)",
        "(Bo Berg; instance of; headless expression)",
    ]


@pytest.mark.parametrize("path", [CUPT, TREES, DATA / "gapping.conllu"])
def test_extraction_keeps_the_other_columns(command, random_checkpoint, path):
    def first_ten(source):
        return [line.split("\t")[:10] for line in source.splitlines() if line[:1].isdigit()]

    found = command("extract", "--input", path, "--model", random_checkpoint, "--to", "cupt")[1]
    assert first_ten(found) == first_ten(path.read_text("utf-8"))


def test_extraction_keeps_nothing_that_tells_of_the_gold(command, random_checkpoint, tmp_path):
    row = "1\tup" + "\t_" * 8 + "\t_\tADV\tgive up\tv.change\t_\t_\t_\t_\tI_\n"
    (path := tmp_path / "in.conllulex").write_text(f"# mwe = give_up\n{row}")
    assert "give" in command("convert", path, "-")[1]
    found = command("extract", "--input", path, "--model", random_checkpoint, "--task", "mwe")[1]
    assert json.loads(found)["conllu"] == {"comments": [], "cells": {"1": {}}}


def test_scores():
    found = marked(("had ... made", "weak"), ("stop sign", "strong"), ("a#2 ... bill", "strong"))
    scores = score_expressions([ALL], [found]).figures
    assert (scores["mwe_precision"], scores["mwe_recall"]) == pytest.approx((100 / 3, 25))
    assert scores["labelled_f1"] == 0
    assert (scores["token_precision"], scores["token_recall"]) == pytest.approx((500 / 6, 500 / 9))
    # With weak links, 2 of 3 are right and 2 of 4 found; without them, none.
    assert (scores["link_precision"], scores["link_recall"]) == pytest.approx((100 / 3, 25))
    assert scores["link_f1"] == pytest.approx(200 / 7)


def test_the_token_score_is_that_of_the_best_pairing():
    random, words = Random(0), [ALL.span(*word) for word in ALL.words]
    for _ in range(30):
        gold, found = ({(*sorted(random.sample(range(9), 2)),) for _ in range(4)} for _ in "gf")
        padded = [*found, *[()] * (len(gold) - len(found))]
        best = max(
            sum(len({*one} & {*other}) for one, other in zip(gold, order, strict=False))
            for order in permutations(padded)
        )
        sides = (
            [Document(TEXT, [Expression(group, "x").triple(TEXT, words) for group in side])]
            for side in (gold, found)
        )
        assert score_expressions(*sides).tallies["token"].total.correct == best
