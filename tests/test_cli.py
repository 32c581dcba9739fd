import json
import os
import subprocess
import sys

import pytest
from conftest import SAMPLE

from deepstruct import parse_linearized, read_documents, write_documents


def test_extract_prints_triples_that_parse_back(command, random_checkpoint, random_extractor):
    text = "Ann (the; the) left Oslo"
    status, output, _ = command("extract", text, "--entities", "b, a", "--model", random_checkpoint)
    assert status == 0
    assert (
        parse_linearized(text, output) == random_extractor(text, entities=["a", "b"]).triples != []
    )


def test_extract_keeps_the_order_and_fields_of_a_file(command, random_checkpoint, tmp_path):
    records = [{"id": "b", "text": "Ann left.", "page": 3}, {"id": 1, "text": ""}]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, records)))
    files = ["--input", tmp_path / "in.jsonl", "--output", tmp_path / "out.jsonl"]
    assert command("extract", *files, "--entities", "a", "--model", random_checkpoint)[:2] == (
        0,
        "",
    )
    written = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    assert [bool(record.pop("triples")) for record in written] == [True, False]
    assert written == records


def test_convert_and_score(command, tmp_path):
    gold, entities = tmp_path / "gold.jsonl", tmp_path / "entities.conll"
    assert command("convert", SAMPLE, gold)[0] == 0
    assert command("convert", gold, "-", "--to", "triples")[1] == SAMPLE.read_text(encoding="utf-8")
    assert command("convert", gold, entities, "--task", "ner")[0] == 0
    figures = json.loads(command("score", gold, entities, "--json")[1])
    assert (figures["entity_f1"], figures["relation_f1"]) == (100, 0)
    table = command("score", gold, gold)[1]
    assert ["date", "of", "birth", "100.0", "100.0", "100.0", "5", "5"] in map(
        str.split, table.splitlines()
    )


def test_finetune_evaluate_and_compress(command, random_checkpoint, tmp_path):
    run, few, kept = tmp_path / "run", tmp_path / "few.jsonl", tmp_path / "kept.jsonl"
    arguments = ["steps=2", "--train", SAMPLE, "--output", run, "evaluations=1"]
    assert command("finetune", *arguments, "--model", random_checkpoint)[0] == 0
    assert command("compress", run, tmp_path / "small")[0] == 0

    # The file has only people and places, but the model must still choose among all its labels.
    write_documents([list(read_documents(SAMPLE))[7]] * 2, few)
    evaluated = command("evaluate", few, "--model", tmp_path / "small", "--output", kept, "--json")
    assert evaluated[:2] == command("score", few, kept, "--json")[:2]
    extracted = command("extract", "--input", few, "--model", tmp_path / "small")
    assert extracted[1] == kept.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["extract"], "either a text or --input"),
        (["extract", "--input", "missing.jsonl"], "missing.jsonl: No such file"),
        (["extract", "--input", "bad.jsonl"], "bad.jsonl:1: not valid JSON"),
        (["extract", "--input", "bad.jsonl", "--output", "./bad.jsonl"], "also the input"),
        (["extract", "a", "--model", "./no/such/folder"], "is no folder"),
        (["extract", "a", "--device", "abacus"], "cannot use device"),
        (["convert", "bad.jsonl", "bad.jsonl"], "also the input"),
        (["convert", SAMPLE, "out.txt"], "cannot be written"),
        (["evaluate", "conll4"], "did you mean 'conll04'"),
        (["evaluate", "sample"], "unknown split of sample: 'test'"),
        (["finetune"], "give --train FILE"),
        (["finetune", "--train", "plain.txt"], "no document has a triple"),
        (["pretrain", "stpes=1"], "unknown key 'stpes'"),
    ],
)
def test_a_mistake_gets_one_line(command, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.jsonl").write_text("{")
    (tmp_path / "plain.txt").write_text("Ann B-PER")
    status, output, errors = command(*arguments)
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert message in errors
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bad.jsonl", "plain.txt"]


def test_output_is_utf8_in_any_locale():
    line = '{"text": "Zoë 東京", "triples": []}'.encode()
    program = [sys.executable, "-m", "deepstruct", "convert", "-", "-"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert subprocess.check_output(program, input=line, env=environment).strip() == line


def test_scoring_does_not_import_torch():
    program = (
        "import sys; from deepstruct.cli import main; "
        "assert main(['score', sys.argv[1], sys.argv[1]]) == 0 and 'torch' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", program, SAMPLE]).returncode == 0
