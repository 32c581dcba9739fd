"""Loading a Hugging Face encoder: from safetensors only, and never running a checkpoint's code."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download, snapshot_download
from huggingface_hub.errors import HFValidationError
from transformers import (
    MODEL_FOR_TEXT_ENCODING_MAPPING,
    AutoConfig,
    AutoModel,
    AutoModelForTextEncoding,
    AutoTokenizer,
    PreTrainedModel,
    PreTrainedTokenizerBase,
)
from transformers.utils import logging

from deepstruct.core import InputError
from deepstruct.formats.files import Settings

_BACKBONE_FILES = [
    "config.json",
    "model*.safetensors*",
    "tokenizer*",
    "special_tokens_map.json",
    "vocab.*",
    "merges.txt",
    "s*piece*.model",
]


class Backbone(Settings):
    """Where an encoder comes from. With `sha256`, exactly those files, or nothing."""

    name: str
    revision: str | None = None
    sha256: dict[str, str] = {}

    def fetch(self) -> Path:
        if self.revision and self.sha256:
            # File by file, since a pinned file that is in the cache then needs no network.
            with _asking_the_hub(self.name):
                paths = [hf_hub_download(self.name, f, revision=self.revision) for f in self.sha256]
            folder = Path(paths[0]).parent
        else:
            folder = fetch_folder(self.name, _BACKBONE_FILES)
        for name, expected in self.sha256.items():
            if _sha256(folder / name) != expected:
                raise InputError(
                    f"{folder / name} is not the file that this model was trained on; "
                    "delete it to download it again"
                )
        return folder

    def pinned(self) -> "Backbone":
        """This backbone as it is now, so that a later change to it is noticed."""
        folder = self.fetch()
        files = sorted(path for pattern in _BACKBONE_FILES for path in folder.glob(pattern))
        hashes = self.sha256 or {path.name: _sha256(path) for path in files}
        if Path(self.name).is_dir():
            return Backbone(name=str(folder.resolve()), sha256=hashes)
        return Backbone(name=self.name, revision=folder.name, sha256=hashes)


def fetch_folder(name: str, patterns: list[str]) -> Path:
    """A local folder as it is, or else the hub cache's copy of a model's files."""
    if Path(name).is_dir():
        return Path(name)
    with _asking_the_hub(name):
        return Path(snapshot_download(name, allow_patterns=patterns))


@contextmanager
def _asking_the_hub(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, HFValidationError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise InputError(f"'{name}' is no folder, and the hub did not give it: {cause}") from None


def load_encoder(folder: Path, pretrained: bool) -> tuple[PreTrainedModel, PreTrainedTokenizerBase]:
    """The encoder and tokenizer in a folder; unless `pretrained`, its weights are left random."""
    try:
        with _quietly():
            config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
            if getattr(config, "dense_act_fn", None) == "gelu_new":
                config.dense_act_fn = "gelu_pytorch_tanh"  # the same function, in one kernel
            encoder_only = type(config) in MODEL_FOR_TEXT_ENCODING_MAPPING
            auto: Any = AutoModelForTextEncoding if encoder_only else AutoModel
            options = {"trust_remote_code": False, "dtype": torch.float32}
            if pretrained:
                model = auto.from_pretrained(folder, config=config, use_safetensors=True, **options)
            else:
                model = auto.from_config(config, **options)
            tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise InputError(f"{folder}: cannot load the encoder: {error}") from None
    encoder = model.get_encoder() if config.is_encoder_decoder and not encoder_only else model
    if getattr(encoder, "pooler", None) is not None:
        encoder.pooler = None  # unused, and distributed training waits for every gradient
    return encoder, tokenizer


@contextmanager
def _quietly() -> Iterator[None]:
    """Hide the bar and the table of unused weights that loading half a model brings."""
    verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if bars:
            logging.enable_progress_bar()


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
