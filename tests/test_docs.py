import re

import pytest
from conftest import ROOT

from deepstruct.training.cards import Card
from deepstruct.training.recipe import LabelSampling, Recipe, Source


@pytest.mark.parametrize("page", ["README.md", "docs/extraction.md"])
def test_python_examples_run(page, bundled, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr("deepstruct.Extractor.from_pretrained", lambda: bundled)
    for example in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL):
        exec(example, {})
    assert "place of birth" in capsys.readouterr().out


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
