"""Each command as a user starts it, on a small input and a large one:

    python benchmarks/commands.py runs/six-tasks

The large input is 300 sentences of EWT ten times over; nothing is cached from one to the next
but the spelling of words.
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measuring import cost, row

from deepstruct.formats.files import cache_folder

SIZES = 1, 300, 3000
DEEPSTRUCT = sys.executable, "-m", "deepstruct"
WRITE = """
import sys
from itertools import islice
from deepstruct import write_documents
from deepstruct.training.corpus import Corpus
usual = list(islice(Corpus("ewt").iterate("train"), 0, 3000, 10))
write_documents((usual * 10)[: int(sys.argv[1])], sys.argv[2])
"""
IMPORT_AND_READ = """
import sys, pathlib
import numpy, onnxruntime, pydantic.main, safetensors.torch, tokenizers, torch
for folder in sys.argv[1:]:
    for path in pathlib.Path(folder).glob("*.*"):
        path.read_bytes()
"""


def cold_start() -> None:
    extract = *DEEPSTRUCT, "extract", "Iago was born in Tbilisi.", "--entities", "person,city"
    cost(*extract)
    prepared = max((cache_folder() / "prepared").iterdir(), key=lambda each: each.stat().st_mtime)
    bundled = Path(__file__).parents[1] / "deepstruct" / "bundled"
    floor = sys.executable, "-c", IMPORT_AND_READ, prepared, bundled
    ours, least = (median(cost(*each).seconds for _ in range(5)) for each in (extract, floor))
    print(f"cold extract {ours:.2f} s; libraries and weights {least:.2f} s; {ours / least:.2f}")


def main(model: str) -> None:
    cold_start()
    print(f"--help {cost(*DEEPSTRUCT, '--help').seconds:.2f} s")
    with TemporaryDirectory() as folder:
        files, output = (
            [Path(folder, f"{size}.conllu") for size in SIZES],
            Path(folder, "out.jsonl"),
        )
        for size, file in zip(SIZES, files, strict=True):
            cost(sys.executable, "-c", WRITE, size, file)
        extract = "extract", "--model", model, "--output", output
        cost(*DEEPSTRUCT, *extract, "--input", files[0], "--task", "eud")  # prepares and compiles
        labels = {"ner": ("--entities", "person,organization,location,other")}
        commands = {
            f"extract --task {task}": (*extract, "--task", task, *labels.get(task, ()), "--input")
            for task in ("ner", "jer", "oie", "dep", "eud", "mwe")
        }
        row("Command", *(f"{size:,}: s, MB" for size in SIZES))
        for name, command in commands.items():
            _measure(name, [(*command, file) for file in files])
        evaluate = "evaluate", "--model", model, "--task", "dep"
        _measure("evaluate --task dep", [(*evaluate, file) for file in files])
        _measure("convert", [("convert", file, output) for file in files])
        _measure("score", [("score", file, file, "--task", "eud") for file in files])
        _measure("census", [("census", file) for file in files])
        run = Path(folder, "run")
        finetune = "finetune", "steps=5", "overwrite=true", "--output", run, "--train"
        _measure("finetune steps=5", [(*finetune, file) for file in files])
        _measure("compress", [("compress", run, Path(folder, "compact"))])


def _measure(name: str, commands: list[tuple]) -> None:
    costs = (cost(*DEEPSTRUCT, *command) for command in commands)
    row(f"`{name}`", *(f"{each.seconds:.1f}, {each.megabytes:.0f}" for each in costs))


if __name__ == "__main__":
    main(*sys.argv[1:])
