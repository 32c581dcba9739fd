"""Models that were finetuned on one set of labels."""

from dataclasses import replace

import pytest
import torch
from conftest import SAMPLE, untrained

from deepstruct import Extractor, Relation, Schema, read_documents
from deepstruct.core.grammar import Scope
from deepstruct.core.segmentation import cut_units
from deepstruct.extraction.labels import widen
from deepstruct.formats.schema_file import SchemaSpec
from deepstruct.models.batches import Rows, batch_prompts

TEXTS = [document.text for document in read_documents(SAMPLE)][:12]
FIXED = Schema(["city", "company", "person"], ["employer", "place of birth"])
LARGE = Schema([f"type {n}" for n in range(150)], [f"relation {n}" for n in range(50)])


@pytest.fixture(scope="module", params=[True, False], ids=["apart", "together"])
def finetuned(backbone, request):
    model = untrained(backbone)
    model.config.fixed_schemas, model.config.labels_apart = [SchemaSpec.of(FIXED)], request.param
    return Extractor(model)


def found(extractor, **labels):
    return [document.triples for document in extractor.pipe(TEXTS, **labels)]


def test_fewer_labels_select_from_the_same_triples(finetuned):
    whole, kept = found(finetuned, schema=FIXED), 0
    for name in FIXED.entities:
        some = found(finetuned, entities=[name], relations=[Relation("employer")])
        for triples, selected in zip(whole, some, strict=True):
            ends = {each.head for each in triples if each.is_entity and each.label == name}
            assert selected == [
                each
                for each in triples
                if each.label == name
                or (each.label == "employer" and {each.head, each.tail} <= ends)
            ]
            kept += len(selected)
    assert 0 < kept < sum(map(len, whole))


def test_labels_keep_the_spelling_asked_for(finetuned):
    for name in FIXED.entities:
        plain, upper = (found(finetuned, entities=[each]) for each in (name, name.upper()))
        assert [[t.head for t in each] for each in plain] == [[t.head for t in e] for e in upper]
        assert {triple.label for each in upper for triple in each} <= {name.upper()}


def test_labels_of_several_datasets_are_known_together():
    fixed = [Schema(["city", "person"]), Schema(["drug", "effect"])]
    assert widen(Schema(["City"]), fixed) == Schema(["City", "person"])
    assert widen(Schema(["city", "drug"]), fixed) == fixed[0] | fixed[1]
    assert widen(Schema(["city", "river"]), fixed) is None


def test_only_known_labels_are_read_apart(finetuned, monkeypatch):
    seen = []
    read = finetuned.model.read
    monkeypatch.setattr(finetuned.model, "read", lambda rows: read(seen.append(rows) or rows))
    finetuned("Ann ran. Bob sat.", schema=FIXED)
    finetuned("Ann ran. Bob sat.", entities=["person", "river"])
    apart = finetuned.model.config.labels_apart
    assert [(len(rows.texts), len(rows.labels)) for rows in seen] == [(2, 2 * apart), (2, 0)]


@torch.no_grad()
def test_a_symbol_is_the_mean_of_its_sightings(random_extractor):
    model = random_extractor.model
    scope = Scope(text := "Mara Velden was born in Utrecht " * 30, cut_units(text), LARGE)
    short = Scope(TEXTS[0], cut_units(TEXTS[0]), FIXED, labels_apart=True)
    scopes = [short, replace(short, labels_apart=False), replace(scope, labels_apart=True), scope]
    prompts = [*map(model.prompter, scopes)]
    states, starts = model.read(rows := Rows.of(prompts))()
    batch = batch_prompts(prompts, rows, starts, model.device)
    pooled = torch.nn.functional.embedding_bag(
        batch.tokens, states, batch.bags, mode="sum", per_sample_weights=batch.weights
    ).view(*batch.shapes.shape, -1)

    for prompt, symbols in zip(prompts, pooled, strict=True):
        alone = [model.encoder(torch.tensor([row])).last_hidden_state[0] for row in prompt.rows]
        for symbol in range(1, len(prompt.shapes)):
            sighted = [
                torch.cat([alone[r][first], alone[r][last], alone[r][first : last + 1].mean(0)])
                for _, r, first, last in prompt.sightings[prompt.sightings[:, 0] == symbol]
            ]
            torch.testing.assert_close(
                symbols[symbol], torch.stack(sighted).mean(0), atol=1e-4, rtol=0
            )
