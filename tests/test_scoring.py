import random
from dataclasses import replace

import conftest
import pytest
from seqeval import metrics
from seqeval.scheme import IOBES

from deepstruct import Document, InputError, Schema, parse_linearized, read_documents
from deepstruct.converters import CONVERTERS
from deepstruct.formats.jsonl import to_record
from deepstruct.scoring import score_entities, score_entities_and_relations

TEXT = "Ann met Bo in Oslo and Ann left"
ENTITIES = "(Ann#1; instance of; P) (Bo; instance of; P) (Oslo; instance of; L)"


def annotated(triples, **fields):
    return Document(TEXT, parse_linearized(TEXT, triples), **fields)


def as_documents(tags, path):
    path.write_text("\n".join("".join(f"w {tag}\n" for tag in row) for row in tags))
    return list(read_documents(path))


def random_bioes(generator, length):
    tags = []
    while len(tags) < length:
        size, label = generator.randint(0, min(3, length - len(tags))), generator.choice("XY")
        tags += [f"{prefix}-{label}" for prefix in ["", "S", "BE", "BIE"][size]] or ["O"]
    return tags


@pytest.mark.parametrize("scheme", ["BIO, also ill-formed", "BIOES"])
def test_entity_scores_equal_seqeval(tmp_path, scheme):
    generator = random.Random(0)
    tags = ["O", "O", "B-X", "I-X", "B-Y", "I-Y"]
    gold, found = (
        [
            random_bioes(generator, 6) if scheme == "BIOES" else generator.choices(tags, k=6)
            for _ in range(400)
        ]
        for _ in range(2)
    )
    strict = {"mode": "strict", "scheme": IOBES} if scheme == "BIOES" else {}
    expected = metrics.classification_report(gold, found, output_dict=True, **strict)
    tally = score_entities(
        as_documents(gold, tmp_path / "gold.conll"), as_documents(found, tmp_path / "found.conll")
    ).tallies["entity"]
    for name, counts in {"micro avg": tally.total, **tally.by_label}.items():
        reference = [100 * expected[name][key] for key in ("precision", "recall", "f1-score")]
        assert [counts.precision, counts.recall, counts.f1] == pytest.approx(reference)
        assert counts.gold == expected[name]["support"] > counts.correct > 0


@pytest.mark.parametrize(
    ("found", "strict", "untyped", "lenient"),
    [
        (ENTITIES + "(Ann#1; knows; Bo) (Ann#1; knows; Bo)", 100, 100, 100),
        ("(Ann#1; instance of; L) (Bo; instance of; P) (Ann#1; knows; Bo)", 0, 100, 100),
        ("(Ann#2; instance of; P) (Bo; instance of; P) (Ann#2; knows; Bo)", 0, 0, 100),
        (ENTITIES + "(Bo; knows; Ann#1)", 0, 0, 0),
        (ENTITIES + "(Ann#1; knows; Bo) (Bo; knows; Oslo) (Bo; likes; Oslo)", 50, 50, 50),
    ],
)
def test_relation_scores(found, strict, untyped, lenient):
    gold = annotated(ENTITIES + "(Ann#1; knows; Bo)")
    figures = score_entities_and_relations([gold], [annotated(found)]).figures
    keys = ("relation_f1", "relation_untyped_f1", "lenient_f1")
    assert [figures[key] for key in keys] == [strict, untyped, lenient]


def test_a_symmetric_relation_matches_either_way():
    gold, found = annotated("(Ann#1; knows; Bo)"), annotated(ENTITIES + "(Bo; knows; Ann#1)")
    assert score_entities_and_relations([gold], [found], {"knows"}).figures["relation_f1"] == 100


def test_partial_gold_judges_only_what_it_marks():
    gold = annotated("(Ann#1; knows; Bo)", annotated=frozenset())
    found = annotated("(Ann#1; knows; Bo) (Ann#1; hates; Bo) (Bo; visits; Oslo)")
    assert score_entities_and_relations([gold], [found]).figures["relation_precision"] == 50


def test_different_documents_are_not_compared():
    gold = annotated(ENTITIES)
    with pytest.raises(InputError, match="different texts"):
        score_entities([gold], [replace(gold, text=TEXT + ".")])
    with pytest.raises(InputError, match="predicted documents end after 1"):
        score_entities([gold, gold], [gold])


def test_evaluate_metric_gives_the_same_figures(tmp_path):
    from deepstruct.integrations.evaluate import TripleMetric

    gold = [annotated(ENTITIES + "(Ann#1; knows; Bo)")] * 2
    found = [annotated("(Bo; instance of; P)"), gold[0]]
    expected = score_entities_and_relations(gold, found).figures
    metric = TripleMetric("jer", cache_dir=tmp_path)
    assert metric.compute(predictions=found, references=gold) == expected
    for prediction, reference in zip(found, gold, strict=True):
        metric.add(prediction=to_record(prediction), reference=reference)
    assert metric.compute() == expected


def test_calibration_and_false_alarms():
    gold = conftest.annotated("a b c d", "(a; instance of; x) (b; instance of; x) (a; r; b)")
    scores = "(a; instance of; x) 0.95 (b; instance of; x) 0.25 (c; instance of; x) 0.91"
    found = conftest.annotated(gold.text, scores + "(a; r; b) 0.6")
    silent = Document(gold.text)
    report = CONVERTERS["jer"].score([gold], [found], Schema())
    assert report.further == pytest.approx({"entity_ece": (86 + 75) / 3, "relation_ece": 40})
    report = CONVERTERS["jer"].score([silent] * 4, [found, *[silent] * 3], Schema())
    assert report.figures["false_alarms"] == 25
