"""One GPU against the CPU. Run these alone: CUDA_VISIBLE_DEVICES=0 pytest tests/test_gpu.py"""

import pytest
import torch
from conftest import EXAMPLES, untrained_writer
from test_distributed import (
    RUNS,
    _until_step,
    alone,
    assert_same_run,
    launch,
    needs_deepspeed,
    recipes,  # noqa: F401
    written,
)
from test_tasks import assert_valid, every_task, posed, schemas

from deepstruct import Extractor, read_documents

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU is visible")
TEXT = "Ann Lee, who works for Acme, didn't give up. She lives in Oslo and Rome."
# A GPU draws other random numbers than a CPU.
SETTINGS = {"accumulate": 2, "dropout": 0}


def assert_same_triples(found, expected):
    assert found.triples == expected.triples
    scores = [each.score for each in expected.triples]
    assert [each.score for each in found.triples] == pytest.approx(scores, abs=2e-3)


@every_task
def test_each_task_is_as_on_the_cpu_in_fp32_and_valid_in_bf16(task, random_checkpoint):
    cpu, gpu, by_default = (
        Extractor.from_pretrained(random_checkpoint, device=device, precision=precision)
        for device, precision in [("cpu", "fp32"), ("cuda", "fp32"), (None, None)]
    )
    assert by_default.model.device.type == "cuda"
    for schema in dict.fromkeys(schemas(task)):
        expected, found, narrow = (
            each(posed(task, TEXT), task=task, schema=schema) for each in (cpu, gpu, by_default)
        )
        assert_same_triples(found, expected)
        assert_valid(task, narrow, schema)


@pytest.mark.parametrize("beams", [1, 3])
@pytest.mark.parametrize("architecture", ["t5", "llama"])
def test_the_text_notation_is_as_on_the_cpu(architecture, beams, language_model):
    text, schema = next(iter(read_documents(EXAMPLES["jer"]))).text, schemas("jer")[0]
    expected, found = (
        Extractor(untrained_writer(language_model(architecture)).to(device), beams=beams)(
            text, schema=schema
        )
        for device in ("cpu", "cuda")
    )
    assert_same_triples(found, expected)


def launched(options, settings, folder):
    folders = {run: folder / "-".join(run) for run in RUNS}
    paths = (written(folders[run], settings[run] | SETTINGS) for run in RUNS)
    launch([*options, "--num_processes", "1"], *paths)
    return folders


@pytest.fixture(scope="module")
def on_the_cpu(recipes, tmp_path_factory):  # noqa: F811
    return launched(["--cpu"], recipes, tmp_path_factory.mktemp("cpu"))


@pytest.mark.parametrize(
    ("options", "tolerance"),
    [
        pytest.param([], 1e-3, id="fp32"),
        pytest.param(["--mixed_precision", "bf16"], 0.05, id="bf16"),
        *(
            pytest.param(options, tolerance, id=name, marks=needs_deepspeed)
            for name, options, tolerance in [
                ("zero2", ["--use_deepspeed", "--zero_stage", "2"], 1e-3),
                ("zero3", ["--use_deepspeed", "--zero_stage", "3"], 1e-3),
                ("offload", ["--config_file", "configs/one-gpu.yaml"], 0.05),
            ]
        ),
    ],
)
def test_training_is_as_on_the_cpu(options, tolerance, recipes, on_the_cpu, tmp_path):  # noqa: F811
    for run, folder in launched(options, recipes, tmp_path).items():
        assert_same_run(folder, on_the_cpu[run], tolerance)


@pytest.mark.parametrize("run", RUNS, ids="-".join)
def test_a_stopped_run_goes_on(run, recipes, on_the_cpu, tmp_path, monkeypatch):  # noqa: F811
    settings = recipes[run] | SETTINGS | {"output": tmp_path, "checkpoint_steps": 2, "resume": True}
    with monkeypatch.context() as patches, pytest.raises(KeyboardInterrupt):
        patches.setattr("deepstruct.training.loop._Training._batches", _until_step(3))
        alone(settings)
    alone(settings)
    assert_same_run(tmp_path, on_the_cpu[run])
