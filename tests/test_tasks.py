"""The contract that every task keeps. A new task adds `data/<its name>.triples`."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from conftest import EXAMPLES, annotated, tagsets
from hypothesis import given, settings
from strategies import texts

from deepstruct import Document, Extractor, Relation, Schema, read_documents
from deepstruct.converters import CONVERTERS
from deepstruct.converters.mentions import any_overlap
from deepstruct.core import Literal, Span, Triple, entity
from deepstruct.core.coordination import coordinations, nesting
from deepstruct.core.grammar import STOP, Run, Scope, Tagset
from deepstruct.core.segmentation import cut_units
from deepstruct.core.syntax import ROOT, analyse
from deepstruct.core.words import sentences_of, words_of
from deepstruct.decoding.choosers import DECODERS
from deepstruct.extraction.scopes import grammars_of
from deepstruct.training.evaluation import DevSet
from deepstruct.training.loop import train
from deepstruct.training.recipe import Recipe

NESTED = annotated(
    "Bank of New York hired Ann",
    """(Bank of New York; instance of; firm) (Bank of New York; instance of; lender)
    (Bank; instance of; firm) (New York; instance of; city) (York; instance of; city)
    (Ann; instance of; person) (Bank of New York; based in; New York)
    (Ann; works for; Bank of New York) (Ann; owns; Bank of New York)""",
)
UNTYPED = annotated("Ann left Oslo for Rome", "(Ann; comes from; Oslo) (Rome; hosts; Ann)")
CASES = {task: [list(read_documents(path))] for task, path in EXAMPLES.items()}
CASES["ner"] += [[NESTED]]
CASES["jer"] += [[NESTED], [UNTYPED]]
CASES["rc"] += [[UNTYPED]]
CASES["oie"] += CASES["dep"]
CASES["coord"] += CASES["dep"]
every_task = pytest.mark.parametrize("task", CONVERTERS)


def schemas(task):
    converter = CONVERTERS[task]
    constrained = Schema(
        ["a", "b"], [Relation("r", ["a"], ["b"]), Relation("s", symmetric=True)], nested=True
    )
    return [converter.narrow(constrained), *map(converter.infer_schema, CASES[task])]


def posed(task, text):
    """A text, with something given if the task needs that."""
    spans = [Span.of(text, unit) for unit in cut_units(text)[:3]]
    asked = [Triple(span, name, Literal("?")) for span in spans for name in ("r", "s")]
    given = {"rc": [entity(span, name) for span, name in zip(spans, "aba", strict=False)]}
    return Document(text, (given | {"probe": asked[:2]}).get(task, []))


def grammar_for(task, document, schema, tags=None, decoder=None):
    converter = CONVERTERS[task]
    known = {name: Tagset(name, names) for name, names in (tags or tagsets()).items()}
    units = document.words or cut_units(document.text)
    given = converter.given(document) if converter.needs_given else ()
    scope = Scope(document.text, units, schema, tagsets=known, decoder=decoder, given=given)
    return converter.grammar(converter.view(document, scope))


def lesson(task, document, schema, tags=None):
    return taught(grammar_for(task, document, schema, tags), document)


def taught(grammar, document):
    run = Run(grammar)
    return list(run.follow(grammar.teacher(document))), run.triples


def assert_one_tree(document):
    words = [word for tokens in sentences_of(document) for word in words_of(tokens)]
    analyses = analyse(document.triples)
    assert set(analyses) == set(words)
    for arcs in (lambda each: [each.arc], lambda each: each.enhanced or [each.arc]):
        reached = {ROOT}
        for _ in words:
            reached |= {w for w in words if any(arc.head in reached for arc in arcs(analyses[w]))}
        assert len(reached) == 1 + len(words)
    roots = [each.arc.relation for each in analyses.values() if each.arc.head == ROOT]
    assert roots == ["root"] * len(list(sentences_of(document)))


def assert_valid(task, document, schema):
    assert len(set(document.triples)) == len(document.triples)
    assert all(0 <= triple.score <= 1 for triple in document.triples)
    assert all(map(CONVERTERS[task].can_write, document.triples))
    assert set(CONVERTERS[task].to_triples(document)) == set(document.triples)
    for span in (span for triple in document.triples for span in triple.spans()):
        assert span.text == document.text[span.start : span.end] != ""
    if task in ("ner", "jer", "srl", "event"):
        assert_within_schema(document, schema, typed_tails=task == "jer")
    elif schema.relations:
        assert {triple.relation for triple in document.relations} <= {*schema.relation_names}
    if task in ("rc", "dst", "probe"):  # one answer to each question
        asked = [{t.head, t.tail if task == "rc" else t.relation} for t in document.relations]
        assert len({*map(frozenset, asked)}) == len(asked)
    if task in ("srl", "event") and not schema.nested:
        for trigger in {each.head for each in document.entities}:
            assert not any_overlap(
                [trigger, *(t.tail for t in document.relations if t.head == trigger)]
            )
    if task == "coord":
        assert nesting(found := coordinations(document.triples)) == found
    if CONVERTERS[task].grammar.indivisible:
        assert_one_tree(document)


def assert_within_schema(document, schema, typed_tails=True):
    assert {triple.label for triple in document.entities} <= set(schema.entities)
    if not schema.nested:
        for one, other in combinations([triple.head for triple in document.entities], 2):
            assert one.end <= other.start or other.end <= one.start
    relations = {relation.name: relation for relation in schema.relations}
    for triple in document.relations:
        relation = relations[triple.relation]
        assert triple.head != triple.tail or not typed_tails
        ends = (triple.head, relation.head), (triple.tail, relation.tail)
        for end, allowed in ends[: 1 + typed_tails]:
            types = {each.label for each in document.entities if each.head == end}
            assert not schema.entities or types & set(allowed or schema.entities)


@every_task
def test_gold_passes_through_the_grammar_unchanged(task):
    converter = CONVERTERS[task]
    for corpus in CASES[task]:
        schema = converter.infer_schema(corpus)
        asked = {*converter.grammar.roles, *converter.grammar.tagsets}
        written = []
        for document in map(converter.select, corpus):
            steps, triples = lesson(task, document, schema)
            assert all(set(target.symbols) <= set(step.options) for step, _, target in steps)
            assert {step.role for step, _, _ in steps} <= asked
            if converter.reads_whole:  # of which a lesson may show only the end
                blank = replace(grammar_for(task, document, schema).scope, given=())
                grammars = grammars_of(document, converter, blank)
                triples = [triple for each in grammars for triple in taught(each, document)[1]]
            assert set(triples) == set(document.triples)
            written.append(converter.from_triples(document, triples))
        assert converter.score(corpus, written, schema).overall == 100


@every_task
def test_any_scores_give_a_valid_structure(task):
    random = np.random.default_rng(0)

    def scores(step):
        row = np.full(max(step.options) + 1, -np.inf)
        # Early options are often favoured, which makes structures dense.
        slope = random.choice([0, 1]) * np.arange(len(step.options))
        row[list(step.options)] = step.several - random.exponential(size=len(step.options)) - slope
        return row

    for schema in schemas(task) * 25:
        document = posed(task, "a b c d e")
        for decoder in CONVERTERS[task].decoders or [None, None]:
            run = Run(grammar_for(task, document, schema, decoder=decoder))
            while run.round:
                steps, name = run.round
                run.answer(DECODERS[name or "best"](steps, [*map(scores, steps)]))
            assert_valid(task, replace(document, triples=run.triples), schema)


@every_task
@settings(max_examples=20)
@given(text=texts)
def test_a_random_model_gives_a_valid_structure(random_extractor, task, text):
    for schema in dict.fromkeys(schemas(task)):
        document = random_extractor(posed(task, text), task=task, schema=schema)
        assert document.text == text
        assert_valid(task, document, schema)


@every_task
def test_a_tiny_model_learns_the_task_by_heart(task, backbone, tmp_path):
    source = {"data": str(EXAMPLES[task]), "task": task, "limit": 8}
    recipe = Recipe(
        train=[source],
        dev=[source],
        backbone=str(backbone),
        decoder={"width": 64, "layers": 1},
        output=tmp_path,
        steps=150,
        evaluations=1,
        dropout=0,
        segmentation_share=1,
        labels_apart=task in ("jer", "dst", "srl"),
        encoder_rate=3e-3,
        decoder_rate=3e-3,
    )
    assert train(recipe).dev_score == 100
    part = DevSet.read(recipe.train[0])
    seen = part.documents
    # Preparing a model takes seconds, so int8 is left to tasks that have every kind of round.
    extractor = Extractor.from_pretrained(
        tmp_path, precision="int8" if task in ("jer", "eud", "coref") else "fp32", device="cpu"
    )
    found = extractor.pipe(part.corpus.as_raw_text(seen), task=task)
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
