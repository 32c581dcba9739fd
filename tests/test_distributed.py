"""Two real processes, under DDP and each stage of ZeRO, against one."""

import json
import os
import shutil
import socket
import subprocess
import sys
from importlib.util import find_spec
from itertools import product
from pathlib import Path

import pytest
import torch
import yaml
from conftest import DATA, EXAMPLES, ROOT, SAMPLE, TREES, logged, people
from launched import STREAMING
from safetensors.torch import load_file

from deepstruct.training.loop import train
from deepstruct.training.recipe import Recipe

needs_deepspeed = pytest.mark.skipif(
    not (os.environ.get("CI") or (find_spec("deepspeed") and shutil.which("g++"))),
    reason="DeepSpeed needs Linux, its extra and a compiler",
)
RUNS = [*product(["pointer", "text"], ["pretraining", "multi-task"])]
STEPS = 6


def zero(stage, *options):
    return ["--use_deepspeed", "--num_processes", "2", "--zero_stage", str(stage), *options]


DDP = ["--config_file", "configs/cpu-2.yaml"]
STRATEGIES = [
    pytest.param(DDP, id="ddp"),
    *(pytest.param(zero(stage), id=f"zero{stage}", marks=needs_deepspeed) for stage in (1, 2, 3)),
]


def launch(options, *words, script="tests/launched.py", check=True):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = ["--main_process_ip", "127.0.0.1", "--main_process_port", probe.getsockname()[1]]
    command = [
        sys.executable,
        "-m",
        "accelerate.commands.launch",
        *options,
        *address,
        script,
        *words,
    ]
    settings = {
        "GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo",
        "OMP_NUM_THREADS": "1",
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",  # for ninja
    }
    return subprocess.run(
        [*map(str, command)], cwd=ROOT, env=os.environ | settings, check=check, timeout=900
    )


@pytest.fixture(scope="module")
def recipes(backbone, language_model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    # Its shards differ in size, and run out at different steps.
    odd = people(folder / "odd.jsonl", *(f"Bo ran {'far ' * n}off" for n in range(13)))
    one = people(folder / "one.jsonl", "Ann ran")
    stages = {
        "pretraining": {
            "train": [odd, str(SAMPLE), {"data": str(DATA / "kelm.jsonl"), "format": "kelm"}],
            "label_sampling": {},
            "temperature": 2,
            "dev": [one],  # fewer documents than processes
        },
        # Batches are small, so that the two processes often hold different tasks.
        "multi-task": {
            "labels_apart": True,
            "train": [{"data": str(p), "task": task, "weight": 1} for task, p in EXAMPLES.items()],
            "dev": [{"data": "sample", "limit": 3}, {"data": str(TREES), "limit": 1}],
        },
    }
    notations = {
        "pointer": {"backbone": str(backbone), "decoder": {"width": 32}},
        "text": {"backbone": str(language_model("t5")), "notation": "text"},
    }
    common = {"steps": STEPS, "evaluations": 1, "batch_tokens": 60, "encoder_rate": 3e-3}
    return {(n, stage): notations[n] | stages[stage] | common for n, stage in RUNS}


def alone(settings):
    with pytest.MonkeyPatch.context() as patches:
        for name, value in STREAMING.items():
            patches.setattr(name, value)
        return train(Recipe(**settings))


@pytest.fixture(scope="module")
def references(recipes, tmp_path_factory):
    """Each recipe's run in one process, with four batches a step."""
    folders = {run: tmp_path_factory.mktemp("alone") for run in RUNS}
    for run, folder in folders.items():
        alone(recipes[run] | {"accumulate": 4, "output": folder})
    return folders


def written(folder, settings):
    path = folder.with_suffix(".yaml")
    path.write_text(yaml.safe_dump(settings | {"output": str(folder)}))
    return path


def assert_same_run(folder, reference, tolerance=1e-3):
    assert logged(folder, "loss") == pytest.approx(logged(reference, "loss"), rel=tolerance)
    weights, expected = (load_file(each / "model.safetensors") for each in (folder, reference))
    assert weights.keys() == expected.keys()
    differences = torch.cat([(weights[key] - expected[key]).flatten() for key in weights])
    assert differences.abs().mean() < tolerance / 100


@pytest.mark.parametrize("options", STRATEGIES)
def test_two_processes_match_one(options, recipes, references, tmp_path):
    folders = {run: tmp_path / "-".join(run) for run in RUNS}
    launch(options, *(written(folders[run], recipes[run] | {"accumulate": 2}) for run in RUNS))
    for run in RUNS:
        assert_same_run(folders[run], references[run])
        found, expected = (
            json.loads((each[run] / "training.json").read_text()) for each in (folders, references)
        )
        assert found["data"] == expected["data"]
        assert found["dev"] == expected["dev"] != {}


@needs_deepspeed
@pytest.mark.parametrize("stage", [2, 3])
def test_offload_bf16_and_checkpointing_stay_close(stage, recipes, references, tmp_path):
    options = zero(stage, "--mixed_precision", "bf16", "--offload_optimizer_device", "cpu")
    options += ["--offload_param_device", "cpu"] * (stage == 3)
    changes = {"accumulate": 2, "gradient_checkpointing": True, "dev": []}
    runs = [run for run in RUNS if "multi-task" in run]
    launch(options, *(written(tmp_path / run[0], recipes[run] | changes) for run in runs))
    for run in runs:
        assert_same_run(tmp_path / run[0], references[run], tolerance=0.05)


@pytest.mark.parametrize("options", [STRATEGIES[0], *STRATEGIES[2:]])
def test_a_run_killed_while_saving_goes_on_with_more_processes_and_fewer(
    options, recipes, references, tmp_path, monkeypatch
):
    run, folder = (
        ("pointer", "pretraining") if options == DDP else ("text", "multi-task"),
        tmp_path / "run",
    )
    settings = recipes[run] | {"checkpoint_steps": 2, "resume": True}
    with monkeypatch.context() as patches, pytest.raises(KeyboardInterrupt):
        patches.setattr("deepstruct.training.loop._Training._batches", _until_step(3))
        alone(settings | {"accumulate": 4, "output": folder})

    # Two processes take steps 3 to 5, and die when half of the state of step 5 is written.
    recipe = written(folder, settings | {"checkpoint_steps": 1})
    shards = len([*folder.glob("resume/step-2/*.safetensors")])
    killed = launch(options, f"_write_shard:{2 * shards + shards // 2 + 1}", recipe, check=False)
    assert killed.returncode != 0
    assert {each.name for each in (folder / "resume").iterdir()} == {".partial", "step-4"}

    assert alone(settings | {"output": folder}).finished
    assert_same_run(folder, references[run])
    assert not (folder / "resume").exists()


def _until_step(last):
    from deepstruct.training.loop import _Training

    batches = _Training._batches

    def limited(training, step):
        if step > last:
            raise KeyboardInterrupt
        return batches(training, step)

    return limited


def test_the_script_with_lanes_that_cannot_be_dealt_evenly(tiny, tmp_path, monkeypatch):
    settings = tiny(accumulate=3, checkpoint_steps=2).model_dump(mode="json")
    train(Recipe(**settings | {"output": tmp_path / "whole"}))
    with monkeypatch.context() as patches, pytest.raises(KeyboardInterrupt):
        patches.setattr("deepstruct.training.loop._Training._batches", _until_step(2))
        train(Recipe(**settings))
    launch(DDP, written(tmp_path / "run", settings), "resume=true", script="pretrain.py")
    assert_same_run(tmp_path / "run", tmp_path / "whole")
