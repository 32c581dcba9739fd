"""A further task's speed in Python, and its command on a small input and one ten times larger:

    python benchmarks/further_tasks.py runs/phee phee

The small input is the first 3,000 words or so of the card's test set.
"""

import gc
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import cost, row, seconds

from deepstruct import write_documents
from deepstruct.cli import COLLECTION_THRESHOLD
from deepstruct.training.corpus import Corpus

WORDS = 3000


def main(model: str, card: str) -> None:
    corpus, documents, words = Corpus(card), [], 0
    for document in corpus.iterate("test"):
        documents.append(document)
        if (words := words + len(document.words or document.text.split())) >= WORDS:
            break
    task, costs = corpus.converter.name, []
    del corpus
    with TemporaryDirectory() as folder:
        file, output = Path(folder, "in.jsonl"), Path(folder, "out.jsonl")
        command = "extract", "--model", model, "--task", task, "--input", file, "--output", output
        for times in (0, 1, 10):  # the first prepares the model
            write_documents(documents * times, file)
            costs.append(cost(sys.executable, "-m", "deepstruct", *command))

    from speed import encode, extract  # only now, as a child's peak is at least our own size

    from deepstruct import Extractor

    gc.set_threshold(COLLECTION_THRESHOLD)
    extractor = Extractor.from_pretrained(model)
    texts = [each.text[a:b] for each in documents for a, b in each.sentences or [(0, None)]]
    ours = seconds(extract(extractor, documents, task=task), 1)
    limit = seconds(partial(encode, extractor, texts), 1)
    shown = (f"{each.seconds:.1f}, {each.megabytes:.0f}" for each in costs[1:])
    row(f"`{task}`", f"{words / ours:,.0f}", f"{limit / ours:.0%}", *shown)


if __name__ == "__main__":
    main(*sys.argv[1:])
