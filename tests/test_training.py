import hashlib
import json
import os
import re
import subprocess
import sys
import threading
from collections import Counter
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from itertools import islice
from random import Random

import pytest
import torch
import yaml
from conftest import EXAMPLES, ROOT, SAMPLE, TREES, untrained
from safetensors.torch import load_file
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from deepstruct import (
    Document,
    Extractor,
    InputError,
    parse_linearized,
    read_documents,
    write_documents,
)
from deepstruct.converters import CONVERTERS
from deepstruct.models import load_model
from deepstruct.scoring.report import Counts, Report, Tally
from deepstruct.training import library
from deepstruct.training.cards import DataFile, load_card
from deepstruct.training.corpus import Corpus
from deepstruct.training.loop import train
from deepstruct.training.mixture import Mixture
from deepstruct.training.recipe import LabelSampling, Recipe, load_recipe
from deepstruct.training.sampling import LabelSampler
from deepstruct.training.sentences import split_scopes


@pytest.fixture
def tiny(backbone, tmp_path):
    def recipe(**changes):
        settings = {"train": "sample", "steps": 4, "evaluations": 1, "output": tmp_path / "run"}
        return Recipe(backbone=str(backbone), decoder={"width": 32}, **settings | changes)

    return recipe


def people(path, *texts):
    """A file in which each text's first word is a person."""
    write_documents(
        (
            Document(t, parse_linearized(t, f"({t.split()[0]}#1; instance of; person)"))
            for t in texts
        ),
        path,
    )
    return str(path)


def logged(folder, tag):
    return [event.value for event in EventAccumulator(str(folder / "logs")).Reload().Scalars(tag)]


def test_every_card_and_recipe_loads():
    cards = {name: load_card(name)[0] for name in library.listing("tasks")}
    for stage in ("pretrain", "finetune"):
        for name in library.listing(stage):
            recipe = load_recipe(stage, name)
            assert {each.data for each in recipe.train + recipe.dev + recipe.hold_out} <= {*cards}
    allowed = {"MIT", "Apache 2.0", "CC BY 4.0", "CC BY-SA 4.0"}
    for stage in ("bundled-1", "bundled-2"):
        assert {
            cards[each.data].licence for each in load_recipe("pretrain", stage).train
        } <= allowed


def test_overrides():
    changes = ["encoder_rate=1e-5", "lora.rank=4", "train.0.weight=2", "model=x", "epochs=2"]
    recipe = load_recipe("pretrain", "sample", changes)
    assert (recipe.encoder_rate, recipe.lora.rank, recipe.train[0].weight) == (1e-5, 4, 2)
    assert (recipe.model, recipe.backbone, recipe.epochs, recipe.steps) == ("x", None, 2, None)


@pytest.mark.parametrize(
    ("override", "cause"),
    [
        ("stpes=3", "unknown key 'stpes'"),
        ("lora.rnk=3", "unknown key 'lora.rnk'"),
        ("steps=-1", "steps: .*greater than 0"),
        ("steps", "expected key=value"),
        ("train.4.weight=1", "there is no 'train.4.weight'"),
        ("train=[a", "not valid YAML"),
        ("train=[a, {data: b, weight: 2}]", "a weight to every source"),
    ],
)
def test_bad_overrides(override, cause):
    with pytest.raises(InputError, match=cause):
        load_recipe("pretrain", "sample", [override])


def test_leaks_are_dropped_from_other_corpora_only(tmp_path):
    people(tmp_path / "train.jsonl", "Ann ran home.", "Bo sang.")
    people(tmp_path / "test.jsonl", "Ann ran home.", "Cy slept. Then he woke.")
    splits = {split: [{"path": f"{split}.jsonl"}] for split in ("train", "test")}
    (tmp_path / "card.yaml").write_text(yaml.safe_dump({"splits": splits}))
    other = people(tmp_path / "other.jsonl", "ANN ran home !", "Di left. Then he woke.", "Ed hid.")
    dev = people(tmp_path / "dev.jsonl", "Ed hid")

    def census(**settings):
        mixture = Mixture(Recipe(train=[str(tmp_path / "card.yaml"), other], dev=dev, **settings))
        return [(each.sentences, each.leaked_sentences) for each in mixture.census]

    assert census() == [(2, 0), (1, 3)]
    assert census(drop_leaks=False) == [(2, 0), (4, 0)]


def test_batches_keep_to_the_budget_and_the_weights(tmp_path, random_extractor):
    short = people(tmp_path / "short.jsonl", "Ann ran")
    long = people(tmp_path / "long.jsonl", *[f"Bo ran {n} miles" for n in range(300)])
    recipe = Recipe(
        train=[{"data": short, "weight": 3}, {"data": long, "weight": 1}], batch_tokens=200
    )
    batches = list(islice(Mixture(recipe).batches(random_extractor.model), 400))
    assert all(len(batch) * max(each.prompt.width for each in batch) <= 200 for batch in batches)
    units = Counter(len(each.prompt.shapes) - 2 for batch in batches for each in batch)
    assert units[2] / units.total() == pytest.approx(0.75, abs=0.04)


def test_scopes_shift_offsets_and_count_what_crosses():
    text = "Ann left. She met Bo Li in iPhones."
    triples = "(Ann; knows; Bo Li) (@17:24; instance of; person) (@27:33; instance of; thing)"
    scopes, crossing = split_scopes(
        Document(text, parse_linearized(text, triples)), CONVERTERS["jer"]
    )
    assert ([each.text for each in scopes], crossing) == (["Ann left.", text[10:]], 1)
    assert [each.head for each in scopes[1].triples] == [
        scopes[1].span(8, 13),
        scopes[1].span(17, 23),
    ]
    assert (17, 23) in scopes[1].words


def test_sampled_schemas_agree_with_their_annotation(tmp_path):
    card = {
        "entities": {"person": ["person", "human"], "location": "location", "date": "date"},
        "broader": {"thing": ["location"]},
        "splits": {"train": [{"path": str(SAMPLE)}]},
    }
    (tmp_path / "card.yaml").write_text(yaml.safe_dump(card))
    corpus = Corpus(str(tmp_path / "card.yaml"))
    documents = corpus.read("train")
    sampler, random = LabelSampler(corpus, corpus.schema(documents), LabelSampling()), Random(0)
    seen = set()
    for _ in range(300):
        sentence, schema = sampler(documents[0], random)
        types = {each.head.text: each.label for each in sentence.entities}
        for name, fitting in (
            ("Mara Velden", ["person", "human"]),
            ("Utrecht", ["location", "thing"]),
        ):
            assert types.get(name) == next((t for t in fitting if t in schema.entities), None)
        seen.update(types.values())
    assert seen == {"person", "human", "location", "thing", "date"}


def test_a_run_leaves_its_record_and_is_not_overwritten(tiny):
    recipe = tiny(dev="sample", evaluations=2)
    outcome = train(recipe)
    assert len(logged(recipe.output, "loss")) == 4
    assert outcome.dev["sample"]["entity_f1"] == pytest.approx(
        logged(recipe.output, "sample/entity_f1")[outcome.saved_step // 2 - 1]
    )
    assert json.loads((recipe.output / "training.json").read_text())["steps"] == 4
    again = load_recipe("pretrain", str(recipe.output / "recipe.yaml"), output=recipe.output)
    assert again == recipe
    with pytest.raises(InputError, match="not empty"):
        train(again)


def test_the_best_checkpoint_is_kept_and_patience_ends_the_run(tiny, monkeypatch):
    scores, weights = iter([0, 30, 20, 30, 99]), []

    def scripted(training, part):
        weights.append(training.model.shape.weight.detach().clone())
        counts = Counts(correct=next(scores), predicted=100, gold=100)
        return Report({"entity": Tally(counts)}, ("entity",))

    monkeypatch.setattr("deepstruct.training.loop._Training._score", scripted)
    recipe = tiny(dev="sample", steps=10, evaluations=5, patience=2)
    outcome = train(recipe)
    assert (outcome.steps, outcome.saved_step, outcome.dev_score) == (8, 4, 30)
    assert [torch.equal(load_model(recipe.output).shape.weight, each) for each in weights] == [
        False,
        True,
        False,
        False,
    ]


def test_lora_changes_linear_layers_by_low_rank_and_saves_a_plain_model(tiny, backbone):
    recipe = tiny(lora={"rank": 2}, encoder_rate=1e-2, evaluations=2)
    train(recipe)
    before = load_file(backbone / "model.safetensors")
    ranks = {
        name: torch.linalg.matrix_rank(torch.atleast_2d(weight - before[name]), atol=1e-5).item()
        for name, weight in load_model(recipe.output).encoder.named_parameters()
    }
    assert {rank for name, rank in ranks.items() if "DenseReluDense" in name} == {2}
    assert {rank for name, rank in ranks.items() if "norm" in name or "shared" in name} == {0}


def test_two_processes_match_one(tiny, tmp_path):
    # Batches are small, so that the two processes often hold different tasks.
    sources = [{"data": str(path), "task": task, "weight": 1} for task, path in EXAMPLES.items()]
    settings = {"train": sources, "dev": ["sample", str(TREES)], "dropout": 0, "batch_tokens": 60}
    one = tiny(accumulate=2, **settings)
    outcome = train(one)
    recipe = tmp_path / "two.yaml"
    recipe.write_text(
        yaml.safe_dump(tiny(output=tmp_path / "two", **settings).model_dump(mode="json"))
    )
    launch = ["-m", "accelerate.commands.launch", "--config_file", "configs/cpu-2.yaml"]
    subprocess.run(
        [sys.executable, *launch, "--main_process_port", "29617", "pretrain.py", recipe],
        cwd=ROOT,
        env=os.environ
        | {"ACCELERATE_USE_CPU": "1", "GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"},
        check=True,
        timeout=600,
    )
    assert logged(tmp_path / "two", "loss") == pytest.approx(logged(one.output, "loss"), rel=1e-3)
    assert json.loads((tmp_path / "two" / "training.json").read_text())["dev"] == outcome.dev


def test_finetuning_keeps_what_was_learnt_of_the_tags_that_stay(backbone):
    model = untrained(backbone)
    sentence = next(read_documents(TREES))

    def parts_of_speech():
        triples = Extractor(model)(sentence, task="dep").triples
        return [triple.tail.text for triple in triples if triple.relation == "part of speech"]

    before = parts_of_speech()
    model.set_tagsets({"part of speech": sorted(set(before), reverse=True), "new": ["x"]})
    assert parts_of_speech() == before
    assert len(set(before)) > 1


@pytest.mark.parametrize(
    ("task", "old", "new", "message"),
    [
        ("eud", r"\t\d:\S+\t", "\t_\t", "no sentence has the enhanced arcs"),
        ("dep", r"\t\d\t\S+\t\S+\t(?=\S+\n)", "\t_\t_\t_\t", "no sentence has the arcs"),
    ],
)
def test_a_treebank_without_the_tasks_arcs_is_refused(tiny, tmp_path, task, old, new, message):
    (path := tmp_path / "bare.conllu").write_text(re.sub(old, new, TREES.read_text("utf-8")))
    with pytest.raises(InputError, match=message):
        train(tiny(train={"data": str(path), "task": task}))


def test_downloads_are_checked_by_hash(tmp_path, monkeypatch):
    monkeypatch.setattr("pooch.os_cache", lambda name: tmp_path / "cache")
    (tmp_path / "data.txt").write_bytes(b"content")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        where = {"path": "x/data.txt", "url": f"http://127.0.0.1:{server.server_port}/data.txt"}
        good = DataFile(**where, sha256=hashlib.sha256(b"content").hexdigest())
        assert good.fetch(tmp_path).read_bytes() == b"content"
        with pytest.raises(InputError, match="does not match"):
            DataFile(**where, sha256="0" * 64).fetch(tmp_path)
        server.shutdown()
    assert good.fetch(tmp_path).read_bytes() == b"content"
