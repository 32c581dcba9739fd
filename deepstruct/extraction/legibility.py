"""Finding text in a script that a model's vocabulary lacks, where silence would mislead."""

from functools import lru_cache

import regex

from deepstruct.core import Document, Offsets
from deepstruct.core.segmentation import PASSAGE_UNITS, cut_sentences
from deepstruct.models.frame import Frame

_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*")
_LATIN = regex.compile(r"[\p{Latin}\p{M}]+")
# Of its letters. A Chinese name in brackets does not make an English sentence unreadable.
_MOST_UNREAD = 1 / 3


class Legibility:
    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self._knows = lru_cache(2**14)(self._knows_letter)

    def _knows_letter(self, letter: str) -> bool:
        encoding = self._frame.tokenizer.encode(letter, add_special_tokens=False)
        return self._frame.special.every.isdisjoint(encoding.ids)

    def _is_lost(self, word: str) -> bool:
        """A Latin word that lacks a letter, such as Wałęsa, can still be made out."""
        return not (_LATIN.fullmatch(word) or all(map(self._knows, filter(str.isalpha, word))))

    def unreadable(self, document: Document) -> list[Offsets]:
        """The sentences that it cannot read, with neighbours joined."""
        text = document.text
        if text.isascii() or not any(self._is_lost(each[0]) for each in _WORD.finditer(text)):
            return []
        stretches: list[Offsets] = []
        follows = False
        for units in cut_sentences(document, PASSAGE_UNITS):
            start, end = units[0][0], units[-1][1]
            words = _WORD.findall(text, start, end)
            lost = sum(len(word) for word in words if self._is_lost(word))
            if unread := lost > _MOST_UNREAD * sum(map(len, words)):
                stretches.append((stretches.pop()[0] if follows else start, end))
            follows = unread
        return stretches
