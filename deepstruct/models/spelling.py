"""A tokenizer as a means of spelling: piece by piece, and never with a special token."""

import re
import unicodedata
from functools import cached_property, lru_cache
from typing import NamedTuple

from deepstruct.core import InputError
from deepstruct.models.frame import Frame

Tokens = tuple[int, ...]

_UNSPELLABLE = "*"
# The marks of the linearized form, and what stands for each inside a part.
_STAND_INS = str.maketrans('()[];#@"', "||||:**'")
_NEEDED = "()[];#\"|:*'.=,0123456789"
# Tokenizers add a space before a text, so a piece is spelled after one of these, and cut off again.
_ANCHORS = "|0a"
_PIECES_REMEMBERED = 2**16


class Vocabulary(NamedTuple):
    """Tokens by what they may do in words of a model's own."""

    plain: frozenset[int]
    spaces: list[int]
    closing: frozenset[int]
    """Those that hold the bracket that ends a triple."""


class Speller:
    def __init__(self, frame: Frame) -> None:
        self._tokenizer = frame.tokenizer
        self.opening, self.closing, self._special, *_ = frame.special
        self._anchors = [(anchor, self._encode(anchor)) for anchor in _ANCHORS]
        self._exactly = lru_cache(_PIECES_REMEMBERED)(self._spell_exactly)
        self.respell = lru_cache(_PIECES_REMEMBERED)(self._respell)
        self.plain = lru_cache(_PIECES_REMEMBERED)(self._plain)
        if missing := [mark for mark in _NEEDED if self._exactly(mark) is None]:
            raise InputError(f"the text notation needs a tokenizer that can write '{missing[0]}'")

    def __call__(self, piece: str) -> Tokens:
        """The tokens of respelled text. They add no space that the piece does not have."""
        if (whole := self._exactly(piece)) is not None:
            return whole
        letters = re.findall(r" ?\S", piece)
        return tuple(token for letter in letters for token in self._exactly(letter) or ())

    def read(self, tokens: Tokens) -> str:
        decoded: str = self._tokenizer.decode(tokens, skip_special_tokens=False)
        return decoded

    def _plain(self, text: str) -> str:
        """Respelled, and with no mark of the linearized form. It is as long as when respelled."""
        return self.respell(text).translate(_STAND_INS)

    def _respell(self, text: str) -> str:
        """What the tokenizer can write that is nearest to a text; never blank."""
        if not (text.isprintable() and self._exactly(" " + text) and self._exactly(text)):
            text = "".join(map(self._letter, text))
        return re.sub(r"\.(?=\.)", ". ", " ".join(text.split())) or _UNSPELLABLE

    def _letter(self, letter: str) -> str:
        if letter.isspace():
            return " "
        bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
        for form in (letter, bare, bare.lower()):
            if form.strip() and form.isprintable() and all(map(self._exactly, form)):
                return form
        return _UNSPELLABLE

    def _spell_exactly(self, piece: str) -> Tokens | None:
        for anchor, before in self._anchors:
            tokens = self._encode(anchor + piece)
            if tokens[: len(before)] == before and self._special.isdisjoint(tokens):
                if self.read(tokens) == self.read(before) + piece:
                    return tokens[len(before) :]
        return None

    def _encode(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        anchor = self._anchors[-1][1]
        ids = [at for at in range(self._tokenizer.get_vocab_size()) if at not in self._special]
        decoded = self._tokenizer.decode_batch([[*anchor, token] for token in ids])
        texts = {at: text[len(self.read(anchor)) :] for at, text in zip(ids, decoded, strict=True)}
        # U+FFFD is what part of a character decodes to.
        marked = re.compile(r'[()\[\];#@"\ufffd]|\.\.')
        return Vocabulary(
            frozenset(
                token
                for token, text in texts.items()
                if text.strip() and text.isprintable() and not marked.search(text)
            ),
            [token for token, text in texts.items() if text == " "],
            frozenset(token for token, text in texts.items() if ")" in text),
        )
