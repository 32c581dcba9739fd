"""Open IE: reading tuples, making them from other annotation, and scoring them."""

import json

import pytest
from conftest import EXAMPLES, TREES

from deepstruct import Document, InputError, Literal, read_documents
from deepstruct.converters import CONVERTERS
from deepstruct.core.tuples import open_tuple, tuple_parts, wording
from deepstruct.scoring import score_tuples
from deepstruct.training.question_tuples import restyled


def spelled(documents):
    return [
        " | ".join([triple.relation, *map(wording, tuple_parts(triple))])
        for document in documents
        for triple in document.triples
    ]


def read(tmp_path, name, source, format=None):
    (tmp_path / name).write_text(source)
    return list(read_documents(tmp_path / name, format))


def extraction(text, *tuples):
    triples = [open_tuple(r, None, [*map(Literal, parts)], score) for score, r, *parts in tuples]
    return [Document(text, triples)]


def test_phrases_are_placed_near_their_relation(tmp_path):
    line = "Bo said that Bo turned it off\tturned off\tBo\tit\tthe lamp\tC: Bo said"
    ((triple,),) = (each.triples for each in read(tmp_path, "gold.tsv", line))
    assert (triple.head.start, triple.predicate.fragments) == (13, ((16, 22), (26, 29)))
    assert tuple_parts(triple)[2:] == [Literal("the lamp")]


def test_tuples_come_back_with_their_confidences(command, tmp_path):
    command("convert", EXAMPLES["oie"], tmp_path / "gold.triples")
    command("convert", tmp_path / "gold.triples", tmp_path / "back.tsv")
    gold, back = (list(read_documents(path)) for path in (EXAMPLES["oie"], tmp_path / "back.tsv"))
    assert back == gold
    assert {triple.score for document in back for triple in document.triples} == {1}
    scores = json.loads(command("score", EXAMPLES["oie"], tmp_path / "back.tsv", "--json")[1])
    assert scores["carb_f1"] == scores["carb_auc"] == 100


@pytest.mark.parametrize("source", ["Ann\tB-PER\nsang\tO\n", "1\tAnn\tB-PER\n2\tsang\tO\n"])
def test_other_tables_are_not_taken_for_tuples(tmp_path, source):
    with pytest.raises(InputError, match="name the file's format"):
        read(tmp_path, "entities.tsv", source)


def test_tuples_as_a_spreadsheet_saves_them(tmp_path):
    plain = 'Bo read " Emma "\t0.5\tread\tBo\t" Emma "\n'
    saved = '\ufeffSentence\tScore\r\n"Bo read "" Emma """\t0.5\tread\tBo\t""" Emma """\t\r\n'
    assert spelled(read(tmp_path, "plain.tsv", plain)) == ['read | Bo | " Emma "']
    assert read(tmp_path, "saved.tsv", saved) == read(tmp_path, "plain.tsv", plain)
    with pytest.raises(InputError, match=":3: expected a confidence, found '0,5'"):
        read(tmp_path, "mixed.tsv", plain * 2 + plain.replace("0.5", "0,5"))


def test_answers_to_questions_become_one_tuple_a_verb(tmp_path):
    text = "In May the old bridge was closed by Bo"
    (document,) = read(
        tmp_path,
        "train.oie",
        f"{text}\t('might closed', [6])\t('by Bo', [7, 8])\t('bridg', [4])\n"
        f"{text}\t('closed', [6])\t('In May', [0, 1])\t('the old bridge', [2, 3, 4])\n",
    )
    assert spelled([document])[0] == "closed | by Bo | bridge"
    assert spelled([restyled(document)]) == ["was closed by | the old bridge | Bo | In May"]
    assert restyled(document).annotated == frozenset()


def test_tuples_of_a_treebank(tmp_path):
    rows = [
        ("Bo", "PROPN", 8, "nsubj"),
        (",", "PUNCT", 4, "punct"),
        ("a", "DET", 4, "det"),
        ("cook", "NOUN", 1, "appos"),
        (",", "PUNCT", 4, "punct"),
        ("is", "AUX", 8, "cop"),
        ("not", "PART", 8, "advmod"),
        ("ill", "ADJ", 0, "root"),
    ]
    source = "".join(
        f"{at}\t{form}\t_\t{tag}\t_\t_\t{head}\t{relation}\t_\t_\n"
        for at, (form, tag, head, relation) in enumerate(rows, 1)
    )
    trees = [*read(tmp_path, "tree.conllu", source), *read_documents(TREES)]
    assert spelled(map(CONVERTERS["oie"].select, trees)) == [
        "is | Bo | a cook",
        "is not | Bo | ill",
        "doesn't live in | Ann Lee | Oslo",
        "left because of | She | rain",
        "bit | Dogs | Bo Berg",
        "partent | 10 000 navires | Du port",
    ]


def test_carb_takes_the_best_threshold():
    gold = extraction("Bo sold figs .", (None, "sold", "Bo", "figs"), (None, "has", "Bo", "figs"))
    found = extraction(
        "Bo sold figs.", (0.9, "sold", "Bo", "figs", "today"), (0.2, "ate", "a", "b")
    )
    scores = score_tuples(gold, found + extraction("Another", (1, "is", "a", "b"))).figures
    assert [*scores.values()] == pytest.approx([75, 50, 60, 43.75])
    with pytest.raises(InputError, match="none of the predicted"):
        score_tuples(gold, extraction("Another"))


def test_benchie_counts_facts(tmp_path):
    gold = read(
        tmp_path,
        "gold.txt",
        "sent_id:1\tBo sold ripe figs in May\n1--> Cluster 1:\n"
        "Bo --> sold --> [ripe] figs [in May]\n"
        "1--> Cluster 2:\nBo --> sold figs in --> May\n",
        "benchie",
    )
    wordings = [("figs",), ("ripe figs", "in May"), ("figs in",)]
    found = extraction(gold[0].text, *((1, "sold", "Bo", *rest) for rest in wordings))
    assert [*score_tuples(gold, found).figures.values()] == [50, 50, 50]
