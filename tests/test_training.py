import json
import re
from random import Random
from types import SimpleNamespace

import pytest
import torch
import yaml
from conftest import SAMPLE, TREES, logged, untrained
from safetensors.torch import load_file

from deepstruct import (
    Document,
    Extractor,
    InputError,
    Schema,
    parse_linearized,
    read_documents,
)
from deepstruct.converters import CONVERTERS
from deepstruct.models import load_model
from deepstruct.scoring.report import Counts, Report, Tally
from deepstruct.training import library
from deepstruct.training.cards import load_card
from deepstruct.training.corpus import Corpus
from deepstruct.training.evaluation import DevSet, best_decoder
from deepstruct.training.loop import train
from deepstruct.training.optimisation import starting_model, trained_weights
from deepstruct.training.recipe import LabelSampling, Source, load_recipe
from deepstruct.training.sampling import LabelSampler
from deepstruct.training.sentences import split_scopes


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


def test_scopes_shift_offsets_and_count_what_crosses():
    text = "Ann left. She met Bo Li in iPhones."
    triples = "(Ann; knows; Bo Li) (@17:24; instance of; person) (@27:33; instance of; thing)"
    scopes, crossing = split_scopes(
        Document(text, parse_linearized(text, triples)), CONVERTERS["rc"]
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
    sampler, random = LabelSampler(corpus, corpus.schema(documents), LabelSampling(), {}), Random(0)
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

    def scripted(dev, extractor, processes):
        weights.append(extractor.model.shape.weight.detach().clone())
        counts = Counts(correct=next(scores), predicted=100, gold=100)
        return Report({"entity": Tally(counts)}, ("entity",))

    monkeypatch.setattr("deepstruct.training.evaluation.DevSet.score", scripted)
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


def test_the_decoder_that_is_best_on_dev_becomes_the_default(tiny):
    train(recipe := tiny(train=str(TREES), dev=str(TREES), steps=12))
    extractor, gold = Extractor.from_pretrained(recipe.output), [*read_documents(TREES)]
    parses = {
        name: [*extractor.pipe(gold, task="dep", decoder=name)]
        for name in CONVERTERS["dep"].decoders
    }
    scores = {
        name: CONVERTERS["dep"].score(gold, found, Schema()).overall
        for name, found in parses.items()
    }
    chosen = extractor.model.config.tree_decoder
    assert scores[chosen] == max(scores.values()) > min(scores.values())
    assert [*extractor.pipe(gold, task="dep")] == parses[chosen]


@pytest.mark.parametrize(("gain", "chosen"), [(0.1, "mst"), (0.5, "valency")])
def test_a_slow_decoder_must_win_by_more_than_chance(gain, chosen, random_extractor):
    dev = DevSet.read(Source(data=str(TREES), task="dep"))
    dev.score = lambda _, __, decoder: SimpleNamespace(overall=88 + gain * (decoder == "valency"))
    assert best_decoder([dev], random_extractor, None) == chosen


def test_dropout_has_its_rate_and_keeps_the_mean(tiny):
    dropout = starting_model(tiny(dropout=0.2), {}).decoder.dropout.train()
    torch.manual_seed(0)
    dropped = dropout(torch.ones(50_001, 3))
    assert dropped.unique().tolist() == [0, 1.25]
    assert (dropped == 0).float().mean(dim=0).tolist() == pytest.approx([0.2] * 3, abs=0.01)


def test_frozen_layers_are_the_lowest(tiny, language_model):
    recipe = tiny(frozen_layers=1).model_copy(update={"backbone": str(language_model("t5"))})
    trained = [name for name in trained_weights(starting_model(recipe, {})) if ".block." in name]
    assert {name.split(".")[3] for name in trained} == {"1"}
    with pytest.raises(InputError, match="fewer than the model's 2 layers"):
        starting_model(recipe.model_copy(update={"frozen_layers": 2}), {})
