import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import documents, texts

from deepstruct import (
    Argument,
    Document,
    InputError,
    Literal,
    Node,
    Relation,
    Schema,
    Span,
    Triple,
    linearize,
    parse_linearized,
)
from deepstruct.core import entity
from deepstruct.core.schema import spoken
from deepstruct.core.segmentation import cut_sentences, cut_units


@settings(max_examples=400)
@given(documents())
def test_linearized_form_is_lossless(document):
    parsed = parse_linearized(document.text, linearize(document.text, document.triples))
    assert parsed == document.triples
    assert [each.score for each in parsed] == [each.score for each in document.triples]


@given(texts)
def test_every_run_of_units_survives_linearizing(text):
    units = cut_units(text)
    triples = [
        entity(Span.of(text, (start, end)), "person")
        for index, (start, _) in enumerate(units)
        for _, end in units[index : index + 4]
    ]
    assert parse_linearized(text, linearize(text, triples)) == triples


def test_linearized_marks():
    text = "the person had the (minor) surgery du </s>"

    def span(*pieces):
        return Span.of(text, *pieces)

    written = {
        "(the person; instance of; [person])": entity(span((0, 10)), "person"),
        "(the#2; det; surgery) 0.5": Triple(span((15, 18)), "det", span((27, 34)), score=0.5),
        "(had ... surgery; instance of; idiom)": entity(span((11, 14), (27, 34)), "idiom"),
        '(@19:26; means; "a%3B b")': Triple(span((19, 26)), "means", Literal("a; b")),
        '(du +1 "de"; case; </s>)': Triple(Node(span((35, 37)), 1, "de"), "case", span((38, 42))),
        "(person; had; surgery; degree = minor)": Triple(
            span((4, 10)),
            "had",
            span((27, 34)),
            span((11, 14)),
            (Argument("degree", span((20, 25))),),
        ),
    }
    assert linearize(text, written.values()).splitlines() == list(written)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("(the; is; x)", "occurs 2 times"),
        ("(dog; is; x)", "'dog' is not in the text"),
        ("(the#3; is; x)", "not in the text"),
        ("(@0:99; is; x)", "0:99"),
        ("(cat; is)", "needs a head, a relation and a tail"),
        ("(cat; is; x", "expected"),
        ("(cat; is; x; y)", "role = part"),
        ("(cat; is; [%FF])", "bad escape"),
    ],
)
def test_malformed_linearized_form_names_its_cause(written, cause):
    with pytest.raises(InputError, match=cause):
        parse_linearized("the cat saw the bird", written)


@given(texts)
def test_sentences_hold_every_visible_character_once(text):
    sentences = list(cut_sentences(Document(text), max_units=4))
    assert all(1 <= len(units) <= 4 for units in sentences)
    covered = "".join(text[start:end] for units in sentences for start, end in units)
    assert "".join(covered.split()) == "".join(text.split())


def test_units():
    text = "Cafe\u0301's 3rd 東京👩‍👩‍👧 cannot"
    units = [text[start:end] for start, end in cut_units(text, [len(text) - 3])]
    assert units == ["Cafe\u0301", "'", "s", "3", "rd", "東", "京", "👩‍👩‍👧", "can", "not"]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_sentences(newline):
    expected = [
        "A heading",
        f"Dr. John F. Kennedy left the U.S. Senate for St.{newline}Louis.",
        '"Why did ACME CO. LTD go?"',
        "It cost 3.5 dollars, e.g. in Jan. 1960.",
        "他走了。",
        "好",
    ]
    text = expected[0] + 2 * newline + " ".join(expected[1:4]) + 2 * newline + "".join(expected[4:])
    found = [text[units[0][0] : units[-1][1]] for units in cut_sentences(Document(text), 256)]
    assert found == expected


def test_a_schema_ignores_order_and_repeats():
    assert Schema(["b", "A", "b"], ["y", "x"]) == Schema(["A", "b"], [Relation("x"), "y"])


def test_spellings_of_a_label_read_alike():
    assert {spoken(name) for name in ("works_for", "WorksFor", "WORKS  FOR")} == {"works for"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"entities": "person"}, "a list of labels"),
        ({"relations": "knows"}, "a list of labels"),
        ({"entities": [" "]}, "1 to 200 characters"),
        ({"entities": map(str, range(10_001))}, "too many"),
        (
            {"entities": ["person"], "relations": [Relation("r", ["persn"])]},
            "did you mean 'person'",
        ),
        ({"relations": ["r", Relation("r", symmetric=True)]}, "defined twice"),
    ],
)
def test_bad_schemas(arguments, cause):
    with pytest.raises(InputError, match=cause):
        Schema(**arguments)


@given(st.text(st.characters(max_codepoint=127)))
def test_ascii_is_cut_as_any_other_text(text):
    assert cut_units(text) == cut_units(text + " é")[:-1]
