"""Times the way from a corpus to batches: python benchmarks/data_path.py [SENTENCES ...]

For each size it writes a corpus in KELM's format from WebNLG's texts, with numbers that make every
line different, and in a new process draws that many sentences from it, ready for the model. The
notations differ only in the last stage, so the text notation is timed at the first size alone.
"""

import gc
import json
import re
import resource
import subprocess
import sys
import time
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from deepstruct.cli import COLLECTION_THRESHOLD
from deepstruct.training.corpus import Corpus


def write_corpus(path: Path, sentences: int) -> None:
    corpus = Corpus("webnlg")
    texts = [
        (document.text, [[t.head.text, t.relation, t.tail.text] for t in document.triples])
        for document in corpus.iterate("train")
        if not re.search(r"\. ", document.text)
    ]
    with path.open("w", encoding="utf-8") as file:
        for number in islice(count(), sentences):
            text, triples = texts[number * 7919 % len(texts)]
            line = {"triples": triples, "gen_sentence": f"{text} ({number})"}
            print(json.dumps(line), file=file)


def measure(path: str, sentences: str, notation: str) -> None:
    started = time.perf_counter()
    gc.set_threshold(COLLECTION_THRESHOLD)  # as the commands do
    from deepstruct.training.lanes import Lane
    from deepstruct.training.mixture import Mixture
    from deepstruct.training.optimisation import starting_model
    from deepstruct.training.recipe import load_recipe

    settings = [
        "label_sampling={}",
        f"notation={notation}",
        f"train={{data: {path}, format: kelm}}",
    ]
    mixture = Mixture(recipe := load_recipe("pretrain", "sample", settings))
    lane = Lane(mixture, starting_model(recipe, {}), 0, 1)
    drawn = len(next(lane))
    first = time.perf_counter()
    while drawn < int(sentences):
        drawn += len(next(lane))
    rate = drawn / (time.perf_counter() - first)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{notation:8} {drawn:9,}  {first - started:14.1f}  {rate:11,.0f}  {peak:8.0f}")


def main(*sizes: str) -> None:
    print("notation sentences  first batch, s  sentences/s  peak, MB", flush=True)
    for number, size in enumerate(sizes or ("200000", "2000000")):
        with TemporaryDirectory() as folder:
            write_corpus(path := Path(folder, "corpus.jsonl"), int(size))
            for notation in ("pointer",) if number else ("pointer", "text"):
                subprocess.run([sys.executable, __file__, "-", path, size, notation], check=True)


if __name__ == "__main__":
    measure(*sys.argv[2:]) if sys.argv[1:2] == ["-"] else main(*sys.argv[1:])
