import json
import math
import shutil
from dataclasses import replace

import pytest
import torch
from conftest import ARCHITECTURES, SAMPLE, untrained

from deepstruct import Extractor, InputError, Schema, read_documents
from deepstruct.converters import CONVERTERS
from deepstruct.core.grammar import STOP, Run, Scope
from deepstruct.core.segmentation import cut_units
from deepstruct.models import load_model, save_compact, save_model
from deepstruct.models.batches import batch_steps
from deepstruct.models.decoder import History

DOCUMENTS = list(read_documents(SAMPLE))
SCHEMA = CONVERTERS["jer"].infer_schema(DOCUMENTS)


def scope_of(text, schema=SCHEMA):
    return Scope(text, cut_units(text), schema)


def examples(model, documents):
    grammars = [CONVERTERS["jer"].grammar(scope_of(each.text)) for each in documents]
    lessons = [
        list(Run(grammar).follow(grammar.teacher(document)))
        for grammar, document in zip(grammars, documents, strict=True)
    ]
    return [model.prompter(grammar.scope) for grammar in grammars], lessons


def step_batch(model, steps, memory):
    roles = {role: index for index, role in enumerate(model.config.roles)}
    return batch_steps(steps, roles, len(memory.present), model.device)


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_any_encoder_trains_saves_and_reads_a_long_text(make_backbone, architecture, tmp_path):
    model = untrained(make_backbone(architecture))
    loss = model(*examples(model, DOCUMENTS[:4]))
    loss.backward()
    assert [name for name, weight in model.named_parameters() if weight.grad is None] == []
    alone = sum(model(*examples(model, [document])) for document in DOCUMENTS[:4])
    assert loss.item() == pytest.approx(alone.item(), rel=1e-4)

    save_model(model, tmp_path)
    text = "Mara Velden was born in Utrecht and qzxjk " * 25
    found = Extractor(model)(text, schema=SCHEMA)
    assert Extractor.from_pretrained(tmp_path, precision="fp32")(text, schema=SCHEMA) == found


@torch.no_grad()
@pytest.mark.parametrize("weight", [0.0, 0.2])
def test_the_loss_equals_its_definition_step_by_step(random_extractor, weight):
    model = random_extractor.model
    partial = replace(DOCUMENTS[1], annotated=frozenset())
    untyped = replace(DOCUMENTS[2], triples=DOCUMENTS[2].relations)
    prompts, lessons = examples(model, [DOCUMENTS[0], partial, untyped])
    memory = model.encode(prompts)
    taught = [(scope, *step) for scope, lesson in enumerate(lessons) for step in lesson]
    steps = step_batch(model, [step[:3] for step in taught], memory)
    odds = model.decoder(memory, steps, History.blank(memory))[0].exp().tolist()

    expected = 0.0
    for (_, step, _, (right, unknown)), row in zip(taught, odds, strict=True):
        weights = {option: weight if option in unknown else 1 for option in step.options}
        if step.several:
            for option in step.options:
                chance = row[option] / (row[option] + row[STOP])
                expected -= weights[option] * math.log(chance if option in right else 1 - chance)
        elif right[0] not in unknown:
            total = sum(weights[option] * row[option] for option in step.options)
            expected -= math.log(row[right[0]] / total)
    assert model(prompts, lessons, weight).item() == pytest.approx(expected, rel=1e-4)


@torch.no_grad()
def test_cached_steps_score_as_one_pass_does(random_extractor):
    model = random_extractor.model
    prompts, lessons = examples(model, DOCUMENTS[:5])
    memory = model.encode(prompts)
    steps = [(scope, *step[:2]) for scope, lesson in enumerate(lessons) for step in lesson]
    history = History.blank(memory)
    at_once, _ = model.decoder(memory, step_batch(model, steps, memory), history)
    times = [time for each in lessons for time in range(len(each))]
    for now in range(max(times) + 1):
        due = [index for index, time in enumerate(times) if time == now]
        batch = step_batch(model, [steps[index] for index in due], memory)
        scores, history = model.decoder(memory, batch, history)
        torch.testing.assert_close(scores, at_once[due], atol=1e-4, rtol=0)


def test_every_unit_and_label_is_seen_however_many_there_are(random_extractor):
    model = random_extractor.model
    schema = Schema([f"type {n}" for n in range(150)], [f"relation {n}" for n in range(50)])
    scope = scope_of("qzxjk \u200b" * 100 + "y" * 2000, schema)
    prompt = model.prompter(scope)
    assert prompt.size.read <= model.config.window
    assert set(prompt.sightings[:, 0]) == set(range(1, scope.unit_symbols.stop))


def test_each_symbol_is_read_from_its_own_tokens(random_extractor):
    model = random_extractor.model
    scope = scope_of("Mara Velden was born in Utrecht " * 40)
    prompt = model.prompter(scope)
    assert len(prompt.rows) > 1
    for symbol in range(1, scope.unit_symbols.stop):
        name = (
            scope.span(symbol, symbol).text if symbol in scope.unit_symbols else scope.label(symbol)
        )
        spelled = {
            "".join(model.tokenizer.convert_ids_to_tokens(prompt.rows[row][first : last + 1]))
            for _, row, first, last in prompt.sightings[prompt.sightings[:, 0] == symbol]
        }
        assert name.replace(" ", "") in {each.replace("▁", "") for each in spelled}


def test_special_tokens_in_the_text_stay_text(random_extractor):
    model = random_extractor.model
    (row,) = model.prompter(scope_of("a </s> b <pad>", Schema(["</s>"]))).rows
    assert row.count(model.tokenizer.eos_token_id) == 1
    assert model.tokenizer.pad_token_id not in row


def test_tokenised_text_reads_as_raw_text_does(random_extractor):
    raw = "Ann's firm (\"Acme\") didn't pay $5,she said."
    tokenised = "Ann 's firm ( \" Acme \" )  did n't pay $ 5 ,\r\nshe said ."
    prompter = random_extractor.model.prompter
    assert prompter(scope_of(tokenised)).rows == prompter(scope_of(raw)).rows


def test_compact_checkpoint_is_close_and_checks_its_backbone(backbone, tmp_path):
    own_backbone = shutil.copytree(backbone, tmp_path / "backbone")
    model = untrained(own_backbone)
    with torch.no_grad():
        for name, weight in model.encoder.named_parameters():
            weight += 0.01 * torch.randn_like(weight) * ("block" in name)
    save_compact(model, tmp_path / "compact")
    loaded = load_model(tmp_path / "compact").state_dict()
    for name, weight in model.state_dict().items():
        changed = 0.06 if name.startswith("encoder.") else weight.abs().max()
        assert (loaded[name] - weight).abs().max() <= changed / 250

    with (own_backbone / "model.safetensors").open("ab") as file:
        file.write(b" ")
    with pytest.raises(InputError, match="not the file that this model was trained on"):
        load_model(tmp_path / "compact")


def test_bad_checkpoints_are_named(random_checkpoint, tmp_path):
    with pytest.raises(InputError, match="not a deepstruct checkpoint"):
        load_model(tmp_path)
    folder = shutil.copytree(random_checkpoint, tmp_path / "copy")
    (folder / "model.safetensors").write_bytes(b"cut short")
    with pytest.raises(InputError, match=r"model\.safetensors"):
        load_model(folder)
    manifest = json.loads((folder / "deepstruct.json").read_text())
    (folder / "deepstruct.json").write_text(json.dumps(manifest | {"format_version": 2}))
    with pytest.raises(InputError, match=r"format version 2.*upgrade"):
        load_model(folder)


def test_pickled_weights_are_never_loaded(backbone, tmp_path):
    folder = shutil.copytree(backbone, tmp_path / "pickled")
    (folder / "model.safetensors").unlink()
    torch.save({}, folder / "pytorch_model.bin")
    with pytest.raises(InputError, match="safetensors"):
        untrained(folder)
