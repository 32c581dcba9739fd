"""From sources to batches: leaks, weights, shards, and going on from a saved place."""

import hashlib
import json
import threading
from collections import Counter
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from itertools import islice
from statistics import fmean

import datasets
import pytest
import yaml
from conftest import SAMPLE, people
from test_corpora import FEWREL, LAMA, REBEL

from deepstruct import Document, InputError, parse_linearized, read_documents, write_documents
from deepstruct.models import load_model
from deepstruct.training.cards import DataFile
from deepstruct.training.corpus import Corpus
from deepstruct.training.lanes import Lane, LaneState
from deepstruct.training.loop import train
from deepstruct.training.mixture import Mixture
from deepstruct.training.recipe import Recipe


@pytest.fixture
def model(random_extractor):
    return random_extractor.model


def card(folder, name, **settings):
    (folder / f"{name}.yaml").write_text(yaml.safe_dump(settings))
    return str(folder / f"{name}.yaml")


def numbered(folder, count, files=1):
    """A card of sentences that all differ, in several files."""
    texts = [f"Bo ran {number} miles" for number in range(count)]
    for part in range(files):
        people(folder / f"part-{part}.jsonl", *texts[part::files])
    return card(folder, "numbered", splits={"train": [{"path": "part-*.jsonl"}]}), texts


def first_pass(lane):
    (reader,) = lane.readers
    for sentence in reader.sentences:
        if reader.place.epoch:
            return
        yield sentence.text


def test_leaks_are_dropped_from_other_corpora_only(tmp_path):
    people(tmp_path / "train.jsonl", "Ann ran home.", "Bo sang.")
    people(tmp_path / "test.jsonl", "Ann ran home.", "Cy slept. Then he woke.")
    own = card(tmp_path, "own", splits={s: [{"path": f"{s}.jsonl"}] for s in ("train", "test")})
    other = people(tmp_path / "other.jsonl", "ANN ran home !", "Di left. Then he woke.", "Ed hid.")
    dev = people(tmp_path / "dev.jsonl", "Ed hid")

    def census(**settings):
        feeds = Mixture(Recipe(train=[own, other], dev=dev, **settings)).feeds
        return [(each.census.sentences, each.census.dropped_sentences.total()) for each in feeds]

    assert census() == [(2, 0), (1, 3)]
    assert census(drop_leaks=False) == [(2, 0), (4, 0)]


def test_the_leak_filter_works_on_the_stream(tmp_path, model, streaming):
    source, texts = numbered(tmp_path, 100)
    mixture = Mixture(Recipe(train=source, hold_out=people(tmp_path / "test.jsonl", *texts[90:])))
    assert not mixture.feeds[0].held
    assert sorted(first_pass(lane := Lane(mixture, model, 0, 1))) == sorted(texts[:90])
    assert lane.readers[0].place.census.dropped_sentences == {"that are in a dev or test set": 10}


@pytest.mark.parametrize(
    ("kind", "format", "benchmark", "dropped"),
    [
        ("documents", "docred", [{"title": "IDA BERG", "sents": [["x"]], "vertexSet": []}], 2),
        ("relations", "fewrel", FEWREL, 1),  # there P551, which the card calls "lives in"
        ("facts", "lama", LAMA, 1),  # there "Ida", with the same id as "Berg"
    ],
)
def test_a_benchmark_holds_out_more_than_sentences(tmp_path, kind, format, benchmark, dropped):
    (tmp_path / "benchmark").write_text(json.dumps(benchmark))
    other = (
        json.dumps(REBEL).replace("Berg", "Lind").replace("Q1", "Q9").replace("residence", "left")
    )
    (tmp_path / "corpus").write_text(f"{json.dumps(REBEL)}\n{other}")
    settings = dict(
        format=format,
        splits={"test": [{"path": "benchmark"}]},
        relations={"P551": ["lives in", "residence"]},
    )

    def losses(holds_out):
        benchmark = card(tmp_path, "card", holds_out=holds_out, **settings)
        recipe = Recipe(
            train={"data": str(tmp_path / "corpus"), "format": "rebel"}, hold_out=benchmark
        )
        return Mixture(recipe).feeds[0].census.dropped_sentences

    assert losses([]) == {}
    assert [(kind[:-1] in why, number) for why, number in losses([kind]).items()] == [
        (True, dropped)
    ]


@pytest.mark.parametrize(
    ("weights", "temperature", "share"),
    [((3, 1), 1, 3 / 4), ((None, None), 1, 1 / 17), ((None, None), 2, 1 / 5), ((9, 1), 2, 3 / 4)],
)
def test_batches_keep_to_the_budget_and_the_weights(
    tmp_path, model, monkeypatch, weights, temperature, share
):
    monkeypatch.setattr("deepstruct.training.feeds.MOST_SENTENCES_HELD", 50)
    files = people(tmp_path / "short.jsonl", *["Ann ran"] * 20), numbered(tmp_path, 320)[0]
    sources = [
        {"data": data, "weight": weight} for data, weight in zip(files, weights, strict=True)
    ]
    mixture = Mixture(Recipe(train=sources, temperature=temperature, batch_tokens=200))
    batches = list(islice(Lane(mixture, model, 0, 1), 400))
    assert all(len(batch) * max(each.size.read for each in batch) <= 200 for batch in batches)
    units = Counter(len(each.prompt.shapes) - 2 for batch in batches for each in batch)
    assert units[2] / units.total() == pytest.approx(share, abs=0.03)


@pytest.mark.parametrize(("count", "files"), [(8, 1), (200, 1), (200, 3), (200, 13)])
def test_lanes_share_out_each_pass_exactly(tmp_path, model, streaming, count, files):
    source, texts = numbered(tmp_path, count, files)
    mixture = Mixture(Recipe(train=source))
    shards = [[*first_pass(Lane(mixture, model, number, 3))] for number in range(3)]
    assert sorted(text for shard in shards for text in shard) == sorted(texts)
    assert min(map(len, shards)) >= count // 4
    assert any(shard != sorted(shard, key=texts.index) for shard in shards)


def rows_of(batches):
    return [[each.prompt.rows for each in batch] for batch in batches]


def assert_resumes_anywhere(mixture, model):
    lane, batches, states = Lane(mixture, model, 1, 2), [], []
    for _ in range(60):
        states.append(lane.state.model_dump_json())
        batches.append(next(lane))
    assert lane.readers[0].place.epoch > 0
    for taken in range(0, 60, 7):
        resumed = Lane(mixture, model, 1, 2, LaneState.model_validate_json(states[taken]))
        assert rows_of(islice(resumed, 60 - taken)) == rows_of(batches[taken:])
        assert resumed.state == lane.state


@pytest.mark.parametrize("files", [1, 8])
def test_a_lane_goes_on_exactly_from_any_saved_place(tmp_path, model, streaming, files):
    several = people(
        tmp_path / "several.jsonl", *(f"Cy hid. He ran {n} feet. Why?" for n in range(9))
    )
    sources = [numbered(tmp_path, 80, files)[0], several, str(SAMPLE)]
    assert_resumes_anywhere(
        Mixture(Recipe(train=sources, label_sampling={}, batch_tokens=200)), model
    )


def test_a_label_that_comes_late_in_a_stream_is_learnt(tmp_path, tiny, streaming):
    path = people(tmp_path / "late.jsonl", *(f"Bo ran {n} miles" for n in range(20)))
    late = Document("Oslo grew", parse_linearized("Oslo grew", "(Oslo; instance of; city)"))
    write_documents([*read_documents(path), late], path)
    outcome = train(recipe := tiny(train=path, steps=12))
    assert load_model(recipe.output).config.inventory.entities == ["city", "person"]
    assert (outcome.data[0].sentences, outcome.data[0].complete) == (21, True)


def test_a_corrupt_record_far_into_a_stream_is_reported(tmp_path, tiny, streaming):
    source, _ = numbered(tmp_path, 30)
    with (tmp_path / "part-0.jsonl").open("a") as file:
        file.write('{"text": "cut sho\n')
    with pytest.raises(InputError, match=r"part-0\.jsonl:31: not valid JSON"):
        train(tiny(train=source, steps=20))


def test_a_card_may_name_a_hugging_face_dataset(tmp_path, model, streaming):
    names = datasets.List(datasets.ClassLabel(names=["O", "B-person"]))
    features = datasets.Features(
        {"words": datasets.List(datasets.Value("string")), "ner_tags": names}
    )
    rows = {"words": [["Bo", "ran", str(n)] for n in range(40)], "ner_tags": [[1, 0, 0]] * 40}
    datasets.Dataset.from_dict(rows, features).to_parquet(tmp_path / "tagged" / "train.parquet")
    dataset = {"name": "tagged", "columns": {"words": "tokens"}}
    source = card(tmp_path, "tagged", task="ner", format="tagged", dataset=dataset)
    assert [str(each.triples[0]) for each in Corpus(source).read("train")] == [
        "(Bo; instance of; person)"
    ] * 40
    mixture = Mixture(Recipe(train=source, batch_tokens=100))
    assert len({text for n in (0, 1) for text in first_pass(Lane(mixture, model, n, 2))}) == 40
    assert_resumes_anywhere(mixture, model)

    documents = [*read_documents(SAMPLE)]
    write_documents(documents, tmp_path / "own" / "validation.jsonl")
    source = card(tmp_path, "own", dataset={"name": "own", "splits": {"dev": "validation"}})
    assert [{*each.triples} for each in Corpus(source).read("dev")] == [
        {*each.triples} for each in documents
    ]

    with pytest.raises(InputError, match="needs a 'revision'"):
        Corpus(card(tmp_path, "loose", dataset={"name": "someone/something"})).read("train")


def test_downloads_are_checked_by_hash(tmp_path):
    (tmp_path / "data.txt").write_bytes(b"content")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        where = {"path": "x/data.txt", "url": f"http://127.0.0.1:{server.server_port}/data.txt"}
        good = DataFile(**where, sha256=hashlib.sha256(b"content").hexdigest())
        assert good.fetch(tmp_path)[0].read_bytes() == b"content"
        with pytest.raises(InputError, match="does not match"):
            DataFile(**where, sha256="0" * 64).fetch(tmp_path)
        server.shutdown()
    assert good.fetch(tmp_path)[0].read_bytes() == b"content"


def test_large_batches_fill_although_lengths_differ(tmp_path, model):
    texts = (f"Bo ran {'far ' * (n % 40)}off" for n in range(1600))
    source = people(tmp_path / "ragged.jsonl", *texts)
    batches = islice(Lane(Mixture(Recipe(train=source, batch_tokens=8192)), model, 0, 1), 20)
    assert fmean(sum(each.size.tokens for each in batch) for batch in batches) > 0.75 * 8192
