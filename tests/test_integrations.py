import shutil
from types import SimpleNamespace
from unittest.mock import create_autospec

import huggingface_hub
import pytest
import spacy
from spacy.tokens import Doc

from deepstruct import Extractor, InputError


def test_the_spacy_component(bundled, monkeypatch):
    monkeypatch.setattr(Extractor, "from_pretrained", lambda name: bundled)
    nlp = spacy.blank("en")
    labels = {"entities": ["person", "city"], "relations": ["place of birth"]}
    nlp.add_pipe("deepstruct", config=labels)
    text = "😀  Iago was born in Tbilisi."
    empty, doc = nlp.pipe(["", text])
    assert [(each.text, each.label_) for each in doc.ents] == [
        ("Iago", "person"),
        ("Tbilisi", "city"),
    ]
    for each in (doc, nlp(text), Doc(nlp.vocab).from_bytes(doc.to_bytes())):
        ((head, relation, tail, _),) = each._.relations
        assert (head.text, relation, tail.text, tail.label_) == (
            "Iago",
            "place of birth",
            "Tbilisi",
            "city",
        )
    assert empty._.relations == []


def test_what_is_pushed_loads_and_has_nothing_of_the_run(random_checkpoint, tmp_path, monkeypatch):
    run = shutil.copytree(random_checkpoint, tmp_path / "run")
    (run / "recipe.yaml").write_text("train: private.jsonl")
    api = create_autospec(huggingface_hub.HfApi, instance=True)
    api.create_repo.return_value = SimpleNamespace(repo_id="me/mine")
    api.file_exists.return_value = False
    monkeypatch.setattr(huggingface_hub, "HfApi", lambda token: api)
    extractor = Extractor.from_pretrained(run, precision="fp32")
    extractor.push_to_hub("mine")

    assert api.create_repo.call_args.kwargs["private"] is True
    for addition in api.create_commit.call_args.args[1]:
        (path := tmp_path / "hub" / addition.path_in_repo).parent.mkdir(parents=True, exist_ok=True)
        with addition.as_file() as file:
            path.write_bytes(file.read())
    assert not (tmp_path / "hub" / "recipe.yaml").exists()
    assert 'from_pretrained("me/mine")' in (tmp_path / "hub" / "README.md").read_text()
    again = Extractor.from_pretrained(tmp_path / "hub", precision="fp32")
    assert again("Ann left", entities=["a"]) == extractor("Ann left", entities=["a"])
    api.create_repo.side_effect = OSError("401 Unauthorized")
    with pytest.raises(InputError, match="did not take 'mine': 401"):
        extractor.push_to_hub("mine")
