"""CoNLL-U in and out, checked with the official validator and scorer."""

import gzip
import json
from dataclasses import replace
from random import Random

import pytest
from conftest import DATA, TREES, untrained
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import names, texts
from udtools import udeval
from udtools.validator import Validator

from deepstruct import Document, Extractor, InputError, Schema, read_documents, write_documents
from deepstruct.converters import CONVERTERS, edits
from deepstruct.core.grammar import Scope, Tagset
from deepstruct.core.segmentation import cut_units
from deepstruct.core.words import MAX_SENTENCE_WORDS
from deepstruct.formats.table import join_paragraphs
from deepstruct.models.batches import batch_by_tokens

DECODERS = CONVERTERS["dep"].decoders
GAPPING = DATA / "gapping.conllu"


def assert_valid(path):
    state = Validator(lang="ud", level=2, output=None).validate_files([str(path)])
    assert state, path.read_text("utf-8")


def assert_official_scores(gold, predicted):
    official = udeval.evaluate(*(udeval.load_conllu_file(str(path)) for path in (gold, predicted)))
    report = CONVERTERS["eud"].score(read_documents(gold), read_documents(predicted), Schema())
    expected = {name.lower(): 100 * score.f1 for name, score in official.items()}
    shared = expected.keys() & report.figures.keys()
    assert len(shared) == 13
    assert {key: report.figures[key] for key in shared} == pytest.approx(
        {key: expected[key] for key in shared}
    )


def columns(source, *numbers):
    rows = (line.split("\t") for line in source.splitlines())
    return [[row[at] for at in numbers] if row[1:] else row for row in rows]


@pytest.mark.parametrize("path", [TREES, GAPPING])
@pytest.mark.parametrize("suffix", [".triples", ".jsonl"])
def test_a_treebank_comes_back_byte_for_byte(command, tmp_path, path, suffix):
    between = tmp_path / f"gold{suffix}"
    command("convert", path, between, "--task", "eud")
    assert command("convert", between, "-", "--to", "conllu")[1] == path.read_text("utf-8")


@pytest.mark.parametrize(
    "save",
    [
        lambda source: "\ufeff" + source.replace("\n", "\r\n"),
        lambda source: source.replace("\n\n", "\n \n\n").rstrip(),
        lambda source: source.replace("\t_\n", "\t\t\n"),
        lambda source: "\n".join(
            line if "10 000" in line else line.replace("\t", "  ") for line in source.split("\n")
        ),
    ],
)
def test_a_treebank_as_editors_save_it(tmp_path, save):
    (tmp_path / "saved.CONLLU").write_bytes(save(TREES.read_text("utf-8")).encode())
    assert list(read_documents(tmp_path / "saved.CONLLU")) == list(read_documents(TREES))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\tPROPN\tNNP", "\tPROPN", ":4: expected 10 columns"),
        ("2\tLee", "x\tLee", ":5: expected an ID"),
        ("2\tLee", "3\tLee", ":5: the ID 3 is out of order"),
        ("3-4", "3-3", ":6: the ID 3-3 is out of order"),
        ("3-4", "3-40", ":12: the sentence ends before word 9"),
        ("1\tflat", "9\tflat", ":5: the head '9' is no word"),
        ("1:flat", "1", ":5: expected a relation"),
        ("\n\n# sent_id = 2", "\n# sent_id = 2", "put a blank line between sentences"),
    ],
)
def test_a_faulty_treebank_is_refused_with_its_line(tmp_path, old, new, message):
    (path := tmp_path / "bad.conllu").write_text(TREES.read_text("utf-8").replace(old, new, 1))
    with pytest.raises(InputError, match=message):
        list(read_documents(path))


@pytest.mark.parametrize("decoder", DECODERS)
@pytest.mark.parametrize("raw", [False, True])
def test_a_random_models_parse_is_valid_and_scored_officially(backbone, tmp_path, decoder, raw):
    gold = list(read_documents(TREES))
    inputs = [each.text for each in join_paragraphs(gold)] if raw else gold
    for seed in range(3):
        parsed = Extractor(untrained(backbone, seed)).pipe(inputs, task="eud", decoder=decoder)
        write_documents(parsed, tmp_path / "out.conllu")
        assert_valid(tmp_path / "out.conllu")
        assert_official_scores(TREES, tmp_path / "out.conllu")


@settings(max_examples=25)
@given(documents=st.lists(st.builds(Document, texts, id=st.none() | names), min_size=1, max_size=3))
def test_any_text_gives_valid_conllu(random_extractor, tmp_path_factory, documents):
    path = tmp_path_factory.getbasetemp() / "any.conllu"
    write_documents(random_extractor.pipe([*documents, "Du port."], task="eud"), path)
    assert_valid(path)


@pytest.mark.parametrize("task", ["dep", "eud"])
def test_parsing_keeps_the_rest_of_a_file_and_nothing_of_its_gold(
    command, random_checkpoint, tmp_path, task
):
    source = TREES.read_text("utf-8") + GAPPING.read_text("utf-8")
    blank = "".join(
        "\t".join([*row[:2], "_", "_", row[4], *"____", row[9]]) + "\n"
        if (row := line.split("\t"))[0].isdigit()
        else line + "\n"
        for line in source.splitlines()
        if line[1:2] != "."  # empty nodes are gold too
    )
    outputs = []
    for content in (source, blank):
        (path := tmp_path / "in.conllu").write_text(content, "utf-8")
        options = "--task", task, "--model", random_checkpoint, "--to", "conllu"
        outputs.append(command("extract", "--input", path, *options)[1])
    assert outputs[0] == outputs[1] != blank
    assert columns(outputs[0], 0, 1, 4, 9) == columns(blank, 0, 1, 4, 9)


def test_given_words_or_sentences_are_kept(random_extractor):
    text = "Ann doesn't sing. Bo does. Cy hums"
    words, sentences = [(0, 3), (4, 11), (12, 17), (18, 26), (27, 34)], [(0, 20), (21, 34)]
    assert random_extractor(Document(text, words=words), task="dep").words == words
    assert random_extractor(Document(text, sentences=sentences), task="dep").sentences == sentences


def test_empty_nodes_are_scored_as_paths(command, tmp_path):
    collapsed = [line for line in GAPPING.read_text().splitlines(True) if line[1:2] != "."]
    (path := tmp_path / "out.conllu").write_text("".join(collapsed).replace("5.1:", "2:conj:and>"))
    assert json.loads(command("score", GAPPING, path, "--task", "eud", "--json")[1])["elas"] == 100
    path.write_text(path.read_text().replace("conj:and>obj", "conj:or>obj"))
    scores = json.loads(command("score", GAPPING, path, "--task", "eud", "--json")[1])
    assert (scores["elas"], scores["eulas"]) == (83.33, 100)


def test_different_texts_are_not_scored(command):
    assert "the texts differ" in command("score", TREES, GAPPING)[2]


def sentence_of(length):
    text = " ".join(Random(0).choices(["the", "dog", "saw", "Oslo", "and"], k=length))
    return Document(text, words=cut_units(text), sentences=[(0, len(text))])


def test_a_long_sentence_is_parsed_whole(random_extractor, tmp_path):
    write_documents([random_extractor(sentence_of(1200), task="dep")], tmp_path / "out.conllu")
    heads = [row for row in columns((tmp_path / "out.conllu").read_text(), 6) if row[0].isdigit()]
    assert (len(heads), heads.count(["0"])) == (1200, 1)
    with pytest.raises(InputError, match="the limit is 2,000"):
        random_extractor(sentence_of(MAX_SENTENCE_WORDS + 1), task="dep")


def test_short_sentences_are_not_padded_to_a_long_one(random_extractor):
    sentences = [sentence_of(length) for length in (5, 1200, 6, 7)]
    scopes = [Scope(each.text, each.words, Schema()) for each in sentences]
    batches = batch_by_tokens(
        scopes, lambda each: random_extractor.model.prompter(each).size, 100_000
    )
    assert [[len(scope.units) for scope in batch] for batch in batches] == [[5, 6, 7], [1200]]


def test_arcs_and_auxiliary_tags_agree(backbone):
    for seed in range(5):
        parsed = Extractor(untrained(backbone, seed))(
            sentence_of(30), task="dep", decoder="headless"
        )
        starts = [start for start, _ in parsed.words]
        flat = {t.head.start: t.tail.start for t in parsed.triples if t.relation == "flat"}
        for word, first in flat.items():
            between = starts[starts.index(first) + 1 : starts.index(word) + 1]
            assert {flat.get(each) for each in between} == {first}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"task": "dep", "threshold": 0.5}, "leave holes"),
        ({"task": "dep", "entities": ["person"]}, "takes no labels"),
        ({"task": "dep", "decoder": "eisnr"}, "did you mean 'eisner'"),
        ({"task": "ner", "decoder": "eisner"}, "no choice of decoder"),
    ],
)
def test_options_that_do_not_fit_the_task(random_extractor, options, message):
    with pytest.raises(InputError, match=message):
        random_extractor("Ann sang.", **options)


forms = st.text("abAßİσς'", min_size=1, max_size=8)


@given(form=forms, lemma=forms)
def test_a_script_gives_its_lemma_back(form, lemma):
    tagset = Tagset("lemma", [edits.lemma_script(form, lemma)])
    lemmatise = edits.Lemmatiser(tagset)
    assert (lemmatise.options(form), lemmatise(form, 0)) == ([0], lemma)


@pytest.mark.parametrize(
    ("seen", "token", "words"),
    [
        (("don't", "do", "n't"), "ISN'T", ("IS", "N'T")),
        (("don't", "do", "n't"), "n't", None),
        (("du", "de", "le"), "Du", ("De", "le")),
        (("cannot", "can", "not"), "Cannot", ("Can", "not")),
    ],
)
def test_an_expansion_carries_over_to_other_tokens(seen, token, words):
    tagset = Tagset("words", [edits.expansion_script(seen[0], seen[1:])])
    assert edits.Expander(tagset).expansions(token).get(0) == words


def test_real_sentences_cut_at_random_are_scored_officially(real_data, random_extractor, tmp_path):
    source = gzip.decompress((real_data / "ud/ta_ttb/ta_ttb-ud-dev.conllu.gz").read_bytes())
    (gold := tmp_path / "gold.conllu").write_bytes(source)
    inputs = [replace(each, sentences=None) for each in join_paragraphs(read_documents(gold))]
    write_documents(random_extractor.pipe(inputs, task="eud"), tmp_path / "out.conllu")
    assert_valid(tmp_path / "out.conllu")
    assert_official_scores(gold, tmp_path / "out.conllu")
