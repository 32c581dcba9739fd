"""What a language model has written so far, and which tokens it may write next.

A writer never changes: writing a token gives another.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from deepstruct.core import InputError, Triple
from deepstruct.core.grammar import Grammar
from deepstruct.decoding.masks import ANY_PLAIN, Mask, Thread, advance
from deepstruct.models.spelling import Tokens
from deepstruct.models.transcript import Transcript

# These only end the runs of a model that has not learnt to stop.
_MOST_TRIPLES_A_UNIT = 16
_TOKENS_BESIDE_SPANS = 96


class Written(NamedTuple):
    text: str
    triple: Triple | None
    """`None` if the text is malformed."""


@dataclass(frozen=True)
class Writer:
    """With no grammar: any token, and the text is read at each closing bracket."""

    grammar: Grammar
    transcript: Transcript
    end: int
    written: tuple[Written, ...] = ()
    tokens: Tokens = ()
    """Of the triple that is being written; likewise `probability`."""
    probability: float = 1.0
    finished: bool = False

    def begin(self) -> "Writer":
        """Before the first triple, or the next."""
        return self

    def options(self) -> Sequence[int] | None:
        """`None` for any token. The list may hold `ANY_PLAIN`."""
        return None

    def write(self, token: int, probability: float) -> "Writer":
        speller = self.transcript.speller
        tokens = self.tokens if token == self.end else (*self.tokens, token)
        endless = len(tokens) > _TOKENS_BESIDE_SPANS + 3 * len(self.transcript.source)
        writer = replace(self, tokens=tokens, probability=self.probability * probability)
        if token in speller.vocabulary.closing:
            return writer._read()
        if token == self.end or endless:
            return replace(
                writer._read() if speller.read(tokens).strip() else writer, finished=True
            )
        return writer

    def _read(self) -> "Writer":
        text = self.transcript.speller.read(self.tokens).strip()
        try:
            return self._add(Written(text, self.transcript.read(text).scored(self.probability)))
        except InputError:
            return self._add(Written(text, None))

    def _add(self, new: Written) -> "Writer":
        """A model that repeats itself would go on for ever, so a repeat is the end."""
        if any((old.triple or old.text) == (new.triple or new.text) for old in self.written):
            return replace(self, finished=True)
        written = (*self.written, new)
        finished = len(written) >= _MOST_TRIPLES_A_UNIT * len(self.grammar.scope.units)
        return replace(self, written=written, tokens=(), probability=1.0, finished=finished).begin()


@dataclass(frozen=True)
class MaskedWriter(Writer):
    mask: Mask | None = None
    threads: Sequence[Thread] = ()
    may_end: bool = False

    def begin(self) -> Writer:
        mask = self.mask or Mask(self.transcript)
        patterns, may_end = self.grammar.patterns([t for _, t in self.written if t])
        threads = mask.triple(patterns)
        finished = self.finished or not threads
        return replace(self, mask=mask, threads=threads, may_end=may_end, finished=finished)

    def options(self) -> Sequence[int]:
        return [*{thread.tokens[0] for thread in self.threads}, *[self.end] * self.may_end]

    def write(self, token: int, probability: float) -> Writer:
        if token == self.end:
            return replace(self, finished=True)
        offers_any = any(thread.tokens[0] == ANY_PLAIN for thread in self.threads)
        is_plain = offers_any and token in self.transcript.speller.vocabulary.plain
        probability *= self.probability
        outcome = advance(self.threads, token, is_plain)
        if isinstance(outcome, Triple):
            return self._add(Written(str(outcome), outcome.scored(probability)))
        return replace(self, threads=outcome, probability=probability, may_end=False)
