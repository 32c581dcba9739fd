"""A checkpoint is a folder: `deepstruct.json`, which is versioned, and `model.safetensors`.

A full one also holds its encoder's configuration and tokenizer, and needs nothing else. A compact
one holds int8 differences from its backbone, which is fetched and checked by hash. One in the text
notation is an ordinary Hugging Face folder, with `deepstruct.json` added.
"""

import shutil
import typing
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor

from deepstruct.core.errors import InputError, located
from deepstruct.formats.files import Settings, read_json, replacing, validate
from deepstruct.models.backbone import (
    BACKBONE_FILES,
    fetch_folder,
    load_encoder,
    load_language_model,
    save_language_model,
)
from deepstruct.models.base import Model, ModelConfig
from deepstruct.models.pointer import Pointer, PointerConfig
from deepstruct.models.text import TextModel
from deepstruct.models.trainable import PointerModel

FORMAT_VERSION = 1
CONFIG_FILE, WEIGHTS_FILE, ENCODER_FOLDER = "deepstruct.json", "model.safetensors", "encoder"
BUNDLED = "bundled"
_BUNDLED_FOLDER = Path(__file__).parents[1] / "bundled"
_SCALE = ".scale"
_FILES = [CONFIG_FILE, "generation_config.json", *BACKBONE_FILES, f"{ENCODER_FOLDER}/*"]


class _Manifest(Settings):
    format_version: int
    notation: typing.Literal["pointer"] = "pointer"
    weights: typing.Literal["full", "int8 differences"]
    model: PointerConfig


class _TextManifest(Settings):
    format_version: int
    notation: typing.Literal["text"] = "text"
    model: ModelConfig


def find_checkpoint(name: str | Path) -> Path:
    return _BUNDLED_FOLDER if name == BUNDLED else fetch_folder(str(name), _FILES)


def checkpoint_files(folder: Path) -> list[Path]:
    return sorted({path for pattern in _FILES for path in folder.glob(pattern)})


def load_model(name: str | Path = BUNDLED) -> Model:
    """The bundled model, a folder or a hub name, in fp32 on the CPU."""
    folder = find_checkpoint(name)
    manifest = read_manifest(folder)
    if isinstance(manifest, _TextManifest):
        return TextModel(manifest.model, *load_language_model(folder)).eval()
    compact = manifest.weights != "full"
    source = manifest.model.backbone.fetch() if compact else folder / ENCODER_FOLDER
    model = PointerModel(manifest.model, *load_encoder(source, pretrained=compact))
    load_weights(model, folder, compact)
    return model.eval()


@torch.no_grad()
def load_weights(model: Pointer, folder: Path, compact: bool = False) -> None:
    try:
        stored = load_file(folder / WEIGHTS_FILE)
    except (OSError, SafetensorError) as error:
        raise InputError(f"{folder / WEIGHTS_FILE}: {error}") from None
    for key, weight in _weights(model).items():
        relative = compact and key.startswith("encoder.")
        if key not in stored and relative:
            continue
        if key not in stored or stored[key].shape != weight.shape:
            raise InputError(f"{folder / WEIGHTS_FILE}: '{key}' does not fit {CONFIG_FILE}")
        value = stored[key] * stored.get(key + _SCALE, 1.0)
        weight.copy_(weight + value if relative else value)


def save_model(model: Model, folder: Path) -> None:
    if isinstance(model, TextModel):
        save_language_model(model.lm, model.tokenizer, folder)
        _write_manifest(folder, _TextManifest(format_version=FORMAT_VERSION, model=model.config))
        return
    assert isinstance(model, PointerModel)
    model.encoder.config.save_pretrained(folder / ENCODER_FOLDER)
    model.tokenizer.save_pretrained(folder / ENCODER_FOLDER)
    manifest = _Manifest(format_version=FORMAT_VERSION, weights="full", model=model.config)
    _write(folder, manifest, _weights(model))


def save_compact(model: Model, folder: Path) -> None:
    """Store what training changed, with each matrix as int8 and a scale for each of its rows."""
    if not isinstance(model, PointerModel):
        raise InputError(
            "a model that writes text stays an ordinary checkpoint, and is not compressed"
        )
    backbone, _ = load_encoder(model.config.backbone.fetch(), pretrained=True)
    original = {f"encoder.{key}": weight for key, weight in backbone.state_dict().items()}
    tensors = {}
    for key, weight in _weights(model).items():
        change = weight.cpu() - original.get(key, 0)
        if key in original and not change.any():
            continue
        if change.dim() == 2:
            scale = change.abs().amax(dim=1, keepdim=True).clamp(min=1e-12) / 127
            tensors[key], tensors[key + _SCALE] = (change / scale).round().to(torch.int8), scale
        else:
            tensors[key] = change
    manifest = _Manifest(
        format_version=FORMAT_VERSION, weights="int8 differences", model=model.config
    )
    _write(folder, manifest, tensors)


def _weights(model: Pointer) -> dict[str, Tensor]:
    """Everything that is stored; a weight that is shared comes once, under its first name."""
    by_identity: dict[int, tuple[str, Tensor]] = {}
    for key, weight in model.state_dict(keep_vars=True).items():
        by_identity.setdefault(id(weight), (key, weight.detach()))
    return dict(by_identity.values())


def _write(folder: Path, manifest: _Manifest, tensors: dict[str, Tensor]) -> None:
    with replacing(folder / WEIGHTS_FILE) as scratch:
        save_file({key: tensor.contiguous() for key, tensor in tensors.items()}, scratch)
    _write_manifest(folder, manifest)


def _write_manifest(folder: Path, manifest: Settings) -> None:
    with replacing(folder / CONFIG_FILE) as scratch:
        scratch.write_text(manifest.model_dump_json(indent=2) + "\n", encoding="utf-8")
    for weights in folder.glob("*.safetensors"):
        shutil.copymode(folder / CONFIG_FILE, weights)  # safetensors ignores the umask


def read_manifest(folder: Path) -> _Manifest | _TextManifest:
    path = folder / CONFIG_FILE
    if not path.is_file():
        raise InputError(f"{folder} is not a deepstruct checkpoint: it has no {CONFIG_FILE}")
    content = read_json(path)
    with located(path):
        if isinstance(content, dict) and content.get("format_version") != FORMAT_VERSION:
            raise InputError(
                f"format version {content.get('format_version')}, but this release reads "
                f"{FORMAT_VERSION}; upgrade deepstruct"
            )
        if isinstance(content, dict) and content.get("notation") == TextModel.notation:
            return validate(_TextManifest, content)
        return validate(_Manifest, content)
