"""Checks against the published datasets. They skip where `$DEEPSTRUCT_DATA` is not there."""

import gzip
import hashlib
from itertools import chain

import pytest
from test_tasks import lesson

from deepstruct import read_documents, write_documents
from deepstruct.training import library
from deepstruct.training.cards import load_card
from deepstruct.training.corpus import Corpus
from deepstruct.training.sentences import split_scopes


@pytest.mark.parametrize("name", [name for name in library.listing("tasks") if name != "sample"])
def test_a_cards_hashes_are_those_of_the_data(real_data, name):
    card, folder = load_card(name)
    files = [*filter(None, [card.property_names, *chain(*card.splits.values())])]
    for file in chain(files, *(file.beside for file in files)):
        if not file.url:
            continue
        (path,) = file.find(folder)
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        assert hashlib.sha256(content).hexdigest() == file.sha256


@pytest.mark.parametrize(
    ("name", "split", "published"),
    [
        ("conll04", "train", (922, 3377, 1283)),
        ("conll04", "dev", (231, 893, 343)),
        ("crossner-science", "dev", (450,)),
        ("wnut17", "train", (3394,)),
        ("uner-ewt", "dev", (2001,)),
    ],
)
def test_gold_survives_files_and_grammar(real_data, tmp_path, name, split, published):
    corpus = Corpus(name)
    documents = corpus.read(split)
    entities = sum(len(document.entities) for document in documents)
    relations = sum(len(document.relations) for document in documents)
    assert (len(documents), entities, relations)[: len(published)] == published

    write_documents(documents, tmp_path / "gold.triples")
    assert list(read_documents(tmp_path / "gold.triples")) == documents

    schema = corpus.schema(documents)
    for document in documents:
        (sentence,), crossing = split_scopes(document, corpus.converter)
        assert crossing == 0
        assert set(lesson(corpus.card.task, sentence, schema)[1]) == set(sentence.triples)


@pytest.mark.parametrize("name", ["ewt", "ud-french", "ud-tamil", "ud-chinese", "streusle"])
def test_published_tables_come_back_unchanged(real_data, tmp_path, name):
    card, folder = load_card(name)
    (path,) = card.splits["dev"][0].find(folder)
    sentences = gzip.decompress(path.read_bytes()).decode().split("\n\n")[:300]
    gold = tmp_path / path.stem
    gold.write_text("\n\n".join(sentences).strip() + "\n\n", "utf-8")
    write_documents(read_documents(gold), tmp_path / "gold.triples")
    write_documents(read_documents(tmp_path / "gold.triples"), back := tmp_path / f"2{gold.name}")
    assert back.read_bytes() == gold.read_bytes()


@pytest.mark.parametrize(
    ("name", "split", "documents", "entities"),
    [
        ("semeval2010", "test", 2717, 2 * 2717),
        ("litbank", "test", 10, 2832),
        ("snips", "dev", 700, None),
        ("multiwoz", "test", 7372, 0),
        ("semeval2016", "test", 3073, 0),
        ("genia-coordination", "dev", 1361, None),
        ("propbank-ewt", "dev", 1968, None),
        ("phee", "dev", 961, None),
        ("google-re", "test", 1825 + 2937 + 766, 0),
    ],
)
def test_a_split_has_its_published_size(real_data, name, split, documents, entities):
    read = Corpus(name).read(split)
    assert len(read) == documents
    assert entities in (None, sum(len(each.entities) for each in read))
