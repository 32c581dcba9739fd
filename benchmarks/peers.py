"""Other extractors, each as a function that does the whole job on the given documents.

They need `pip install ctranslate2 spacy` and spaCy's `en_core_web_sm`.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from statistics import fmean
from tempfile import TemporaryDirectory

import ctranslate2
import spacy
import torch
import transformers

from deepstruct import Document, linearize
from deepstruct.core import entity

BACKBONE, BATCH = "google/flan-t5-small", 32
TYPES = {
    **dict.fromkeys(["PER", "PERSON"], "person"),
    **dict.fromkeys(["LOC", "GPE"], "location"),
    "ORG": "organization",
}
Peer = Callable[[], list[Document] | None]

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()
tokenizer = transformers.AutoTokenizer.from_pretrained(BACKBONE)


def _by_output_length(gold: Sequence[Document]) -> Iterator[tuple[list[str], int]]:
    """Batches of texts, and the mean length of their triples. No real system could sort like
    this, so the peers are spared all work on finished rows."""
    written = tokenizer([linearize(each.text, each.triples) for each in gold]).input_ids
    ordered = sorted(zip(map(len, written), (each.text for each in gold), strict=True))
    for start in range(0, len(ordered), BATCH):
        lengths, texts = zip(*ordered[start : start + BATCH], strict=True)
        yield [*texts], round(fmean(lengths))


def generate(gold: Sequence[Document]) -> Peer:
    model = transformers.AutoModelForSeq2SeqLM.from_pretrained(BACKBONE)
    batches = [*_by_output_length(gold)]

    def run() -> None:
        for texts, length in batches:
            inputs = tokenizer(texts, padding=True, return_tensors="pt")
            written = model.generate(**inputs, min_new_tokens=length, max_new_tokens=length)
            tokenizer.batch_decode(written)

    return run


@cache
def _translator() -> ctranslate2.Translator:
    with TemporaryDirectory() as folder:
        converter = ctranslate2.converters.TransformersConverter(BACKBONE)
        converter.convert(folder, quantization="int8", force=True)
        return ctranslate2.Translator(folder, intra_threads=torch.get_num_threads())


def ctranslate(gold: Sequence[Document]) -> Peer:
    translator, batches = _translator(), [*_by_output_length(gold)]

    def run() -> None:
        for texts, length in batches:
            tokens = [*map(tokenizer.convert_ids_to_tokens, tokenizer(texts).input_ids)]
            for result in translator.translate_batch(
                tokens, beam_size=1, min_decoding_length=length, max_decoding_length=length
            ):
                tokenizer.convert_tokens_to_string(result.hypotheses[0])

    return run


def _typed(document: Document, found: Iterator[tuple[int, int, str]]) -> Document:
    triples = [entity(document.span(a, b), TYPES[kind]) for a, b, kind in found if kind in TYPES]
    return replace(document, triples=triples)


def bert(gold: Sequence[Document]) -> Peer:
    pipeline = transformers.pipeline("ner", "dslim/bert-base-NER", aggregation_strategy="first")
    order = sorted(range(len(gold)), key=lambda at: len(gold[at].text))

    def run() -> list[Document]:
        found = dict(
            zip(order, pipeline([gold[at].text for at in order], batch_size=8), strict=True)
        )
        return [
            _typed(each, ((e["start"], e["end"], e["entity_group"]) for e in found[at]))
            for at, each in enumerate(gold)
        ]

    return run


def spacy_small(gold: Sequence[Document]) -> Peer:
    """The whole pipeline: tags, lemmas, arcs and entities."""
    pipeline = spacy.load("en_core_web_sm")

    def run() -> list[Document]:
        return [
            _typed(each, ((e.start_char, e.end_char, e.label_) for e in parsed.ents))
            for each, parsed in zip(gold, pipeline.pipe(d.text for d in gold), strict=True)
        ]

    return run
