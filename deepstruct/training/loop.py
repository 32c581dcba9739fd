"""The one training loop, for pretraining and finetuning alike."""

import logging
import math
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from functools import cached_property, reduce
from itertools import islice
from operator import add, or_
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Never

from accelerate.utils import gather_object, set_seed
from torch.utils.tensorboard import SummaryWriter
from tqdm import tqdm
from tqdm.contrib.logging import logging_redirect_tqdm

from deepstruct.core import InputError, Schema
from deepstruct.extraction import Extractor
from deepstruct.formats.schema_file import SchemaSpec
from deepstruct.models import PointerModel, load_model
from deepstruct.models.base import Example
from deepstruct.models.checkpoint import BUNDLED
from deepstruct.scoring import Report
from deepstruct.training.engine import WEIGHT, Batch, Engine, connect
from deepstruct.training.evaluation import DevSet, best_decoder
from deepstruct.training.lanes import Lane
from deepstruct.training.mixture import Mixture
from deepstruct.training.optimisation import rate_factor, starting_model, trained_weights
from deepstruct.training.recipe import Recipe
from deepstruct.training.run_folder import Outcome, RunFolder, RunState

_BATCHES_TO_MEASURE = 40

log = logging.getLogger(__name__)


def train(recipe: Recipe, score_first: bool = False) -> Outcome:
    """Run a recipe. Its output folder ends up holding the checkpoint that was best on dev."""
    processes = connect()
    if not processes.is_main_process:
        logging.getLogger("deepstruct").setLevel(logging.WARNING)
    folder = RunFolder(recipe, processes)
    outcome = folder.finished() or _Training(recipe, folder).run(score_first)
    log.info(f"saved the model of step {outcome.saved_step} in {folder.path}")
    if recipe.next_step:
        log.info(recipe.next_step.strip().replace("{output}", str(folder.path)))
    return outcome


class _Training:
    def __init__(self, recipe: Recipe, folder: RunFolder) -> None:
        self.started = time.monotonic()
        self.recipe, self.folder, self.processes = recipe, folder, connect()
        self.mixture = Mixture(recipe)
        sources, sampled = self.mixture.sources, recipe.label_sampling
        fixed = [each.schema for each in sources if each.converter.own_labels or not sampled]
        self.dev = [DevSet.read(source, fixed) for source in recipe.dev]
        set_seed(recipe.seed)
        self.model = starting_model(recipe, self.mixture.tagsets)
        for feed in self.mixture.feeds:
            self.model.add_roles(feed.converter.grammar.roles)
            if feed.converter.decoders:  # what suited another treebank may not suit this one
                self.model.config.tree_decoder = None
        grammars = [feed.converter.grammar for feed in self.mixture.feeds]
        taught = {name for grammar in grammars for name in (*grammar.roles, *grammar.tagsets)}
        config = self.model.config
        config.neglected = sorted({*config.roles, *config.tagsets} - taught)
        joins = bool(sampled and sampled.joined)
        config.reads_passages = joins or any(feed.has_passages for feed in sources)
        if isinstance(self.model, PointerModel):
            labelled = any(feed.schema for feed in self.mixture.sources)
            self.model.config.labels_apart = recipe.reads_labels_apart and labelled

        rank, size = self.processes.process_index, self.processes.num_processes
        state, stored = folder.load_state() or (None, None)
        self.width = len(state.lanes) if state else recipe.accumulate * size
        """The number of lanes, and so of batches in a step."""
        self.lanes = [
            Lane(
                self.mixture, self.model, number, self.width, state.lanes[number] if state else None
            )
            for number in range(rank, self.width, size)
        ]
        self.state = state or RunState(planned_steps=self._plan(), outcome=Outcome(), lanes=[])
        self.started -= self.state.outcome.seconds
        if stored:
            for name, weight in trained_weights(self.model).items():
                weight.detach().copy_(stored(f"{name}/{WEIGHT}"))
        self.engine = Engine(self.model, recipe, self.width, size)
        if stored:
            log.info(f"resuming after step {self.state.outcome.steps}")
            self.engine.restore(stored, self.state.outcome.steps, self._opening[0])

    @cached_property
    def _opening(self) -> list[list[Example]]:
        """The first batches of the run, the same in every process."""
        return [*islice(Lane(self.mixture, self.model, 0, self.width), _BATCHES_TO_MEASURE)]

    def _plan(self) -> int:
        if self.recipe.steps:
            return self.recipe.steps
        sentences_a_step = fmean(map(len, self._opening)) * self.width
        return math.ceil(self.recipe.epochs * len(self.mixture) / sentences_a_step)

    def run(self, score_first: bool) -> Outcome:
        outcome = self.state.outcome
        if score_first and self.dev and not outcome.steps and not self.recipe.backbone:
            extractor = self._extractor(self.recipe.model or BUNDLED)
            for dev in (dev for dev in self.dev if dev.corpus.converter.name in extractor.tasks):
                outcome.dev_before[dev.corpus.name] = dev.score(extractor, self.processes).figures
        self.folder.open()
        with ExitStack() as stack:
            self.board = None
            if self.processes.is_main_process:
                # Steps that a killed run took after its last save are logged again.
                board = SummaryWriter(self.folder.path / "logs", purge_step=outcome.steps + 1)
                self.board = stack.enter_context(board)
            stack.enter_context(logging_redirect_tqdm())
            self._take_steps(stack.enter_context(self._progress()))
            self._choose_decoder()
            outcome.finished = True
            self._take_stock()
        for census, feed in zip(outcome.data, self.mixture.sources, strict=True):
            if census != feed.census:
                log.info(census)
        self.processes.wait_for_everyone()
        return outcome

    def _take_steps(self, bar: "tqdm[Never]") -> None:
        recipe, state, outcome = self.recipe, self.state, self.state.outcome
        steps, evaluations = state.planned_steps, recipe.evaluations
        checks = {math.ceil(steps * n / evaluations) for n in range(1, evaluations + 1)}
        for step in range(outcome.steps + 1, steps + 1):
            factor = rate_factor(step, steps, recipe.warmup)
            loss = self.engine.step(self._batches(step), factor)
            if not math.isfinite(loss):
                raise InputError(f"the loss is {loss} at step {step}; lower the learning rates")
            outcome.steps = step
            self._log({"loss": loss, "decoder_rate": factor * recipe.decoder_rate})
            bar.set_postfix(loss=f"{loss:.3f}", refresh=False)
            bar.update()
            if step in checks:
                state.checks_without_gain = 0 if self._check() else state.checks_without_gain + 1
                if state.checks_without_gain == recipe.patience:
                    log.info(f"stopping early: no gain on dev since step {outcome.saved_step}")
                    return
            if step < steps and step % recipe.checkpoint_steps == 0:
                self._take_stock()
                self.folder.save_state(state, self.engine.tensors())

    def _batches(self, step: int) -> list[Batch]:
        batches = [
            Batch(next(lane), Random(f"{self.recipe.seed} {step} {lane.number}").getrandbits(63))
            for lane in self.lanes
        ]
        while len(batches) < self.engine.rounds:  # lanes that were not dealt out evenly
            batches.append(Batch(self._opening[0], 0, weight=0.0))
        return batches

    def _progress(self) -> "tqdm[Never]":
        return tqdm(
            initial=self.state.outcome.steps,
            total=self.state.planned_steps,
            unit="step",
            smoothing=0.02,
            mininterval=0.1 if sys.stderr.isatty() else 10,  # a log file keeps every redraw
            disable=not self.processes.is_main_process,
        )

    def _log(self, figures: dict[str, float]) -> None:
        if self.board:
            for name, value in figures.items():
                self.board.add_scalar(name, value, self.state.outcome.steps)

    def _take_stock(self) -> None:
        """Bring the state, the record and the model's labels up to date with all the lanes."""
        own = [
            (lane.number, lane.state, [each.place for each in lane.readers]) for lane in self.lanes
        ]
        _, states, places = zip(*sorted(gather_object(own), key=lambda each: each[0]), strict=True)
        self.state.lanes, outcome = [*states], self.state.outcome
        outcome.data = []
        schemas: list[tuple[str | None, Schema]] = []  # each under its task, if that owns it
        for feed, *of_lanes in zip(self.mixture.feeds, *places, strict=True):
            if feed.converter is feed.sieve.corpus.converter:
                census = reduce(add, (place.census for place in of_lanes))
                outcome.data.append(
                    feed.census + census.model_copy(update={"complete": True})
                    if feed.held
                    else census
                )
                later = (
                    []
                    if self.recipe.label_sampling
                    else [place.later_labels.build() for place in of_lanes]
                )
                owner = feed.converter.name if feed.converter.own_labels else None
                schemas.append((owner, reduce(or_, [*later, feed.schema])))
        config = self.model.config
        unions: dict[str | None, Schema] = defaultdict(Schema)
        for owner, schema in schemas:
            unions[owner] = unions[owner] | schema if unions[owner] else schema
        config.inventory = self.recipe.inventory or SchemaSpec.of(unions[None])
        config.inventories = {task: SchemaSpec.of(each) for task, each in unions.items() if task}
        sampled = self.recipe.label_sampling
        config.fixed_schemas = [
            SchemaSpec.of(each) for task, each in schemas if task or not sampled
        ]
        outcome.seconds = round(time.monotonic() - self.started)
        self.folder.record(outcome)
        if self.board:
            self.board.flush()

    def _check(self) -> bool:
        """Score the dev sets, and keep the model if it is the best so far or there are none.

        Returns whether it was kept.
        """
        outcome = self.state.outcome
        self._take_stock()
        with self.folder.proposing(self.engine.whole_model()):
            reports = self._reports() if self.dev else {}
            score = fmean(report.overall for report in reports.values()) if reports else None
            # A score of zero is no plateau: the model has yet to start.
            improved = score is None or not outcome.dev_score or score > outcome.dev_score
            if improved:
                self.folder.accept()
                outcome.saved_step, outcome.dev_score = outcome.steps, score
                outcome.dev = {name: report.figures for name, report in reports.items()}
        self.folder.record(outcome)
        return improved

    def _reports(self) -> dict[str, Report]:
        """Of the checkpoint as it was saved, which any process can run without the others."""
        extractor = self._extractor(self.folder.candidate)
        reports = {}
        for number, dev in enumerate(self.dev, 1):
            name = (
                f"{dev.corpus.name} ({number})" if dev.corpus.name in reports else dev.corpus.name
            )
            reports[name] = report = dev.score(extractor, self.processes)
            self._log({f"{name}/{key}": value for key, value in report.figures.items()})
            shown = (f"{key} F1 {report.tallies[key].total.f1:.1f}" for key in report.headline)
            log.info(f"step {self.state.outcome.steps}, {name}: {', '.join(shown)}")
        return reports

    def _choose_decoder(self) -> None:
        if trees := [dev for dev in self.dev if dev.corpus.converter.decoders]:
            if decoder := best_decoder(trees, self._extractor(self.folder.path), self.processes):
                log.info(f"the best decoder on dev is {decoder}")
                model = load_model(self.folder.path)
                model.config.tree_decoder = decoder
                with self.folder.proposing(model):
                    self.folder.accept()

    def _extractor(self, checkpoint: str | Path) -> Extractor:
        device = self.processes.device
        # A second copy of a large model fits beside the first only if it is as narrow.
        narrow = self.engine.accelerator.mixed_precision == "bf16" and device.type != "cpu"
        precision = "bf16" if narrow else "fp32"
        return Extractor.from_pretrained(checkpoint, device=str(device), precision=precision)
