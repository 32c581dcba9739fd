"""The files of the tasks beyond entities, tuples and syntax."""

import gzip
import json

import pytest
import yaml
from conftest import EXAMPLES, ROOT

from deepstruct import InputError, linearize, read_documents, write_documents
from deepstruct.formats import FORMATS
from deepstruct.training.corpus import Corpus

_WORDS = ["Ann", "joined", "Acme", "Oil", "."]


def _mentions(*fragments, **inner):
    return {"text": [[f for f, _ in fragments]], "start": [[s for _, s in fragments]], **inner}


def _state(**hotel):
    return {"hotel": {"book": {"booked": [], "day": ""}, "semi": hotel}}


def _conllu(*rows):
    line = "{}\t{}\t_\t_\t_\t_\t_\t_\t_\t{}\n"
    return "".join(line.format(at, *row) for at, row in enumerate(rows, 1)) + "\n"


_FACT = {
    "pred": "born",
    "sub_label": "Ann Lee",
    "obj_label": "Oslo",
    "masked_sentences": ["She left Oslo but was born in [MASK] ."],
}
_DYGIE = {
    "sentences": [["Hi", "."], _WORDS],
    "ner": [[], [[2, 2, "PER"], [4, 5, "ORG"]]],
    "relations": [[], [[2, 2, 4, 5, "ORG-AFF"]]],
    "events": [[], [[[3, "Start"], [2, 2, "Person"], [4, 5, "Entity"]]]],
}
# By format: a file, and the text and triples of its last document.
FILES = {
    "semeval2010": (
        '1\t"A <e1>cat</e1> saw <e2>rain</e2>."\nOther\nComment:\n\n'
        '2\t"The <e1>flood</e1> came from a "<e2>storm</e2>"."\nCause-Effect(e2,e1)\nComment: x\n',
        'The flood came from a "storm".',
        "(flood; instance of; entity) (storm; instance of; entity) (storm; Cause-Effect; flood)",
    ),
    "tacred": (
        [
            {"token": _WORDS, "relation": "per:employee_of"}
            | {"subj_start": 0, "subj_end": 0, "subj_type": "PERSON"}
            | {"obj_start": 2, "obj_end": 3, "obj_type": "ORG"}
        ],
        "Ann joined Acme Oil .",
        "(Ann; instance of; PERSON) (Acme Oil; instance of; ORG) (Ann; per:employee_of; Acme Oil)",
    ),
    "casrel": (
        [{"text": "Ann joined Acme Oil .", "triple_list": [["Ann", "company", "Acme Oil"]]}],
        "Ann joined Acme Oil .",
        "(Ann; company; Acme Oil)",
    ),
    "oneie": (
        {
            "tokens": _WORDS,
            "entity_mentions": [{"start": 2, "end": n, "entity_type": "firm"} for n in (4, 3)],
        },
        "Ann joined Acme Oil .",
        "(Acme Oil; instance of; firm) (Acme; instance of; firm)",
    ),
    "dygie": (
        _DYGIE,
        "Hi . Ann joined Acme Oil .",
        "(Ann; instance of; PER) (Acme Oil; instance of; ORG) (Ann; ORG-AFF; Acme Oil)",
    ),
    "dygie-events": (
        _DYGIE,
        "Hi . Ann joined Acme Oil .",
        "(joined; instance of; Start) (joined; Person; Ann) (joined; Entity; Acme Oil)",
    ),
    "phee": (
        {
            "context": "Oral tea gave arm and leg pain",
            "annotations": [
                {
                    "events": [
                        {
                            "event_type": "Adverse",
                            "Trigger": _mentions(("gave", 9)),
                            "Treatment": _mentions(("Oral tea ", 0), Drug=_mentions(("tea", 5))),
                            "Effect": _mentions(("arm", 14), ("pain", 26)),
                        }
                    ]
                }
            ],
        },
        "Oral tea gave arm and leg pain",
        "(gave; instance of; Adverse) (gave; Treatment; Oral tea) (gave; Treatment.Drug; tea) "
        "(gave; Effect; arm ... pain)",
    ),
    "props": (
        "#begin document (a); part 000\n"
        "a 0 0 Ann NNP (TOP(S(NP*) - - - - (PERSON) (ARG0*) (1)\n"
        "a 0 1 joined VBD (VP* join 01 - - * (V*) -\n"
        "a 0 2 Acme NNP (NP* - - - - (ORG* (ARG1* (2\n"
        "a 0 3 Oil NNP *)))) - - - - *) *) 2)\n\n#end document\n",
        "Ann joined Acme Oil",
        "(joined; instance of; predicate) (joined; ARG0; Ann) (joined; ARG1; Acme Oil)",
    ),
    "conll2012": (
        "#begin document (a); part 0\na\t0\t0\tAnn\t_\t(1)\na\t0\t1\tleft\t_\t\n\n"
        "a\t0\t0\tHer\t_\t(2|(1)\na\t0\t1\tson\t_\t2)\n\n#end document\n",
        "Ann left Her son",
        "(Ann; instance of; mention) (Her son; instance of; mention) (Her; instance of; mention) "
        "(Her; corefers with; Ann)",
    ),
    "corefud": (
        "# newdoc id = a\n"
        + _conllu(("Bo", "Entity=(1-person)"))
        + "# newdoc id = b\n"
        + _conllu(("Ann", "Entity=(1-person-new)"), ("left", "_"))
        + "# newpar\n"
        + _conllu(("Her", "Entity=(2-person(1-person)"), ("son", "Entity=2)|SpaceAfter=No")),
        "Ann left Her son",
        "(Ann; instance of; mention) (Her son; instance of; mention) (Her; instance of; mention) "
        "(Her; corefers with; Ann)",
    ),
    "multiwoz": (
        {
            "d1": {
                "log": [
                    {"text": "Not at 2:30 .", "metadata": {}},
                    {"text": "King 's  Inn ?", "metadata": _state(name="not mentioned")},
                    {"text": "Yes , two stars .", "metadata": {}},
                    {
                        "text": "Done",
                        "metadata": _state(name="kings inn", stars="2", parking="free", x="far"),
                    },
                ]
            }
        },
        "user: Not at 2:30 .\nsystem: King 's Inn ?\nuser: Yes , two stars .",
        "(user#2; hotel-name; King 's Inn) (user#2; hotel-stars; [2]) (user#2; hotel-parking; yes) "
        '(user#2; hotel-x; "far")',
    ),
    "google-re": (
        _FACT,
        "Ann Lee: She left Oslo but was born in Oslo .",
        "(Ann Lee; [born]; Oslo#2)",
    ),
    "google-re-alone": (_FACT, "Ann Lee", '(Ann Lee; born; "Oslo")'),
    "semeval2016": (
        "1\t她\t她\t_\t_\t_\t2\tAgt\t_\t_\n1\t她\t她\t_\t_\t_\t3\tAgt\t_\t_\n"
        "2\t喜欢\t喜欢\t_\t_\t_\t0\tRoot\t_\t_\n3\t跑\t跑\tVV\tVV\t_\t2\tCont\t_\t_\n",
        "她喜欢跑",
        "(她; Agt; 喜欢) (她; Agt; 跑) (喜欢; Root; root) (跑; Cont; 喜欢) "
        "(跑; part of speech; VV)",
    ),
    "genia-trees": (
        '<?xml version="1.0"?>\n<Annotation><sentence id="S1"><cons cat="NP" syn="COOD">'
        '<cons cat="NP"><tok cat="NN">A</tok></cons><tok cat="COMMA">,</tok> <cons cat="NP">'
        '<tok cat="NN">B&amp;C</tok></cons> <tok cat="CC">and</tok> <cons cat="ADVP"><tok cat="RB">'
        'thus</tok></cons> <cons cat="NP" null="NONE"></cons><cons cat="NP"><tok cat="NN">D</tok>'
        "</cons></cons></sentence>\n</Annotation>\n",
        "A, B&C and thus D",
        "(and; instance of; coordinator) (and; conjunct; A) (and; conjunct; B&C) "
        "(and; conjunct; D)",
    ),
    "disfl-qa": (
        {"q": {"original": "Who built the wall?", "disfluent": "Who built the moat, no, the Wall"}},
        "Who built the moat, no, the Wall",
        "(the moat, no; instance of; disfluency)",
    ),
}


def content_of(format):
    content = FILES[format][0]
    return content if isinstance(content, str) else json.dumps(content) + "\n"


def read(folder, content, format, name="file"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read_documents(folder / name, format))


@pytest.mark.parametrize("format", FILES)
def test_a_file_gives_its_triples_however_it_was_saved(tmp_path, format):
    clean = read(tmp_path, content := content_of(format), format)
    text, triples = clean[-1].text, clean[-1].triples
    assert (text, linearize(text, triples).replace("\n", " ")) == FILES[format][1:]
    for saved in (
        "\ufeff" + content.replace("\n", "\r\n"),
        "\n \n" + content.replace("\n\n", "\n\t\n\n") + "\n\n",
        content.rstrip("\n"),
    ):
        assert read(tmp_path, saved, format) == clean
    assert read(tmp_path, gzip.compress(content.encode()), format, "file.gz") == clean


@pytest.mark.parametrize(
    ("format", "old", "new", "message"),
    [
        ("semeval2010", "(e2,e1)", "(e2,e2)", "file:6: expected a numbered sentence"),
        ("semeval2010", "</e1> saw", " saw", "file:1: expected a numbered sentence"),
        ("tacred", '"obj_end": 3', '"obj_end": 9', "file:1: record 1: tokens 2:10"),
        ("dygie-events", '[[3, "Start"], [2, 2, "Person"], [4, 5, "Entity"]]', "[]", "no trigger"),
        ("phee", "[[9]]", "[[8]]", "file:1: 'gave' is not at offset 8"),
        ("props", "*) *) 2)", "*) * 2)", "file:1: the role ARG1 is never closed"),
        ("props", "(V*) -", "(V*)", "different numbers of columns"),
        ("conll2012", "\t2)", "\t-", "a mention of 2 is never closed"),
        ("conll2012", "#end document", "", "has no '#end document'"),
        ("corefud", "Entity=2)", "Entity=3)", "file: b: word 4 closes a mention of 3"),
        ("google-re", "[MASK]", "Oslo", "has no .MASK"),
        ("semeval2016", "\t0\tRoot", "\t7\tRoot", "file:3: the head '7' is no word"),
        ("semeval2016", "3\t跑", "4\t跑", "file:4: expected ten columns"),
        ("genia-trees", "</cons></sentence>", "</sentence>", "file:2: not valid XML"),
        ("multiwoz", '"log"', '"turns"', "file: d1: 'log' is missing"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, format, old, new, message):
    assert old in content_of(format)
    with pytest.raises(InputError, match=message):
        read(tmp_path, content_of(format).replace(old, new), format)


@pytest.mark.parametrize(
    ("task", "format"), [("srl", "props"), ("coref", "conll2012"), ("sdp", "semeval2016")]
)
def test_what_is_written_reads_back(tmp_path, task, format):
    def spelled(documents):
        return [{str(triple) for triple in each.triples} for each in documents]

    write_documents(gold := list(read_documents(EXAMPLES[task])), tmp_path / "out", format)
    assert spelled(read_documents(tmp_path / "out", format)) == spelled(gold)


@pytest.mark.parametrize("format", ["props", "conll2012", "semeval2016"])
def test_a_writer_refuses_what_it_would_lose(tmp_path, format):
    with pytest.raises(InputError):
        write_documents(read_documents(EXAMPLES["event"]), tmp_path / "out", format)


def test_a_word_between_tabs_may_hold_a_space(tmp_path):
    (chained,) = read(tmp_path, content_of("conll2012").replace("Ann", "Ann Lee"), "conll2012")
    (roles,) = read(tmp_path, "Ann Lee\t-\t(A0*)\nran\trun\t(V*)\n", "props")
    assert chained.triples[0].head.text == roles.triples[1].tail.text == "Ann Lee"


def test_slots_are_read_beside_their_words(tmp_path):
    (tmp_path / "seq.out").write_text("O B-genre I-genre\r\nO\r\n")
    (tmp_path / "label").write_text("Play\r\nStop")
    first, second = read(tmp_path, "play  free jazz \nstop\n", None, "seq.in")
    assert [*map(str, first.triples + second.triples)] == [
        "(play free jazz; intent; Play)",
        "(free jazz; instance of; genre)",
        "(stop; intent; Stop)",
    ]
    (tmp_path / "label").write_text("Play\n")
    with pytest.raises(InputError, match="label has fewer lines"):
        list(read_documents(tmp_path / "seq.in"))


def test_a_reworded_question_is_left_unannotated(tmp_path):
    pair = {"q": {"original": "Who built it?", "disfluent": "When, no, who made it?"}}
    (document,) = read(tmp_path, json.dumps(pair), "disfl-qa")
    assert (document.triples, document.annotated) == ([], frozenset())


def card(folder, name="card", **fields):
    (folder / f"{name}.yaml").write_text(yaml.safe_dump(fields))
    return str(folder / f"{name}.yaml")


def test_masked_words_come_from_another_card(tmp_path):
    words = _conllu(("Ann", "_"), ("left", "SpaceAfter=No"), (".", "_"))
    (tmp_path / "words.conllu").write_text(f"# sent_id = email-a-0002\n{words}")
    lines = "google/ewt/email/00/a.xml {} {} [WORD] X * - - {}\n"
    rows = ["(ARG0*)", "(V*)", "*"]
    sentences = ("".join(lines.format(n, *row) for row in enumerate(rows)) for n in (0, 1))
    (tmp_path / "roles.gold_skel").write_text("\n".join(sentences))
    source = card(tmp_path, "words", task="dep", splits={"dev": [{"path": "words.conllu"}]})
    masked = card(
        tmp_path, task="srl", words_from=source, splits={"": [{"path": "roles.gold_skel"}]}
    )
    (document,) = Corpus(masked).read("train")
    assert (document.text, str(document.triples[1])) == ("Ann left.", "(left; ARG0; Ann)")


def test_dev_is_a_share_of_train_and_shares_no_sentence_with_it(tmp_path):
    texts = [f"sentence {number % 200}{'!' * (number > 200)}" for number in range(400)]
    (tmp_path / "a.jsonl").write_text("".join(json.dumps({"text": t}) + "\n" for t in texts))
    corpus = Corpus(card(tmp_path, dev_share=0.2, splits={"train": [{"path": "a.jsonl"}]}))
    train, dev = ([each.text for each in corpus.read(split)] for split in ("train", "dev"))
    assert sorted(train + dev) == sorted(texts)
    assert 50 < len(dev) < 110
    assert {each.rstrip("!") for each in train}.isdisjoint(each.rstrip("!") for each in dev)


@pytest.mark.parametrize("name", ["conll03", "ace2005", "tacred", "conll2012-coref", "atis"])
def test_a_licensed_set_says_where_to_put_it(name, command):
    status, _, errors = command("evaluate", name)
    assert status == 1
    assert "put it at $DEEPSTRUCT_DATA/" in errors


def test_every_format_is_documented():
    pages = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
    assert [name for name in FORMATS if f"`{name}`" not in pages] == []
