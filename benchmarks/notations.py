"""A model on test sets, and if it writes text, without its grammar too:

python benchmarks/notations.py MODEL CARD[:TASK[:SENTENCES]] ...
"""

import sys

from measuring import row

from deepstruct import Extractor
from deepstruct.core.document import MALFORMED
from deepstruct.models import TextModel
from deepstruct.training.corpus import Corpus


def score(extractor: Extractor, card: str, task: str = "", sentences: str = "") -> list[str]:
    corpus = Corpus(card, task=task or None)
    gold = corpus.read("test", int(sentences) if sentences else None)
    schema = corpus.schema(gold)
    found = [*extractor.pipe(gold, task=corpus.converter.name, schema=schema or None)]
    report = corpus.converter.score(gold, found, schema)
    malformed = sum(len(each.extra.get(MALFORMED, ())) for each in found)
    written = malformed + sum(len(each.triples) for each in found)
    shown = [*report.headline, *{"las", "lenient"} & {*report.tallies} - {*report.headline}]
    headline = ", ".join(f"{key} {report.tallies[key].total.f1:.1f}" for key in shown)
    return [headline, f"{malformed} malformed of {written}"]


def main(name: str, *datasets: str) -> None:
    extractors = [Extractor.from_pretrained(name)]
    if isinstance(model := extractors[0].model, TextModel):
        extractors.append(Extractor(model, constrained=False))
    for dataset in datasets:
        for extractor in extractors:
            row(dataset, *score(extractor, *dataset.split(":")))


if __name__ == "__main__":
    main(*sys.argv[1:])
