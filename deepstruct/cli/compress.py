from argparse import ArgumentParser, Namespace
from pathlib import Path

from deepstruct.core import InputError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("model", help="a trained model's folder")
    parser.add_argument("output", type=Path, help="a new folder")


def run(options: Namespace) -> None:
    from deepstruct.models.checkpoint import WEIGHTS_FILE, load_model, save_compact

    if (options.output / WEIGHTS_FILE).exists():
        raise InputError(f"{options.output} already holds a model; choose another folder")
    save_compact(load_model(options.model), options.output)
