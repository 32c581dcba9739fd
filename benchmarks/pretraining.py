"""What pretraining and a larger backbone are each worth on CoNLL04 dev, by training sentences.

python benchmarks/pretraining.py [START ...]    # all three by default

It does the runs that docs/pretraining.csv lacks, adds them there, and draws docs/pretraining.svg.
"""

import sys
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from deepstruct.training.loop import train
from deepstruct.training.recipe import load_recipe

STARTS = {
    "pretrained": ("model=bundled", "small, pretrained (bundled)"),
    "small": ("backbone=google/flan-t5-small", "small, not pretrained"),
    "base": ("backbone=google/flan-t5-base", "base, not pretrained"),
}
STEPS = {50: 120, 200: 240, 922: 720}  # by sentences, of which 922 is all
MEASURES = {"entity_f1": "Entity F1", "relation_f1": "Relation F1, strict"}
TABLE = Path(__file__).parents[1] / "docs" / "pretraining.csv"
KEYS = ["start", "sentences", "seed"]


def seeds(start: str, sentences: int) -> range:
    return range(1 if start == "base" or sentences == max(STEPS) else 3)


def run(start: str, sentences: int, seed: int) -> None:
    """Adds the scores after the last step, so that dev chooses nothing."""
    recipe = load_recipe(
        "finetune",
        "conll04",
        [STARTS[start][0], f"train.0.limit={sentences}", f"steps={STEPS[sentences]}"],
        output=f"runs/pretraining/{start}-{sentences}-{seed}",
        evaluations=1,
        seed=seed,
        resume=True,
    )
    outcome = train(recipe)
    figures = [*(outcome.dev["conll04"][key] for key in MEASURES), outcome.seconds / 60]
    with TABLE.open("a") as table:
        print(start, sentences, seed, *(f"{each:.1f}" for each in figures), sep=",", file=table)


def draw(runs: pd.DataFrame) -> None:
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    for key, panel in zip(MEASURES, figure.subplots(1, len(MEASURES)), strict=True):
        for start, (_, label) in STARTS.items():
            scores = runs[runs.start == start].groupby("sentences")[key].agg(["mean", "min", "max"])
            panel.plot(scores["mean"], "o-", label=label)
            panel.fill_between(scores.index, scores["min"], scores["max"], alpha=0.2)
        panel.set(title=MEASURES[key], xlabel="Training sentences", xscale="log")
        panel.set_xticks([*STEPS], [*map(str, STEPS)])
        panel.minorticks_off()
        panel.legend()
    figure.savefig(TABLE.with_suffix(".svg"), metadata={"Date": None})


def main(starts: list[str]) -> None:
    done = pd.read_csv(TABLE, index_col=KEYS).index
    for start in starts:
        for sentences in STEPS:
            for seed in seeds(start, sentences):
                if (start, sentences, seed) not in done:
                    run(start, sentences, seed)
    runs = pd.read_csv(TABLE)
    print(runs.groupby(KEYS[:2])[[*MEASURES, "minutes"]].mean().round(1))
    draw(runs)


if __name__ == "__main__":
    main(sys.argv[1:] or [*STARTS])
