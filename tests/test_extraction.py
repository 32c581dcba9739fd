import re
from itertools import count, islice
from statistics import median_high

import pytest
from conftest import SAMPLE

from deepstruct import Document, Extractor, InputError, Schema, read_documents

TEXTS = [document.text for document in read_documents(SAMPLE)]
LABELS = {"entities": ["person", "city", "company"], "relations": ["place of birth", "employer"]}
IAGO = "Born in 1951 in Tbilisi, Iago is a Georgian artist."


@pytest.fixture(params=["random_extractor", "bundled"])
def extractor(request):
    return request.getfixturevalue(request.param)


def scores(documents):
    return [triple.score for document in documents for triple in document.triples]


def test_results_depend_on_neither_batch_nor_label_order(extractor):
    together = list(extractor.pipe(TEXTS, **LABELS))
    backwards = {kind: names[::-1] for kind, names in LABELS.items()}
    alone = list(Extractor(extractor.model, batch_tokens=1).pipe(TEXTS, **backwards))
    assert alone == together
    assert scores(alone) == pytest.approx(scores(together), abs=2e-4)
    assert any(document.relations for document in together)


@pytest.mark.parametrize("text", ["", " \r\n\t"])
def test_empty_text_gives_an_empty_result(random_extractor, text):
    assert random_extractor(text, **LABELS) == Document(text)


def test_pipe_is_lazy_and_keeps_order_and_fields(random_extractor):
    endless = (Document("" if n % 2 else "Ann ran.", id=n, extra={"n": n}) for n in count())
    found = list(islice(random_extractor.pipe(endless, **LABELS), 5))
    assert [(each.id, each.extra) for each in found] == [(n, {"n": n}) for n in range(5)]


def test_given_triples_never_reach_the_prediction(random_extractor):
    gold = list(read_documents(SAMPLE))
    assert list(random_extractor.pipe(gold, **LABELS)) == list(
        random_extractor.pipe(TEXTS, **LABELS)
    )
    assert gold == list(read_documents(SAMPLE))


def test_spans_respect_given_words(random_extractor):
    text = " ".join(f"a{n}-b" for n in range(10))
    words = [(start, start + 4) for start in range(0, len(text), 5)]
    found = random_extractor(Document(text, words=words), **LABELS).entities
    assert found
    assert all(each.head.start % 5 == 0 and each.head.end % 5 == 4 for each in found)


def test_a_threshold_never_leaves_a_relation_without_its_ends(bundled):
    everything = list(bundled.pipe(TEXTS, **LABELS))
    threshold = median_high(scores(everything))  # one that a triple shows, which it must pass
    sure = list(bundled.pipe(TEXTS, threshold=threshold, **LABELS))
    assert (
        scores(sure)
        == [score for score in scores(everything) if score >= threshold]
        != scores(everything)
    )
    for document in sure:
        ends = {end for each in document.relations for end in (each.head, each.tail)}
        assert ends <= {each.head for each in document.entities}


def test_bad_arguments(random_extractor):
    for text, arguments, cause in [
        (None, LABELS, "expected a string"),
        ("x" * 20_000_001, LABELS, "over the limit"),
        ("a", {"entities": "person"}, "a list of labels"),
        ("a", {"entities": []}, "at least one entity type"),
        ("a", {"task": "nre", **LABELS}, "unknown task"),
        ("a", {"schema": "s.yaml", **LABELS}, "either a schema"),
        ("a", {"threshold": 50, **LABELS}, "from 0 to 1"),
    ]:
        with pytest.raises(InputError, match=cause):
            random_extractor(text, **arguments)
    with pytest.raises(InputError, match="a list of texts"):
        random_extractor.pipe("one text", **LABELS)


@pytest.mark.parametrize(
    "labels", [{}, {"relations": ["place of birth"]}, LABELS], ids=["own", "relations", "both"]
)
def test_the_bundled_model_reads_the_demo(bundled, labels):
    found = {str(triple) for triple in bundled(IAGO, **labels).triples}
    assert {"(Iago; instance of; person)", "(Iago; place of birth; Tbilisi)"} <= found


def test_entities_alone_means_no_relations(bundled):
    document = bundled(IAGO, entities=["PERSON"])
    assert [str(triple) for triple in document.triples] == ["(Iago; instance of; PERSON)"]


@pytest.mark.parametrize("filler", ["It rained all week. ", "it rained all week and "])
def test_a_text_far_longer_than_the_window_is_read_to_its_end(bundled, filler):
    text = "Marie Curie arrived. " + filler * 400 + "then Niels Bohr arrived."
    found = {
        (each.head.start, each.head.text) for each in bundled(text, entities=["person"]).triples
    }
    assert {(0, "Marie Curie"), (text.index("Niels"), "Niels Bohr")} <= found


def test_a_script_that_the_model_lacks_is_reported(bundled, caplog, command, monkeypatch):
    readable = "Lech Wałęsa met Xi Jinping (习近平) in Zürich 😀."
    assert "unreadable" not in bundled(readable, entities=["person"]).extra
    foreign = "Путин родился в Ленинграде. Он живёт в Москве."
    document = bundled(f"{readable} {foreign} Fine.\n\n東京は日本の首都です。", entities=["person"])
    stretches = [document.text[start:end] for start, end in document.extra["unreadable"]]
    assert stretches == [foreign, "東京は日本の首都です。"]
    monkeypatch.setattr(bundled, "_has_warned", False)
    monkeypatch.setattr("deepstruct.Extractor.from_pretrained", lambda *_, **__: bundled)
    assert command("extract", "東京は日本の首都です。")[0] == 3
    assert "cannot read the script of '東京は" in caplog.text


def test_no_entity_starts_or_ends_with_an_emoji(random_extractor):
    text = "😀 Ann 👩‍🚀 ❤️ Acme® 🇳🇴 met Bo 🎉"
    found = random_extractor(text, schema=Schema(["a", "b"], nested=True)).entities
    assert found and all(re.fullmatch(r"[A-Za-z®](.*[a-z®])?", each.head.text) for each in found)
