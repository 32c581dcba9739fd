"""The training stream: corpora cut into sentences, cleared of leaks, mixed and batched."""

import json
import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from random import Random
from typing import NamedTuple

from datasets import Dataset, interleave_datasets

from deepstruct.converters import Converter
from deepstruct.core import Document, InputError, Relation, Schema
from deepstruct.core.errors import located
from deepstruct.core.grammar import Run, Scope
from deepstruct.formats.jsonl import from_record, to_record
from deepstruct.formats.table import join_paragraphs
from deepstruct.models.batches import batch_by_tokens
from deepstruct.models.pointer import Lesson, PointerModel
from deepstruct.models.prompts import Prompt
from deepstruct.training.corpus import Corpus
from deepstruct.training.recipe import Recipe, Source
from deepstruct.training.sampling import LabelSampler
from deepstruct.training.sentences import fingerprint, fingerprints, split_scopes

_SENTENCES_SORTED_TOGETHER = 1600
_EVALUATION_SPLITS = ("dev", "test")

log = logging.getLogger(__name__)


class Example(NamedTuple):
    prompt: Prompt
    lesson: Lesson


@dataclass
class Part:
    """One source of a mixture, as read."""

    corpus: Corpus
    documents: list[Document]
    schema: Schema
    raw: bool

    @classmethod
    def read(cls, source: Source, default_split: str, known: Iterable[Schema] = ()) -> "Part":
        corpus = Corpus(source.data, source.format, source.task)
        documents = corpus.read(source.split or default_split)
        schema = corpus.schema(documents, known)
        if source.limit and source.limit < len(documents):
            documents = Random(0).sample(documents, source.limit)
        return cls(corpus, documents, schema, source.raw)


@dataclass
class Census:
    """What became of a source's sentences and triples."""

    data: str
    sentences: int = 0
    leaked_sentences: int = 0
    triples_across_sentences: int = 0
    unwritable_triples: int = 0

    def __str__(self) -> str:
        losses = {
            "sentences that are in a dev or test set": self.leaked_sentences,
            "triples that cross sentences": self.triples_across_sentences,
            "triples whose ends are not spans that the task can write": self.unwritable_triples,
        }
        dropped = (f"; dropped {number:,} {what}" for what, number in losses.items() if number)
        return f"{self.data}: {self.sentences:,} sentences{''.join(dropped)}"


class _Stream(NamedTuple):
    """Sentences that teach one task."""

    converter: Converter
    schema: Schema
    sampler: LabelSampler | None
    records: list[str]
    weight: float


class Mixture:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.parts = [Part.read(source, "train") for source in recipe.train]
        self.census = [Census(source.data) for source in recipe.train]
        self._held_out = _held_out_sentences(recipe) if recipe.drop_leaks else {}
        self._tags: dict[str, set[str]] = {}
        self._streams = [
            stream
            for each in zip(recipe.train, self.parts, self.census, strict=True)
            for stream in self._streams_of(*each)
        ]
        self._datasets = [
            Dataset.from_dict({"stream": [index] * len(each.records), "sentence": each.records})
            for index, each in enumerate(self._streams)
        ]
        total = sum(stream.weight for stream in self._streams)
        self._shares = [stream.weight / total for stream in self._streams]

    @property
    def tagsets(self) -> dict[str, list[str]]:
        return {name: sorted(tags) for name, tags in self._tags.items()}

    def _streams_of(self, source: Source, part: Part, census: Census) -> Iterator[_Stream]:
        converter, schema, sampling = part.corpus.converter, part.schema, self.recipe.label_sampling
        records, clean = [], []
        for document in part.documents:
            sentences, crossing = split_scopes(document, converter)
            census.triples_across_sentences += crossing
            kept = [each for each in sentences if not self._is_held_out(each, part.corpus)]
            census.leaked_sentences += len(sentences) - len(kept)
            clean += [document] * (len(kept) == len(sentences))
            for sentence in kept:
                if unwritable := sum(not converter.can_write(each) for each in sentence.triples):
                    census.unwritable_triples += unwritable
                    sentence.annotated = frozenset()  # what it seems to lack may well be there
                with located(census.data):
                    records.append(self._record(sentence, converter))
        census.sentences = len(records)
        log.info(census)
        if not records:
            raise InputError(f"{census.data}: every sentence is also in a dev or test set")
        sampler = LabelSampler(part.corpus, schema, sampling) if sampling and schema else None
        # Constraints on argument types are for decoding; training learns from every pair.
        relations = [Relation(each.name, symmetric=each.symmetric) for each in schema.relations]
        unconstrained = Schema(schema.entities, relations, schema.nested)
        weight = source.weight or len(records)
        yield _Stream(converter, unconstrained, sampler, records, weight)

        if (segmenter := converter.segmenter) and clean:
            paragraphs = (Document(p.text, segmenter.to_triples(p)) for p in join_paragraphs(clean))
            scopes = (scope for each in paragraphs for scope in split_scopes(each, segmenter)[0])
            passages = [self._record(scope, segmenter) for scope in scopes]
            # A passage holds several sentences, and costs as much as they do.
            share = self.recipe.segmentation_share * len(passages) / len(records)
            yield _Stream(segmenter, Schema(), None, passages, weight * share)

    def _is_held_out(self, sentence: Document, corpus: Corpus) -> bool:
        return bool(self._held_out.get(fingerprint(sentence.text), set()) - {corpus.name})

    def _record(self, sentence: Document, converter: Converter) -> str:
        """A sentence as it is stored; its tags are noted on the way."""
        for name in converter.grammar.tagsets:
            self._tags.setdefault(name, set())
        for name, tag in converter.tags(sentence):
            self._tags[name].add(tag)
        return json.dumps(to_record(sentence))

    def __len__(self) -> int:
        return sum(census.sentences for census in self.census)

    def batches(self, model: PointerModel) -> Iterator[list[Example]]:
        """An endless stream of batches, the same for every run with this recipe."""
        random = Random(self.recipe.seed)
        rows = self._rows()
        pool_size = min(_SENTENCES_SORTED_TOGETHER, len(self))
        while True:
            pool = [self._example(*row, model, random) for row in islice(rows, pool_size)]
            batches = list(
                batch_by_tokens(pool, lambda each: each.prompt, self.recipe.batch_tokens)
            )
            random.shuffle(batches)
            yield from batches

    def _rows(self) -> Iterator[tuple[int, str]]:
        for seed in count(self.recipe.seed):
            shuffled = [dataset.shuffle(seed, keep_in_memory=True) for dataset in self._datasets]
            mixed = interleave_datasets(
                shuffled, self._shares, seed, stopping_strategy="all_exhausted"
            )
            for rows in mixed.iter(_SENTENCES_SORTED_TOGETHER):
                yield from zip(rows["stream"], rows["sentence"], strict=True)

    def _example(self, index: int, record: str, model: PointerModel, random: Random) -> Example:
        converter, schema, sampler, _, _ = self._streams[index]
        sentence = from_record(json.loads(record))
        if sampler:
            sentence, schema = sampler(sentence, random)
        scope = Scope(sentence.text, sentence.words or (), schema, tagsets=model.tagsets)
        grammar = converter.grammar(converter.view(sentence, scope))
        lesson = list(Run(grammar).follow(grammar.teacher(sentence)))
        return Example(model.prompter(grammar.scope), lesson)


def _held_out_sentences(recipe: Recipe) -> dict[str, set[str]]:
    """The fingerprints of every dev and test set in use, each with the datasets that own it."""
    evaluated = [*recipe.dev, *recipe.hold_out]
    owners: dict[str, set[str]] = {}
    for name, source in {source.data: source for source in (*recipe.train, *evaluated)}.items():
        corpus = Corpus(name, source.format, source.task)
        splits = {split for split in corpus.card.splits if split in _EVALUATION_SPLITS}
        splits.update(each.split for each in evaluated if each.data == name and each.split)
        if not splits and source in evaluated:  # a data file, or a card with other splits only
            splits = set(corpus.card.splits)
        for document in (each for split in splits for each in corpus.read(split)):
            for mark in filter(None, fingerprints(document, corpus.converter)):
                owners.setdefault(mark, set()).add(name)
    return owners
