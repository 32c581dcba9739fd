"""A corpus job that is killed twice, a very long document, and the commands that follow a job:

    python benchmarks/jobs.py [MODEL]

The documents are generated sentences, the ten words or so of a headline each.
"""

import json
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from measuring import cost, row

DEEPSTRUCT = sys.executable, "-m", "deepstruct"
LABELS = "--entities", "person,city", "--relations", "place of birth"
PEOPLE = "Ann Lee", "Omar Haddad", "Zoë Marsh", "Ivo Petrov", "Mei Tanaka", "Luis Ortega"
CITIES = "Oslo", "Lima", "Cairo", "Kyoto", "Leeds", "Porto", "Denver"
DEEDS = "was born in", "flew to", "wrote a book about", "never liked"
LAST = "Ada Lovelace was born in London."


def sentences(count: int) -> list[str]:
    random = Random(0)
    parts = PEOPLE, DEEDS, CITIES
    return [f"{' '.join(map(random.choice, parts))} in {1900 + n % 120}." for n in range(count)]


def killed(command: list[object], output: Path, blocks: int) -> None:
    process = subprocess.Popen([*map(str, command)], stderr=subprocess.DEVNULL)
    while len([*output.parent.glob(f".{output.name}.blocks/[0-9]*.jsonl")]) < blocks:
        assert process.poll() is None
        time.sleep(0.2)
    process.kill()
    process.wait()


def main(model: str = "bundled") -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)

        def extract(source: str, output: str) -> list[object]:
            paths = "--input", folder / source, "--output", folder / output
            return [*DEEPSTRUCT, "extract", "--model", model, *LABELS, *paths]

        cost(*DEEPSTRUCT, "extract", "--model", model, *LABELS, LAST)  # prepares the model
        row("Job", "Seconds", "Peak MB")
        for count in (2000, 20_000):
            lines = (json.dumps({"id": n, "text": text}) for n, text in enumerate(sentences(count)))
            (folder / "in.jsonl").write_text("\n".join(lines))
            taken = cost(*extract("in.jsonl", "whole.jsonl"))
            row(f"{count:,} documents", f"{taken.seconds:.1f}", f"{taken.megabytes:.0f}")
        for blocks in (10, 25):
            killed(extract("in.jsonl", "resumed.jsonl"), folder / "resumed.jsonl", blocks)
        taken = cost(*extract("in.jsonl", "resumed.jsonl"))
        same = (folder / "whole.jsonl").read_bytes() == (folder / "resumed.jsonl").read_bytes()
        row(f"after two kills; the same bytes: {same}", *(f"{each:.0f}" for each in taken))

        for size in (100_000, 1_000_000):
            text = " ".join(islice(cycle(sentences(5000)), size // 30))[:size].rpartition(". ")[0]
            (folder / "long.txt").write_text(f"{text}. {LAST}", encoding="utf-8")
            taken = cost(*extract("long.txt", "long.jsonl"))
            triples = json.loads((folder / "long.jsonl").read_text("utf-8"))["triples"]
            ends = [(each["head"]["text"], each["tail"]["text"]) for each in triples[-20:]]
            has_last = ("Ada Lovelace", "London") in ends
            row(f"{size:,} characters; last relation: {has_last}", *(f"{x:.1f}" for x in taken))

        whole = folder / "whole.jsonl"
        for title, *command in (
            ("graph, GraphML", "graph", whole, "--output", folder / "a.graphml"),
            ("graph, Turtle", "graph", whole, "--output", folder / "a.ttl"),
            ("search", "search", "(?a; place of birth; Oslo) (?a; instance of; person)", whole),
            ("show, HTML", "show", whole, "--output", folder / "a.html"),
            (
                "show, HTML, the long document",
                "show",
                folder / "long.jsonl",
                "--output",
                folder / "b.html",
            ),
        ):
            row(title, *(f"{each:.1f}" for each in cost(*DEEPSTRUCT, *command)))


if __name__ == "__main__":
    main(*sys.argv[1:])
