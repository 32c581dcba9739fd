"""The text notation under its grammar, against `generate` with none, on one checkpoint:

    python benchmarks/text_speed.py runs/text-six-tasks

`generate` gets the same prompts in batches of 32 by length, and may write as many tokens as the
longest gold output has.
"""

import sys

import torch
from measuring import row, seconds

from deepstruct import Extractor
from deepstruct.core.grammar import Scope
from deepstruct.training.corpus import Corpus

BATCH = 32


def main(name: str, card: str = "conll04") -> None:
    corpus, extractor = Corpus(card), Extractor.from_pretrained(name)
    model, converter, gold = extractor.model, corpus.converter, corpus.read("dev", 256)
    schema, words = corpus.schema(gold), sum(len(each.text.split()) for each in gold)
    examples = [
        model.example(converter.grammar(Scope(each.text, units, schema)), each)
        for each in gold
        for units in converter.scopes(each)
    ]
    prompts = sorted((example.prompt for example in examples), key=len)
    longest = max(len(example.lesson) for example in examples)

    def generate() -> None:
        for start in range(0, len(prompts), BATCH):
            inputs = model.inputs(prompts[start : start + BATCH])
            model.tokenizer.batch_decode(model.lm.generate(**inputs, max_new_tokens=longest))

    ours = seconds(lambda: [*extractor.pipe(gold, schema=schema)], 1)
    theirs = seconds(generate, 1)
    print(f"{torch.get_num_threads()} threads")
    row("Ours, words a second", "`generate`", "Ours to it")
    row(f"{words / ours:.0f}", f"{words / theirs:.0f}", f"{theirs / ours:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
