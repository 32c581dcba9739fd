"""Pairing the words of two analyses of one text that differ in tokens and sentences, by the rules
of the CoNLL 2018 shared task."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Placed(NamedTuple):
    """A word, at the offsets of its token in the text without spaces."""

    start: int
    end: int
    form: str
    in_multiword: bool


def align(gold: Sequence[Placed], found: Sequence[Placed]) -> Iterator[tuple[int, int]]:
    """Plain tokens pair up when their offsets are equal. Around multiword tokens, the words of the
    smallest stretch that cuts none of them pair up by their forms."""
    g = f = 0
    while g < len(gold) and f < len(found):
        one, other = gold[g], found[f]
        if one.in_multiword or other.in_multiword:
            f += not other.in_multiword and other.start < one.start
            g += not one.in_multiword and one.start < other.start
            first_g, first_f = g, f
            g, f = _stretch_end(gold, found, g, f, one.end if one.in_multiword else other.end)
            pairs = _common_subsequence(gold[first_g:g], found[first_f:f])
            yield from ((first_g + i, first_f + j) for i, j in pairs)
        elif one[:2] == other[:2]:
            yield g, f
            g, f = g + 1, f + 1
        elif one.start <= other.start:
            g += 1
        else:
            f += 1


def _stretch_end(
    gold: Sequence[Placed], found: Sequence[Placed], g: int, f: int, end: int
) -> tuple[int, int]:
    def within(words: Sequence[Placed], at: int) -> bool:
        if at == len(words):
            return False
        return words[at].start < end if words[at].in_multiword else words[at].end <= end

    while within(gold, g) or within(found, f):
        if f == len(found) or (g < len(gold) and gold[g].start <= found[f].start):
            word, g = gold[g], g + 1
        else:
            word, f = found[f], f + 1
        if word.in_multiword:
            end = max(end, word.end)
    return g, f


def _common_subsequence(
    gold: Sequence[Placed], found: Sequence[Placed]
) -> Iterator[tuple[int, int]]:
    ones, others = ([word.form.lower() for word in words] for words in (gold, found))
    longest = [[0] * (len(others) + 1) for _ in range(len(ones) + 1)]  # from there to the ends
    for i in reversed(range(len(ones))):
        for j in reversed(range(len(others))):
            paired = (ones[i] == others[j]) * (1 + longest[i + 1][j + 1])
            longest[i][j] = max(paired, longest[i + 1][j], longest[i][j + 1])
    i = j = 0
    while i < len(ones) and j < len(others):
        if ones[i] == others[j]:
            yield i, j
            i, j = i + 1, j + 1
        elif longest[i][j] == longest[i + 1][j]:
            i += 1
        else:
            j += 1
