"""The training stream: corpora cut into sentences, cleared of leaks, mixed and batched."""

import json
import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from random import Random
from typing import NamedTuple

from datasets import Dataset, interleave_datasets

from deepstruct.core import Document, InputError, Relation, Schema
from deepstruct.core.grammar import Run, Scope
from deepstruct.formats.jsonl import from_record, to_record
from deepstruct.models.batches import batch_by_tokens
from deepstruct.models.pointer import Lesson
from deepstruct.models.prompts import Prompt, Prompter
from deepstruct.training.corpus import Corpus
from deepstruct.training.recipe import Recipe, Source
from deepstruct.training.sampling import LabelSampler
from deepstruct.training.sentences import fingerprint, fingerprints, split_scopes

_SENTENCES_SORTED_TOGETHER = 400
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

    @classmethod
    def read(cls, source: Source, default_split: str, known: Iterable[Schema] = ()) -> "Part":
        corpus = Corpus(source.data, source.format, source.task)
        documents = corpus.read(source.split or default_split)
        schema = corpus.schema(documents, known)
        if source.limit:
            documents = Random(0).sample(documents, min(source.limit, len(documents)))
        return cls(corpus, documents, schema)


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


class Mixture:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.parts = [Part.read(source, "train") for source in recipe.train]
        self.census = [Census(source.data) for source in recipe.train]
        held_out = _held_out_sentences(recipe) if recipe.drop_leaks else {}
        self._datasets = [self._cut(index, held_out) for index in range(len(self.parts))]
        self._samplers = [
            recipe.label_sampling and LabelSampler(part.corpus, part.schema, recipe.label_sampling)
            for part in self.parts
        ]
        # Constraints on argument types are for decoding; training learns from every pair.
        self._schemas = [
            Schema(
                part.schema.entities,
                [Relation(each.name, symmetric=each.symmetric) for each in part.schema.relations],
                part.schema.nested,
            )
            for part in self.parts
        ]
        weights = [
            source.weight or len(dataset)
            for source, dataset in zip(recipe.train, self._datasets, strict=True)
        ]
        self._shares = [weight / sum(weights) for weight in weights]

    def __len__(self) -> int:
        return sum(map(len, self._datasets))

    def batches(self, prompter: Prompter) -> Iterator[list[Example]]:
        """An endless stream of batches, the same for every run with this recipe."""
        random = Random(self.recipe.seed)
        rows = self._rows()
        pool_size = min(_SENTENCES_SORTED_TOGETHER, len(self))
        while True:
            pool = [self._example(*row, prompter, random) for row in islice(rows, pool_size)]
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
                yield from zip(rows["part"], rows["sentence"], strict=True)

    def _example(self, index: int, record: str, prompter: Prompter, random: Random) -> Example:
        sentence, schema = from_record(json.loads(record)), self._schemas[index]
        if sampler := self._samplers[index]:
            sentence, schema = sampler(sentence, random)
        scope = Scope(sentence.text, sentence.words or (), schema)
        grammar = self.parts[index].corpus.converter.grammar(scope)
        return Example(prompter(scope), list(Run(grammar).follow(grammar.teacher(sentence))))

    def _cut(self, index: int, held_out: dict[str, set[str]]) -> Dataset:
        part, census = self.parts[index], self.census[index]
        converter = part.corpus.converter
        records = []
        for document in part.documents:
            sentences, crossing = split_scopes(document, converter)
            census.triples_across_sentences += crossing
            for sentence in sentences:
                if held_out.get(fingerprint(sentence.text), set()) - {part.corpus.name}:
                    census.leaked_sentences += 1
                    continue
                if unwritable := sum(not converter.can_write(each) for each in sentence.triples):
                    census.unwritable_triples += unwritable
                    sentence.annotated = frozenset()  # what it seems to lack may well be there
                records.append(json.dumps(to_record(sentence)))
        census.sentences = len(records)
        log.info(census)
        if not records:
            raise InputError(f"{census.data}: every sentence is also in a dev or test set")
        return Dataset.from_dict({"part": [index] * len(records), "sentence": records})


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
