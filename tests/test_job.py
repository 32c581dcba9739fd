"""A corpus job survives bad records and kills, and can be shared out."""

import json
import logging
import os
import pickle
import subprocess
import sys

import pytest
from conftest import ROOT, SAMPLE
from datasets import Dataset

from deepstruct import Extractor, job, read_documents
from deepstruct.integrations.datasets import add_triples

SMALL_BLOCKS = """
import os, signal, sys
from deepstruct import cli, job
job._BLOCK_RECORDS, store, left = 4, job.Job._store, int(sys.argv.pop(1))
def store_or_die(*arguments):
    global left
    if (left := left - 1) == 0:
        os.kill(os.getpid(), signal.SIGKILL)
    store(*arguments)
job.Job._store = store_or_die
sys.exit(cli.main())
"""


@pytest.fixture
def corpus(tmp_path, monkeypatch, random_checkpoint):
    """The arguments of a job, but for its output."""
    monkeypatch.setattr(job, "_BLOCK_RECORDS", 4)
    lines = [json.dumps({"id": n, "text": d.text}) for n, d in enumerate(read_documents(SAMPLE))]
    (tmp_path / "in.jsonl").write_text("\n".join(lines[:22]))
    (tmp_path / "run.py").write_text(SMALL_BLOCKS)
    model = ["--model", random_checkpoint, "--precision", "fp32", "--entities", "a,b"]
    return [*map(str, ["extract", "--input", tmp_path / "in.jsonl", *model, "--output"])]


def test_a_job_killed_twice_gives_the_same_bytes(command, corpus, tmp_path, caplog):
    caplog.set_level(logging.INFO)
    assert command(*corpus, tmp_path / "whole.jsonl")[0] == 0
    for _ in range(2):
        program = [sys.executable, tmp_path / "run.py", "3", *corpus, tmp_path / "out.jsonl"]
        assert subprocess.run(program).returncode != 0
        assert not (tmp_path / "out.jsonl").exists()
    assert command(*corpus, tmp_path / "out.jsonl")[0] == 0
    assert "an earlier run had done 16 records" in caplog.text
    assert (tmp_path / "out.jsonl").read_bytes() == (tmp_path / "whole.jsonl").read_bytes()
    assert not [*tmp_path.glob(".*")]


@pytest.mark.parametrize("change", ["text", "labels"])
def test_blocks_of_another_job_are_not_used(command, corpus, tmp_path, monkeypatch, change):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(job.Job, "_gather", interrupt)
        assert command(*corpus, tmp_path / "out.jsonl")[0] == 130
    source = tmp_path / "in.jsonl"
    source.write_text(source.read_text().replace("Mara", "Nora" if change == "text" else "Mara"))
    labels = ["--entities", "c"] if change == "labels" else []
    for name in ("out.jsonl", "fresh.jsonl"):
        command(*corpus, tmp_path / name, *labels)
    assert (tmp_path / "out.jsonl").read_bytes() == (tmp_path / "fresh.jsonl").read_bytes()


def test_two_processes_give_the_output_of_one(command, corpus, tmp_path):
    command(*corpus, tmp_path / "one.jsonl")
    launch = ["-m", "accelerate.commands.launch", "--config_file", ROOT / "configs" / "cpu-2.yaml"]
    arguments = ["--main_process_port", str(20000 + os.getpid() % 9999), tmp_path / "run.py", "0"]
    subprocess.run(
        [sys.executable, *launch, *arguments, *corpus, tmp_path / "two.jsonl"], check=True
    )
    assert (tmp_path / "two.jsonl").read_bytes() == (tmp_path / "one.jsonl").read_bytes()


def test_bad_records_neither_stop_the_job_nor_vanish(
    command, corpus, tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr("deepstruct.extraction.extractor.MAX_CHARACTERS", 50)
    folder, output = tmp_path / "docs", tmp_path / "docs" / "out.jsonl"
    folder.mkdir()
    long = json.dumps({"text": "long " * 20})
    lines = [
        b'{"text": "a"}',
        b"{broken",
        b'{"text": "Zo\xeb"}',
        b"[]",
        long.encode(),
        b'{"text": "b"}',
    ]
    (folder / "a.jsonl").write_bytes(b"\n".join(lines))
    (folder / "b.txt.gz").write_text("not packed")
    (folder / "c.csv").write_text("id,text\n1,x,y\n2,c\n")
    corpus[2] = folder
    for _ in range(2):  # the second time, its own output lies among the input
        assert command(*corpus, output)[0] == 3
        assert [each.text for each in read_documents(output)] == ["a", "b", "c"]
    rejected = [*map(json.loads, (folder / "out.jsonl.rejected").read_text().splitlines())]
    places = [each["error"].removeprefix(f"{folder}{os.sep}").split(": ")[0] for each in rejected]
    assert sorted(places) == [*(f"a.jsonl:{n}" for n in range(2, 6)), "b.txt.gz", "c.csv:2"]
    assert rejected[0]["record"] == "{broken\n"
    assert "wrote 3 documents and rejected 6" in caplog.text

    status, streamed, errors = command(*corpus[:-1], "--input", tmp_path / "in.jsonl")
    assert status == 3 and "a.jsonl:2: not valid JSON" in errors and '"text": "c"' in streamed
    corpus[2] = folder / "a.jsonl"
    (folder / "a.jsonl").write_bytes(lines[0])
    assert command(*corpus, output)[0] == 0
    assert not (folder / "out.jsonl.rejected").exists()


@pytest.mark.parametrize("kind", ["held", "two processes", "streamed"])
def test_inside_datasets_map(random_checkpoint, kind):
    extractor = Extractor.from_pretrained(random_checkpoint, precision="fp32")
    texts = ["", "Ann left Oslo", "Bo"]
    rows = Dataset.from_dict({"body": texts})
    rows = rows.to_iterable_dataset() if kind == "streamed" else rows
    shared = 2 if kind == "two processes" else None
    mapped = add_triples(rows, extractor, "body", shared, entities=["a"])
    for row, document in zip(mapped, extractor.pipe(texts, entities=["a"]), strict=True):
        found = [(each["head_start"], each["head_end"], each["tail"]) for each in row["triples"]]
        assert found == [(each.head.start, each.head.end, "a") for each in document.triples]
    assert len(pickle.dumps(extractor)) < 2000
