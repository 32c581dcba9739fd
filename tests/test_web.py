"""The server, on a loopback port of its own, with real clients and a real browser."""

import json
import os
import shutil
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection

import pytest
import uvicorn
from conftest import SAMPLE
from playwright.sync_api import expect, sync_playwright

from deepstruct import read_documents
from deepstruct.formats import jsonl
from deepstruct.web.app import create_app


@contextmanager
def serving(extractor, **limits):
    server = uvicorn.Server(uvicorn.Config(create_app(extractor, **limits), log_level="error"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="module")
def port(random_extractor):
    with serving(random_extractor) as number:
        yield number


def ask(port, body, path="/extract", **headers):
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    content = body if body is None or isinstance(body, bytes) else json.dumps(body)
    connection.request(
        "POST" if content else "GET", path, content, {"Content-Type": "application/json"} | headers
    )
    with connection.getresponse() as response:
        answer = response.read()
    connection.close()
    return response.status, json.loads(answer) if answer.startswith(b"{") else answer


def test_sixteen_clients_get_their_own_answers(port, random_extractor):
    labels = [{"entities": ["a", "b"]}, {"entities": ["a"], "relations": ["r"]}, {"task": "oie"}]
    asked = [(each.text, labels[n % 3]) for n, each in enumerate(read_documents(SAMPLE))]
    with ThreadPoolExecutor(16) as clients:
        answers = clients.map(lambda each: ask(port, {"text": each[0], **each[1]}), asked)
    for (text, options), (status, answer) in zip(asked, answers, strict=True):
        (record,) = answer["documents"]
        assert (status, jsonl.from_record(record)) == (200, random_extractor(text, **options))


def test_documents_keep_their_fields(port):
    documents = ["half a pair \ud83d", {"text": "Bo", "id": 7, "page": 2}]
    first, second = ask(port, {"documents": documents, "schema": {"entities": ["a"]}})[1][
        "documents"
    ]
    assert (first["text"], second["id"], second["page"]) == (documents[0], 7, 2)
    assert "/extract" in ask(port, None, "/openapi.json")[1]["paths"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"entities": ["a"]}, "either 'text' or 'documents'"),
        ({"text": "a", "entites": ["a"]}, "entites: Extra inputs"),
        ({"text": "a", "task": "nr"}, "did you mean 'ner'"),
        ({"text": "a", "schema": "schema.yaml"}, "schema: Input should be"),
        ({"text": "a", "entities": [*map(str, range(201))]}, "at most 200"),
        ({"documents": [{"txt": "a"}], "entities": ["a"]}, "'text' is missing"),
        ({"text": "So it goes. " * 900, "task": "intent"}, "reads a document whole"),
        (b"{", "JSON decode error"),
    ],
)
def test_a_mistake_is_named(port, body, message):
    status, answer = ask(port, body)
    assert status == 422 and message in answer["detail"]


def test_an_oversized_request_is_refused_before_it_is_sent(port):
    assert ask(port, b"{", **{"Content-Length": "1000001"})[0] == 413


def test_it_answers_only_under_its_own_name(port):
    assert ask(port, None, "/model", Host="example.org")[0] == 400
    assert "jer" in ask(port, None, "/model")[1]["tasks"]


def test_a_full_queue_refuses_and_the_rest_go_in_together(random_extractor, monkeypatch):
    batches, proceed, extract = [], threading.Event(), random_extractor.pipe_each

    def held_up(documents, **options):
        batches.append(len(documents))
        proceed.wait(60)
        return extract(documents, **options)

    monkeypatch.setattr(random_extractor, "pipe_each", held_up)
    body = {"text": "Ann", "entities": ["a"]}
    with serving(random_extractor, max_queue=3) as port, ThreadPoolExecutor(5) as clients:
        sent = [clients.submit(ask, port, body)]
        while not batches:
            time.sleep(0.01)
        sent += [clients.submit(ask, port, body) for _ in range(4)]
        while not any(each.done() for each in sent):
            time.sleep(0.01)
        proceed.set()
        assert sorted(each.result()[0] for each in sent) == [200, 200, 200, 200, 503]
    assert batches == [1, 3]


def test_the_page_in_a_browser(port):
    if not (chromium := os.environ.get("CHROMIUM") or shutil.which("chromium")):
        pytest.skip("no browser: put chromium on the PATH, or set CHROMIUM")
    text = "<img src=x onerror=alert(1)> Ann <script>alert(2)</script> 東京 😀"
    with sync_playwright() as playwright:
        page, faults = playwright.chromium.launch(executable_path=chromium).new_page(), []
        page.on("dialog", faults.append)
        page.on("pageerror", faults.append)
        page.goto(f"http://127.0.0.1:{port}/")
        expect(page.get_by_label("Task")).to_have_value("jer")
        page.get_by_role("textbox", name="Text").fill(text)
        page.get_by_label("Entity types").fill("<b>, city")
        page.get_by_role("textbox", name="Relations").fill("knows")
        page.get_by_role("button").click()
        expect(page.locator("mark").first).to_be_visible(timeout=60_000)
        shown = (
            "p => { p.querySelectorAll('small').forEach(s => s.remove()); return p.textContent }"
        )
        assert page.locator(".text").evaluate(shown) == text
        assert page.locator("#result :is(img, script, b)").count() == 0

        page.get_by_label("Task").select_option("dep")
        expect(page.get_by_label("Entity types")).to_be_disabled()
        page.get_by_role("button").click()
        expect(page.locator(".tree svg").first).to_be_visible(timeout=60_000)
        page.get_by_label("Task").select_option("ner")
        page.get_by_label("Entity types").fill("x" * 201)
        page.get_by_role("button").click()
        expect(page.get_by_role("status")).to_contain_text("1 to 200 characters")
        assert faults == []
