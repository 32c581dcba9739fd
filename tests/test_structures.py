"""What is particular to coreference, coordination, given triples and the scores of such tasks."""

from dataclasses import replace
from itertools import chain, islice, permutations

import pytest
from conftest import EXAMPLES, SAMPLE, annotated
from hypothesis import given
from hypothesis import strategies as st

from deepstruct import (
    Document,
    Extractor,
    FewShot,
    InputError,
    Relation,
    Schema,
    Triple,
    bubble_tree,
    read_documents,
)
from deepstruct.converters import CONVERTERS
from deepstruct.core import Span
from deepstruct.core.coordination import Coordination, nesting
from deepstruct.core.coreference import chain_triples
from deepstruct.core.dialogue import occurrences
from deepstruct.core.grammar import Run, Scope
from deepstruct.core.syntax import ROOT
from deepstruct.extraction.few_shot import episodes
from deepstruct.extraction.scopes import grammars_of
from deepstruct.formats.tokens import Tokens
from deepstruct.training.loop import train
from deepstruct.training.sentences import split_scopes

LETTERS = Tokens("abcdefghi")


def figures(task, gold, predicted):
    return CONVERTERS[task].score([gold], [predicted], Schema()).figures


def with_chains(*groups):
    spans = ([LETTERS.span(at, at + 1) for at in map(LETTERS.forms.index, g)] for g in groups)
    return Document(LETTERS.text, [*chain_triples(spans)])


def test_coreference_scores_are_those_worked_out_by_hand():
    scores = figures("coref", with_chains("abc", "defg"), with_chains("ab", "cd", "fghi"))
    expected = {
        "muc_recall": 2 / 5,
        "muc_precision": 2 / 5,
        "b_cubed_recall": (4 / 3 + 1 / 3 + 1 / 4 + 4 / 4) / 7,
        "b_cubed_precision": (4 / 2 + 1 / 2 + 1 / 2 + 4 / 4) / 8,
        "ceaf_recall": (4 / 5 + 4 / 8) / 2,
        "ceaf_precision": (4 / 5 + 4 / 8) / 3,
    }
    assert {key: scores[key] / 100 for key in expected} == pytest.approx(expected)


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=9, max_size=9))
def test_ceaf_takes_the_best_of_all_alignments(owners):
    key, response = (
        [
            {x for x, pair in zip(LETTERS.forms, owners, strict=True) if pair[side] == n}
            for n in range(4)
        ]
        for side in (0, 1)
    )
    best = max(
        sum(2 * len(a & b) / (len(a) + len(b) or 1) for a, b in zip(key, order, strict=True))
        for order in permutations(response)
    )
    recall = figures("coref", with_chains(*key), with_chains(*response))["ceaf_recall"]
    assert recall == pytest.approx(100 * best / sum(map(bool, key)))


def test_passages_keep_all_links_but_one_across_each_cut():
    document = Document("Ann ran on and on. " * 200)
    document.triples = [*chain_triples([[document.span(19 * n, 19 * n + 3) for n in range(200)]])]
    passages, lost = split_scopes(document, CONVERTERS["coref"])
    assert lost == len(passages) - 1 == 3


@pytest.mark.parametrize("task", ["coref", "dst", "intent"])
def test_a_document_too_long_to_read_whole_is_refused(random_extractor, task):
    schema = Schema(relations=["slot"]) if task == "dst" else None
    with pytest.raises(InputError, match="reads a document whole"):
        random_extractor("So it goes. " * 6000, task=task, schema=schema)


def test_a_continued_role_counts_as_one_argument():
    text, predicate = "Prices , Bo said , rise", "(said; instance of; predicate) (said; A0; Bo)"
    gold = annotated(text, f"{predicate} (said; A1; Prices) (said; C-A1; rise)")
    scores = figures("srl", gold, annotated(text, f"{predicate} (said; A1; Prices)"))
    assert (scores["argument_precision"], scores["argument_recall"]) == (50, 50)


def test_an_event_argument_needs_its_type_but_not_its_trigger():
    text = "tea then gave the rash"
    gold = annotated(text, "(gave; instance of; harm) (gave; x; tea) (gave; y; the rash)")
    found = annotated(text, "(then; instance of; harm) (then; x; tea) (then; y; rash)")
    scores = figures("event", gold, found)
    assert [scores[f"{key}_f1"] for key in ("trigger", "argument", "lenient")] == [0, 50, 100]


def test_a_relation_in_the_wrong_direction_is_wrong():
    gold = annotated("a b c", "(a; r; b) (b; s; c)")
    scores = figures("rc", gold, annotated("a b c", "(b; r; a) (b; s; c)"))
    assert (scores["macro_f1"], scores["accuracy"]) == (50, pytest.approx(200 / 3))


def test_a_state_is_right_only_as_a_whole():
    text = "The Kings Inn at 9:15"
    gold = annotated(text, '([user]; name; "king\'s inn") ([user]; time; "09:15")')
    found = annotated(text, "([user]; name; The Kings Inn) ([user]; time; 9:15)")
    assert figures("dst", gold, found)["joint_goal_accuracy"] == 100
    partly = figures("dst", gold, replace(found, triples=found.triples[1:]))
    assert (partly["joint_goal_accuracy"], partly["slot_recall"]) == (0, 50)
    assert [*occurrences("2", "at 2:30 or 12 for 2.")] == [(18, 19)]


def parsed(words, *arcs):
    """From each word's head, counted from 1, and relation."""
    tokens = Tokens(words.split())
    parts = [ROOT, *(tokens.span(at, at + 1) for at in range(len(arcs)))]
    triples = [Triple(parts[at], name, parts[head]) for at, (head, name) in enumerate(arcs, 1)]
    return replace(tokens.document(), triples=triples)


SHOPPING = parsed(
    "Ann buys tea , milk or jam and leaves today",
    *[(2, "nsubj"), (0, "root"), (2, "obj"), (5, "punct"), (3, "conj"), (7, "cc"), (3, "conj")],
    *[(9, "cc"), (2, "conj"), (2, "obl")],
)


def test_a_tree_gives_nested_coordinations_and_their_bubbles():
    coordinated = CONVERTERS["coord"].select(SHOPPING)
    assert [(t.head.text, t.relation[0], t.tail.text) for t in coordinated.relations] == [
        *[("and", "c", "buys tea , milk or jam"), ("and", "c", "leaves")],
        *[("and", "s", "Ann"), ("and", "s", "today")],
        *[("or", "c", "tea"), ("or", "c", "milk"), ("or", "c", "jam")],
    ]
    inner, outer = "tea , milk or jam", "buys tea , milk or jam and leaves"
    arcs = {t.head.text: (t.relation, t.tail.text) for t in bubble_tree(SHOPPING, coordinated)}
    assert arcs == {
        **dict.fromkeys(["tea", "milk", "jam"], ("conj", inner)),
        **{",": ("punct", inner), "or": ("cc", inner), inner: ("obj", "buys")},
        **dict.fromkeys(["buys", "leaves"], ("conj", outer)),
        **{"Ann": ("nsubj", outer), "and": ("cc", outer), "today": ("obl", outer)},
        outer: ("root", "root"),
    }


@given(st.lists(st.tuples(st.sets(st.integers(0, 10), min_size=4, max_size=4), st.integers(0, 9))))
def test_any_coordinations_give_a_bubble_tree(drawn):
    tokens = Tokens(SHOPPING.text.split())
    candidates = {
        b: Coordination(
            tokens.span(b, c), (tokens.span(a, b), tokens.span(c, d)), (tokens.span(at, at + 1),)
        )
        for edges, at in drawn
        for a, b, c, d in [sorted(edges)]
    }
    found = nesting(candidates.values())
    triples = bubble_tree(
        SHOPPING, Document(SHOPPING.text, [t for c in found for t in c.triples()])
    )
    heads = {triple.head: triple.tail for triple in triples}
    assert len(heads) == len(tokens.forms) + len({each.extent for each in found})
    assert [*heads.values()].count(ROOT) == 1
    for node in heads:
        for _ in heads:
            node = heads.get(node, node)
        assert node == ROOT


def test_a_tree_gives_its_reparanda():
    arcs = (2, "case"), (4, "reparandum"), (4, "case"), (0, "root")
    (triple,) = CONVERTERS["disfluency"].to_triples(parsed("to Oslo to Rome", *arcs))
    assert triple.head.text == "to Oslo"


def test_given_predicates_are_kept_and_no_other_is_found(random_extractor):
    schema = Schema(["predicate"], ["ARG0"])
    asked = annotated("Ann ran off. Bo unlocked it.", "(ran; instance of; predicate)")
    asked.triples += annotated(asked.text, "(@18:24; instance of; predicate)").triples
    assert random_extractor(asked, task="srl", schema=schema).entities == asked.triples


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She didn't go", "She did n ' t go"),
        ("CAN’T", "CA N ’ T"),
        ("We cannot knot", "We can not knot"),
    ],
)
def test_a_negation_can_have_a_role_apart_from_its_verb(text, expected):
    (units,) = CONVERTERS["srl"].scopes(Document(text))
    assert " ".join(text[start:end] for start, end in units) == expected


@pytest.mark.parametrize("task", ["rc", "probe", "srl", "event", "dst"])
def test_the_answers_in_the_input_are_not_looked_at(random_extractor, task):
    converter, documents = CONVERTERS[task], list(read_documents(EXAMPLES[task]))
    options = {"task": task, "schema": converter.infer_schema(documents)}
    questions = [replace(each, triples=converter.given(each)) for each in documents]
    assert [*random_extractor.pipe(documents, **options)] == [
        *random_extractor.pipe(questions, **options)
    ]


def test_what_is_given_is_checked(random_extractor):
    with pytest.raises(InputError, match="for plain text, use 'jer'"):
        random_extractor("Ann left", task="rc", relations=["left"])
    split = annotated("Ann left. Bo came.", "(left. Bo; instance of; thing)")
    with pytest.raises(InputError, match="no unbroken span within a sentence"):
        random_extractor(split, task="rc", relations=["left"])


def test_the_bundled_model_classifies_and_answers(bundled):
    text = "Mara Velden was born in Utrecht and works for Norvik Bank."
    names = ["place of birth", "employer", "spouse"]
    marked = "(Mara Velden; instance of; a) (Utrecht; instance of; b)"
    (relation,) = bundled(annotated(text, marked), task="rc", relations=names).relations
    assert str(relation) == "(Mara Velden; place of birth; Utrecht)"
    backwards = Schema(["a", "b"], [Relation("place of birth", ["b"], ["a"])])
    assert bundled(annotated(text, marked), task="rc", schema=backwards).relations == []
    (answer,) = bundled(annotated(text, '(Mara Velden; employer; "?")'), task="probe").triples
    assert answer.tail.text == "Norvik Bank"


def test_examples_teach_relations_whose_names_say_nothing(bundled):
    examples = [
        annotated("Bo Lind was born in Oslo.", "(Bo Lind; R1; Oslo)"),
        annotated("Acme released the album Blue in May.", "(Blue; R2; Acme)"),
    ]
    queries = [
        annotated("Cy Ng was born in Lima.", "(Cy Ng; ?; Lima)"),
        annotated("Orbit released the single Red last year.", "(Red; ?; Orbit)"),
    ]
    found = map(FewShot(bundled, examples), queries)
    assert [each.relations[0].relation for each in found] == ["R1", "R2"]


def test_an_episode_never_asks_about_its_examples():
    documents = [annotated(f"a{n} b", f"(a{n}; r{n % 4}; b)") for n in range(16)]
    for examples, queries in islice(episodes(documents, 3, 2), 20):
        assert len({each.text for each in examples + queries}) == 9
        names = [sorted(d.relations[0].relation for d in each) for each in (examples, queries * 2)]
        assert names[0] == names[1]
    with pytest.raises(InputError, match="has 4 relations"):
        next(episodes(documents, 5, 1))


def test_a_task_keeps_its_labels_to_itself(tiny):
    sources = [str(SAMPLE), *({"data": str(EXAMPLES[t]), "task": t} for t in ("srl", "dst"))]
    recipe = tiny(train=sources, label_sampling={})
    train(recipe)
    extractor = Extractor.from_pretrained(recipe.output, precision="fp32")
    assert "predicate" not in extractor.schema.entities
    assert extractor.schema_of("srl").entities == ("predicate",)
    state = extractor("user: north", task="dst", relations=["hotel area"]).triples
    assert {(each.head, each.relation) for each in state} <= {(Span(0, 4, "user"), "hotel area")}


def test_a_state_is_the_sum_of_its_turns():
    text = (
        "user: Book Oak Inn.\nsystem: Done.\nUser: For 2.\nsystem: Done.\nuser: No, 3.\n"
        "system: Yes.\nuser: A taxi there."
    )
    gold = annotated(text, "(user#1; hotel; Oak Inn) (user#2; people; 3) (user#3; [taxi]; Oak Inn)")
    converter, schema = CONVERTERS["dst"], Schema(relations=["hotel", "people", "taxi"])
    changes = []
    for grammar in grammars_of(gold, converter, Scope("", (), schema)):
        list((run := Run(grammar)).follow(grammar.teacher(gold)))
        changes.append(run.triples)
    assert [[(t.relation, t.tail.text) for t in each] for each in changes] == [
        *([("hotel", "Oak Inn")], [], [("people", "3")], [("taxi", "hotel")])
    ]
    earlier = annotated(text, "(User; people; 2)").triples
    assert converter.from_triples(gold, [*chain(earlier, *changes)]).triples == gold.triples
