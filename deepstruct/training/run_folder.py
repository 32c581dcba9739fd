"""A run's folder: its model, its record, and the state that it can be resumed from.

Whatever is written appears whole or not at all, and what it replaces stays until then.
"""

import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import yaml
from accelerate import PartialState
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor

from deepstruct.core.errors import InputError, located
from deepstruct.formats.files import Settings, flushed, read_json, read_yaml, replacing, validate
from deepstruct.models import Model, save_model
from deepstruct.models.checkpoint import CONFIG_FILE
from deepstruct.training.census import Census
from deepstruct.training.lanes import LaneState
from deepstruct.training.optimisation import adapters_merged
from deepstruct.training.recipe import Recipe

STATE_VERSION = 1
_RECIPE, _OUTCOME, _STATE = "recipe.yaml", "training.json", "state.json"
_SHARD_BYTES = 2**31
# These say how a run is carried out, and not what it learns.
_NOT_STORED = {"output", "overwrite", "resume"}
_FREE_TO_CHANGE = _NOT_STORED | {
    "accumulate",
    "checkpoint_steps",
    "gradient_checkpointing",
    "next_step",
}


class Outcome(Settings):
    """What a run did; also written to its folder as `training.json`."""

    data: list[Census] = []
    steps: int = 0
    seconds: int = 0
    saved_step: int = 0
    dev_score: float | None = None
    dev: dict[str, dict[str, float]] = {}
    dev_before: dict[str, dict[str, float]] = {}
    """Of the model that it started from, where that was asked for."""
    finished: bool = False


class RunState(Settings):
    format_version: int = STATE_VERSION
    planned_steps: int
    checks_without_gain: int = 0
    outcome: Outcome
    lanes: list[LaneState]


class RunFolder:
    def __init__(self, recipe: Recipe, processes: PartialState) -> None:
        if recipe.output is None:
            raise InputError("the recipe needs an 'output' folder")
        self.path, self._recipe, self._processes = recipe.output, recipe, processes
        self._states, self.candidate = self.path / "resume", self.path / ".candidate"
        if self.path.is_file():
            raise InputError(f"{self.path} is a file; the output must be a folder")
        if recipe.resume and (self.path / _RECIPE).exists():
            self._check_same_recipe()
        elif (
            not recipe.overwrite and self.path.exists() and any(map(_is_whole, self.path.iterdir()))
        ):
            advice = "overwrite=true" if recipe.resume else "resume=true or overwrite=true"
            raise InputError(f"{self.path} is not empty; choose another output, or add {advice}")

    def _check_same_recipe(self) -> None:
        with located(self.path / _RECIPE):
            stored = validate(Recipe, read_yaml(self.path / _RECIPE))
        for key in Recipe.model_fields.keys() - _FREE_TO_CHANGE:
            if getattr(stored, key) != getattr(self._recipe, key):
                raise InputError(
                    f"cannot resume {self.path} with another '{key}'; its settings are in "
                    f"{self.path / _RECIPE}"
                )

    def finished(self) -> Outcome | None:
        """The outcome, if this is to be resumed and has nothing left to do."""
        if not (self._recipe.resume and (self.path / _OUTCOME).exists()):
            return None
        content = read_json(self.path / _OUTCOME)
        if "finished" not in content:
            raise InputError(f"{self.path} has no state to resume from")
        return validate(Outcome, content) if content["finished"] else None

    def open(self) -> None:
        self._processes.wait_for_everyone()  # each process must have looked at the folder
        if self._processes.is_main_process:
            if self._recipe.overwrite:
                shutil.rmtree(self._states, ignore_errors=True)
                (self.path / _OUTCOME).unlink(missing_ok=True)
            settings = self._recipe.model_dump(mode="json", exclude=_NOT_STORED)
            _write(self.path / _RECIPE, yaml.safe_dump(settings, sort_keys=False))

    def record(self, outcome: Outcome) -> None:
        if self._processes.is_main_process:
            _write(self.path / _OUTCOME, outcome.model_dump_json(indent=2) + "\n")
            if outcome.finished:
                shutil.rmtree(self._states, ignore_errors=True)

    @contextmanager
    def proposing(self, model: Model) -> Iterator[None]:
        """While inside, the main process's model is a checkpoint at `candidate`."""
        with self._scratch(self.candidate):
            if self._processes.is_main_process:
                with adapters_merged(model):
                    save_model(model, self.candidate)
            self._processes.wait_for_everyone()
            yield

    def accept(self) -> None:
        """Make the candidate the run's model. The file that makes it loadable comes last."""
        self._processes.wait_for_everyone()
        if self._processes.is_main_process:
            files = [flushed(each) for each in self.candidate.rglob("*") if each.is_file()]
            for file in sorted(files, key=lambda file: file.name == CONFIG_FILE):
                target = self.path / file.relative_to(self.candidate)
                target.parent.mkdir(exist_ok=True)
                file.replace(target)

    def save_state(self, state: RunState, tensors: Iterable[tuple[str, Tensor]]) -> None:
        """Whole tensors, so that any number of processes can load them. All share the writing."""
        processes, earlier = self._processes, self._saved_states()
        with self._scratch(self._states / ".partial") as scratch:
            shard: dict[str, Tensor] = {}
            number = held = 0
            for key, tensor in tensors:
                if number % processes.num_processes == processes.process_index:
                    shard[key] = tensor.cpu().contiguous()
                if (held := held + tensor.nbytes) >= _SHARD_BYTES:
                    _write_shard(shard, scratch, number)
                    shard, number, held = {}, number + 1, 0
            _write_shard(shard, scratch, number)
            processes.wait_for_everyone()
            if processes.is_main_process:
                _write(scratch / _STATE, state.model_dump_json())
                scratch.rename(self._states / f"step-{state.outcome.steps}")
                flushed(self._states)
                for folder in earlier:
                    shutil.rmtree(folder)

    def load_state(self) -> tuple[RunState, Callable[[str], Tensor]] | None:
        """The latest state if this is to be resumed, and a way to read its tensors by name."""
        if not (self._recipe.resume and (folders := self._saved_states())):
            return None
        folder = folders[-1]
        content = read_json(folder / _STATE)
        with located(folder):
            if content.get("format_version") != STATE_VERSION:
                raise InputError("this state is of a later format; upgrade deepstruct")
            try:
                shards = [safe_open(file, "pt") for file in folder.glob("*.safetensors")]
            except SafetensorError as error:
                raise InputError(str(error)) from None
            state = validate(RunState, content)
        holders = {key: shard for shard in shards for key in shard.keys()}  # noqa: SIM118

        def stored(key: str) -> Tensor:
            if key not in holders:
                raise InputError(f"{folder} has no '{key}'")
            tensor: Tensor = holders[key].get_tensor(key)
            return tensor

        return state, stored

    def _saved_states(self) -> list[Path]:
        return sorted(self._states.glob("step-*"), key=lambda folder: int(folder.name[5:]))

    @contextmanager
    def _scratch(self, folder: Path) -> Iterator[Path]:
        """An empty folder for all processes, which is gone afterwards whatever happens."""
        if self._processes.is_main_process:
            shutil.rmtree(folder, ignore_errors=True)  # a killed run may have left it
            folder.mkdir(parents=True)
        self._processes.wait_for_everyone()
        try:
            yield folder
            self._processes.wait_for_everyone()
        except (OSError, SafetensorError) as error:
            raise InputError(
                f"cannot write to {self.path}: {error}. What was saved before is intact; make "
                "room, and add resume=true"
            ) from None
        finally:
            if self._processes.is_main_process:
                shutil.rmtree(folder, ignore_errors=True)


def _is_whole(path: Path) -> bool:
    return not path.name.startswith(".partial")


def _write_shard(tensors: dict[str, Tensor], folder: Path, number: int) -> None:
    if tensors:
        save_file(tensors, path := folder / f"tensors-{number}.safetensors")
        flushed(path)


def _write(path: Path, text: str) -> None:
    with replacing(path, durable=True) as scratch:
        scratch.write_text(text, encoding="utf-8")
