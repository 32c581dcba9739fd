"""Several sentences at once: in extraction, in training, and in generated corpora."""

from dataclasses import replace
from random import Random

import pytest
from conftest import ROOT, annotated

from deepstruct import Document, InputError, Relation, Schema, Triple, read_documents
from deepstruct.converters import CONVERTERS
from deepstruct.converters.mentions import any_overlap
from deepstruct.core import entity
from deepstruct.core.grammar import Run, Scope
from deepstruct.extraction.scopes import Seam, grammars_of
from deepstruct.formats import templates
from deepstruct.training.corpus import Corpus
from deepstruct.training.recipe import LabelSampling
from deepstruct.training.sampling import LabelSampler, signatures_of
from deepstruct.training.sentences import in_lower_case, join_scopes, split_scopes

JER = CONVERTERS["jer"]


def story(random, sentences=40):
    """Each sentence starts with a person, who knows those of the next two."""
    lines = [f"Ann{' ran' * random.choice([2, 20, 60, 120])}." for _ in range(sentences)]
    document = Document(" ".join(lines))
    starts = [at for at in range(len(document.text)) if document.text.startswith("Ann", at)]
    people = [document.span(start, start + 3) for start in starts]
    near, far = (
        [Triple(a, "knows", b) for a, b in zip(people, people[n:], strict=False)] for n in (1, 2)
    )
    document.triples = [*(entity(span, "person") for span in people), *near, *far]
    return document, far


@pytest.mark.parametrize("seed", range(5))
def test_every_relation_of_neighbours_is_found_once_and_taught(seed):
    document, far = story(Random(seed))
    blank, seam, found = Scope("", (), Schema(["person"], ["knows"])), Seam(), []
    for grammar in grammars_of(document, JER, blank, in_passages=True):
        list((run := Run(grammar)).follow(grammar.teacher(document)))
        found += seam.new(grammar.scope, run.triples)
    assert sorted(map(repr, (t.scored(0) for t in found))) == sorted(
        repr(t.scored(0)) for t in document.triples if t not in far
    )
    pieces, lost = split_scopes(document, JER)
    assert (sum(len(piece.relations) for piece in pieces), lost) == (39, len(far))
    assert all(
        span.text == piece.text[span.start : span.end]
        for piece in pieces
        for t in piece.triples
        for span in t.spans()
    )


def test_windows_that_disagree_leave_a_valid_result(random_extractor, monkeypatch):
    monkeypatch.setattr(random_extractor.model.config, "reads_passages", True)
    text = " ".join(f"Ann {n} met Bo in Oslo{', then Cy' * (n % 7)}." for n in range(30))
    schema = Schema(["a", "b"], [Relation("r", ["a"], ["b"]), Relation("s")])
    document = random_extractor(text, schema=schema)
    types = {each.head: each.label for each in document.entities}
    assert len({*document.triples}) == len(document.triples) and not any_overlap(types)
    assert max(span.end for span in types) > text.rindex("Ann")
    assert any(
        ". " in text[min(t.head, t.tail).end : max(t.head, t.tail).start]
        for t in document.relations
    )
    for triple in document.relations:
        ends = types[triple.head], types[triple.tail]
        assert triple.relation == "s" or ends == ("a", "b")


def test_joined_and_recased_sentences_keep_their_spans():
    texts = annotated("Ann left", "(Ann; r; left)"), annotated("See Bo", "(Bo; instance of; x)")
    joined = in_lower_case(join_scopes([split_scopes(each, JER)[0][0] for each in texts]))
    assert (
        joined.triples
        == annotated("ann left see bo", "(ann; r; left) (bo; instance of; x)").triples
    )
    assert (joined.sentences, joined.words[-1]) == (((0, 8), (9, 15)), (13, 15))


TEMPLATES = """
documents: 200
names: {person: Ann | Bo, big-city: Oslo, job: actor | cook}
rules:
  PERSON: "{person} | {s:person} of {c:big-city}, => s lives in c"
  verb: "3* $1 | never $1 => not"
  clause: "{s:PERSON} {verb met} {o:person}[, a {j:job},/] => s met o; o works as j"
  text: "{clause}. | if {~clause}, fine."
implies: {met: [knows]}
inverse: {lives in: home of}
"""


def test_templates_state_deny_and_presuppose(tmp_path):
    (tmp_path / "t.yaml").write_text(TEMPLATES)
    documents = [*read_documents(tmp_path / "t.yaml", "templates")]
    assert documents == [*read_documents(tmp_path / "t.yaml", "templates")]
    assert len({each.text for each in documents}) > 40
    for document in documents:
        text, names = document.text, {each.relation for each in document.relations}
        denied = text.startswith("If") or "never" in text
        assert text[0].isupper() and not any(slip in text for slip in (",.", ",,", "  ", "a actor"))
        assert not (text.startswith("If") and "never" in text)
        assert ({"met", "knows"} <= names) != denied == ("met" in document.extra.get("denied", ()))
        assert ({"lives in", "home of"} <= names) == ("Oslo" in text)
        assert {t.head.text for t in document.entities} == {
            *text.replace(",", " ").strip(".").split()
        } & {"Ann", "Bo", "Oslo", "actor", "cook"}
    for old, new, message in (
        ("j:job", "jobs", "did you mean 'job'"),
        ("{person} |", "{PERSON}{PERSON} | 9* {PERSON} |", "never ends"),
    ):
        (path := tmp_path / f"{len(new)}.yaml").write_text(TEMPLATES.replace(old, new))
        with pytest.raises(InputError, match=message):
            [*read_documents(path, "templates")]


FRAMES = """
documents: 100
names: {person: Ann, firm: Acme Inc.}
verbs: buy bought buying | sell sold selling
rules:
  past: $2
  past@plain: $1
  PERSON: "{person} | {s:person}, who {deed},"
  deed: "{past buy} {o:firm} today => s owns o"
  text: "{s:PERSON} hopes to {~deed@plain}. | so {s:person} {past sell} {firm}. it is gone."
"""


def test_templates_inflect_verbs_for_their_frame(tmp_path):
    (tmp_path / "t.yaml").write_text(FRAMES)
    documents = read_documents(tmp_path / "t.yaml", "templates")
    assert {each.text: len(each.relations) for each in documents} == {
        "Ann hopes to buy Acme Inc. today.": 0,
        "Ann, who bought Acme Inc. today, hopes to buy Acme Inc. today.": 1,
        "So Ann sold Acme Inc. It is gone.": 0,
    }


def test_with_no_types_on_offer_every_entity_is_taught_as_a_mention():
    typed = "".join(f"({name}; instance of; person)" for name in ("Ann", "Bo", "Cy"))
    whole = annotated("Ann met Bo, not Cy", typed + "(Ann; knows; Bo)")
    (sentence,), _ = split_scopes(whole, JER)
    settings = LabelSampling(drop=0, untyped=1)
    sampler = LabelSampler(Corpus("sample"), Schema(["person"], ["knows"]), settings, {})
    gold, schema = sampler(sentence, Random(0))
    grammar = JER.grammar(Scope(gold.text, gold.words, schema))
    run = Run(grammar)
    steps = [step for step, _, _ in run.follow(grammar.teacher(gold))]
    assert not schema.entities and run.triples == whole.relations
    assert sum(step.several for step in steps) == 3 * 2


def test_the_everyday_card_names_all_that_its_templates_say():
    corpus = Corpus("everyday")
    records = templates.records(ROOT / "tasks" / "everyday" / "templates.yaml")
    documents = [
        each
        for _, (_, record) in zip(range(1500), records, strict=False)
        for each in templates.parse(record)
    ]
    assert {t.label for each in documents for t in each.triples} <= {
        *corpus.entity_names,
        *corpus.relation_names,
    }
    assert not any(
        set("[]{}|") & set(each.text) or any_overlap(t.head for t in each.entities)
        for each in documents
    )


def test_denied_and_rival_relations_are_offered():
    typed = "(Ann; instance of; person) (Oslo; instance of; city)"
    seen = annotated("Ann died in Oslo", typed + "(Ann; died in; Oslo)")
    sentence = replace(annotated("Ann never saw Oslo", typed), extra={"denied": ["saw"]})
    schema = Schema(["person", "city"], ["died in", "saw", *map(str, range(500))])
    settings = LabelSampling(drop=0, absent_relations=4, rivals=1)
    sampler, random = (
        LabelSampler(Corpus("sample"), schema, settings, signatures_of([seen])),
        Random(0),
    )
    offered = [sampler(sentence, random)[1].relation_names for _ in range(50)]
    assert all("saw" in names for names in offered)
    assert sum("died in" in names for names in offered) > 30
