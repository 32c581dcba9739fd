"""A dataset's documents under the label names of its card."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

from deepstruct.converters import converter_for
from deepstruct.core import Document, Label, Relation, Schema, Span, Triple, entity
from deepstruct.core.document import DENIED
from deepstruct.core.errors import InputError, located, unknown_name
from deepstruct.core.schema import spoken
from deepstruct.formats import FORMATS, format_found_in
from deepstruct.formats.catalogue import PLAIN
from deepstruct.formats.inputs import files_in
from deepstruct.formats.kelm import SERIALIZED, split_serialized
from deepstruct.formats.props import unmasked
from deepstruct.formats.schema_file import RelationSpec
from deepstruct.formats.table import join_paragraphs
from deepstruct.formats.wikidata import read_property_names
from deepstruct.training.cards import load_card
from deepstruct.training.question_tuples import restyled
from deepstruct.training.recipe import Source
from deepstruct.training.sentences import fingerprint

Names = Mapping[str, list[str]]


class Record(NamedTuple):
    """What a file holds of one or a few documents, not yet parsed."""

    file: str
    place: str
    content: Any


def read_records(files: Iterable[str], format: str | None) -> Iterator[Record]:
    for file in files:
        for place, content in FORMATS[format_found_in(Path(file), format)].records(Path(file)):
            yield Record(file, place, content)


class Corpus:
    """A card's name or path, or a data file."""

    def __init__(self, name: str, format: str | None = None, task: str | None = None) -> None:
        self.name = name
        self.card, self.folder = load_card(name, format, task)
        self.converter = converter_for(self.card.task)
        self._format = cache(lambda file: FORMATS[format_found_in(Path(file), self.card.format)])
        self._labels_of_file = cache(self._find_labels)

    @classmethod
    def of(cls, source: Source) -> "Corpus":
        corpus = cls(source.data, source.format, source.task)
        if source.dev_share:
            if "dev" in corpus.card.split_names:
                raise InputError(f"{source.data} has a dev split, so it takes no 'dev_share'")
            corpus.card = corpus.card.model_copy(update={"dev_share": source.dev_share})
        return corpus

    def files(self, split: str) -> list[str]:
        splits = self.card.splits
        if not (files := splits.get(split) or splits.get("")):
            raise unknown_name(f"split of {self.name}:", split, splits)
        with located(self.name):
            paths = [path for file in files for path in file.fetch(self.folder, self.card.obtain)]
        inside = (files_in(each, self.card.format) if each.is_dir() else [each] for each in paths)
        return [*map(str, chain(*inside))]

    def records(self, split: str) -> Iterator[Record]:
        split = "train" if split == "dev" and self.card.dev_share else split
        if self.card.dataset:
            from deepstruct.training.streams import Stream  # `datasets` is slow to import

            return iter(Stream.whole(self, split))
        return read_records(self.files(split), self.card.format)

    def documents(self, record: Record, dropped: Counter[str] | None = None) -> Iterator[Document]:
        """A record's documents. Triples that the card has no name for are counted in `dropped`."""
        for document in self._named(record, Counter() if dropped is None else dropped):
            if self.card.annotated == "labels of each file":
                document = replace(document, annotated=self._labels_of_file(record.file))
            elif self._format(record.file) in PLAIN:
                document.annotated = frozenset()
            elif self.card.annotated == "relations":
                document.annotated = frozenset(names[0] for names in self.relation_names.values())
            yield document

    def belongs(self, documents: Sequence[Document], split: str) -> bool:
        """Whether a record's documents are of this split, where dev is a share of train. Their
        text decides, so that a sentence which occurs twice is never on both sides."""
        if not (self.card.dev_share and documents and split in ("train", "dev")):
            return True
        draw = crc32(fingerprint(documents[0].text).encode(errors="replace")) / 2**32
        return (draw < self.card.dev_share) == (split == "dev")

    def iterate(self, split: str) -> Iterator[Document]:
        records = ([*self.documents(record)] for record in self.records(split))
        documents = chain.from_iterable(each for each in records if self.belongs(each, split))
        return (each for each in documents if each.triples or not self.card.only_labelled)

    def read(self, split: str, limit: int | None = None) -> list[Document]:
        """All the documents, or `limit` of them: drawn at random, but always the same."""
        total = sum(1 for _ in self.iterate(split)) if limit else 0
        if not limit or total <= limit:
            return [*self.iterate(split)]
        drawn = dict.fromkeys(Random(0).sample(range(total), limit))
        found = {at: each for at, each in enumerate(self.iterate(split)) if at in drawn}
        return [found[at] for at in drawn]

    def schema(self, documents: list[Document], known: Iterable[Schema] = ()) -> Schema:
        """The labels that the card lists, or where it lists none, those of the documents.

        A small file may lack some labels of its dataset, and offering only the ones that are there
        would flatter a model. So the first `known` schema that has them all is used instead.
        """
        if not any(document.triples for document in documents):
            raise InputError(
                f"{self.name}: no document has a triple of the task {self.card.task}; if the "
                "suffix does not tell the format, name it"
            )
        with located(self.name):
            found = self.converter.infer_schema(documents)
        labels = {*found.entities, *found.relation_names} if self.converter.own_labels else set()
        overlaps = {each: len(labels & {*each.entities, *each.relation_names}) for each in known}
        if any(overlaps.values()):  # the model cannot write a role that training did not have
            return self.converter.narrow(max(overlaps, key=overlaps.__getitem__))
        if self.card.entities is None and self.card.relations is None:
            for schema in overlaps:
                if schema.covers(found):
                    return self.converter.narrow(schema)
        entities = [names[0] for names in self.entity_names.values()] or found.entities
        listed = {} if self.card.property_names else self.relation_names
        relations = [names[0] for names in listed.values()]
        constrained = [
            Relation(name, **self.card.constraints.get(name, RelationSpec()).model_dump())
            for name in relations or found.relation_names
        ]
        with located(self.name):
            return self.converter.narrow(Schema(entities, constrained, found.nested))

    def as_raw_text(self, documents: Iterable[Document]) -> list[Document]:
        """With no more than the task needs; in whole paragraphs if it finds sentences."""
        passages = join_paragraphs(documents) if self.converter.segmenter else documents
        given = self.converter.given if self.converter.needs_given else lambda _: []
        return [Document(each.text, given(each), each.id) for each in passages]

    @cached_property
    def entity_names(self) -> Names:
        """For each type in the files, its name and then its synonyms."""
        return _as_lists(self.card.entities)

    @cached_property
    def relation_names(self) -> Names:
        table = self.card.property_names
        names = read_property_names(table.fetch(self.folder)[0]) if table else {}
        return names | _as_lists(self.card.relations)

    @cached_property
    def aliases(self) -> Names:
        """For each relation's name, as spoken, its id and its other names."""
        return {spoken(names[0]): [key, *names[1:]] for key, names in self.relation_names.items()}

    def _find_labels(self, file: str) -> frozenset[str]:
        records = read_records([file], self.card.format)
        documents = (each for record in records for each in self._named(record, Counter()))
        return frozenset(triple.label for each in documents for triple in each.triples)

    def _named(self, record: Record, dropped: Counter[str]) -> Iterator[Document]:
        for document in self._format(record.file).documents(record.place, record.content):
            if self.card.words_from:
                if not (whole := unmasked(document, self._words.get(document.id))):
                    dropped["whose words were not found"] += len(document.triples)
                    continue
                document = whole
            if SERIALIZED in document.extra:
                document = split_serialized(document, self._relation_keys)
            yield self._renamed(
                restyled(document) if self.card.from_questions else document, dropped
            )

    @cached_property
    def _words(self) -> dict[object, Document]:
        other = Corpus(self.card.words_from or "")
        records = chain.from_iterable(map(other.records, other.card.split_names))
        documents = (each for r in records for each in other._format(r.file).documents(*r[1:]))
        return {each.id: replace(each, triples=[], extra={}) for each in documents}

    @cached_property
    def _relation_keys(self) -> dict[str, str]:
        return {names[0]: key for key, names in self.relation_names.items()}

    def _renamed(self, document: Document, dropped: Counter[str]) -> Document:
        """A document that has just been read, changed in place."""
        renamed = [[*self._rename(triple)] for triple in document.triples]
        if unnamed := renamed.count([]):
            dropped["whose label is not on the card"] += unnamed
        triples = dict.fromkeys(chain.from_iterable(renamed))
        if DENIED in document.extra:
            names = document.extra[DENIED]
            document.extra[DENIED] = [self.relation_names.get(each, [each])[0] for each in names]
        annotated = document.annotated and frozenset(
            (self.entity_names.get(label) or self.relation_names.get(label) or [label])[0]
            for label in document.annotated
        )
        document.triples, document.annotated = [*triples], annotated
        document.triples = self.converter.to_triples(document)
        return document

    def _is_unnamed(self, relation: str) -> bool:
        return bool(self.card.property_names and re.fullmatch(r"P\d+", relation))

    def _rename(self, triple: Triple) -> Iterator[Triple]:
        label = triple.label
        if triple.is_entity:
            if self.card.entities is None:
                yield triple
            elif label in self.card.entities:
                yield replace(triple, tail=Label(self.entity_names[label][0]))
        elif label in self.relation_names or (
            self.card.relations is None and not self._is_unnamed(label)
        ):
            name = self.relation_names.get(label, [label])[0]
            types = self.card.implied_types.get(name, (None, None))
            for end, implied in zip((triple.head, triple.tail), types, strict=True):
                if implied and isinstance(end, Span):
                    yield entity(end, implied)
            yield triple if name == label else replace(triple, relation=name)


def _as_lists(table: Mapping[str, str | list[str]] | None) -> dict[str, list[str]]:
    return {
        key: [names] if isinstance(names, str) else names for key, names in (table or {}).items()
    }
