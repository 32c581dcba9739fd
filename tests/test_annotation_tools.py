"""brat, doccano, Label Studio and DocBin, with offsets as each counts them."""

import json

import pytest
import regex
import spacy
from conftest import SAMPLE, annotated
from spacy.tokens import DocBin

from deepstruct import Extractor, InputError, read_documents, write_documents

TEXT = "👨‍👩‍👧 Zoe\u0308 met Zoe\u0308\r\nin 東京 😀 at Acme\r\nLabs."
GOLD = annotated(
    TEXT,
    "(Zoe\u0308#2; instance of; person) (東京; instance of; city) (@32:42; instance of; firm)"
    "(Zoe\u0308#2; lives_in; 東京)",
    id="d1",
)
COUNTINGS = {
    "code points": len,
    "UTF-16": lambda text: len(text.encode("utf-16-le")) // 2,
    "graphemes": lambda text: len(regex.findall(r"\X", text)),
    "CRLF as one": lambda text: len(text.replace("\r\n", "\n")),
}
every_counting = pytest.mark.parametrize("count", COUNTINGS.values(), ids=COUNTINGS)


def marks(count):
    return [
        (count(TEXT[: each.head.start]), count(TEXT[: each.head.end]), each.label, each.head.text)
        for each in GOLD.entities
    ]


def read(tmp_path, name, content):
    (tmp_path / name).write_bytes(("\ufeff" + content + "\r\n").encode())
    return [*read_documents(tmp_path / name)]


def label_studio(count, **relation):
    regions = [
        {"id": label, "from_name": "ner", "to_name": "body", "type": "labels", "origin": "manual"}
        | {"value": {"start": a, "end": b, "text": text.replace("\r\n", "\\n"), "labels": [label]}}
        for a, b, label, text in marks(count)
    ]
    link = {"from_id": "person", "to_id": "city", "type": "relation", "labels": ["lives_in"]}
    choice = {"id": "c", "type": "choices", "value": {"choices": ["good"]}}
    return {
        "id": 4,
        "data": {"body": TEXT},
        "annotations": [{"result": [link | relation, choice, *regions]}],
    }


@every_counting
def test_label_studio(tmp_path, count):
    (document,) = read(tmp_path, "a.json", json.dumps([label_studio(count)], indent=2))
    assert (document.id, document.text, document.triples) == (4, TEXT, GOLD.triples)


def test_label_studio_directions_and_choices_among_annotations(tmp_path):
    turned = label_studio(len, direction="left", from_id="city", to_id="person")
    (done,) = turned["annotations"]
    tasks = [
        turned,
        turned | {"annotations": [done | {"ground_truth": True}, {"result": []}]},
        turned | {"annotations": [done, {"result": [], "was_cancelled": True}]},
        turned | {"annotations": [{"result": []}]},
        turned | {"annotations": [], "predictions": [done]},
    ]
    found = [(each.triples, each.annotated) for each in read(tmp_path, "a.json", json.dumps(tasks))]
    assert found == [*[(GOLD.triples, None)] * 3, ([], None), ([], frozenset())]


def test_label_studio_json_min(tmp_path):
    regions = [{"start": a, "end": b, "text": t, "labels": [name]} for a, b, name, t in marks(len)]
    task = {"text": TEXT, "id": 4, "label": regions, "annotator": 1, "annotation_id": 9}
    (document,) = read(tmp_path, "a.json", json.dumps([task]))
    assert (document.id, document.triples, document.extra) == (4, GOLD.entities, {})


@every_counting
def test_doccano(tmp_path, count):
    entities = [
        {"id": id, "label": label, "start_offset": a, "end_offset": b}
        for id, (a, b, label, _) in enumerate(marks(count), 11)
    ]
    relations = [{"id": 1, "from_id": 11, "to_id": 12, "type": "lives_in"}]
    plain = {"id": 2, "text": TEXT, "label": [mark[:3] for mark in marks(count)], "Comments": []}
    full = {"id": 3, "text": TEXT, "entities": entities, "relations": relations}
    lines = map(json.dumps, [{"id": 1, "text": "Hi", "label": []}, plain, full])
    documents = read(tmp_path, "a.jsonl", "\r\n".join(lines))
    assert [each.triples for each in documents] == [[], GOLD.entities, GOLD.triples]


@pytest.mark.parametrize("count", [*COUNTINGS.values(), lambda text: len(text) + 1])
def test_brat(tmp_path, count):
    (tmp_path / "d1.txt").write_bytes(("\ufeff" + TEXT).encode())
    lines = [f"T{n}\t{name} {a} {b}\t{t}" for n, (a, b, name, t) in enumerate(marks(count)[:2], 1)]
    pieces = ";".join(f"{count(TEXT[:a])} {count(TEXT[:b])}" for a, b in ((32, 36), (38, 42)))
    lines += [f"T3\tfirm {pieces}\tAcme Labs", "R1\tlives_in Arg1:T1 Arg2:T2\t", "A1\tSure T1"]
    read(tmp_path, "d1.ann", "\r\n".join(lines))
    (tmp_path / "annotation.conf").touch()
    (document,) = read_documents(tmp_path)
    assert (document.id, document.triples) == ("d1", GOLD.triples)
    assert document.extra == {"brat": ["A1\tSure T1"]}


def test_brat_events_and_faults(tmp_path):
    (tmp_path / "a.txt").write_text("Ann sold it")
    marked = "T1\tperson 0 3\tAnn\nT2\tsale 4 8\tsold\n"
    (document,) = read(tmp_path, "a.ann", marked + "E1\tsale:T2 seller:T1")
    assert [*map(str, document.relations)] == ["(sold; seller; Ann)"]
    for line, message in (("T3 x", r"a\.ann:3: this is no line"), ("R1\tr A:T1 B:T9", "'T9'")):
        with pytest.raises(InputError, match=message):
            read(tmp_path, "a.ann", marked + line)


def test_a_span_that_fits_no_counting_is_reported_and_kept(tmp_path, caplog):
    task = label_studio(len)
    task["annotations"][0]["result"][3]["value"]["text"] = "Oslo"
    (document,) = read(tmp_path, "a.json", json.dumps([task]))
    assert (document.triples, document.annotated) == (GOLD.entities[::2], frozenset())
    assert document.extra["misaligned_spans"][0]["quote"] == "Oslo"
    assert "record 1: left out a span: 24:26 is '東京', not 'Oslo'" in caplog.text


@pytest.mark.parametrize("format", ["brat", "doccano", "label-studio"])
def test_what_is_written_reads_back(tmp_path, format):
    write_documents([GOLD], tmp_path / "out", format)
    (document,) = read_documents(tmp_path / "out", format)
    assert (document.id, document.text, document.triples) == ("d1", TEXT, GOLD.triples)
    with pytest.raises(InputError, match="holds spans and relations of two"):
        write_documents([annotated("a", '(a; r; "b")')], tmp_path / "other", format)
    assert not (tmp_path / "other").exists()


def test_predictions_go_back_in_each_tool_s_counting(tmp_path):
    predicted = annotated("😀 Ann", "(Ann; instance of; person) 0.5", id="../a")
    for format in ("brat", "doccano", "label-studio"):
        write_documents([predicted, predicted], tmp_path / format, format)
    (task, _) = json.loads((tmp_path / "label-studio").read_text("utf-8"))
    assert "annotations" not in task and task["predictions"][0]["result"][0]["value"]["start"] == 2
    assert '"start_offset": 3' in (tmp_path / "doccano").read_text("utf-8")
    assert {each.stem for each in (tmp_path / "brat").glob("*.ann")} == {"_a", "_a-2"}
    with pytest.raises(InputError, match="new or empty"):  # it may hold a week's annotation
        write_documents([predicted], tmp_path / "brat", "brat")


def test_docbin(tmp_path):
    doc = spacy.blank("en")("😀 Ann left New York")
    doc.ents = [doc.char_span(2, 5, "person"), doc.char_span(11, 19, "city")]
    doc.user_data["._.", "rel", None, None] = {(1, 3): {"left": 1.0, "likes": 0.0}}
    DocBin(docs=[doc, spacy.blank("en")("Hi")], store_user_data=True).to_disk(tmp_path / "a.spacy")
    first, second = read_documents(tmp_path / "a.spacy")
    assert [*map(str, first.triples)] == [
        *("(Ann; instance of; person)", "(New York; instance of; city)", "(Ann; left; New York)")
    ]
    assert (first.annotated, second.annotated) == (None, frozenset())
    with pytest.raises(InputError, match="as a DocBin"):
        read(tmp_path, "b.spacy", "no")


def test_finetuning_needs_only_an_export(command, random_checkpoint, tmp_path, caplog):
    entities = [annotated(each.text, "") for each in read_documents(SAMPLE)]
    for document, gold in zip(entities, read_documents(SAMPLE), strict=True):
        document.triples = gold.entities
    entities.append(annotated("Ask Annabel", "(@4:7; instance of; person)", id="slip"))
    write_documents(entities, export := tmp_path / "export.json", "label-studio")
    extra = [{"data": {"text": "Later."}}, {"data": {"text": "No one."}, "annotations": [{}]}]
    export.write_text(json.dumps(json.loads(export.read_text("utf-8")) + extra))

    options = ["--output", tmp_path / "run", "--model", random_checkpoint, "steps=2"]
    status, output, _ = command("finetune", "--train", export, *options)
    record = json.loads((tmp_path / "run" / "training.json").read_text())
    before, after = (record[key][str(export)]["entity_f1"] for key in ("dev_before", "dev"))
    assert status == 0
    assert ["entity_f1", f"{before:.1f}", f"{after:.1f}"] in map(str.split, output.splitlines())
    assert "document slip: 'Ann' in 'Ask Annabel'" in caplog.text
    (census,) = record["data"]
    assert 28 < census["sentences"] < 42  # the rest is dev
    assert census["dropped_sentences"].keys() <= {"that are not annotated yet"}

    extractor = Extractor.from_pretrained(tmp_path / "run", precision="fp32")
    assert extractor.tasks == ["ner"]  # what it knew before has not been kept up
    assert {each.label for each in extractor("Ann left Oslo").triples} <= {
        *extractor.schema.entities
    }


def test_an_empty_annotation_is_an_example_and_a_missing_one_is_not(command, tmp_path):
    write_documents([GOLD, annotated("Nothing here.", "")], tmp_path / "brat", "brat")
    (tmp_path / "brat" / "unread.txt").write_text("Ann left.")
    census = json.loads(command("census", tmp_path / "brat", "--json")[1])
    assert (census["sentences"], census["triples"]) == (2, 4)
    assert census["dropped_sentences"] == {"that are not annotated yet": 1}
