"""Scores the same sentences as raw text and pre-tokenised: python benchmarks/raw_text.py [SPLIT]"""

import sys
from dataclasses import replace

from deepstruct import Document, Extractor, Span
from deepstruct.formats.tokens import Tokens, tokenise
from deepstruct.training.corpus import Corpus


def tokenised(document: Document) -> Document:
    """The document with a space between all its words, and its gold moved to match."""
    words, token_range = tokenise(document)
    tokens = Tokens([document.text[start:end] for start, end in words])

    def move(span: Span) -> Span:
        return tokens.span(*token_range(span))

    return replace(tokens.document(), triples=[each.map_spans(move) for each in document.triples])


def main(split: str = "dev") -> None:
    corpus, extractor = Corpus("uner-ewt"), Extractor.from_pretrained(precision="fp32")
    gold = corpus.read(split)
    schema = corpus.schema(gold)
    versions = {
        "raw, with no words or sentences given": [Document(doc.text, doc.triples) for doc in gold],
        "pre-tokenised": [tokenised(document) for document in gold],
    }
    for name, documents in versions.items():
        found = extractor.pipe(documents, task="ner", schema=schema)
        print(f"{corpus.converter.score(documents, found, schema).overall:.2f} F1  {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
