"""What a task must provide. Nothing else in the package knows one task from another."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import ClassVar

from deepstruct.core import Document, InputError, Offsets, Schema, Triple
from deepstruct.core.document import MALFORMED
from deepstruct.core.grammar import Grammar, Scope
from deepstruct.core.segmentation import cut_sentences
from deepstruct.scoring import Report


class Converter(ABC):
    name: ClassVar[str]
    grammar: ClassVar[type[Grammar]]
    max_units: ClassVar[int] = 256
    """The longest scope. It bounds the cost of a text that has no sentence breaks."""
    reads_whole: ClassVar[bool] = False
    """Whether a document is one scope. One that is too long for that is refused."""
    passage_overlap: ClassVar[int | None] = None
    """For a task that can read several sentences at once, how many two passages share."""
    own_labels: ClassVar[bool] = False
    """Whether its labels mean nothing to other tasks, so that a model keeps them apart."""
    needs_given: ClassVar[bool] = False
    """Whether it has nothing to do but for what is `given`, in training too."""
    decoders: ClassVar[tuple[str, ...]] = ()
    """The decoders that a user may choose from, the safest first."""
    segmenter: ClassVar["Converter | None"] = None
    """The task that first finds words and sentences where they are not given. It learns from
    the same documents."""
    learns_tags: ClassVar[bool] = False
    """Whether its tags come from the training data, which must then be read before training."""

    @abstractmethod
    def to_triples(self, document: Document) -> list[Triple]:
        """The part of a document's annotation that belongs to this task."""

    def select(self, document: Document) -> Document:
        """A copy of `document` with only that part."""
        return replace(document, triples=self.to_triples(document))

    def can_write(self, triple: Triple) -> bool:
        """Whether the grammar can write a triple of this shape at all."""
        return True

    def from_triples(self, document: Document, triples: list[Triple]) -> Document:
        """A copy of `document` that has `triples` as its annotation."""
        return replace(document, triples=triples, annotated=None)

    def scopes(self, document: Document, boundaries: Iterable[int] = ()) -> Iterator[list[Offsets]]:
        """The units of each stretch that is decoded as a whole, also cut at `boundaries`."""
        sentences = cut_sentences(document, self.max_units, boundaries)
        if not self.reads_whole:
            yield from sentences
        elif units := [*islice(chain.from_iterable(sentences), self.max_units + 1)]:
            if len(units) > self.max_units:
                raise InputError(
                    f"'{self.name}' reads a document whole, and the one that starts "
                    f"{document.text[:40]!r} has over {self.max_units:,} words and marks; split it"
                )
            yield units

    def lessons(self, document: Document, boundaries: Iterable[int]) -> Iterator[list[Offsets]]:
        """The same for training, which may do with shorter stretches."""
        return self.scopes(document, boundaries)

    def given(self, document: Document) -> list[Triple]:
        """The part of a document's annotation that is this task's input."""
        return []

    def view(self, document: Document, scope: Scope) -> Scope:
        """One of the document's scopes as this task's grammar is to see it."""
        return scope

    def narrow(self, schema: Schema) -> Schema:
        """The part of `schema` that this task uses. Raises `InputError` if that is too little."""
        return Schema()

    def infer_schema(self, documents: Iterable[Document]) -> Schema:
        """The smallest schema under which the documents' triples can be written."""
        return Schema()

    def tags(self, document: Document) -> Iterator[tuple[str, str]]:
        """The tagset and name of each tag that a model needs to write one scope's triples."""
        return iter(())

    def score(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        """The task's measures, in which a malformed triple is a wrong prediction."""
        malformed: list[str] = []

        def noted(document: Document) -> Document:
            malformed.extend(document.extra.get(MALFORMED, ()))
            return document

        report = self.compare(gold, map(noted, predicted), schema)
        report.count_as_wrong(malformed)
        return report

    @abstractmethod
    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report: ...
