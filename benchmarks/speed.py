"""Us, our peers and our limit, on the same dev texts and threads:

    python benchmarks/speed.py runs/six-tasks

The limit is the model's own encoder on the bare texts, from text to states.
"""

import gc
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

import peers
import torch
from measuring import row, seconds

from deepstruct import Document, Extractor, Schema
from deepstruct.cli import COLLECTION_THRESHOLD
from deepstruct.core.syntax import FEATURES, LEMMA, PART_OF_SPEECH
from deepstruct.formats.schema_file import SchemaSpec
from deepstruct.models.batches import Rows, batch_by_tokens
from deepstruct.models.prepared import PreparedModel
from deepstruct.models.prompts import Size
from deepstruct.training.corpus import Corpus

SENTENCES = 300
WRITERS = {"`generate`": peers.generate, "CTranslate2 int8": peers.ctranslate}
TASKS = [
    ("jer", "conll04", WRITERS),
    ("ner", "conll04", {"BERT pipeline": peers.bert, "spaCy": peers.spacy_small}),
    ("dep", "ewt", {**WRITERS, "spaCy": peers.spacy_small}),
    ("eud", "ewt", {}),
    ("mwe", "streusle", {}),
    ("oie", "carb", {}),
]


@torch.inference_mode()
def encode(extractor: Extractor, texts: Sequence[str]) -> None:
    model = extractor.model
    rows = [tuple(each.ids) for each in model.frame.tokenizer.encode_batch(texts)]
    by_length = batch_by_tokens(rows, lambda tokens: Size(1, len(tokens)), 1024)
    for batch in [rows] if isinstance(model, PreparedModel) else by_length:
        model.read(Rows(batch, []))()


def extract(extractor: Extractor, inputs: Sequence, **options: object) -> Callable[[], list]:
    run = lambda: [*extractor.pipe(inputs, **options)]  # noqa: E731
    [*extractor.pipe(inputs[:8], **options)]
    return run


def compare(fast: Extractor, exact: Extractor, task: str, card: str, others: dict) -> None:
    corpus = Corpus(card, task=task)
    gold = corpus.read("dev", SENTENCES)
    texts, schema = [each.text for each in gold], corpus.schema(gold)
    # Tasks over words are given them, as they are when scored; the others get plain text.
    inputs = gold if card in ("ewt", "streusle") else texts
    words = sum(len(each.words or each.text.split()) for each in gold)
    runs = {
        "ours": extract(fast, inputs, task=task, schema=schema or None),
        "ours, fp32": extract(exact, inputs, task=task, schema=schema or None),
        "encoder alone": partial(encode, fast, texts),
        "encoder alone, fp32": partial(encode, exact, texts),
    }
    if schema:
        runs["ours, bundled"] = extract(
            Extractor.from_pretrained(), inputs, task=task, schema=schema
        )
    if task == "dep":
        runs["ours, from raw text"] = lambda: extract(fast, texts, task=task)() and None
    columns = (PART_OF_SPEECH, LEMMA, FEATURES)  # which the peers that write are let off
    arcs = [replace(d, triples=[t for t in d.triples if t.relation not in columns]) for d in gold]
    runs |= {name: peer(arcs) for name, peer in others.items()}
    ours = 0.0
    for name, run in runs.items():
        found: list = []
        slow = name in others or "fp32" in name
        rate = words / seconds(lambda: found.append(run()), 1 if slow else 3)  # noqa: B023
        ours, accuracy = ours or rate, ""
        if found[0] and (name not in others or task == "ner"):
            report = corpus.converter.score(gold, found[0], schema)
            accuracy = " / ".join(f"{report.tallies[k].total.f1:.1f}" for k in report.headline)
        row(f"`{task}`", name, f"{rate:,.0f}", f"{ours / rate:.2f}", accuracy)


def one_sentence(fast: Extractor, exact: Extractor) -> None:
    row("One sentence", "ms", "To the encoder alone", "To the encoder alone, fp32")
    for task, card, _ in TASKS[:3]:
        corpus = Corpus(card, task=task)
        gold = corpus.read("dev", 40)
        schema = corpus.schema(gold) or None
        inputs: list[Document | str] = [*gold] if card == "ewt" else [each.text for each in gold]
        ours = seconds(lambda: [fast(each, task=task, schema=schema) for each in inputs])  # noqa: B023
        limits = (
            seconds(lambda: [encode(extractor, [each.text]) for each in gold])  # noqa: B023
            for extractor in (fast, exact)
        )
        row(
            f"`{task}`",
            f"{1000 * ours / len(gold):.0f}",
            *(f"{ours / each:.2f}" for each in limits),
        )


def large_schema(finetuned: Extractor) -> None:
    """CoNLL04 has 9 labels. The model that reads them apart is only told that it knows the rest."""
    corpus, bundled = Corpus("conll04"), Extractor.from_pretrained()
    gold = corpus.read("dev", 40)
    own, texts = corpus.schema(gold), [each.text for each in gold]
    types = [names[0] for names in Corpus("fewnerd").entity_names.values()]
    names = (Corpus(card).relation_names.values() for card in ("redocred", "wiki80"))
    relations = dict.fromkeys(name for each in chain(*names) for name in each)
    large = Schema(types) | own
    wanted = 200 - len(large.entities) - len(large.relations)
    large = Schema((), [n for n in relations if n not in large.relation_names][:wanted]) | large
    small = Schema(["country"]) | own
    finetuned.model.config.fixed_schemas = [*map(SchemaSpec.of, (small, large))]
    row("Labels", "Sentences a second with 10", "With 200", "Cost")
    for name, extractor in ("read apart", finetuned), ("with the text", bundled):
        few, many = (seconds(extract(extractor, texts, schema=s), 1) for s in (small, large))
        row(name, f"{len(texts) / few:.0f}", f"{len(texts) / many:.0f}", f"{many / few:.1f}")


def main(model: str) -> None:
    gc.set_threshold(COLLECTION_THRESHOLD)  # as the commands do
    fast, exact = (Extractor.from_pretrained(model, precision=p) for p in (None, "fp32"))
    print(f"{torch.get_num_threads()} threads")
    row("Task", "System", "Words a second", "Ours to it", "F1")
    for task, card, others in TASKS:
        compare(fast, exact, task, card, others)
    one_sentence(fast, exact)
    large_schema(fast)


if __name__ == "__main__":
    main(*sys.argv[1:])
