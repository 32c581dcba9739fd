import re
import shlex
import subprocess
import sys

import pytest
from conftest import ROOT

from deepstruct import Document, parse_linearized, write_documents
from deepstruct.training.cards import Card
from deepstruct.training.recipe import LabelSampling, Recipe, Source


@pytest.mark.parametrize("page", ["README.md", "docs/extraction.md", "docs/tasks.md"])
def test_python_examples_run(page, bundled, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr("deepstruct.Extractor.from_pretrained", lambda: bundled)
    for example in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL):
        exec(example, {})
    assert "place of birth" in capsys.readouterr().out


def test_a_task_is_added_from_outside(backbone, tmp_path):
    page = (ROOT / "docs" / "new-task.md").read_text("utf-8")
    (program,), (commands,) = (
        re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL) for language in ("python", "sh")
    )
    assert len(program.splitlines()) < 60
    (tmp_path / "acronyms.py").write_text(program)
    marked = {"The Red Cross (RC) came.": "(RC; stands for; Red Cross)", "Ann met NATO.": ""}
    documents = (Document(text, parse_linearized(text, each)) for text, each in marked.items())
    write_documents(documents, tmp_path / "train.jsonl")
    finetune, extract = (shlex.split(line)[1:] for line in commands.splitlines())
    small = [f"backbone={backbone}", "decoder.width=32", "steps=60", "decoder_rate=0.005"]
    for command in ([*finetune, *small], [*extract, "--precision", "fp32"]):
        output = subprocess.check_output([sys.executable, *command], cwd=tmp_path, text=True)
    assert output.startswith("(RC; stands for; Red Cross) ")


@pytest.mark.parametrize("settings", [Recipe, Source, LabelSampling, Card])
def test_every_key_is_documented(settings):
    page = (ROOT / "docs" / ("corpora.md" if settings is Card else "training.md")).read_text(
        "utf-8"
    )
    assert [
        key for key in settings.model_fields if not re.search(rf"`{key}\b|\n{key}:", page)
    ] == []


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
        headings = re.findall(
            r"^#+ (.*)", (page.parent / file if file else page).read_text("utf-8"), re.MULTILINE
        )
        assert not anchor or anchor in [
            re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings
        ]
