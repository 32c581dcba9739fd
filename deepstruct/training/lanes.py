"""The training stream. Each of a step's batches comes from a *lane* of its own.

A lane reads its own shard of every source, and depends only on the recipe and its number. So a run
is the same however its lanes are dealt to processes, and can go on with more or fewer of them.
"""

from collections.abc import Hashable, Iterator
from itertools import islice
from random import Random
from typing import Any

from deepstruct.core import Document, Relation, Schema
from deepstruct.core.errors import InputError, located
from deepstruct.core.grammar import Grammar, Scope
from deepstruct.core.schema import MAX_LABELS
from deepstruct.core.segmentation import PASSAGE_UNITS
from deepstruct.formats.files import Settings
from deepstruct.formats.schema_file import SchemaSpec
from deepstruct.models import Model, TextModel
from deepstruct.models.base import Example
from deepstruct.models.batches import MOST_PADDING, batch_by_tokens
from deepstruct.training.census import Census
from deepstruct.training.feeds import Feed
from deepstruct.training.mixture import Mixture
from deepstruct.training.sampling import LabelSampler
from deepstruct.training.sentences import in_lower_case, join_scopes
from deepstruct.training.streams import Stream, unpack

# The first of each pair is shared among the lanes, and the second is the least that one gets.
_SENTENCES_SORTED_TOGETHER = 1600, 256
_BYTES_SHUFFLED_TOGETHER = 2**25, 2**20
_TOO_LONG = "that the model has too few positions for"


class Place(Settings):
    """How far a lane has come in one feed."""

    census: Census
    """Of its first pass."""
    later_labels: SchemaSpec = SchemaSpec()
    """Those of a stream that its beginning did not have."""
    epoch: int = 0
    block: int = 0
    block_start: Any = None
    record: int = 0
    sentence: int = 0


class LaneState(Settings):
    pool: int = 0
    batches_taken: int = 0
    places: list[Place]
    """As they were before that pool was drawn."""


class Lane(Iterator[list[Example]]):
    """An endless stream of batches."""

    def __init__(
        self,
        mixture: Mixture,
        model: Model,
        number: int,
        lanes: int,
        state: LaneState | None = None,
    ) -> None:
        self.mixture, self.model, self.number, self.lanes = mixture, model, number, lanes
        self.state = state or LaneState(
            places=[Place(census=Census(data=feed.census.data)) for feed in mixture.feeds]
        )
        if len(self.state.places) != len(mixture.feeds):
            raise InputError("the data is not that of the run which is to be resumed")
        self.readers = [
            _Reader(self, index, place.model_copy(deep=True))
            for index, place in enumerate(self.state.places)
        ]
        self._batches: list[list[Example]] = []

    def __next__(self) -> list[Example]:
        if not self._batches:
            self._batches = self._draw_pool()
        if self.state.batches_taken >= len(self._batches):
            places = [reader.place.model_copy(deep=True) for reader in self.readers]
            self.state = LaneState(pool=self.state.pool + 1, places=places)
            self._batches = self._draw_pool()
        self.state.batches_taken += 1
        return self._batches[self.state.batches_taken - 1]

    def share(self, whole: int, least: int) -> int:
        return max(whole // self.lanes, least)

    def _draw_pool(self) -> list[list[Example]]:
        mixture = self.mixture
        random = Random(f"{mixture.recipe.seed} {self.number} {self.state.pool}")
        size = self.share(*_SENTENCES_SORTED_TOGETHER)
        if all(feed.held for feed in mixture.feeds):
            size = min(size, len(mixture))
        # Stage by stage, which keeps the processor's caches warm.
        readers = random.choices(self.readers, mixture.weights, k=size)
        drawn = [(reader, next(reader.sentences)) for reader in readers]
        posed = [(reader, *reader.pose(each, random)) for reader, each in _joined(drawn, random)]
        pool: list[Example] = []
        for reader, grammar, gold in posed:
            if example := self.model.example(grammar, gold):
                pool.append(example)
            elif reader.place.epoch == 0:
                reader.place.census.dropped_sentences[_TOO_LONG] += 1
        if not pool:
            raise InputError("every sentence, with its triples, is too long for this model")
        budget = mixture.recipe.batch_tokens
        padding = max(MOST_PADDING, budget // 8)  # or a GPU's large batches would never fill
        batches = [*batch_by_tokens(pool, lambda each: each.size, budget, padding)]
        random.shuffle(batches)
        return batches


def _joined(
    drawn: list[tuple["_Reader", Document]], random: Random
) -> Iterator[tuple["_Reader", Document]]:
    """Some sentences as passages, which teaches those and spreads the cost of reading labels."""
    passages: list[tuple[_Reader, list[Document]]] = []
    latest: dict[Hashable, list[Document]] = {}
    for reader, sentence in drawn:
        passage = latest.get(kind := (reader, sentence.annotated))
        if passage and reader.joins([*passage, sentence], random):
            passage.append(sentence)
        else:
            latest[kind] = [sentence]
            passages.append((reader, latest[kind]))
    return ((reader, join_scopes(each) if each[1:] else each[0]) for reader, each in passages)


class _Reader:
    """One lane's way through one feed."""

    def __init__(self, lane: Lane, index: int, place: Place) -> None:
        self.lane, self.place = lane, place
        self.feed: Feed = lane.mixture.feeds[index]
        self._seed = f"{lane.mixture.recipe.seed} {index}"
        self.sentences = self._held() if self.feed.held else self._streamed()
        self._offer(place.later_labels.build())

    def joins(self, sentences: list[Document], random: Random) -> bool:
        if not self._sampler or self.feed.converter.passage_overlap is None:
            return False
        fits = sum(len(each.words or ()) for each in sentences) <= PASSAGE_UNITS
        return fits and random.random() < self._sampler.settings.joined

    def pose(self, sentence: Document, random: Random) -> tuple[Grammar, Document]:
        """The sentence's grammar under a schema, and its annotation under that schema."""
        model, converter, schema = self.lane.model, self.feed.converter, self._schema
        if self._sampler:
            if random.random() < self._sampler.settings.recased:
                sentence = in_lower_case(sentence)
            may_be_open = isinstance(model, TextModel) and not converter.needs_given
            if may_be_open and random.random() < self._sampler.settings.open:
                schema = Schema(open=True)
            else:
                sentence, schema = self._sampler(sentence, random)
                schema = converter.narrow(schema) if converter.needs_given else schema
        units, apart = sentence.words or (), self.lane.mixture.recipe.reads_labels_apart
        given = converter.given(sentence) if converter.needs_given else ()
        scope = Scope(
            sentence.text,
            units,
            schema,
            tagsets=model.tagsets,
            labels_apart=apart,
            given=given,
            sentence_starts=[start for start, _ in sentence.sentences or ()][1:],
        )
        return converter.grammar(converter.view(sentence, scope)), sentence

    def _offer(self, later: Schema) -> None:
        schema, sampling = later | self.feed.schema, self.lane.mixture.recipe.label_sampling
        corpus = self.feed.sieve.corpus
        if self.feed.converter.own_labels:
            sampling = None
        self._sampler = None
        if sampling and schema:
            self._sampler = LabelSampler(corpus, schema, sampling, self.feed.signatures)
        self._labels = {*schema.entities, *schema.relation_names}
        # Constraints on argument types are for decoding; training learns from every pair.
        relations = [Relation(each.name, symmetric=each.symmetric) for each in schema.relations]
        self._schema = Schema(schema.entities, relations, schema.nested)

    def _held(self) -> Iterator[Document]:
        sentences, lane, place = self.feed.held or [], self.lane, self.place
        while True:
            order = Random(f"{self._seed} {place.epoch}").sample(sentences, len(sentences))
            for sentence in order[lane.number % len(order) :: lane.lanes][place.record :]:
                place.record += 1
                yield sentence
            place.epoch, place.record = place.epoch + 1, 0

    def _streamed(self) -> Iterator[Document]:
        lane, place, sieve = self.lane, self.place, self.feed.sieve
        while True:
            # Lanes move on a shard each time round, as shards may differ in size or be empty.
            shard, seed = (lane.number + place.epoch) % lane.lanes, f"{self._seed} {place.epoch}"
            stream = Stream.shard(sieve.corpus, sieve.split, shard, lane.lanes, seed)
            size = lane.share(*_BYTES_SHUFFLED_TOGETHER)
            for block, following in stream.blocks(size, place.block_start):
                Random(f"{seed} {lane.number} {place.block}").shuffle(block)
                for pickled in islice(block, place.record, None):
                    yield from self._of_record(pickled)
                    place.record, place.sentence = place.record + 1, 0
                place.block, place.block_start, place.record = place.block + 1, following, 0
            place.epoch, place.block = place.epoch + 1, 0
            place.census.complete = True

    def _of_record(self, pickled: bytes) -> Iterator[Document]:
        place, record = self.place, unpack(pickled)
        counted = place.epoch > 0 or place.sentence > 0
        census = Census(data=place.census.data) if counted else place.census
        for sentence in self.feed.sieve.of_record(record, census)[place.sentence :]:
            place.sentence += 1
            if self._schema and not self._labels.issuperset(
                each.label for each in sentence.triples
            ):
                with located(record.place):
                    self._learn_labels(sentence)
            yield sentence

    def _learn_labels(self, sentence: Document) -> None:
        if self._sampler and len(self._labels) + len(sentence.triples) > MAX_LABELS:
            return  # the sampler offers a sentence its own labels anyway
        later = self.place.later_labels.build() | self.feed.converter.infer_schema([sentence])
        self.place.later_labels = SchemaSpec.of(later)
        self._offer(later)
