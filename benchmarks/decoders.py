"""Compares the tree decoders: python benchmarks/decoders.py MODEL [CARD] [SPLIT]

Then it times one sentence of 1,200 words, alone and among short ones.
"""

import sys
import time
from collections.abc import Sequence

from deepstruct import Document, Extractor, Schema
from deepstruct.core.words import sentences_of, words_of
from deepstruct.formats.tokens import Tokens
from deepstruct.training.corpus import Corpus

LONG, SHORT_SENTENCES = 1200, 300


def main(model: str, card: str = "ewt", split: str = "dev") -> None:
    corpus, extractor = Corpus(card, task="dep"), Extractor.from_pretrained(model, precision="fp32")
    gold = corpus.read(split)
    forms = [
        word.text for each in gold for tokens in sentences_of(each) for word in words_of(tokens)
    ]
    long, short = Tokens(forms[:LONG]).document(), gold[:SHORT_SENTENCES]

    def parse(documents: Sequence[Document], decoder: str | None) -> tuple[list[Document], float]:
        start = time.perf_counter()
        parsed = list(extractor.pipe(documents, task="dep", decoder=decoder))
        return parsed, time.perf_counter() - start

    print(f"decoder     UAS    LAS  headless F1  words/s  {LONG} words, s")
    for decoder in corpus.converter.decoders:
        parse(gold[:20], decoder)  # compiles it
        parsed, seconds = parse(gold, decoder)
        scores = corpus.converter.score(gold, parsed, Schema()).figures
        print(
            f"{decoder:9} {scores['uas']:.2f}  {scores['las']:.2f}  {scores['headless']:11.2f}"
            f"  {len(forms) / seconds:7.0f}  {parse([long], decoder)[1]:13.1f}",
            flush=True,
        )
    middle = SHORT_SENTENCES // 2
    apart = parse(short, None)[1] + parse([long], None)[1]
    together = parse([*short[:middle], long, *short[middle:]], None)[1]
    print(
        f"{len(short)} sentences and the long one: {apart:.1f} s apart, {together:.1f} s together"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
