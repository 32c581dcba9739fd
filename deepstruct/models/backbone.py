"""Loading a Hugging Face model: from safetensors only, and never running a checkpoint's code.

transformers takes seconds to import and a prepared model needs none of it, so functions import it.
"""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import huggingface_hub as hub
import torch
from safetensors import SafetensorError

from deepstruct.core import InputError
from deepstruct.formats.files import Settings

if TYPE_CHECKING:
    from transformers import PreTrainedModel, PreTrainedTokenizerBase

_OPTIONS = {"trust_remote_code": False, "dtype": torch.float32}
BACKBONE_FILES = [
    "config.json",
    "model*.safetensors*",
    "tokenizer*",
    "special_tokens_map.json",
    "vocab.*",
    "merges.txt",
    "s*piece*.model",
]


class Backbone(Settings):
    """Where a pretrained model comes from. With `sha256`, exactly those files, or nothing."""

    name: str
    revision: str | None = None
    sha256: dict[str, str] = {}

    def fetch(self) -> Path:
        if self.revision and self.sha256:
            # File by file, since a pinned file that is in the cache then needs no network.
            with _asking_the_hub(self.name):
                paths = [
                    hub.hf_hub_download(self.name, f, revision=self.revision) for f in self.sha256
                ]
            folder = Path(paths[0]).parent
        else:
            folder = fetch_folder(self.name, BACKBONE_FILES)
        for name, expected in self.sha256.items():
            if sha256_of(folder / name) != expected:
                raise InputError(
                    f"{folder / name} is not the file that this model was trained on; "
                    "delete it to download it again"
                )
        return folder

    def pinned(self) -> "Backbone":
        """This backbone as it is now, so that a later change to it is noticed."""
        folder = self.fetch()
        files = sorted(path for pattern in BACKBONE_FILES for path in folder.glob(pattern))
        hashes = self.sha256 or {path.name: sha256_of(path) for path in files}
        if Path(self.name).is_dir():
            return Backbone(name=str(folder.resolve()), sha256=hashes)
        return Backbone(name=self.name, revision=folder.name, sha256=hashes)


def fetch_folder(name: str, patterns: list[str]) -> Path:
    """A local folder as it is, or else the hub cache's copy of a model's files."""
    if Path(name).is_dir():
        return Path(name)
    with _asking_the_hub(name):
        return Path(hub.snapshot_download(name, allow_patterns=patterns))


@contextmanager
def _asking_the_hub(name: str) -> Iterator[None]:
    from huggingface_hub.errors import HFValidationError

    try:
        yield
    except (OSError, HFValidationError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise InputError(f"'{name}' is no folder, and the hub did not give it: {cause}") from None


def load_encoder(
    folder: Path, pretrained: bool
) -> "tuple[PreTrainedModel, PreTrainedTokenizerBase]":
    """The encoder and tokenizer in a folder; unless `pretrained`, its weights are left random."""
    from transformers import MODEL_FOR_TEXT_ENCODING_MAPPING, AutoModel, AutoModelForTextEncoding

    with _loading(folder, "encoder") as (config, tokenizer):
        encoder_only = type(config) in MODEL_FOR_TEXT_ENCODING_MAPPING
        auto: Any = AutoModelForTextEncoding if encoder_only else AutoModel
        if pretrained:
            model = auto.from_pretrained(folder, config=config, use_safetensors=True, **_OPTIONS)
        else:
            model = auto.from_config(config, **_OPTIONS)
    encoder = model.get_encoder() if config.is_encoder_decoder and not encoder_only else model
    if getattr(encoder, "pooler", None) is not None:
        encoder.pooler = None  # unused, and distributed training waits for every gradient
    return encoder, tokenizer


def load_language_model(folder: Path) -> "tuple[PreTrainedModel, PreTrainedTokenizerBase]":
    from transformers import (
        MODEL_FOR_MASKED_LM_MAPPING,
        AutoModelForCausalLM,
        AutoModelForSeq2SeqLM,
    )

    with _loading(folder, "language model") as (config, tokenizer):
        if type(config) in MODEL_FOR_MASKED_LM_MAPPING and not config.is_encoder_decoder:
            raise ValueError(f"{config.model_type} is an encoder, and cannot write text")
        auto: Any = AutoModelForSeq2SeqLM if config.is_encoder_decoder else AutoModelForCausalLM
        model = auto.from_pretrained(folder, config=config, use_safetensors=True, **_OPTIONS)
    # T5's configuration always claims that they are tied. Flan's are not, and tying ruins it.
    head, embeddings = model.get_output_embeddings(), model.get_input_embeddings()
    model.config.tie_word_embeddings = head.weight is embeddings.weight
    return model, tokenizer


def save_language_model(
    model: "PreTrainedModel", tokenizer: "PreTrainedTokenizerBase", folder: Path
) -> None:
    with _quietly():
        model.save_pretrained(folder)
        tokenizer.save_pretrained(folder)


@contextmanager
def _loading(folder: Path, kind: str) -> Iterator[tuple[Any, "PreTrainedTokenizerBase"]]:
    """The configuration and the tokenizer; a failure inside is the folder's fault."""
    from transformers import AutoConfig, AutoTokenizer

    try:
        with _quietly():
            config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
            if getattr(config, "dense_act_fn", None) == "gelu_new":
                config.dense_act_fn = "gelu_pytorch_tanh"  # the same function, in one kernel
            yield config, AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    except (OSError, ValueError, SafetensorError) as error:
        raise InputError(f"{folder}: cannot load the {kind}: {error}") from None


@contextmanager
def _quietly() -> Iterator[None]:
    """Hide the bar and the table of unused weights that loading half a model brings."""
    from transformers.utils import logging

    verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if bars:
            logging.enable_progress_bar()


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
