"""The one training loop, for pretraining and finetuning alike."""

import json
import logging
import math
import os
import sys
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from functools import reduce
from itertools import chain, islice
from operator import or_
from pathlib import Path
from statistics import fmean
from typing import Never

import yaml
from accelerate import Accelerator
from accelerate.utils import gather_object, set_seed
from tqdm import tqdm
from tqdm.contrib.logging import logging_redirect_tqdm

from deepstruct.core import InputError
from deepstruct.extraction import Extractor
from deepstruct.formats.schema_file import SchemaSpec
from deepstruct.models import PointerModel, save_model
from deepstruct.scoring import Report
from deepstruct.training.mixture import Census, Example, Mixture, Part
from deepstruct.training.optimisation import adapters_merged, build_optimiser, starting_model
from deepstruct.training.recipe import Recipe

_BATCHES_TO_MEASURE = 40

log = logging.getLogger(__name__)


@dataclass
class Outcome:
    """What a run did; also written to its folder as `training.json`."""

    data: list[Census]
    steps: int = 0
    seconds: int = 0
    saved_step: int = 0
    dev_score: float | None = None
    dev: dict[str, dict[str, float]] = field(default_factory=dict)


def train(recipe: Recipe) -> Outcome:
    """Run a recipe. Its output folder ends up holding the checkpoint that was best on dev."""
    return _Training(recipe).run()


class _Training:
    def __init__(self, recipe: Recipe) -> None:
        self.started = time.monotonic()
        self.recipe = recipe
        self.output = _checked_output(recipe)
        self.accelerator = Accelerator(log_with="tensorboard", project_dir=self.output)
        if self.accelerator.num_processes != int(os.environ.get("WORLD_SIZE", "1")):
            raise InputError("the processes are not connected; on CPUs set ACCELERATE_USE_CPU=1")
        if not self.accelerator.is_main_process:
            logging.getLogger("deepstruct").setLevel(logging.WARNING)
        self.mixture = Mixture(recipe)
        schemas = [part.schema for part in self.mixture.parts]
        fixed = [] if recipe.label_sampling else schemas
        self.dev = [Part.read(source, "dev", fixed) for source in recipe.dev]
        self.outcome = Outcome(self.mixture.census)

        set_seed(recipe.seed)
        self.model: PointerModel = starting_model(recipe, self.mixture.tagsets)
        for part in self.mixture.parts:
            self.model.add_roles(part.corpus.converter.grammar.roles)
        inventory = recipe.inventory.build() if recipe.inventory else reduce(or_, schemas)
        self.model.config.inventory = SchemaSpec.of(inventory)
        self.model.config.fixed_schemas = [SchemaSpec.of(schema) for schema in fixed]

    def run(self) -> Outcome:
        recipe, accelerator = self.recipe, self.accelerator
        batches, steps = self._plan()
        optimiser, schedule = build_optimiser(self.model, recipe, steps)
        network, optimiser = accelerator.prepare(self.model, optimiser)
        self._open_output()
        # A constant divisor gives every decision the same weight, in whichever batch or process.
        divisor = recipe.batch_tokens * recipe.accumulate
        checks = {
            math.ceil(steps * n / recipe.evaluations) for n in range(1, recipe.evaluations + 1)
        }
        checks_without_gain = 0

        network.train()
        with logging_redirect_tqdm(), self._progress(steps) as bar:
            for step in range(1, steps + 1):
                total = 0.0
                for examples in islice(batches, recipe.accumulate):
                    loss = network(*zip(*examples, strict=True), recipe.unmarked_weight) / divisor
                    accelerator.backward(loss)
                    total += accelerator.reduce(loss.detach(), "mean").item()
                if not math.isfinite(total):
                    raise InputError(
                        f"the loss is {total} at step {step}; lower the learning rates"
                    )
                accelerator.clip_grad_norm_(network.parameters(), recipe.clip)
                optimiser.step()
                optimiser.zero_grad()
                accelerator.log({"loss": total, "decoder_rate": schedule.get_last_lr()[1]}, step)
                schedule.step()
                bar.set_postfix(loss=f"{total:.3f}", refresh=False)
                bar.update()
                if step in checks:
                    checks_without_gain = 0 if self._check(step) else checks_without_gain + 1
                    if checks_without_gain == recipe.patience:
                        log.info(
                            f"stopping early: no gain on dev since step {self.outcome.saved_step}"
                        )
                        break
        accelerator.end_training()
        log.info(f"saved the model of step {self.outcome.saved_step} in {self.output}")
        if recipe.next_step:
            log.info(recipe.next_step.strip().replace("{output}", str(self.output)))
        return self.outcome

    def _plan(self) -> tuple[Iterator[list[Example]], int]:
        """This process's batches, and the number of optimiser steps."""
        recipe, processes = self.recipe, self.accelerator.num_processes
        stream = self.mixture.batches(self.model)
        opening = list(islice(stream, _BATCHES_TO_MEASURE))
        sentences_a_step = sum(map(len, opening)) / len(opening) * recipe.accumulate * processes
        steps = recipe.steps or math.ceil(recipe.epochs * len(self.mixture) / sentences_a_step)
        own = islice(chain(opening, stream), self.accelerator.process_index, None, processes)
        return own, steps

    def _progress(self, steps: int) -> "tqdm[Never]":
        return tqdm(
            total=steps,
            unit="step",
            smoothing=0.02,
            mininterval=0.1 if sys.stderr.isatty() else 10,  # a log file keeps every redraw
            disable=not self.accelerator.is_main_process,
        )

    def _open_output(self) -> None:
        self.accelerator.wait_for_everyone()  # each process must have found the folder free
        if self.accelerator.is_main_process:
            self.output.mkdir(parents=True, exist_ok=True)
            settings = self.recipe.model_dump(mode="json", exclude={"output", "overwrite"})
            (self.output / "recipe.yaml").write_text(yaml.safe_dump(settings, sort_keys=False))
        self.accelerator.init_trackers("logs")

    def _check(self, step: int) -> bool:
        """Score the dev sets, and save the model if it is the best so far or there are none.

        Returns whether it was saved.
        """
        outcome = self.outcome
        self.model.eval()
        reports = {}
        for number, part in enumerate(self.dev, 1):
            name = part.corpus.name
            reports[f"{name} ({number})" if name in reports else name] = self._score(part)
        self.model.train()
        for name, report in reports.items():
            self.accelerator.log({f"{name}/{key}": v for key, v in report.figures.items()}, step)
            shown = (f"{key} F1 {report.tallies[key].total.f1:.1f}" for key in report.headline)
            log.info(f"step {step}, {name}: {', '.join(shown)}")
        score = fmean(report.overall for report in reports.values()) if reports else None
        # A score of zero is no plateau: the model has yet to start.
        improved = score is None or not outcome.dev_score or score > outcome.dev_score
        outcome.steps, outcome.seconds = step, round(time.monotonic() - self.started)
        if improved:
            outcome.saved_step, outcome.dev_score = step, score
            outcome.dev = {name: report.figures for name, report in reports.items()}
        if self.accelerator.is_main_process:
            if improved:
                with adapters_merged(self.model):
                    save_model(self.model, self.output)
            (self.output / "training.json").write_text(json.dumps(asdict(outcome), indent=2) + "\n")
        return improved

    def _score(self, part: Part) -> Report:
        """Each process predicts its own stretch of the documents; all of them get the report."""
        converter = part.corpus.converter
        inputs = part.corpus.as_raw_text(part.documents) if part.raw else part.documents
        with self.accelerator.split_between_processes(inputs) as own:
            found = list(Extractor(self.model).pipe(own, task=converter.name, schema=part.schema))
        return converter.score(part.documents, gather_object(found), part.schema)


def _checked_output(recipe: Recipe) -> Path:
    output = recipe.output
    if output is None:
        raise InputError("the recipe needs an 'output' folder")
    if output.is_file():
        raise InputError(f"{output} is a file; the output must be a folder")
    if output.exists() and any(output.iterdir()) and not recipe.overwrite:
        raise InputError(f"{output} is not empty; choose another output, or add overwrite=true")
    return output
