"""What the tasks share whose units are a sentence's words."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from deepstruct.converters.base import Converter
from deepstruct.converters.tokenisation import Tokeniser
from deepstruct.core import Document, InputError, Offsets
from deepstruct.core.grammar import Scope
from deepstruct.core.words import (
    MAX_SENTENCE_WORDS,
    offsets_of,
    sentence_stretches,
    tokens_of,
    words_of,
)


class WordConverter(Converter):
    segmenter = Tokeniser()
    learns_tags = True

    def scopes(self, document: Document, boundaries: Iterable[int] = ()) -> Iterator[list[Offsets]]:
        return sentence_stretches(document)

    def view(self, document: Document, scope: Scope) -> Scope:
        words = words_of(tokens_of(document, scope.units))
        if len(words) > MAX_SENTENCE_WORDS:
            raise InputError(
                f"the sentence that starts {scope.text[scope.units[0][0] :][:40]!r} has "
                f"{len(words):,} words, and the limit is {MAX_SENTENCE_WORDS:,}; split it"
            )
        return replace(scope, units=[*map(offsets_of, words)], words=words)
