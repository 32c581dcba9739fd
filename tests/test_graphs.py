"""Merging, exports, patterns and drawings."""

import csv
import json
from html.parser import HTMLParser
from itertools import permutations

import networkx
import pytest
import rdflib
from conftest import TREES, annotated
from hypothesis import given, settings
from strategies import texts

from deepstruct import (
    Document,
    InputError,
    Picture,
    Query,
    Schema,
    Triple,
    knowledge_graph,
    read_documents,
    write_documents,
    write_graph,
)
from deepstruct.core import entity

CORPUS = [
    annotated(
        "Ann Lee joined the Red Cross. Lee left the RC for Acme Inc.",
        """(Ann Lee; instance of; person) (Lee#2; instance of; person) (Red Cross; instance of; org)
        (RC; instance of; org) (Acme Inc.; instance of; org) (Ann Lee; works for; Red Cross) 0.9
        (Lee#2; works for; RC) 0.6 (Lee#2; works for; Acme Inc.) 0.3""",
        id="a",
    ),
    annotated(
        "ACME hired Bo Lee, Cy Lee and Lee in Acme.",
        """(ACME; instance of; org) (Bo Lee; instance of; person) (Cy Lee; instance of; person)
        (Lee#3; instance of; person) (Acme; instance of; city) (Bo Lee; works for; ACME) 0.8
        (Bo Lee; sibling; Cy Lee) (Cy Lee; sibling; Bo Lee)""",
    ),
]
NAMES = ["<script>alert(1)</script>", '=SUM(A1;"x")', 'it\'s \\ """ <&> \x1b[2J 東京😀']
HOSTILE = Document(" | ".join(NAMES), id="</h2><script>")
_SPANS = [HOSTILE.span(at := HOSTILE.text.index(name), at + len(name)) for name in NAMES]
HOSTILE.triples = [entity(span, name) for span, name in zip(_SPANS, NAMES, strict=True)]
HOSTILE.triples += [Triple(_SPANS[at - 1], name, _SPANS[at]) for at, name in enumerate(NAMES)]
LEGAL = {name.replace("\x1b", "\ufffd") for name in NAMES}


def edges(graph):
    names = dict(graph.nodes(data="name"))
    return {(names[a], edge["relation"], names[b]): edge for a, b, edge in graph.edges(data=True)}


def test_mentions_merge_only_where_that_is_safe():
    graph = knowledge_graph(CORPUS, symmetric={"sibling"})
    assert sorted((n["name"], n["type"], n["mentions"]) for n in graph.nodes.values()) == [
        *(("Acme", "city", 1), ("Acme Inc.", "org", 2), ("Ann Lee", "person", 2)),
        *(("Bo Lee", "person", 1), ("Cy Lee", "person", 1), ("Lee", "person", 1)),
        ("Red Cross", "org", 2),
    ]
    found = edges(graph)
    assert len(found) == 4 and len(found["Bo Lee", "sibling", "Cy Lee"]["evidence"]) == 2
    edge = found["Ann Lee", "works for", "Red Cross"]
    assert edge["score"] == 0.9
    assert [*edge["evidence"][1].values()] == ["a", 30, 33, 43, 45, 0.6, "Lee left the RC"]
    assert found["Bo Lee", "works for", "Acme Inc."]["evidence"][0]["document"] == "2"
    assert len(edges(knowledge_graph(CORPUS, threshold=0.5))) == 4


def test_related_namesakes_stay_apart():
    triples = "(Lee#1; instance of; person) (Bo Lee; instance of; person) (Lee#1; spouse; Bo Lee)"
    assert [*edges(knowledge_graph([annotated("Lee wed Bo Lee", triples)]))] == [
        ("Lee", "spouse", "Bo Lee")
    ]


def test_graphml_loads_back(tmp_path):
    for documents in (CORPUS, [HOSTILE]):
        write_graph(graph := knowledge_graph(documents), tmp_path / "a.graphml")
        loaded = networkx.read_graphml(tmp_path / "a.graphml")
        assert [json.loads(each["evidence"]) for each in edges(loaded).values()] == [
            each["evidence"] for each in edges(graph).values()
        ]
    assert {name for _, name in loaded.nodes(data="name")} == LEGAL


def test_turtle_loads_back(tmp_path):
    write_graph(knowledge_graph([*CORPUS, HOSTILE]), tmp_path / "a.ttl")
    store = rdflib.Graph().parse(tmp_path / "a.ttl")
    assert {*map(str, store.objects(None, rdflib.RDFS.label))} > LEGAL
    query = """SELECT ?start ?score { ?who rdfs:label "Ann Lee"; relation:works_for ?org .
        ?org rdfs:label "Red Cross" . ?s rdf:subject ?who; rdf:object ?org;
        evidence:head_start ?start; evidence:score ?score }"""
    assert {(a.value, b.value) for a, b in store.query(query)} == {(0, 0.9), (30, 0.6)}


def test_tables_hold_no_formula(tmp_path):
    def rows(name, **dialect):
        with (tmp_path / name).open(encoding="utf-8-sig", newline="") as file:
            found = [*csv.DictReader(file, **dialect)]
        assert not any(cell.startswith("=") for row in found for cell in row.values())
        return found

    for name, format in (("a.csv", None), ("a.tsv", None), ("neo", "neo4j")):
        write_graph(knowledge_graph([HOSTILE]), tmp_path / name, format)
    assert rows("a.csv") == rows("a.tsv", delimiter="\t")
    assert {row["head"].removeprefix("'") for row in rows("a.csv")} == {*NAMES}
    nodes = {row["id:ID"]: row["name"].strip() for row in rows("neo/nodes.csv")}
    assert [(nodes[r[":START_ID"]], nodes[r[":END_ID"]]) for r in rows("neo/edges.csv")] == [
        (NAMES[at], NAMES[(at + 1) % 3]) for at in range(3)
    ]


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.words, self.open, self.text = [], [], [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes).get("class", "")))
        self.open.append(tag)

    def handle_endtag(self, tag):
        while self.open.pop() != tag:
            pass

    def handle_data(self, data):
        self.words.append(data)
        self.text += data * ("p" in self.open and "small" not in self.open)


def test_text_stays_text_in_pages_and_terminals(command, tmp_path):
    write_documents([HOSTILE], source := tmp_path / "in.jsonl")
    for name in ("show", "graph"):
        assert command(name, source, "--output", tmp_path / "a.html")[0] == 0
        page = Page((tmp_path / "a.html").read_text("utf-8"))
        assert not {tag for tag, _ in page.tags} & {"script", "link", "img"}
        assert {*NAMES} <= {*page.words}
    for arguments in (["show"], ["graph"], ["search", "(*; *; *)"]):
        output = command(*arguments, source)[1]
        assert NAMES[0] in output and "\x1b" not in output
    assert Page(HOSTILE._repr_html_()).text == HOSTILE.text


@settings(max_examples=15)
@given(text=texts)
def test_any_result_is_drawn_with_its_text(random_extractor, text):
    asked = [{"schema": Schema(["a", "b"], ["r"], nested=True)}, {"task": "mwe"}, {"task": "eud"}]
    for options in [*asked, {"task": "oie"}]:
        document = random_extractor(text[:40], **options)
        document.extra.clear()
        assert Page(Picture(document, Document(document.text)).html).text == document.text
        assert Page(Picture(document).html).text == document.text


def test_gold_against_predicted(command, tmp_path):
    gold = annotated("Ann left Oslo", "(Ann; instance of; person) (Oslo; instance of; city)")
    found = annotated(gold.text, "(Ann; instance of; person) (Ann; left; Oslo) 0.5")
    write_documents([gold, gold], tmp_path / "gold.jsonl")
    write_documents([gold, found], tmp_path / "found.jsonl")
    output = command(
        "show", tmp_path / "found.jsonl", "--gold", tmp_path / "gold.jsonl", "--mistakes"
    )
    assert output[1].splitlines() == [
        "[Ann · person] left [Oslo · city (missed)]",
        "  Ann ─ left (wrong) → Oslo  0.50",
        "",
    ]
    assert {("mark", "missed"), ("tr", "wrong")} <= {*Page(Picture(found, gold).html).tags}


def test_a_tree_is_drawn_with_each_word_and_arc(command):
    tree = next(read_documents(TREES))
    words = [tree.text[start:end] for start, end in tree.words]
    assert [tag for tag in Page(Picture(tree).html).tags if tag == ("text", "word")] == [
        ("text", "word")
    ] * len(words)
    lines = command("show", TREES, "--limit", "1")[1].splitlines()[2:-1]
    assert sorted(line.lstrip("│├└─ ").split()[0] for line in lines) == sorted(words)


def test_patterns_equal_brute_force():
    query = Query("(?v; part of speech; VERB|AUX) (?o; ob*; ?v) (?s; nsubj; ?v)")
    count = 0
    for document in read_documents(TREES):
        triples = [t for t in document.triples if t.relation[:2] in ("pa", "ob", "ns")]
        expected = {
            (v, o, s)
            for v, o, s in permutations(triples, 3)
            if v.tail.text in ("VERB", "AUX") and o.tail == s.tail == v.head
            if o.relation.startswith("ob") and s.relation == "nsubj"
        }
        assert {match.triples for match in query.find(document)} == expected
        count += len(expected)
    assert count


def test_search(command, tmp_path):
    write_documents([*CORPUS, HOSTILE], source := tmp_path / "in.jsonl")
    assert command("search", "(?x; WorksFor; acme*) (?x; instance of; person)", source)[1] == (
        "a:30: (Lee; works for; Acme Inc.) (Lee; instance of; person)\n"
        "2:0: (Bo Lee; works for; ACME) (Bo Lee; instance of; person)\n"
    )
    output = command("search", '(?x; ?r; "ACME")', source, "--json", "--threshold", "0.5")[1]
    assert json.loads(output)["bindings"]["x"] == {"text": "Bo Lee", "start": 11, "end": 17}
    assert command("search", '(*; *; "Ac*")', source)[1] == ""
    for written, message in (("a; b", "expected"), ("(?a; r; b) (?c; r; d)", "shares no")):
        with pytest.raises(InputError, match=message):
            Query(written)


def test_pandas_and_networkx():
    frame, graph = CORPUS[0].to_pandas(), CORPUS[0].to_networkx()
    assert frame.iloc[-1].tolist()[:8] == [
        "a",
        "Lee",
        "works for",
        "Acme Inc.",
        0.3,
        "person",
        30,
        33,
    ]
    assert Document("").to_pandas().dtypes.equals(frame.dtypes)
    assert (len(graph), graph.number_of_edges()) == (5, 3)
    assert graph.nodes[CORPUS[0].span(0, 7)] == {
        "text": "Ann Lee",
        "type": "person",
        "start": 0,
        "end": 7,
    }
