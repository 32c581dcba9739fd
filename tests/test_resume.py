"""Runs that end badly, in one process. tests/test_distributed.py kills runs of two."""

import errno
import os
import signal
import subprocess
import sys

import pytest
import torch
import yaml
from conftest import ROOT, logged
from safetensors.torch import load_file

from deepstruct import InputError
from deepstruct.models import PointerModel, load_model
from deepstruct.training import run_folder
from deepstruct.training.loop import train
from deepstruct.training.recipe import load_recipe


@pytest.fixture
def recipe(tiny):
    return tiny(steps=6, evaluations=3, checkpoint_steps=2, resume=True)


def assert_ends_as_if_undisturbed(recipe):
    assert train(recipe).finished
    train(whole := recipe.model_copy(update={"output": recipe.output.with_name("whole")}))
    assert logged(recipe.output, "loss") == logged(whole.output, "loss")
    weights = (load_file(each.output / "model.safetensors") for each in (recipe, whole))
    torch.testing.assert_close(*weights, rtol=0, atol=0)


def after_calls(calls, function, fault):
    made = []

    def call(*arguments):
        made.append(None)
        return (fault if len(made) > calls else function)(*arguments)

    return call


@pytest.mark.skipif(sys.platform == "win32", reason="there is no SIGKILL")
def test_a_run_that_is_killed_while_it_saves_the_model(recipe, streaming, tmp_path):
    (path := tmp_path / "recipe.yaml").write_text(yaml.safe_dump(recipe.model_dump(mode="json")))
    command = [sys.executable, ROOT / "tests" / "launched.py", "save_model:2", path]
    # As many threads as here, or sums would round differently.
    killed = subprocess.run(command, env=os.environ | {"OMP_NUM_THREADS": "1"})
    assert killed.returncode == -signal.SIGKILL
    assert (recipe.output / ".candidate").exists()
    load_model(recipe.output)
    assert_ends_as_if_undisturbed(recipe)


@pytest.mark.parametrize("writer", ["save_file", "save_model"])
def test_a_full_disk_leaves_the_last_checkpoint(recipe, monkeypatch, writer):
    def full(_, path):
        (path / "model.safetensors" if path.is_dir() else path).write_bytes(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patches, pytest.raises(InputError, match=r"No space.*intact"):
        patches.setattr(run_folder, writer, after_calls(1, getattr(run_folder, writer), full))
        train(recipe)
    assert [each.name for each in (recipe.output / "resume").iterdir()] == ["step-2"]
    load_model(recipe.output)
    assert_ends_as_if_undisturbed(recipe)


@pytest.mark.parametrize("what", ["loss", "gradient"])
def test_what_is_not_finite_is_never_saved(recipe, monkeypatch, what):
    forward = PointerModel.forward

    def diverge(*arguments):
        loss = forward(*arguments)
        return loss * torch.nan if what == "loss" else loss + (loss - loss.detach()).sqrt()

    with monkeypatch.context() as patches, pytest.raises(InputError, match="lower the learning"):
        patches.setattr(PointerModel, "forward", after_calls(3, forward, diverge))
        train(recipe)
    assert all(weight.isfinite().all() for weight in load_model(recipe.output).parameters())
    assert_ends_as_if_undisturbed(recipe)


def test_a_run_is_never_overwritten_unasked(recipe, tmp_path):
    outcome = train(recipe)
    written = (recipe.output / "model.safetensors").stat().st_mtime_ns
    assert train(recipe) == outcome
    with pytest.raises(InputError, match="not empty"):
        train(recipe.model_copy(update={"resume": False}))
    with pytest.raises(InputError, match="with another 'seed'"):
        train(recipe.model_copy(update={"seed": 1}))
    with pytest.raises(InputError, match="not empty"):  # no run's folder, but someone's
        train(recipe.model_copy(update={"output": tmp_path}))
    assert (recipe.output / "model.safetensors").stat().st_mtime_ns == written


def test_with_no_output_the_latest_run_is_resumed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("sample", "sample-2"):
        (tmp_path / "runs" / name).mkdir(parents=True)
    assert load_recipe("pretrain", "sample", ["resume=true"]).output.name == "sample-2"
    assert load_recipe("pretrain", "sample").output.name == "sample-3"
