"""The public way in: texts and labels to documents with triples."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from deepstruct.converters import CONVERTERS, DEFAULT_TASK, Converter, converter_for
from deepstruct.core import Document, InputError, Relation, Schema, Triple
from deepstruct.core.document import MALFORMED, UNREADABLE
from deepstruct.core.errors import unknown_name
from deepstruct.core.grammar import Scope
from deepstruct.decoding import Search
from deepstruct.extraction.batching import Job, decode
from deepstruct.extraction.labels import complete, select, widen
from deepstruct.extraction.legibility import Legibility
from deepstruct.extraction.loading import Origin, load_for_extraction
from deepstruct.extraction.scopes import Seam, grammars_of
from deepstruct.formats import read_schema
from deepstruct.formats.schema_file import SchemaSpec
from deepstruct.models import Model, TextModel
from deepstruct.models.checkpoint import BUNDLED, find_checkpoint
from deepstruct.models.hub import push
from deepstruct.models.pointer import PointerConfig

MAX_CHARACTERS = 20_000_000
_SCORE_DIGITS = 4

log = logging.getLogger(__name__)


class Extractor:
    def __init__(
        self,
        model: Model,
        batch_tokens: int | None = None,
        beams: int = 1,
        constrained: bool = True,
    ) -> None:
        self.model = model
        self._search = Search(model, beams, constrained)
        self.batch_tokens = batch_tokens or model.batch_tokens
        self._legibility = Legibility(model.frame)
        self._origin: Origin | None = None
        self._has_warned = False

    @classmethod
    def from_pretrained(
        cls,
        name: str | Path = BUNDLED,
        *,
        device: str | None = None,
        precision: str | None = None,
        batch_tokens: int | None = None,
        beams: int = 1,
        constrained: bool = True,
    ) -> "Extractor":
        """Load the bundled model, a folder or a hub name; onto a GPU if there is one.

        The `precision` is by default int8 on a CPU and bf16 on a GPU; "fp32" is exact. A model in
        the text notation may search with several `beams`, or not be `constrained` by the grammar.
        """
        folder = find_checkpoint(name)
        model = load_for_extraction(folder, device, precision)
        extractor = cls(model, batch_tokens, beams, constrained)
        extractor._origin = Origin(
            folder.resolve(), device, precision, batch_tokens, beams, constrained
        )
        return extractor

    @property
    def origin(self) -> Origin:
        if self._origin is None:
            raise InputError("this extractor has no checkpoint; load one with from_pretrained")
        return self._origin

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickled, it is how to load it. `datasets` keys its cache by that too."""
        return _load_again, (self.origin, self.origin.identity)

    def push_to_hub(self, name: str, *, private: bool = True, token: str | None = None) -> str:
        """Upload its checkpoint to the Hugging Face hub. Returns the address."""
        return push(self.origin.checkpoint, name, self.tasks, private, token)

    @property
    def schema(self) -> Schema:
        """The model's own labels, which apply when none are given."""
        return self.model.config.inventory.build()

    def schema_of(self, task: str) -> Schema:
        """The same for any task. Those such as `srl` have labels of their own."""
        if not converter_for(task).own_labels:
            return self.schema
        return self.model.config.inventories.get(task, SchemaSpec()).build()

    @property
    def tasks(self) -> list[str]:
        """The tasks whose steps the model was trained on."""
        return [name for name, each in CONVERTERS.items() if self.model.can_answer(each.grammar)]

    def __call__(
        self,
        text: str | Document,
        *,
        task: str | None = None,
        entities: Iterable[str] | None = None,
        relations: Iterable[str | Relation] | None = None,
        schema: Schema | str | Path | None = None,
        threshold: float = 0.0,
        decoder: str | None = None,
    ) -> Document:
        """Extract from one text. See `pipe` for the arguments."""
        (document,) = self.pipe(
            [text],
            task=task,
            entities=entities,
            relations=relations,
            schema=schema,
            threshold=threshold,
            decoder=decoder,
        )
        return document

    def pipe(
        self,
        texts: Iterable[str | Document],
        *,
        task: str | None = None,
        entities: Iterable[str] | None = None,
        relations: Iterable[str | Relation] | None = None,
        schema: Schema | str | Path | None = None,
        threshold: float = 0.0,
        decoder: str | None = None,
    ) -> Iterator[Document]:
        """Extract from each text, lazily and in order.

        Give the labels as `entities` and `relations`, or as a `schema` or its file. `entities`
        alone means the task `ner`. Where either is left out, the model's own labels apply. Triples
        that score below `threshold` are dropped. A `Document` keeps its id, words, sentences and
        extra fields. Its own triples are looked at only where they are a task's input: the entities
        for `rc`, the predicates for `srl`, the questions for `probe`. `decoder` finds a tree.
        """
        if isinstance(texts, str):
            raise InputError("pipe takes a list of texts; for one text, call the extractor")
        if not 0 <= threshold <= 1:
            raise InputError(f"the threshold is a probability from 0 to 1, not {threshold}")
        tasks = self.tasks
        lacks_default = tasks and DEFAULT_TASK not in tasks and relations is None
        usual = tasks[0] if lacks_default else DEFAULT_TASK
        only_entities = entities is not None and relations is None
        converter = converter_for(task or ("ner" if only_entities else usual))
        if converter.name not in tasks:
            raise InputError(
                f"this model was not trained for the task '{converter.name}', only for "
                f"{', '.join(tasks)}; name one of those, or finetune it"
            )
        if threshold and converter.grammar.indivisible:
            raise InputError(f"a threshold would leave holes in the result of '{converter.name}'")
        if decoder and not converter.decoders:
            raise InputError(f"the task '{converter.name}' has no choice of decoder")
        writes_text = isinstance(self.model, TextModel)
        if decoder and writes_text:
            raise InputError("a model that writes text has beams, and no choice of decoder")
        if decoder and decoder not in converter.decoders:
            raise unknown_name("decoder", decoder, converter.decoders)
        named = bool(schema) or entities is not None or relations is not None
        if schema is None:
            schema = complete(self.schema_of(converter.name), entities, relations)
        elif entities is not None or relations is not None:
            raise InputError("give either a schema, or entities and relations")
        elif not isinstance(schema, Schema):
            schema = read_schema(schema)
        schema = converter.narrow(schema)
        if named and not schema:
            raise InputError(f"the task '{converter.name}' takes no labels; it has the model's own")
        if schema.open and not writes_text:
            raise InputError("only a model that writes text can name labels itself; give some")
        documents: Iterable[Document] = (_document(each, converter) for each in texts)
        if converter.segmenter:
            documents = self._extract(documents, converter.segmenter, Schema())
        if converter.decoders:
            decoder = decoder or self.model.config.tree_decoder or converter.decoders[0]
        extracted = self._extract(documents, converter, schema, threshold, decoder)
        return map(self._with_unreadable, extracted)

    def pipe_each(
        self, documents: Sequence[Document], **options: Any
    ) -> list[Document | InputError]:
        """As `pipe`, but a document that is refused has its error in its place."""
        results = self.pipe(documents, **options)
        try:
            return [*results]
        except InputError as error:
            if len(documents) == 1:
                return [error]
        half = len(documents) // 2
        return self.pipe_each(documents[:half], **options) + self.pipe_each(
            documents[half:], **options
        )

    def _with_unreadable(self, document: Document) -> Document:
        stretches = self._legibility.unreadable(document)
        if stretches and not self._has_warned:
            self._has_warned = True
            example = document.text[slice(*stretches[0])]
            log.warning(
                f"this model cannot read the script of {example!r:.40}; such text is listed under "
                f"'{UNREADABLE}', and needs a model with a multilingual backbone"
            )
        return _noting(document, UNREADABLE, stretches)

    def _extract(
        self,
        documents: Iterable[Document],
        converter: Converter,
        schema: Schema,
        threshold: float = 0.0,
        decoder: str | None = None,
    ) -> Iterator[Document]:
        config = self.model.config
        wider = widen(schema, [each.build() for each in config.fixed_schemas])
        offered = converter.narrow(wider) if wider else schema
        apart = bool(wider) and isinstance(config, PointerConfig) and config.labels_apart
        blank = Scope(
            "", (), offered, None, self.model.tagsets, decoder=decoder, labels_apart=apart
        )
        jobs = (
            Job(document, grammar)
            for document in documents
            for grammar in chain(
                grammars_of(document, converter, blank, config.reads_passages), [None]
            )
        )
        triples: list[Triple] = []
        malformed: list[str] = []
        seam = Seam()
        for job in decode(jobs, self._search, self.batch_tokens, converter.reads_whole):
            if job.grammar:
                sure = [
                    triple.scored(round(triple.score, _SCORE_DIGITS))
                    for triple in job.decoded.triples
                    if triple.score is not None and round(triple.score, _SCORE_DIGITS) >= threshold
                ]
                triples += seam.new(job.grammar.scope, sure)
                malformed += job.decoded.malformed
                continue
            document = converter.from_triples(job.document, triples)
            if offered != schema:
                document.triples = select(schema, offered, document.triples)
            yield _noting(document, MALFORMED, malformed)
            triples, malformed, seam = [], [], Seam()


def _load_again(origin: Origin, identity: str) -> Extractor:
    options = origin._asdict()
    return Extractor.from_pretrained(options.pop("checkpoint"), **options)


def _noting(document: Document, key: str, findings: Sequence[object]) -> Document:
    """With these findings under `key`, in place of any that an earlier run left."""
    if not findings and key not in document.extra:
        return document
    kept = {name: value for name, value in document.extra.items() if name != key}
    return replace(document, extra=kept | ({key: findings} if findings else {}))


def _document(text: str | Document, converter: Converter) -> Document:
    if converter.needs_given and isinstance(text, str):
        raise InputError(
            f"'{converter.name}' starts from the triples of a document; for plain text, use 'jer'"
        )
    document = text if isinstance(text, Document) else Document(text)
    if not isinstance(document.text, str):
        raise InputError(f"expected a string or a Document, not {document.text!r:.60}")
    if len(document.text) > MAX_CHARACTERS:
        raise InputError(
            f"a text of {len(document.text):,} characters is over the limit of "
            f"{MAX_CHARACTERS:,}; split it into several documents"
        )
    return document
