"""The pointer model as it runs on a CPU: its encoder and decoder in int8, on ONNX Runtime.

Preparing takes seconds, so the result is kept in the user's cache under the checkpoint's hash. Each
row is encoded alone on one thread, while the decoder works on the batch before.
"""

import hashlib
import logging
import os
import shutil
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController
from torch import Tensor

from deepstruct.core import InputError, Schema
from deepstruct.core.grammar import STOP, Scope, Step
from deepstruct.core.segmentation import cut_units
from deepstruct.formats.files import Settings, cache_folder
from deepstruct.models.backbone import sha256_of
from deepstruct.models.base import Model
from deepstruct.models.batches import Encoded, Rows, StepBatch, batch_steps, tensors_in
from deepstruct.models.checkpoint import (
    CONFIG_FILE,
    ENCODER_FOLDER,
    WEIGHTS_FILE,
    find_checkpoint,
    load_model,
    load_weights,
    read_manifest,
)
from deepstruct.models.decoder import History, Memory
from deepstruct.models.frame import Frame, SpecialTokens
from deepstruct.models.pointer import Pointer, PointerConfig
from deepstruct.models.prompts import Row
from deepstruct.models.trainable import PointerModel

_ENCODER, _DECODER = "encoder.onnx", "decoder.onnx"
_TOKENIZER, _FACTS, _REFUSAL = "tokenizer.json", "facts.json", "unfit-for-int8"
_SOURCES = "int8.py", "decoder.py", "batches.py"
_MODELS_KEPT = 8
_LABEL_ROWS_KEPT = 2048  # more than the largest schema takes
_TRIAL = "Born in 1951 in Tbilisi, Iago (who isn't well known) paints and sells his work online."
# Of a token's state, relative to its length. Flan-T5-small's is 0.04.
_LARGEST_MEAN_ERROR = 0.15

log = logging.getLogger(__name__)
# Otherwise ONNX Runtime makes a device id when it is imported, and reports usage to its maker.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


class _Facts(Settings):
    special: SpecialTokens
    width: int


class _Graph:
    def __init__(self, path: Path) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # it would keep a plan for every length
        self._session = onnxruntime.InferenceSession(
            path, options, providers=["CPUExecutionProvider"]
        )
        self._inputs = [each.name for each in self._session.get_inputs()]

    def __call__(self, *inputs: np.ndarray) -> list[np.ndarray]:
        outputs: list[np.ndarray] = self._session.run(
            None, dict(zip(self._inputs, inputs, strict=True))
        )
        return outputs

    def encode(self, row: Row) -> NDArray[np.float32]:
        return self(np.array(row))[0]

    def point(self, memory: Memory, steps: StepBatch, history: History) -> tuple[Tensor, History]:
        arrays = map(Tensor.numpy, tensors_in((memory, steps, history)))
        scores, present, *attended = map(torch.from_numpy, self(*arrays))
        return scores, History(present, attended)


class PreparedModel(Pointer):
    most_padding = 256  # only the decoder sees it
    batch_tokens = 1024  # the encoder idles while the last batch is decoded

    def __init__(self, config: PointerConfig, folder: Path) -> None:
        facts = _Facts.model_validate_json((folder / _FACTS).read_bytes())
        frame = Frame.restore((folder / _TOKENIZER).read_text("utf-8"), facts.special)
        super().__init__(config, frame, facts.width)
        self._encoder, self._decoder = _Graph(folder / _ENCODER), _Graph(folder / _DECODER)
        self._labels = lru_cache(_LABEL_ROWS_KEPT)(self._encoder.encode)

    def decoding(self) -> AbstractContextManager[object]:
        """Torch's threads would wait, spinning, for cores that the encoder has. The limit holds
        for the calling thread alone, which `torch.set_num_threads` does not promise."""
        limit: AbstractContextManager[object] = _openmp().limit(limits=1)
        return limit

    def point(self, memory: Memory, steps: StepBatch, history: History) -> tuple[Tensor, History]:
        return self._decoder.point(memory, steps, history)

    def read(self, rows: Rows) -> Callable[[], Encoded]:
        workers = _workers(os.getpid(), torch.get_num_threads())
        started: list[Future[NDArray[np.float32]]] = [
            *(workers.submit(self._encoder.encode, row) for row in rows.texts),
            *(workers.submit(self._labels, row) for row in rows.labels),
        ]
        starts = np.cumsum([0, *map(len, rows.texts + rows.labels)])[:-1]
        return lambda: Encoded(
            torch.from_numpy(np.concatenate([each.result() for each in started])), starts
        )


@cache
def _openmp() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="openmp")


@cache
def _workers(process: int, threads: int) -> ThreadPoolExecutor:
    """A forked process has none of its parent's threads, so each has a pool of its own."""
    return ThreadPoolExecutor(threads, "deepstruct")


def load_prepared(name: str | Path) -> Model:
    """A pointer model in int8. Any other, or one that cannot be prepared, comes in fp32."""
    checkpoint = find_checkpoint(name)
    config = read_manifest(checkpoint).model
    if not isinstance(config, PointerConfig):
        return load_model(checkpoint)
    folder = cache_folder() / "prepared" / _fingerprint(checkpoint)
    if not folder.is_dir():
        original = load_model(checkpoint)
        assert isinstance(original, PointerModel)
        log.info("preparing this model for the CPU, which is done once")
        try:
            _prepare(original, folder)
        except Exception as error:  # the exporter has many kinds, for encoders of every design
            log.warning("the model runs in fp32: %s", str(error).strip().partition("\n")[0])
            return load_model(checkpoint)
    with suppress(OSError):  # a read-only cache serves as well
        os.utime(folder)
    if (folder / _REFUSAL).exists():
        log.warning("the model runs in fp32: int8 changes this encoder's states too much")
        return load_model(checkpoint)
    try:
        model = PreparedModel(config, folder)
    except Exception as error:  # ONNX Runtime's share no narrower base
        raise InputError(f"{folder} is damaged; delete it to prepare it again: {error}") from None
    load_weights(model, checkpoint)
    return model.eval()


def _fingerprint(checkpoint: Path) -> str:
    """Of the model and of how it is prepared. Its manifest has the hashes of its backbone."""
    files = [checkpoint / CONFIG_FILE, *checkpoint.glob(WEIGHTS_FILE)]
    files += (
        *sorted(checkpoint.glob(f"{ENCODER_FOLDER}/*")),
        *map(Path(__file__).with_name, _SOURCES),
    )
    hashes = [*map(sha256_of, files), version("onnxruntime")]
    return hashlib.sha256(" ".join(hashes).encode()).hexdigest()[:32]


def _prepare(model: PointerModel, folder: Path) -> None:
    from deepstruct.models.int8 import export_decoder, export_encoder

    folder.parent.mkdir(parents=True, exist_ok=True)
    trial = tuple(model.frame.tokenizer.encode(_TRIAL).ids[: model.config.window])
    with torch.no_grad():
        exact = model.read(Rows([trial], []))().states.numpy()
        steps = _trial_steps(model)
    with TemporaryDirectory(prefix=".", dir=folder.parent) as parent:
        (scratch := Path(parent, folder.name)).mkdir()
        # At another length than the trial's, which then also shows that the length is free.
        export_encoder(model.encoder, torch.tensor(trial[:-3]), scratch / _ENCODER)
        errors = np.linalg.norm(_Graph(scratch / _ENCODER).encode(trial) - exact, axis=1)
        if (errors / np.linalg.norm(exact, axis=1)).mean() <= _LARGEST_MEAN_ERROR:
            export_decoder(model.decoder, steps, scratch / _DECODER)
            facts = _Facts(special=model.frame.special, width=exact.shape[1])
            (scratch / _FACTS).write_text(facts.model_dump_json(), "utf-8")
            (scratch / _TOKENIZER).write_text(model.frame.tokenizer.to_str(), "utf-8")
        else:  # which is kept, so that the next load does not export it again
            shutil.rmtree(scratch)
            scratch.mkdir()
            (scratch / _REFUSAL).touch()
        try:
            scratch.rename(folder)
        except OSError:
            if not folder.is_dir():  # otherwise another process was quicker
                raise
    kept = sorted(folder.parent.glob("[!.]*"), key=lambda each: each.stat().st_mtime)
    for old in kept[:-_MODELS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)


def _trial_steps(model: PointerModel) -> tuple[Memory, StepBatch, History]:
    """Inputs for the decoder in which no size is 0 or 1, as the exporter would fix such a size."""
    scope = Scope(_TRIAL, cut_units(_TRIAL), Schema(["a", "b"]))
    memory = model.encode([model.prompter(scope)] * 5)
    asked = [(at, Step("", [STOP]), time > 5) for at in range(5) for time in range(7)]
    steps = batch_steps(asked, {"": 0}, 5, model.device)
    return memory, steps, model.point(memory, steps, History.blank(memory))[1]
