"""A source as the sentences that teach one task. A small one is held, and a large one streamed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import fmean

from deepstruct.converters import Converter
from deepstruct.core import Document, InputError, Literal, Schema, Span, Triple
from deepstruct.core.document import MISALIGNED
from deepstruct.core.errors import located
from deepstruct.formats.table import join_paragraphs
from deepstruct.training.census import Census
from deepstruct.training.corpus import Corpus, Record
from deepstruct.training.leaks import HeldOut
from deepstruct.training.recipe import Source
from deepstruct.training.sampling import Signatures, signatures_of
from deepstruct.training.sentences import split_scopes

MOST_SENTENCES_HELD = 20_000
_ENOUGH_PASSAGES = 0.2
_NOT_ANNOTATED = "that are not annotated yet"


@dataclass
class Sieve:
    """Cuts a source's documents into sentences, and keeps those that may be trained on."""

    source: Source
    held_out: HeldOut

    @cached_property
    def corpus(self) -> Corpus:
        return Corpus.of(self.source)

    @property
    def split(self) -> str:
        return self.source.split or "train"

    def of_record(self, record: Record, census: Census) -> list[Document]:
        documents = [*self.corpus.documents(record, census.dropped_triples)]
        if not self.corpus.belongs(documents, self.split):
            return []
        if not documents:
            census.dropped_triples["with no usable text"] += 1
        return [sentence for each in documents for sentence in self.of_document(each, census)[0]]

    def of_document(self, document: Document, census: Census) -> tuple[list[Document], bool]:
        """The sentences to keep, and whether none was held out."""
        corpus, converter = self.corpus, self.corpus.converter
        if left_out := self.source.without:
            triples = [triple for triple in document.triples if triple.label not in left_out]
            document = replace(document, triples=triples)
        if lost := document.extra.get(MISALIGNED):
            census.dropped_triples["whose span does not fit the text"] += len(lost)
        kept, clean = [], True
        for sentence, overlap, reason in self._pieces(document, census):
            count, triples = _not_repeated(sentence, overlap)
            if reason:
                census.dropped_sentences[reason] += count
                clean = False
                continue
            if sentence.annotated == frozenset() and not document.triples:
                census.dropped_sentences[_NOT_ANNOTATED] += count
                continue
            unwritable = [triple for triple in sentence.triples if not converter.can_write(triple)]
            uncounted = [triple for triple in unwritable if not overlap or triple in triples]
            if unwritable:
                census.dropped_triples.update(map(_why_unwritable, uncounted))
                sentence.annotated = frozenset()  # what it seems to lack may well be there
            if corpus.card.only_labelled and len(unwritable) == len(sentence.triples):
                census.dropped_sentences["with no triple left"] += count
                continue
            census.sentences += count
            census.triples += len(triples) - len(uncounted)
            kept.append(sentence)
        return kept, clean

    def _pieces(
        self, document: Document, census: Census
    ) -> Iterator[tuple[Document, int, str | None]]:
        """Each with the sentences that it shares with the last, and why it is held out, if it is.
        A passage that is held out comes sentence by sentence, so that no more is lost than must."""
        converter = self.corpus.converter
        pieces, crossing = split_scopes(document, converter)
        for index, piece in enumerate(pieces):
            overlap = (converter.passage_overlap or 0) if index else 0
            if (
                not (reason := self.held_out.reason(piece, document, self.corpus))
                or not piece.sentences
            ):
                yield piece, overlap, reason
                continue
            singles, cut = split_scopes(piece, converter, in_passages=False)
            crossing += cut
            for each in singles[overlap:]:
                yield each, 0, self.held_out.reason(each, document, self.corpus)
        if crossing:
            census.dropped_triples["that span too many sentences"] += crossing


def _not_repeated(piece: Document, overlap: int) -> tuple[int, list[Triple]]:
    """How many sentences, and which triples, it does not share with the passage before."""
    if not (overlap and piece.sentences):
        return len(piece.sentences or [piece]), piece.triples
    start = piece.sentences[overlap][0]
    triples = [each for each in piece.triples if any(span.end > start for span in each.spans())]
    return len(piece.sentences) - overlap, triples


def _why_unwritable(triple: Triple) -> str:
    if not isinstance(triple.head, Span):
        return "whose head is not in the text"
    if isinstance(triple.tail, Literal):
        return "whose tail is not in the text"
    return "of a shape that the task cannot write"


@dataclass
class Feed:
    sieve: Sieve
    converter: Converter
    schema: Schema
    census: Census
    """Of all of it if that is `held`, and otherwise of its beginning."""
    held: list[Document] | None
    tags: set[tuple[str, str]] = field(default_factory=set)
    sentences_a_record: float = 1.0
    signatures: Signatures = field(default_factory=dict)
    has_passages: bool = False

    def __post_init__(self) -> None:
        with located(self.census.data):
            for sentence in self.held or [Document("")]:
                self.tags.update(self.converter.tags(sentence))

    @cached_property
    def size(self) -> int:
        """Its number of sentences; for a stream, an estimate from its number of records."""
        if self.held:
            return len(self.held)
        corpus, split = self.sieve.corpus, self.sieve.split
        if corpus.card.sentences and split == "train":
            return corpus.card.sentences
        records = sum(1 for _ in corpus.records(split))
        return round(records * self.sentences_a_record)


def survey(sieve: Sieve) -> Iterator[Feed]:
    """Read a source, or the beginning of a large one. Gives its feed, and its segmenter's."""
    corpus, converter = sieve.corpus, sieve.corpus.converter
    census = Census(data=corpus.name, complete=True)
    sentences: list[Document] = []
    clean: list[Document] = []
    records = 0
    if sieve.source.limit or converter.learns_tags:
        for document in corpus.read(sieve.split, sieve.source.limit):
            kept, is_clean = sieve.of_document(document, census)
            sentences += kept
            clean += [document] * (is_clean and bool(converter.segmenter))
    else:
        for record in corpus.records(sieve.split):
            if len(sentences) >= MOST_SENTENCES_HELD:
                census.complete = False
                break
            sentences += sieve.of_record(record, census)
            records += 1
    if not sentences and census.dropped_sentences.keys() - {_NOT_ANNOTATED}:
        raise InputError(f"no sentence is left to train on. {census}")
    held = sentences if census.complete else None
    feed = Feed(sieve, converter, corpus.schema(sentences), census, held)
    feed.sentences_a_record = len(sentences) / max(records, 1)
    feed.signatures = signatures_of(sentences) if feed.schema.relations else {}
    feed.has_passages = fmean(bool(each.sentences) for each in sentences) >= _ENOUGH_PASSAGES
    yield feed
    if converter.segmenter and clean:
        yield Feed(
            sieve, converter.segmenter, Schema(), census, _passages(clean, converter.segmenter)
        )


def _passages(documents: Iterable[Document], segmenter: Converter) -> list[Document]:
    paragraphs = (Document(p.text, segmenter.to_triples(p)) for p in join_paragraphs(documents))
    return [scope for each in paragraphs for scope in split_scopes(each, segmenter)[0]]
