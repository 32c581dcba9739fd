"""The text notation keeps every task's contract, on each kind of language model."""

import math
import shutil
from dataclasses import replace
from functools import cache

import pytest
import torch
import transformers
from conftest import EXAMPLES, LANGUAGE_MODELS, SAMPLE, TREES, annotated, untrained_writer
from hypothesis import given, settings
from strategies import texts
from test_tasks import CASES, assert_valid, every_task, grammar_for, posed, schemas

from deepstruct import Document, Extractor, InputError, Schema, parse_linearized, read_documents
from deepstruct.converters import CONVERTERS
from deepstruct.core.document import MALFORMED
from deepstruct.core.grammar import Scope
from deepstruct.core.segmentation import cut_units
from deepstruct.decoding import Search, beam
from deepstruct.decoding.masks import ANY_PLAIN
from deepstruct.decoding.settling import settle
from deepstruct.decoding.writers import MaskedWriter, Writer
from deepstruct.models import load_model, save_model
from deepstruct.training.loop import train
from deepstruct.training.recipe import Recipe

every_architecture = pytest.mark.parametrize("architecture", LANGUAGE_MODELS)
PEOPLE = Schema(["person", "city"], ["lives in"])


@pytest.fixture(scope="module")
def writer_of(language_model):
    return cache(lambda architecture: untrained_writer(language_model(architecture)))


def dictate(model, grammar, tokens, kind):
    """The writer that has been made to write these tokens, each of which it must allow."""
    writer = kind(grammar, model.prompt(grammar).transcript, model.end).begin()
    plain = model.speller.vocabulary.plain
    for token in tokens:
        if writer.finished:
            assert token == model.end
            break
        options = writer.options()
        assert options is None or token in options or (ANY_PLAIN in options and token in plain)
        writer = writer.write(token, 1.0)
    assert writer.finished
    return writer


def written_back(model, grammar, gold, kind=MaskedWriter):
    writer = dictate(model, grammar, model.example(grammar, gold).lesson, kind)
    triples, held = settle(grammar, [triple for _, triple in writer.written if triple])
    assert all(triple in held for _, triple in writer.written)
    return set(triples)


def asked_of(task, gold):
    """Of a dialogue, only what its last turn sets."""
    return {t for t in gold.triples if task != "dst" or t.head.start == gold.text.rindex("user")}


@every_task
@pytest.mark.parametrize("architecture", ["t5", "llama"])
def test_gold_passes_through_the_mask_unchanged(writer_of, architecture, task):
    converter = CONVERTERS[task]
    for corpus in CASES[task]:
        schema = converter.infer_schema(corpus)
        for gold in map(converter.select, corpus):
            grammar = grammar_for(task, gold, schema)
            assert written_back(writer_of(architecture), grammar, gold) == asked_of(task, gold)


@every_task
def test_gold_is_read_back_with_no_grammar(writer_of, task):
    converter = CONVERTERS[task]
    schema = converter.infer_schema(CASES[task][0])
    for gold in map(converter.select, CASES[task][0]):
        grammar = grammar_for(task, gold, schema)
        assert written_back(writer_of("llama"), grammar, gold, Writer) == asked_of(task, gold)


@pytest.mark.parametrize("kind", [MaskedWriter, Writer])
def test_tokens_and_sentences_pass_through_too(writer_of, kind):
    model, segmenter = writer_of("llama"), CONVERTERS["dep"].segmenter
    for sentence in read_documents(TREES):
        gold = Document(sentence.text, segmenter.to_triples(sentence))
        scope = Scope(gold.text, cut_units(gold.text), Schema(), tagsets=model.tagsets)
        grammar = segmenter.grammar(segmenter.view(gold, scope))
        assert written_back(model, grammar, gold, kind) == set(gold.triples)


@every_architecture
def test_the_lesson_is_the_linearized_form(writer_of, architecture):
    model = writer_of(architecture)
    triples = "(Ann#2; instance of; [person]) (Oslo; instance of; city) (Ann#2; lives in; Oslo)"
    gold = annotated("Ann, a person, saw Ann in Oslo.", triples)
    lesson = model.example(grammar_for("jer", gold, PEOPLE), gold).lesson
    assert parse_linearized(gold.text, model.tokenizer.decode(lesson[:-1])) == gold.triples


@settings(max_examples=60)
@given(text=texts)
def test_any_span_of_any_text_is_written_exactly(writer_of, text):
    units = cut_units(text)[:12]
    pairs = [(a, b) for at, (a, _) in enumerate(units) for _, b in units[at : at + 3]]
    gold = annotated(text, " ".join(f"(@{a}:{b}; instance of; [thing])" for a, b in pairs))
    for architecture in ("t5", "gpt2") if units else ():
        for kind in (MaskedWriter, Writer):
            grammar = grammar_for("ner", gold, Schema(["thing"], nested=True))
            assert written_back(writer_of(architecture), grammar, gold, kind) == set(gold.triples)


def test_letters_outside_the_vocabulary_give_exact_spans(writer_of):
    model = writer_of("t5")
    triples = "(Muñoz; instance of; person) (東京; instance of; city) (Muñoz; lives in; 東京)"
    gold = annotated("Munoz met Muñoz in 大阪 or 東京 </s>", triples)
    grammar = grammar_for("jer", gold, PEOPLE)
    prompt, lesson, _ = model.example(grammar, gold)
    assert {*prompt[:-1], *lesson[:-1]}.isdisjoint(model.tokenizer.all_special_ids)
    assert written_back(model, grammar, gold) == set(gold.triples)


@pytest.mark.parametrize("kind", [MaskedWriter, Writer])
def test_open_names_and_literals(writer_of, kind):
    triples = '(Ann; instance of; a poet) (Ann; [left]; Oslo) (Ann; year of birth; "1951")'
    gold = annotated("Ann left Oslo at 20", triples)
    grammar = grammar_for("jer", gold, Schema(open=True))
    assert written_back(writer_of("t5"), grammar, gold, kind) == set(gold.triples)


@every_task
@pytest.mark.parametrize("architecture", ["t5", "gpt2"])
def test_a_random_model_gives_a_valid_structure(writer_of, architecture, task):
    samples = ["", "a", "Ann (née Ng); 2 東 a a", "x... \u200b “y”"]
    for beams, constrained in ((1, True), (2, True), (1, False)):
        extractor = Extractor(writer_of(architecture), beams=beams, constrained=constrained)
        for schema in list(dict.fromkeys(schemas(task)))[:2]:
            for document in extractor.pipe(
                [posed(task, each) for each in samples], task=task, schema=schema
            ):
                assert_valid(task, document, schema)
                assert not (constrained and document.extra)


@every_architecture
def test_results_do_not_depend_on_the_batch(writer_of, architecture):
    extractor = Extractor(writer_of(architecture), beams=2)
    samples = ["Ann ran", "Bo Li left Oslo for Rome", "Cy"]
    together = [*extractor.pipe(samples, task="dep")]
    alone = [extractor(text, task="dep") for text in samples]
    assert together == alone
    for one, other in zip(together, alone, strict=True):
        assert [t.score for t in one.triples] == pytest.approx(
            [t.score for t in other.triples], abs=2e-4
        )


@torch.no_grad()
def logits_of(model, prompt, tokens):
    """Of the next token, from one pass with no cache or padding."""
    if model.causal:
        return model.lm(torch.tensor([prompt + tokens])).logits[0, -1]
    start = torch.tensor([[model.start, *tokens]])
    return model.lm(torch.tensor([prompt]), decoder_input_ids=start).logits[0, -1]


@every_architecture
def test_a_wide_beam_finds_what_brute_force_does(writer_of, architecture):
    model = writer_of(architecture)
    grammar = grammar_for("ner", Document("Ann ran"), Schema(["city", "person"]))
    prompt = model.prompt(grammar)

    def outcomes(writer, tokens, total):
        if writer.finished:
            yield total, writer.written
            return
        options = writer.options()
        gains = (
            logits_of(model, prompt.tokens, tokens)[options].log_softmax(0) if options[1:] else [0]
        )
        for token, gain in zip(options, gains, strict=True):
            yield from outcomes(writer.write(token, math.exp(gain)), [*tokens, token], total + gain)

    start = MaskedWriter(grammar, prompt.transcript, model.end)
    # With something written, since writing nothing is often the likeliest.
    start = replace(start.begin(), may_end=False)
    start.__dict__["begin"] = lambda: start
    _, expected = max(outcomes(start, [], 0.0), key=lambda outcome: outcome[0])
    (found,) = beam.search(model, [start], [prompt], beams=16)
    assert found.written == expected != ()
    assert [t.score for _, t in found.written] == pytest.approx(
        [t.score for _, t in expected], rel=1e-3
    )


@every_architecture
def test_the_loss_is_that_of_transformers(writer_of, architecture):
    model, documents = writer_of(architecture), CASES["jer"][0][:3]
    schema = CONVERTERS["jer"].infer_schema(documents)
    prompts, lessons, _ = zip(
        *(model.example(grammar_for("jer", d, schema), d) for d in documents), strict=True
    )
    expected = 0
    for prompt, lesson in zip(prompts, lessons, strict=True):
        inputs, labels = (
            (prompt + lesson, [-100] * len(prompt) + lesson) if model.causal else (prompt, lesson)
        )
        expected += model.lm(torch.tensor([inputs]), labels=torch.tensor([labels])).loss * len(
            lesson
        )
    assert model(prompts, lessons).item() == pytest.approx(expected.item(), rel=1e-4)


@every_architecture
def test_the_checkpoint_is_an_ordinary_one(writer_of, architecture, tmp_path):
    model = writer_of(architecture)
    save_model(model, tmp_path)
    auto = transformers.AutoModelForCausalLM if model.causal else transformers.AutoModelForSeq2SeqLM
    prompt = model.prompt(grammar_for("ner", Document("Ann ran"), PEOPLE)).tokens
    generated = auto.from_pretrained(tmp_path).generate(torch.tensor([prompt]), max_new_tokens=6)
    tokens = generated[0, len(prompt) if model.causal else 1 :].tolist()
    for each in (model, load_model(tmp_path)):
        assert [
            logits_of(each, prompt, tokens[:at]).argmax() for at in range(len(tokens))
        ] == tokens
    assert load_model(tmp_path).config == model.config


def test_malformed_triples_are_kept_apart_and_count_as_errors(writer_of):
    model = writer_of("llama")
    gold = annotated("Ann left Oslo", "(Ann; instance of; person) (Oslo; instance of; city)")
    bad = ["(Anna; instance of; person)", "(left; instance of; verb)", "(Ann; Oslo)", "(Ann; lives"]
    text = " ".join(["(Ann; instance of; person)", *bad])
    grammar = grammar_for("jer", gold, PEOPLE)
    writer = dictate(model, grammar, [*model.speller(text), model.end], Writer)
    triples, malformed = Search(model, constrained=False)._decoded(writer)
    assert (triples, malformed) == (gold.triples[:1], bad)

    found = Document(gold.text, triples, extra={MALFORMED: malformed})
    report = CONVERTERS["jer"].score([gold], [found], PEOPLE)
    assert [report.tallies[name].total.predicted for name in ("entity", "relation")] == [3, 2]
    assert report.figures["malformed"] == 4


def test_a_text_beyond_the_models_positions_is_refused(language_model):
    model = untrained_writer(language_model("gpt2"))
    model.positions = 60
    gold = next(read_documents(TREES))
    assert model.example(grammar_for("dep", gold, Schema()), gold) is None
    with pytest.raises(InputError, match="has positions for"):
        Extractor(model)(gold, task="dep")


def test_what_one_notation_lacks_is_refused(writer_of, random_extractor, make_backbone, tmp_path):
    with pytest.raises(InputError, match="only a model that writes text has beams"):
        Extractor(random_extractor.model, beams=2)
    with pytest.raises(InputError, match="can name labels itself"):
        random_extractor("Ann", schema=Schema(open=True))
    with pytest.raises(InputError, match="no choice of decoder"):
        Extractor(writer_of("t5"))("Ann", task="dep", decoder="eisner")
    with pytest.raises(InputError, match="bert is an encoder"):
        untrained_writer(make_backbone("bert"))
    pickled = shutil.copytree(writer_of("t5").config.backbone.name, tmp_path / "pickled")
    (pickled / "model.safetensors").rename(pickled / "pytorch_model.bin")
    with pytest.raises(InputError, match="safetensors"):
        untrained_writer(pickled)


@pytest.mark.parametrize(("architecture", "task"), [("t5", "jer"), ("llama", "oie")])
def test_a_tiny_model_learns_by_heart(language_model, architecture, task, tmp_path, command):
    source = {"data": str(EXAMPLES[task]), "task": task, "limit": 3}
    recipe = Recipe(
        train=[source],
        dev=[source],
        backbone=str(language_model(architecture)),
        notation="text",
        output=tmp_path,
        steps=200,
        evaluations=1,
        dropout=0,
        encoder_rate=6e-3,
    )
    assert train(recipe).dev_score == 100
    status, output, _ = command(
        "evaluate", SAMPLE, "--model", tmp_path, "--unconstrained", "--json"
    )
    assert (status, '"malformed"' in output) == ((0, True) if task == "jer" else (1, False))
