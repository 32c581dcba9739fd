"""Training against the machine's matrix products: python benchmarks/training.py [RECIPE ...]

The work counted is that of the matrix products, forward and backward, less the share of padding.
The time is that of whole steps, with the preparation of their batches and the optimiser.
"""

import sys
from itertools import islice

import torch
from measuring import row, seconds
from torch.utils.flop_counter import FlopCounterMode

from deepstruct.models.prompts import Size
from deepstruct.training.engine import Batch, Engine, connect
from deepstruct.training.lanes import Lane
from deepstruct.training.mixture import Mixture
from deepstruct.training.optimisation import starting_model
from deepstruct.training.recipe import load_recipe

STEPS, SIDE = 16, 2048


def measure(name: str, peak: float) -> None:
    recipe = load_recipe("finetune", name, ["dev=null"])
    mixture = Mixture(recipe)
    model = starting_model(recipe, mixture.tagsets)
    for feed in mixture.feeds:
        model.add_roles(feed.converter.grammar.roles)
    engine, lane = Engine(model, recipe, 1, 1), Lane(mixture, model, 0, 1)
    drawn: list = []
    preparing = seconds(lambda: drawn.extend(islice(lane, 200)), 1) * STEPS / 200
    filled = sum(example.size.tokens for batch in drawn for example in batch)
    padded = 0
    for batch in drawn:
        rows, read, written = zip(*(example.size for example in batch), strict=True)
        padded += Size(sum(rows), max(read), max(written)).tokens

    def steps() -> None:
        for batch in drawn[:STEPS]:
            engine.step([Batch(batch, 0)], 0.1)

    with FlopCounterMode(display=False) as counter:
        steps()
    rate = counter.get_total_flops() * filled / padded / (seconds(steps, 1) + preparing)
    row(name, f"{rate / 1e9:.0f}", f"{rate / peak:.0%}", f"{1 - filled / padded:.1%}")


def main(*recipes: str) -> None:
    connect()
    matrix = torch.randn(SIDE, SIDE)
    peak = 2 * SIDE**3 / seconds(lambda: matrix @ matrix, 9)
    print(f"{torch.get_num_threads()} threads multiply at {peak / 1e9:.0f} GFLOP/s")
    row("Recipe", "GFLOP/s", "Of that rate", "Padding")
    for name in recipes or ("conll04", "ewt"):
        measure(name, peak)


if __name__ == "__main__":
    main(*sys.argv[1:])
