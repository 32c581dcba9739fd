"""200 sentences of a dataset as a Label Studio export, finetuned on with one command:

    python benchmarks/own_data.py [CARD]

Both models are then scored on the dataset's own dev split, which the command never saw.
"""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from deepstruct import write_documents
from deepstruct.training.corpus import Corpus


def deepstruct(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "deepstruct", *map(str, arguments)], check=True)


def main(card: str = "conll04") -> None:
    with TemporaryDirectory() as folder:
        export, dev, run = (Path(folder, name) for name in ("export.json", "dev.json", "run"))
        write_documents(Corpus(card).read("train", limit=200), export, "label-studio")
        write_documents(Corpus(card).read("dev"), dev, "label-studio")
        start = time.perf_counter()
        deepstruct("finetune", "--train", export, "--output", run)
        print(f"{time.perf_counter() - start:.0f} seconds", flush=True)
        for model in ("bundled", run):
            deepstruct("evaluate", dev, "--model", model, "--precision", "fp32", "--json")


if __name__ == "__main__":
    main(*sys.argv[1:])
