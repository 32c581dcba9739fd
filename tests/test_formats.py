import gzip
import json
from dataclasses import replace

import pytest
from conftest import SAMPLE
from hypothesis import given
from strategies import documents

from deepstruct import (
    Document,
    InputError,
    Literal,
    Relation,
    Schema,
    read_documents,
    write_documents,
)
from deepstruct.core import entity
from deepstruct.formats import read_schema

_SPERT = {
    "tokens": ["Ann", "Lee", "left", "Oslo"],
    "entities": [{"type": "PER", "start": 0, "end": 2}, {"type": "LOC", "start": 3, "end": 4}],
    "relations": [{"type": "left", "head": 0, "tail": 1}],
}
CLEAN = {
    "a.jsonl": '{"text": "Zoë", "triples": []}\n{"id": 7, "text": "b", "year": 1}\n',
    "a.triples": '# text = "Zoë ran"\n(Zoë; instance of; person)\n\n# text = "b"\n',
    "a.conll": "Zoë\tB-PER\nran\tO\n\nb\tO\n",
    "a.json": json.dumps([_SPERT, _SPERT], indent=1) + "\n",
}


def read(folder, name, content, format=None):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read_documents(path, format))


def shown(document):
    return [str(triple) for triple in document.triples]


@pytest.mark.parametrize("suffix", [".jsonl", ".triples", ".jsonl.gz"])
@given(document=documents())
def test_our_formats_are_lossless(tmp_path_factory, suffix, document):
    whole = [(0, len(document.text))]
    full = replace(
        document, id=0, words=whole, sentences=whole, annotated=frozenset(), extra={"a b": [None]}
    )
    path = tmp_path_factory.getbasetemp() / f"round-trip{suffix}"
    write_documents([document, Document(""), full], path)
    assert list(read_documents(path)) == [document, Document(""), full]


@pytest.mark.parametrize("name", CLEAN)
@pytest.mark.parametrize(
    "save",
    [
        lambda name, text: (name, "\ufeff" + text),
        lambda name, text: (name, text.replace("\n", "\r\n")),
        lambda name, text: (name, text.replace("\n", "\r")),
        lambda name, text: (name, "\n \n" + text.replace("\n\n", "\n\t\n\n") + "\n\n"),
        lambda name, text: (name, text.replace("\n", " \n").rstrip()),
        lambda name, text: (name.upper(), text),
        lambda name, text: (name + ".gz", gzip.compress(text.encode())),
    ],
)
def test_files_as_people_save_them(tmp_path, name, save):
    clean = read(tmp_path, name, CLEAN[name])
    assert len(clean) == 2
    assert read(tmp_path, *save(name, CLEAN[name])) == clean


@pytest.mark.parametrize(
    "content",
    [
        "Ann B-PER\nLee I-PER\nBo B-PER\n# O\nOslo B-LOC\n",
        "Ann I-PER\nLee I-PER\nBo B-PER\n# O\nOslo I-LOC\n",
        "Ann\tB-PER\nLee\tE-PER\nBo\tS-PER\n#\tO\nOslo\tS-LOC\n",
        "Ann  b-PER\nLee  l-PER\nBo  u-PER\n#  o\nOslo  u-LOC\n",
        "B-PER\tAnn\nI-PER\tLee\nB-PER\tBo\nO\t#\nB-LOC\tOslo\n",
        "-DOCSTART- -X- -X- O\n\nAnn NNP B-NP B-PER\nLee NNP I-NP I-PER\nBo NNP B-NP B-PER\n"
        "# SYM O O\nOslo NNP B-NP B-LOC\n",
        "# a note\n1\tAnn\tB-PER\t-\n2\tLee\tI-PER\t-\n"
        "3\tBo\tB-PER\t-\n4\t#\tO\t-\n5\tOslo\tB-LOC\t-",
    ],
)
def test_conll_schemes_and_layouts(tmp_path, content):
    (document,) = read(tmp_path, "a.conll", content)
    assert document.text == "Ann Lee Bo # Oslo"
    assert [(each.head.text, each.label) for each in document.triples] == [
        ("Ann Lee", "PER"),
        ("Bo", "PER"),
        ("Oslo", "LOC"),
    ]


def test_conll_keeps_raw_text_and_hashtags(tmp_path):
    content = "# sent_id = s1\n# text = #go Oslo!\n#go\tO\nOslo\tB-LOC\n!\tO\n"
    (document,) = read(tmp_path, "a.conll", content)
    assert (document.id, document.text) == ("s1", "#go Oslo!")
    assert document.words == [(0, 3), (4, 8), (8, 9)]
    write_documents([document], tmp_path / "b.conll")
    assert (tmp_path / "b.conll").read_text() == content + "\n"


def test_spert_round_trip(tmp_path):
    (document,) = read(tmp_path, "a.json", json.dumps([_SPERT]))
    assert shown(document)[-1] == "(Ann Lee; left; Oslo)"
    write_documents([document], tmp_path / "b.json")
    assert json.loads((tmp_path / "b.json").read_text()) == [_SPERT | {"orig_id": None}]


def test_plain_text_is_unchanged(tmp_path):
    assert read(tmp_path, "a.txt", "one\r\n\r\n two") == [Document("one\r\n\r\n two", id="a.txt")]
    lines = read(tmp_path, "a.txt", "one\r\n\r\n two", "lines")
    assert lines == [Document("one", id="1"), Document(" two", id="3")]


def test_pretraining_formats(tmp_path):
    def mention(sentence, first, type):
        return {"sent_id": sentence, "pos": [first, first + 1], "type": type}

    article = {
        "title": "t",
        "sents": [["Ann", "ran"], ["Ann", "left", "Oslo"]],
        "vertexSet": [[mention(0, 0, "PER"), mention(1, 0, "PER")], [mention(1, 2, "LOC")]],
        "labels": [{"h": 0, "t": 1, "r": "P19"}],
    }
    (document,) = read(tmp_path, "a", json.dumps([article]), "docred")
    assert document.sentences == [(0, 7), (8, 21)]
    assert [(each.head.start, each.tail.text) for each in document.relations] == [(8, "Oslo")]

    line = {"token": ["Ann", "\n ", "Oslo"], "h": {"pos": [0, 2]}, "t": {"pos": [2, 3]}}
    (document,) = read(tmp_path, "a", json.dumps(line | {"relation": "r"}), "opennre")
    assert (shown(document), document.annotated) == (["(Ann; r; Oslo)"], frozenset())

    data = {"data": [{"in": "<head> ann <rel> r <tail> Norway", "out": "Ann is Norwegian."}]}
    ((triple,),) = (each.triples for each in read(tmp_path, "a", json.dumps(data), "rel2text"))
    assert (triple.head.text, triple.tail) == ("Ann", Literal("Norway"))


def _with_head(**head):
    triple = {"head": head, "relation": "r", "tail": {"text": "x", "kind": "label"}}
    return '{"text": "a"}\n' + json.dumps({"text": "Ann ran", "triples": [triple]})


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"text": "a"}\n\n{"text": ', r"a.jsonl:3: not valid JSON"),
        ("a.jsonl", '{"txt": "a"}', r"a.jsonl:1: 'text' is missing"),
        ("a.jsonl", '{"text": 3}', r"a.jsonl:1: text: .*string"),
        ("a.jsonl", '"a"', r"a.jsonl:1: expected a mapping"),
        ("a.jsonl", '{"text": "a b", "words": [[2, 3], [0, 1]]}', r":1: words: .*out of order"),
        ("a.jsonl", _with_head(text="Ann", start=1, end=4), r":2: text\[1:4\] is 'nn ', not 'Ann'"),
        ("a.jsonl", _with_head(start=0, end=40), r":2: offsets 0:40"),
        ("a.jsonl", _with_head(text="Ann"), r":2: part 'Ann' needs 'start' and 'end'"),
        ("a.jsonl", _with_head(begin=0, end=3), r":2: unknown key 'triples.0.head.begin'"),
        ("a.jsonl", '{"text": "a"}\n{"text": "é"}'.encode("latin-1"), r"a.jsonl:2: not UTF-8"),
        ("a.txt", "abc".encode("utf-16"), r"a.txt:1: not UTF-8"),
        ("a.jsonl.gz", b"plain", r"a.jsonl.gz: Not a gzipped file"),
        ("a.jsonl.gz", gzip.compress(b'{"text": "a"}\n' * 99)[:-9], r"a.jsonl.gz: .*ended"),
        ("a.triples", '# text = "a"\n(a; r; a)\n(b; r; a)', r"a.triples:3: 'b' is not in the text"),
        ("a.triples", '# text = "a"\n# text = "b"', r"a.triples:2: a second 'text'"),
        ("a.conll", "a O\nb O\n\nc O\nd PER\n", r"a.conll:5: expected a tag"),
        ("a.conll", "a O\nb O\nc\n", r"a.conll:3: expected a tag"),
        ("a.conll", "a,O\nb,O\n", r"a.conll:1: found no column of tags"),
        ("a.conll", "# text = a c\na O\nb O\n", r"a.conll:1: token 'b'"),
        ("a.json", '[\n{"tokens": []},\n{"tokens": [}]', r"a.json:3: not valid JSON"),
        ("a.json", '[\n{"tokens": []},\n\n{"token": []}]', r"a.json:4: record 2: 'tokens' is"),
        ("a.json", json.dumps([_SPERT | {"entities": []}]), r"record 1: .*names entity 0 of 0"),
        ("a.json", json.dumps([_SPERT | {"tokens": ["a"]}]), r"record 1: tokens 0:2"),
        ("a.docx", "", r"a.docx: the suffix tells no format"),
    ],
)
def test_a_malformed_file_gets_its_name_line_and_cause(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, name, content)


def test_a_writer_refuses_what_it_would_lose_and_keeps_the_old_file(tmp_path):
    path = tmp_path / "out.conll"
    path.write_text("earlier")
    nested = Document("New York")
    nested.triples = [entity(nested.span(0, 8), "city"), entity(nested.span(4, 8), "city")]
    for content, cause in ((read_documents(SAMPLE), "relations"), ([nested], "nested")):
        with pytest.raises(InputError, match=cause):
            write_documents(content, path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["earlier"]


def test_schema_files(tmp_path):
    path = tmp_path / "schema.yaml"
    path.write_text("entities: [b, a]\nrelations:\n  r: {head: a, tail: [a, b]}\n  s:\n")
    assert read_schema(path) == Schema(["a", "b"], [Relation("r", ["a"], ["a", "b"]), "s"])
    path.write_text("entity: [a]")
    with pytest.raises(InputError, match=r"schema.yaml: unknown key 'entity'"):
        read_schema(path)
    path.write_text("entities: [a]\nrelations: a: b")
    with pytest.raises(InputError, match=r"schema.yaml:2: not valid YAML"):
        read_schema(path)
