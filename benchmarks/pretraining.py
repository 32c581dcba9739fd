"""What pretraining and a larger backbone are each worth on CoNLL04 dev, by training sentences.

python benchmarks/pretraining.py [START ...]    # all three by default; finished runs are kept
"""

import sys
from pathlib import Path
from statistics import fmean

from matplotlib.figure import Figure

from deepstruct.training.loop import train
from deepstruct.training.recipe import load_recipe

STARTS = {
    "pretrained": ("model=bundled", "small, pretrained (bundled)"),
    "small": ("backbone=google/flan-t5-small", "small, not pretrained"),
    "base": ("backbone=google/flan-t5-base", "base, not pretrained"),
}
STEPS = {50: 160, 200: 300, 922: 900}  # by sentences, of which 922 is all
MEASURES = {"entity_f1": "Entity F1", "relation_f1": "Relation F1, strict"}
PLOT = Path(__file__).parents[1] / "docs" / "pretraining.svg"


def seeds(start: str, sentences: int) -> range:
    return range(1 if start == "base" or sentences == max(STEPS) else 3)


def run(start: str, sentences: int, seed: int) -> dict[str, float]:
    """The scores after the last step, so that dev chooses nothing."""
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
    return outcome.dev["conll04"] | {"minutes": outcome.seconds / 60}


def main(starts: list[str]) -> None:
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    panels = dict(zip(MEASURES, figure.subplots(1, len(MEASURES)), strict=True))
    for start in starts:
        runs = [[run(start, size, seed) for seed in seeds(start, size)] for size in STEPS]
        for key in (*MEASURES, "minutes"):
            scores = [[each[key] for each in alike] for alike in runs]
            cells = (f"{fmean(each):.1f} ({min(each):.1f} to {max(each):.1f})" for each in scores)
            print(start, key, *cells, sep=" | ")
            if key in panels:
                panels[key].plot([*STEPS], [*map(fmean, scores)], "o-", label=STARTS[start][1])
                panels[key].fill_between(STEPS, [*map(min, scores)], [*map(max, scores)], alpha=0.2)
    for key, panel in panels.items():
        panel.set(title=MEASURES[key], xlabel="Training sentences", xscale="log")
        panel.set_xticks([*STEPS], [*map(str, STEPS)])
        panel.minorticks_off()
        panel.legend()
    figure.savefig(PLOT, metadata={"Date": None})


if __name__ == "__main__":
    main(sys.argv[1:] or [*STARTS])
