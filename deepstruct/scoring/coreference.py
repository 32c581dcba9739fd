"""MUC, B³ and entity-based CEAF, as the CoNLL-2012 reference scorer has them. Singletons count."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from deepstruct.core import Document, Span
from deepstruct.core.coreference import MENTION, chains
from deepstruct.scoring.report import Counts, Report, Tally, paired

Chains = Sequence[Sequence[Span]]


def score_coreference(gold: Iterable[Document], predicted: Iterable[Document]) -> Report:
    muc, cubed, ceaf, mentions = Tally(), Tally(), Tally(), Tally()
    for expected, found in paired(gold, predicted):
        key, response = chains(expected.triples), chains(found.triples)
        mentions.add(*({(MENTION, s) for chain in side for s in chain} for side in (key, response)))
        owners = {span: at for at, chain in enumerate(response) for span in chain}
        # By a chain of either side, the mentions that they have in common.
        common = Counter(
            (at, owners[s]) for at, chain in enumerate(key) for s in chain if s in owners
        )
        links = sum(count - 1 for count in common.values())
        sizes = sum(map(len, response)), sum(map(len, key))
        _add(muc.total, links, links, sizes[0] - len(response), sizes[1] - len(key))
        precise = sum(count**2 / len(response[at]) for (_, at), count in common.items())
        recalled = sum(count**2 / len(key[at]) for (at, _), count in common.items())
        _add(cubed.total, precise, recalled, *sizes)
        aligned = _best_alignment(key, response, common)
        _add(ceaf.total, aligned, aligned, len(response), len(key))
    tallies = {"muc": muc, "b_cubed": cubed, "ceaf": ceaf}
    mean = fmean(tally.total.f1 for tally in tallies.values())
    return Report(tallies | {"mention": mentions}, (*tallies,), {"conll_f1": mean})


def _add(counts: Counts, correct: float, recalled: float, predicted: int, gold: int) -> None:
    counts.correct += correct
    counts.recalled = (counts.recalled or 0) + recalled
    counts.predicted += predicted
    counts.gold += gold


def _best_alignment(key: Chains, response: Chains, common: Counter[tuple[int, int]]) -> float:
    import numpy as np  # both are slow to import
    from scipy.optimize import linear_sum_assignment

    likeness = np.zeros((len(key), len(response)))
    for (one, other), count in common.items():
        likeness[one, other] = 2 * count / (len(key[one]) + len(response[other]))
    return float(likeness[linear_sum_assignment(likeness, maximize=True)].sum())
