"""Sixteen clients, each sending one sentence at a time, against the command on the same sentences:

    python benchmarks/server.py [MODEL]

The command's start-up is measured on one sentence, and taken off.
"""

import json
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import cost

from deepstruct.training.corpus import Corpus

DEEPSTRUCT = sys.executable, "-m", "deepstruct"
LABELS = {
    "entities": ["person", "organization", "location"],
    "relations": ["works for", "based in"],
}
CLIENTS, SENTENCES = 16, 800


def ask(connection: HTTPConnection, body: bytes) -> tuple[int, bytes]:
    connection.request("POST", "/extract", body, {"Content-Type": "application/json"})
    response = connection.getresponse()
    return response.status, response.read()


def client(port: int, texts: list[str]) -> list[dict]:
    connection = HTTPConnection("127.0.0.1", port)
    answers = (ask(connection, json.dumps({"text": text} | LABELS).encode()) for text in texts)
    return [json.loads(body)["documents"][0] for _, body in answers]


def by_command(model: str, texts: list[str]) -> tuple[float, list[dict]]:
    with TemporaryDirectory() as folder:
        source, output = Path(folder, "in.jsonl"), Path(folder, "out.jsonl")
        source.write_text("\n".join(json.dumps({"text": text}) for text in texts))
        labels = (f"--{kind}={','.join(names)}" for kind, names in LABELS.items())
        paths = "--input", source, "--output", output
        taken = cost(*DEEPSTRUCT, "extract", "--model", model, *labels, *paths)
        return taken.seconds, [*map(json.loads, output.read_text("utf-8").splitlines())]


def main(model: str = "bundled") -> None:
    texts = [each.text for each in Corpus("conll04").read("train")[:SENTENCES]]
    start_up = min(by_command(model, texts[:1])[0] for _ in range(2))
    seconds, expected = by_command(model, texts)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = subprocess.Popen([*DEEPSTRUCT, "serve", "--model", model, "--port", str(port)])
    try:
        while server.poll() is None:
            with suppress(ConnectionError):
                client(port, texts[:1])
                break
            time.sleep(0.2)
        start = time.perf_counter()
        with ThreadPoolExecutor(CLIENTS) as pool:
            shares = [*pool.map(lambda at: client(port, texts[at::CLIENTS]), range(CLIENTS))]
        served = time.perf_counter() - start
        start = time.perf_counter()
        status, _ = ask(HTTPConnection("127.0.0.1", port), b" " * 1_000_001)
        print(f"oversized: {status} in {1000 * (time.perf_counter() - start):.0f} ms")
    finally:
        server.terminate()
    found = [shares[at % CLIENTS][at // CLIENTS] for at in range(len(texts))]
    scores = [[t.pop("score") for d in side for t in d["triples"]] for side in (expected, found)]
    same = sum(one == other for one, other in zip(expected, found, strict=True))
    print(f"the same triples for {same} of {len(texts)} sentences")
    if same == len(texts):
        print(f"scores differ by up to {max(abs(a - b) for a, b in zip(*scores, strict=True)):.4f}")
    ours, command = len(texts) / served, len(texts) / (seconds - start_up)
    print(f"sentences a second: server {ours:.0f}, command {command:.0f}; {ours / command:.0%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
