"""The readers of pretraining corpora, and how names are found in their texts."""

import json

import fastavro
import pytest
import yaml
from conftest import DATA

from deepstruct import InputError, Literal, Span, linearize, read_documents
from deepstruct.formats import files
from deepstruct.formats.names import grounded
from deepstruct.training.corpus import Corpus

WIKIDATA = "http://www.wikidata.org/"
ABSTRACT = "Ida Berg is a poet. Berg lives in Lund."


def mention(uri, name, start):
    boundaries = None if start is None else [start, start + len(name)]
    return {"uri": uri, "surfaceform": name, "boundaries": boundaries, "annotator": "x"}


def fact(*parts):
    return dict(zip(("subject", "predicate", "object"), parts, strict=True))


TREX = {
    "title": "Ida Berg",
    "text": ABSTRACT,
    "sentences_boundaries": [[0, 19], [20, 39]],
    "triples": [
        fact(
            mention(f"{WIKIDATA}entity/Q1", "Berg", 20),
            mention(f"{WIKIDATA}prop/direct/P551", "lives in", 25),
            mention(f"{WIKIDATA}entity/Q2", "Lund", 34),
        ),
        fact(
            mention(f"{WIKIDATA}entity/Q1", "Ida Berg", None),
            mention(f"{WIKIDATA}prop/direct/P106", None, None),
            mention(f"{WIKIDATA}entity/Q3", "poet", 14),
        ),
    ],
}
# Its offsets are late, as many of REBEL's are.
REBEL = {
    "title": "Ida Berg",
    "text": ABSTRACT,
    "triples": [
        fact(
            mention("Q1", "Berg", 23), mention("P551", "residence", None), mention("Q2", "Lund", 37)
        )
    ],
}
FEWREL = {
    "P551": [
        {
            "tokens": ["Lund", "poet", "Ida", "Berg", " ", "left", "Lund"],
            "h": ["ida berg", "Q1", [[2, 3]]],
            "t": ["lund", "Q2", [[6], [0]]],
        }
    ]
}
LAMA = {
    "sub_uri": "Q1",
    "obj_uri": "Q2",
    "predicate_id": "P551",
    "evidences": [
        {"sub_surface": "Ida", "obj_surface": "Lund", "masked_sentence": "Ida is in [MASK]."}
    ]
    * 2,
}
WEBNLG = """<?xml version='1.0' encoding='utf-8'?>
<benchmark><entries><entry>
  <originaltripleset><otriple>a | b | c</otriple></originaltripleset>
  <modifiedtripleset>
    <mtriple>Lund_Airport | cityServed | Lund,_Sweden</mtriple>
    <mtriple>Lund_Airport | runwayLength | "2800.0"</mtriple>
  </modifiedtripleset>
  <lex>Lund airport, of 2,800 metres, serves Lund, Sweden.</lex>
</entry></entries></benchmark>
"""
CONCEPTNET = "".join(
    f"/a/x\t/r/{relation}\t/c/{language}/{start}\t/c/en/{end}\t{json.dumps(details)}\n"
    for relation, language, start, end, details in [
        (
            "AtLocation",
            "en",
            "ink",
            "desk",
            {
                "surfaceText": "*On [[a desk]] you find [[ink]]",
                "surfaceStart": "ink",
                "surfaceEnd": "a desk",
            },
        ),
        ("IsA", "en", "quill", "pen", {"surfaceText": "[[quill]] is a [[pen]]"}),
        ("IsA", "en", "nib", "point", {}),
        ("Synonym", "fr", "encre", "ink", {"surfaceText": "[[encre]] means [[ink]]"}),
    ]
)
SAMPLES = {
    "trex": (json.dumps([TREX], indent=1), ['(Berg#2; P551; Lund)\n("Ida Berg"; P106; poet)']),
    "rebel": (json.dumps(REBEL), ["(Berg#2; residence; Lund)"]),
    "fewrel": (json.dumps(FEWREL), ["(Ida Berg; P551; Lund#1)"]),
    "lama": (json.dumps(LAMA), ["(Ida; P551; Lund)"]),
    "webnlg": (
        WEBNLG,
        ["(Lund airport; city served; Lund, Sweden)\n(Lund airport; runway length; 2,800)"],
    ),
    "conceptnet": (CONCEPTNET, ["(ink; at location; a desk)", "(quill; [is a]; pen)"]),
    "tagged": (
        '{"tokens": ["Ida", "Berg", "ran"], "ner_tags": ["B-PER", "I-PER", "O"]}',
        ["(Ida Berg; instance of; PER)"],
    ),
    "kelm": (
        (DATA / "kelm.jsonl").read_text("utf-8"),
        [
            "(Nora Field; place of birth; Leiden)\n(Nora Field; date of birth; March 4, 1961)",
            '(Quill; author; Tomás Varga)\n(Quill; genre; "Satire")',
            "(mayor of Lund; start time; 1990)",
            "",
        ],
    ),
}


def linearized(documents):
    return [linearize(each.text, each.triples) for each in documents]


@pytest.mark.parametrize("format", SAMPLES)
@pytest.mark.parametrize("saved", ["clean", "with a BOM, CRLF and blank lines"])
def test_each_corpus_is_read(format, saved, tmp_path):
    content, expected = SAMPLES[format]
    if saved != "clean":
        content = "\ufeff" + (content + "\n").replace("\n", "\r\n\r\n")
    (path := tmp_path / "corpus").write_bytes(content.encode())
    assert linearized(read_documents(path, format)) == expected


@pytest.mark.parametrize(
    ("format", "content", "message"),
    [
        ("kelm", '{"sentence": "a"}\n\n{"sentence": "b', r"corpus:3: not valid JSON"),
        ("kelm", '{"sentence": "a", "triples": [["a", "b"]]}', r"corpus:1: a triple has three"),
        ("tekgen", "a b c", r"corpus:1: expected a JSON object"),
        ("rebel", '{"title": "a", "text": "b"}', r"corpus:1: 'triples' is missing"),
        ("trex", f'[{json.dumps(TREX)},\n{{"title": 1}}]', r"corpus:2: record 2: "),
        ("trex", f"[{json.dumps(TREX)},\n\n{json.dumps(TREX)[:90]}", r"corpus:3: not valid JSON"),
        ("trex", f"[{json.dumps(TREX)}\n{json.dumps(TREX)}]", r"corpus:2: .*expected ',' or ']'"),
        ("trex", f"[{json.dumps(TREX)}]\n[]", r"corpus:1: not valid JSON"),
        ("trex", json.dumps(TREX), r"corpus:1: .*expected a JSON list"),
        ("fewrel", '{"P1": [{"tokens": []}]}', r"corpus: record 1 of P1: 'h' is missing"),
        ("webnlg", WEBNLG[:-30], r"corpus:\d+: not valid XML"),
        ("webnlg", WEBNLG.replace("| cityServed |", ""), r"corpus: entry 1: expected 'subject"),
        ("conceptnet", "a,b,c,d,e", r"corpus:1: expected 5 tab-separated"),
        ("conceptnet", "a\tb\tc\td\te", r"corpus:1: expected a relation such as /r/IsA"),
        ("opiec", "plain text", r"corpus: after record 0: not OPIEC's Avro"),
        ("tagged", '{"tokens": ["a"], "tags": []}', r"corpus:1: 1 tokens have 0 tags"),
    ],
)
def test_a_corrupt_record_is_reported_with_its_place(format, content, message, tmp_path):
    (path := tmp_path / "corpus").write_text(content)
    with pytest.raises(InputError, match=message):
        list(read_documents(path, format))


@pytest.mark.parametrize("chunk", [1, 7, 100])
@pytest.mark.parametrize("items", [[], [TREX], [REBEL, {"a": "],\n["}, TREX]])
def test_a_list_is_the_same_however_it_is_chunked(chunk, items, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "_CHUNK", chunk)
    (path := tmp_path / "list.json").write_text(source := json.dumps(items, indent=2) + "\n")
    records = list(files.list_records(path))
    assert [json.loads(record) for _, record in records] == items
    lines = [number for number, line in enumerate(source.split("\n"), 1) if line == "  {"]
    assert [int(place.split(":")[-2]) for place, _ in records] == lines


@pytest.mark.parametrize(
    ("name", "text", "found"),
    [
        ("Sao Paulo", "x in SÃO PAULO", "SÃO PAULO"),
        ("Istanbul", "İİ x near İstanbul", "İstanbul"),
        ("Café Noé", "x at Cafe\u0301\xa0Noe\u0301, ok", "Cafe\u0301\xa0Noe\u0301"),
        ("1951-03-22", "x on the 22nd of March 1951", "22nd of March 1951"),
        ("+12000", "x has 12,000 books", "12,000"),
        ("Ida 's Way", "x wrote Ida's Way", "Ida's Way"),
        ("Ida Berg", "x met Ida M. Lind Berg", "Ida M. Lind Berg"),
        ("東京", "x は東京にいる", "東京"),
        ("Ida Berg", "x met Ida and Berg", None),
        ("art", "x is an artist", None),
        ("x", "x alone", None),
        ("", "x", None),
    ],
)
def test_names_are_found_as_texts_have_them(name, text, found):
    (triple,) = grounded(text, [("x", "r", name)]).triples
    start = text.find(found or "")
    assert triple.tail == (Span(start, start + len(found), found) if found else Literal(name))


def test_the_nearest_mentions_in_one_sentence_are_chosen():
    text = "Lund is old. Ida left. Far from Ida, who was born in the town of Lund."
    assert linearized([grounded(text, [("Ida", "r", "Lund")])]) == ["(Ida#2; r; Lund#2)"]


def test_serialized_triples_are_cut_at_the_names_of_relations(tmp_path):
    flat = "Ida Berg place of birth Lund, Sweden, occupation poet"
    (tmp_path / "old.tsv").write_text(f"{flat}\tIda Berg, a poet, is from Lund.\n")
    names = {"P19": "place of birth", "P106": "occupation", "P0": "place"}
    card = {"format": "tekgen", "relations": names, "splits": {"train": [{"path": "old.tsv"}]}}
    (tmp_path / "card.yaml").write_text(yaml.safe_dump(card))
    assert linearized(Corpus(str(tmp_path / "card.yaml")).read("train")) == [
        "(Ida Berg; place of birth; Lund)\n(Ida Berg; occupation; poet)"
    ]


def test_opiec_groups_a_sentences_triples(tmp_path):
    def field(name, kind):
        return {"name": name, "type": ["null", kind]}

    token = {
        "type": "record",
        "name": "Token",
        "fields": [field("word", "string"), field("index", "int")],
    }
    tokens = {"type": "array", "items": "Token"}
    sentence = {
        "type": "record",
        "name": "Sentence",
        "fields": [field("tokens", tokens | {"items": token})],
    }
    fields = [
        field("article_id", "int"),
        field("sentence_number", "int"),
        field("sentence_linked", sentence),
    ]
    fields += [field(part, tokens) for part in ("subject", "relation", "object")]
    words = ["is", "Ida", ",", "a", "young", "poet", ",", "was", "soon", "born", "in", "Lund"]

    def record(number, *parts):
        def listed(indices):
            return [{"word": words[index], "index": index or -2} for index in indices]

        whole = {"tokens": listed(range(1, len(words)))}
        place = {"article_id": 7, "sentence_number": number, "sentence_linked": whole}
        return place | dict(zip(("subject", "relation", "object"), map(listed, parts), strict=True))

    records = [
        record(0, [1], [0], [3, 5]),
        record(0, [1], [7, 9, 10], [11]),
        record(1, [1], [7], []),
    ]
    with (tmp_path / "part.avro").open("wb") as file:
        fastavro.writer(file, {"type": "record", "name": "TripleLinked", "fields": fields}, records)
    assert linearized(read_documents(tmp_path / "part.avro")) == [
        "(Ida; is; a young poet)\n(Ida; [was born in] was ... born in; Lund)",
        '(Ida; was; "")',
    ]


def test_the_census_says_what_is_dropped_and_why(command, tmp_path):
    crossing = {
        "sentence": "Ida ran. It rained. Lund is old.",
        "triples": [["Ida", "r", "Lund"], ["Bo", "r", "Lund"]],
    }
    (path := tmp_path / "kelm.jsonl").write_text(SAMPLES["kelm"][0] + json.dumps(crossing), "utf-8")
    census = json.loads(command("census", path, "--from", "kelm", "--json")[1])
    assert (census["sentences"], census["triples"]) == (6, 4)
    assert census["dropped_sentences"] == {"that are not annotated yet": 1}
    assert census["dropped_triples"] == {
        "that span too many sentences": 1,
        "whose head is not in the text": 1,
        "whose tail is not in the text": 1,
    }


@pytest.mark.parametrize(
    ("name", "split", "documents", "triples"),
    [
        ("webnlg", "dev", 4464, None),
        ("fewrel", "test", 11_200, 11_200),
        ("rebel", "sample", 920, None),
    ],
)
def test_published_counts(real_data, name, split, documents, triples):
    read = Corpus(name).read(split)
    assert len(read) == documents
    assert triples in (None, sum(len(each.triples) for each in read))
    assert not any(triple.relation[1:].isdigit() for each in read for triple in each.triples)
