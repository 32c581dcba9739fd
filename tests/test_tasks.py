"""The contract that every task keeps. A new task adds a line to `CASES`."""

from itertools import combinations
from random import Random

import pytest
from conftest import SAMPLE
from hypothesis import given, settings
from strategies import texts

from deepstruct import Document, Extractor, Relation, Schema, parse_linearized, read_documents
from deepstruct.converters import CONVERTERS
from deepstruct.core.grammar import STOP, Choice, Run, Scope
from deepstruct.core.segmentation import cut_units
from deepstruct.training.loop import train
from deepstruct.training.recipe import Recipe


def annotated(text, triples, **fields):
    return Document(text, parse_linearized(text, triples), **fields)


NESTED = annotated(
    "Bank of New York hired Ann",
    """(Bank of New York; instance of; firm) (Bank of New York; instance of; lender)
    (Bank; instance of; firm) (New York; instance of; city) (York; instance of; city)
    (Ann; instance of; person) (Bank of New York; based in; New York)
    (Ann; works for; Bank of New York) (Ann; owns; Bank of New York)""",
)
UNTYPED = annotated("Ann left Oslo for Rome", "(Ann; comes from; Oslo) (Rome; hosts; Ann)")
FLAT = list(read_documents(SAMPLE))
CASES = {"ner": [FLAT, [NESTED]], "jer": [FLAT, [NESTED], [UNTYPED]]}
every_task = pytest.mark.parametrize("task", CONVERTERS)


def schemas(task):
    converter = CONVERTERS[task]
    constrained = Schema(
        ["a", "b"], [Relation("r", ["a"], ["b"]), Relation("s", symmetric=True)], nested=True
    )
    return [converter.narrow(constrained), *map(converter.infer_schema, CASES[task])]


def lesson(task, document, schema):
    grammar = CONVERTERS[task].grammar(
        Scope(document.text, document.words or cut_units(document.text), schema)
    )
    run = Run(grammar)
    return list(run.follow(grammar.teacher(document))), run.triples


def assert_valid(text, triples, schema):
    assert len(set(triples)) == len(triples)
    assert all(0 <= triple.score <= 1 for triple in triples)
    for span in (span for triple in triples for span in triple.spans()):
        assert span.text == text[span.start : span.end] != ""
    document = Document(text, triples)
    assert {triple.label for triple in document.entities} <= set(schema.entities)
    if not schema.nested:
        for one, other in combinations([triple.head for triple in document.entities], 2):
            assert one.end <= other.start or other.end <= one.start
    relations = {relation.name: relation for relation in schema.relations}
    for triple in document.relations:
        relation = relations[triple.relation]
        assert triple.head != triple.tail
        for end, allowed in ((triple.head, relation.head), (triple.tail, relation.tail)):
            types = {each.label for each in document.entities if each.head == end}
            assert not schema.entities or types & set(allowed or schema.entities)


@every_task
def test_gold_passes_through_the_grammar_unchanged(task):
    converter = CONVERTERS[task]
    for corpus in CASES[task]:
        schema = converter.infer_schema(corpus)
        written = []
        for document in corpus:
            steps, triples = lesson(task, document, schema)
            assert all(set(target.symbols) <= set(step.options) for step, _, target in steps)
            assert {step.role for step, _, _ in steps} <= set(converter.grammar.roles)
            assert set(triples) == set(converter.to_triples(document))
            written.append(converter.from_triples(document, triples))
        assert converter.score(corpus, written, schema).overall == 100


@every_task
def test_any_choices_give_a_valid_structure(task):
    random, text = Random(0), "a b c d e"
    for schema in schemas(task) * 50:
        run = Run(CONVERTERS[task].grammar(Scope(text, cut_units(text), schema)))
        while run.round:
            # Early options are favoured, which makes structures dense.
            run.answer(
                [
                    [Choice(random.choice(step.options[: random.choice([1, 2, 9])]), 0.5)]
                    for step in run.round.steps
                ]
            )
        assert_valid(text, run.triples, schema)


@every_task
@settings(max_examples=30)
@given(text=texts)
def test_a_random_model_gives_a_valid_structure(random_extractor, task, text):
    for schema in schemas(task):
        document = random_extractor(text, task=task, schema=schema)
        assert document.text == text
        assert_valid(text, document.triples, schema)


@every_task
def test_a_tiny_model_learns_the_task_by_heart(task, backbone, tmp_path):
    recipe = Recipe(
        train=[{"data": str(SAMPLE), "task": task, "limit": 8}],
        dev=[{"data": str(SAMPLE), "task": task, "limit": 8}],
        backbone=str(backbone),
        decoder={"width": 64, "layers": 1},
        output=tmp_path,
        steps=150,
        evaluations=1,
        dropout=0,
        encoder_rate=3e-3,
        decoder_rate=3e-3,
    )
    assert train(recipe).dev_score == 100
    seen = Random(0).sample(FLAT, 8)
    found = Extractor.from_pretrained(tmp_path).pipe([each.text for each in seen], task=task)
    assert CONVERTERS[task].score(seen, found, Schema()).overall == 100


def penalised(steps):
    return [set(step.options) - {*target.symbols, *target.unknown} for step, _, target in steps]


def test_partial_annotation_never_teaches_silence():
    schema = Schema(["person", "city"], ["knows", "left"])
    triples = "(Bo; instance of; person) (Oslo; instance of; city) (Bo; left; Oslo)"
    text = "Ann saw Bo leave Oslo with Cy"
    _, _, left, ann, _, bo, leave, oslo, with_, cy = range(2, 12)
    knows = left - 1

    steps, _ = lesson("jer", annotated(text, triples, annotated=frozenset()), schema)
    first, _, _, second, _, _, last, forwards, backwards = penalised(steps)
    assert first == {leave, oslo, with_, cy, STOP}  # skipping Bo is wrong; finding Ann is not
    assert second == {with_, cy, STOP}
    assert last == set()
    assert (forwards, backwards) == ({knows}, {left})

    steps, _ = lesson("jer", annotated(text, triples), schema)
    first, *_, last, _, backwards = penalised(steps)
    assert ann in first and bo not in first
    assert (last, backwards) == ({with_, cy}, {knows, left})


def test_relations_without_types_say_nothing_about_entities():
    steps, _ = lesson("jer", UNTYPED, Schema(["person", "city"], ["comes from", "hosts"]))
    wrong = [
        (step.several, options) for (step, *_), options in zip(steps, penalised(steps), strict=True)
    ]
    assert not any(options for is_pair, options in wrong if not is_pair)
    assert sum(len(target.symbols) for step, _, target in steps if step.several) == 2
