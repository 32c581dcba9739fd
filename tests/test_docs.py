import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT

from deepstruct import Document, Extractor, cli, parse_linearized, read_documents, write_documents
from deepstruct.training.cards import Card, load_card
from deepstruct.training.recipe import LabelSampling, Recipe, Source, load_recipe

PROGRAMS = {"deepstruct": [], "pretrain.py": ["pretrain"], "finetune.py": ["finetune"]}
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def commands_of(page):
    """Those that start the command or a training script, as the command's arguments."""
    for line in "".join(blocks(page, "sh")).splitlines():
        words = shlex.split(line.partition(" < ")[0], comments=True)
        starts = [at for at, word in enumerate(words) if word in PROGRAMS]
        if starts and words[0] != "python":
            yield [*PROGRAMS[words[starts[0]]], *words[starts[0] + 1 :]]


@pytest.fixture
def workplace(bundled, tmp_path, monkeypatch):
    """A folder with the files that the manual takes a user to have."""
    monkeypatch.chdir(tmp_path)
    for name in ("examples", "tasks/sample"):
        shutil.copytree(ROOT / name, name)
    Path("schema.yaml").write_text(blocks(ROOT / "docs" / "quick-start.md", "yaml")[0])
    Path("reviews.csv").write_text("key;body\n1;My Kindle broke in Oslo.\n")
    for name, split in (("export.json", "train"), ("held-out.json", "dev")):
        write_documents(read_documents(f"tasks/sample/{split}.triples"), name, "label-studio")
    load = Extractor.from_pretrained

    def load_quickly(name="bundled", **options):
        return bundled if name == "bundled" else load(name, **options | {"precision": "fp32"})

    monkeypatch.setattr(Extractor, "from_pretrained", load_quickly)


@pytest.mark.parametrize(
    "name", ["../README", "extraction", "tasks", "quick-start", "graphs", "api"]
)
def test_python_examples_run(name, workplace, capsys):
    for example in blocks(ROOT / "docs" / f"{name}.md", "python"):
        exec(example, {})
    assert re.search("place of birth|Marie Curie|'Ada Lovelace'", capsys.readouterr().out)


@pytest.mark.parametrize("name", ["quick-start", "graphs", "own-data", "api"])
def test_the_guides_commands_run(name, workplace, command, monkeypatch):
    served = []
    monkeypatch.setattr("uvicorn.run", lambda app, host, **_: served.append(host))
    for arguments in commands_of(ROOT / "docs" / f"{name}.md"):
        shorter = ["steps=2", "evaluations=1"] * (arguments[0] == "finetune")
        status, output, errors = command(*arguments, *shorter)
        assert status == 0, errors
        if "--output" in arguments:
            assert Path(arguments[arguments.index("--output") + 1]).stat().st_size
        else:
            assert output or served == ["127.0.0.1"], arguments


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_names_real_options_recipes_and_cards(page, monkeypatch):
    def check(options):
        words = vars(options).get("words")
        if words and "=" not in words[0]:
            load_recipe(options.command, words[0], words[1:], train=options.train, dev=options.dev)
        if (dataset := vars(options).get("dataset")) and not Path(dataset).suffix:
            load_card(dataset)

    for module, _ in cli._COMMANDS.values():
        monkeypatch.setattr(module, "run", check)
    assert {cli.main(arguments) for arguments in commands_of(page)} <= {0}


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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
        target = (page.parent / file if file else page).read_text("utf-8", errors="replace")
        headings = re.findall(r"^#+ (.*)", target, re.MULTILINE)
        assert not anchor or anchor in [
            re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings
        ]
