"""Cutting text by rule: into the units that pointers address, and into sentences."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise

import regex

from deepstruct.core.document import Document, Offsets

PASSAGE_UNITS = 100

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTER = rf"[\p{{L}}--[{_UNSPACED}]]"
# Combining marks, joiners and soft hyphens stay with their letter; \X keeps an emoji whole.
# Runs end after 100 characters, so that a limit on units also bounds a scope's subwords.
_UNIT = regex.compile(
    rf"(?V1){_LETTER}[{_LETTER}\p{{M}}\u00ad\u200c\u200d]{{0,99}}|\d{{1,100}}|(?=\S)\X"
)
# The same on ASCII, at a third of the cost.
_ASCII_UNIT = re.compile(r"[A-Za-z]{1,100}|\d{1,100}|\S", re.ASCII)
_EMOJI = regex.compile(r"\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f")

_ABBREVIATIONS = (
    "Adm|Apr|Assn|Aug|Ave|Blvd|Brig|Bros|Calif|Capt|Cmdr|Co|Col|Corp|Dec|Dept|Dr|Feb|Fig|Fr|Ft|Gen|"
    "Gov|Hon|Inc|Jan|Jr|Lt|Ltd|Maj|Mr|Mrs|Ms|Mt|No|Nov|Oct|Op|Pres|Prof|Pvt|Rep|Rev|Sen|Sep|Sept|Sgt|"
    "Sr|St|Ste|Univ|Vol|al|approx|ca|cf|etc|feat|ft|vs"
)
# A missed break costs little, as the model reads on; a false one cuts a name or a relation.
_SENTENCE_END = regex.compile(
    rf"""(?: \. (?<! \b (?:\p{{L}}|{_ABBREVIATIONS}|{_ABBREVIATIONS.upper()}) \ ? \. ) | [?!] )
         ["'”’)\]]* (?= \s+ ["'“‘(\[]? \p{{Lu}} )
       | [。！？।؟] [」』”’)]*
       | \n (?= [^\S\n]* (?: \n | [-*•] \s ) )""",
    regex.VERBOSE,
)


def cut_units(text: str, boundaries: Iterable[int] = ()) -> list[Offsets]:
    """Runs of letters, runs of digits and single other characters, also cut at `boundaries`."""
    pattern = _ASCII_UNIT if text.isascii() else _UNIT
    units = [match.span() for match in pattern.finditer(text)]
    return cut_at(units, boundaries) if boundaries else units


def is_emoji(unit: str) -> bool:
    return bool(_EMOJI.match(unit))


def join_words(words: Sequence[str]) -> str:
    """With spaces between them, unless some are in a script that has none."""
    return ("" if regex.search(f"[{_UNSPACED}]", "".join(words)) else " ").join(words)


def cut_at(units: Sequence[Offsets], boundaries: Iterable[int]) -> list[Offsets]:
    """The same stretches, each split at the `boundaries` that fall inside it."""
    cuts = sorted(set(boundaries).difference(chain.from_iterable(units)))
    if not cuts:
        return list(units)
    return [
        piece
        for start, end in units
        for piece in pairwise(
            [start, *cuts[bisect_right(cuts, start) : bisect_left(cuts, end)], end]
        )
    ]


def cut_sentences(
    document: Document, max_units: int, boundaries: Iterable[int] = ()
) -> Iterator[list[Offsets]]:
    """The units of each sentence, given or found. One longer than `max_units` comes in pieces."""
    given = [*(document.words or ()), *(document.sentences or ())]
    units = cut_units(document.text, [*boundaries, *(edge for pair in given for edge in pair)])
    if document.sentences is None:
        ends = [match.end() for match in _SENTENCE_END.finditer(document.text)]
    else:
        # Both edges, so that text which lies between the given sentences is read too.
        ends = [edge for sentence in document.sentences for edge in sentence]
    breaks = {0, len(units), *(bisect_left(units, (end,)) for end in ends)}
    for first, stop in pairwise(sorted(breaks)):
        while stop - first > max_units:
            cut = _gentlest_cut(document.text, units, first + max_units // 2, first + max_units)
            yield units[first:cut]
            first = cut
        yield units[first:stop]


def cut_passages(
    sentences: Iterable[list[Offsets]], overlap: int | None = 0, max_units: int = PASSAGE_UNITS
) -> Iterator[list[list[Offsets]]]:
    """Runs of whole sentences, of which two share `overlap`; for `None`, each sentence alone."""
    passage: list[list[Offsets]] = []
    for units in sentences:
        full = overlap is None or len(units) + sum(map(len, passage)) > max_units
        if full and len(passage) > (overlap or 0):
            yield passage
            passage = passage[-overlap:] if overlap else []
        passage.append(units)
    if passage:
        yield passage


def opens_sentence(text: str, offset: int) -> bool:
    """Whether the rules start a sentence with the unit at `offset`."""
    end = offset
    while end and text[end - 1].isspace():
        end -= 1
    nearby = _SENTENCE_END.finditer(text, max(end - 20, 0), offset + 3)
    return end == 0 or any(end <= match.end() <= offset for match in nearby)


def _gentlest_cut(text: str, units: Sequence[Offsets], earliest: int, latest: int) -> int:
    """The unit before which a cut is least likely to fall inside a name."""

    def gentleness(index: int) -> tuple[bool, ...]:
        before, after = (text[slice(*units[at])] for at in (index - 1, index))
        gap = text[units[index - 1][1] : units[index][0]]
        return bool(gap), "\n" in gap, before in ".;", before in ",:", (before + after).islower()

    return max(range(latest, earliest, -1), key=gentleness)
