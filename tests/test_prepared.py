"""The int8 path against torch in fp32, and its cache."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from conftest import ARCHITECTURES, SAMPLE, untrained

from deepstruct import Extractor, InputError, read_documents
from deepstruct.models import PointerModel, save_model
from deepstruct.models.batches import Rows
from deepstruct.models.prepared import PreparedModel, load_prepared

TEXTS = [document.text for document in read_documents(SAMPLE)]
LABELS = {"entities": ["person", "city", "company"], "relations": ["place of birth", "employer"]}


def triples(extractor):
    found = extractor.pipe(TEXTS, **LABELS)
    return {(at, triple) for at, document in enumerate(found) for triple in document.triples}


@torch.no_grad()
@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_any_encoder_gives_nearly_its_own_states(make_backbone, architecture, tmp_path):
    save_model(exact := untrained(make_backbone(architecture)), tmp_path)
    prepared = load_prepared(tmp_path)
    assert isinstance(prepared, PreparedModel)
    assert prepared.frame.special == exact.frame.special
    for length in (1, 2, 17, exact.config.window):
        rows = Rows([tuple(4 + at % 400 for at in range(length))], [])
        wanted, found = (model.read(rows)().states for model in (exact, prepared))
        assert ((found - wanted).norm(dim=1) / wanted.norm(dim=1)).mean() < 0.1


def test_decoding_leaves_torch_its_threads(random_checkpoint):
    extractor = Extractor(load_prepared(random_checkpoint))
    torch.set_num_threads(3)
    try:
        with extractor.model.decoding():
            assert torch.get_num_threads() == 1
            assert ThreadPoolExecutor().submit(torch.get_num_threads).result() == 3
        assert extractor("a b c d", entities=["x"]).triples
        assert torch.get_num_threads() == 3
    finally:
        torch.set_num_threads(1)


@pytest.mark.parametrize("precision", ["int8", "bf16"])
def test_the_bundled_model_finds_nearly_the_same_triples(bundled, precision):
    exact, narrow = (
        triples(Extractor.from_pretrained(device="cpu", precision=each))
        for each in ("fp32", precision)
    )
    assert len(exact & narrow) >= 0.95 * len(exact | narrow) > 50


def test_a_prepared_model_needs_no_transformers_and_reports_to_nobody(random_checkpoint, tmp_path):
    load_prepared(random_checkpoint)
    program = (
        "import sys; from deepstruct import Extractor; "
        "extractor = Extractor.from_pretrained(sys.argv[1], device='cpu'); "
        "assert extractor('a b c d', entities=['x']).triples and 'transformers' not in sys.modules"
    )
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("ORT_", "XDG_"))}
    environment["HOME"] = str(tmp_path)
    subprocess.run([sys.executable, "-c", program, random_checkpoint], env=environment, check=True)
    assert [*tmp_path.iterdir()] == []  # where ONNX Runtime would keep its device id


def test_the_cache_follows_the_weights_and_stays_small(
    random_checkpoint, backbone, cache_folder, tmp_path, monkeypatch
):
    load_prepared(random_checkpoint)
    shutil.copytree(cache_folder / "prepared", cache := tmp_path / "cache" / "prepared")
    monkeypatch.setenv("DEEPSTRUCT_CACHE", str(cache.parent))
    monkeypatch.setattr("deepstruct.models.prepared._MODELS_KEPT", 1)
    folder = shutil.copytree(random_checkpoint, tmp_path / "model")
    rows = Rows([(5, 6, 7)], [])
    before = load_prepared(folder).read(rows)().states
    changed = untrained(backbone)
    changed.encoder.encoder.final_layer_norm.weight.data *= 2
    save_model(changed, folder)
    torch.testing.assert_close(load_prepared(folder).read(rows)().states, 2 * before)

    (kept,) = cache.iterdir()
    (kept / "encoder.onnx").write_bytes(b"cut")
    with pytest.raises(InputError, match=f"{kept.name} is damaged"):
        load_prepared(folder)


@pytest.mark.parametrize("cause", ["Not a directory", "too much"])
def test_what_cannot_be_prepared_runs_in_fp32(
    random_checkpoint, tmp_path, monkeypatch, caplog, cause
):
    monkeypatch.setenv("DEEPSTRUCT_CACHE", str(cache := tmp_path / "cache"))
    if cause == "too much":
        monkeypatch.setattr("deepstruct.models.prepared._LARGEST_MEAN_ERROR", 0)
    else:
        cache.touch()
    assert isinstance(load_prepared(random_checkpoint), PointerModel)
    assert cause in caplog.text
    assert not [*tmp_path.rglob("*.onnx")]
    if cause == "too much":
        monkeypatch.setattr("deepstruct.models.prepared._prepare", None)
        caplog.clear()
        assert isinstance(load_prepared(random_checkpoint), PointerModel)
        assert cause in caplog.text


def test_an_unknown_precision_is_named(random_checkpoint):
    with pytest.raises(InputError, match="unknown precision 'fp16'"):
        Extractor.from_pretrained(random_checkpoint, precision="fp16")
