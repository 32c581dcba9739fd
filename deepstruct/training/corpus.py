"""A dataset's documents under the label names of its card."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from deepstruct.converters import converter_for
from deepstruct.core import Document, Label, Relation, Schema, Span, Triple, entity
from deepstruct.core.errors import InputError, located, unknown_name
from deepstruct.formats import read_documents
from deepstruct.formats.schema_file import RelationSpec
from deepstruct.formats.table import join_paragraphs
from deepstruct.formats.wikidata import read_property_names
from deepstruct.training.cards import load_card
from deepstruct.training.question_tuples import restyled

Names = Mapping[str, list[str]]


class Corpus:
    """A card's name or path, or a data file."""

    def __init__(self, name: str, format: str | None = None, task: str | None = None) -> None:
        self.name = name
        self.card, self._folder = load_card(name, format, task)
        self.converter = converter_for(self.card.task)

    def read(self, split: str) -> list[Document]:
        splits = self.card.splits
        if not (files := splits.get(split) or splits.get("")):
            raise unknown_name(f"split of {self.name}:", split, splits)
        documents = []
        for file in files:
            with located(self.name):
                path = file.fetch(self._folder)
            batch = [self._renamed(each) for each in read_documents(path, self.card.format)]
            if self.card.annotated == "labels of each file":
                labels = frozenset(triple.label for each in batch for triple in each.triples)
                batch = [replace(each, annotated=labels) for each in batch]
            documents += [each for each in batch if each.triples or not self.card.only_labelled]
        return documents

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
        if self.card.entities is None and self.card.relations is None:
            for schema in known:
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
        """With no words, sentences or triples; in whole paragraphs if the task finds sentences."""
        passages = join_paragraphs(documents) if self.converter.segmenter else documents
        return [Document(each.text, id=each.id) for each in passages]

    @cached_property
    def entity_names(self) -> Names:
        """For each type in the files, its name and then its synonyms."""
        return _as_lists(self.card.entities)

    @cached_property
    def relation_names(self) -> Names:
        table = self.card.property_names
        names = read_property_names(table.fetch(self._folder)) if table else {}
        return names | _as_lists(self.card.relations)

    def _renamed(self, document: Document) -> Document:
        document = restyled(document) if self.card.from_questions else document
        triples = dict.fromkeys(
            renamed for triple in document.triples for renamed in self._rename(triple)
        )
        annotated = document.annotated and frozenset(
            (self.entity_names.get(label) or self.relation_names.get(label) or [label])[0]
            for label in document.annotated
        )
        return self.converter.select(replace(document, triples=[*triples], annotated=annotated))

    def _rename(self, triple: Triple) -> Iterator[Triple]:
        label = triple.label
        if triple.is_entity:
            if self.card.entities is None:
                yield triple
            elif label in self.card.entities:
                yield replace(triple, tail=Label(self.entity_names[label][0]))
        elif self.card.relations is None or label in self.relation_names:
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
