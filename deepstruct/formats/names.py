"""Finding names in a text, for the corpora that give triples without offsets."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from deepstruct.core import Document, Literal, Offsets, Part, Span, Triple

_MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
)  # fmt: skip
_ISO_DATE = re.compile(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)")
_WORDED_DATE = re.compile(rf"(\d\d?) ({'|'.join(_MONTHS)}) (\d{{3,4}})")
_NUMBER = re.compile(r"\+?(\d{1,18})(?:\.0+)?")
_ALIKE = {"_": " ", "\xa0": " ", "–": "-", "—": "-", "’": "'"}
_MOST_OCCURRENCES = 16
_LONGEST_MIDDLE_NAMES = 30


class _Folded(NamedTuple):
    original: str
    text: str
    offsets: Sequence[int]
    """In the original, of each character and of the end."""

    @classmethod
    def of(cls, text: str) -> "_Folded":
        if len(folded := _fold(text)) == len(text):
            return cls(text, folded, range(len(text) + 1))
        return cls(text, folded, [*(at for at, c in enumerate(text) if _fold_letter(c)), len(text)])

    def occurrences(self, phrase: str) -> Iterator[Offsets]:
        """Where a phrase stands as whole words, or anywhere in a script that has no spaces."""
        text, start = self.text, -1
        while phrase and (start := text.find(phrase, start + 1)) >= 0:
            end = start + len(phrase)
            before, after = text[start - 1 : start], text[end : end + 1]
            if not (_joined(before, phrase[0]) or _joined(phrase[-1], after)):
                yield self.offsets[start], self.offsets[end]


def grounded(text: str, facts: Iterable[tuple[str, str, str]]) -> Document:
    """A document in which each fact's names are the two mentions that lie nearest each other.

    A name that is not in the text is a literal. No such corpus marks all that its texts say.
    """
    folded = _Folded.of(text)
    triples = []
    for head, relation, tail in facts:
        heads, tails = _mentions(head, folded), _mentions(tail, folded)
        apart = [(a, b) for a, b in product(heads, tails) if a[1] <= b[0] or b[1] <= a[0]]
        if apart:
            first, second = min(apart, key=lambda pair: _distance(text, *sorted(pair)))
            heads, tails = [first], [second]
        elif heads:
            tails = []
        triples.append(Triple(_part(text, head, heads), relation, _part(text, tail, tails)))
    return Document(text, [*dict.fromkeys(triples)], annotated=frozenset())


def mention_near(text: str, name: str, offset: int) -> Part:
    """The mention that starts nearest to where a corpus says that it does."""
    if name.strip() and offset >= 0 and text.startswith(name, offset):
        return Span(offset, offset + len(name), name)
    found = _Folded.of(text).occurrences(_fold(name).strip())
    return _part(text, name, sorted(found, key=lambda each: abs(each[0] - offset)))


def _part(text: str, name: str, mentions: list[Offsets]) -> Part:
    return Span.of(text, mentions[0]) if mentions else Literal(name)


def _distance(text: str, earlier: Offsets, later: Offsets) -> tuple[int, int]:
    return text.count(". ", earlier[1], later[0]), later[0] - earlier[1]


def _mentions(name: str, text: _Folded) -> list[Offsets]:
    name = " ".join(_fold(name).split())
    for wording in _wordings(name):
        if found := [*islice(text.occurrences(wording), _MOST_OCCURRENCES)]:
            return found
    ends = (islice(text.occurrences(end), _MOST_OCCURRENCES) for end in name.partition(" ")[::2])
    return [
        (start, end)
        for (start, middle), (stop, end) in product(*ends)
        if stop - middle <= _LONGEST_MIDDLE_NAMES and _are_names(text.original[middle:stop])
    ]


def _are_names(words: str) -> bool:
    return words.istitle() and all(word.rstrip(".").isalpha() for word in words.split())


def _wordings(name: str) -> Iterator[str]:
    """How a text may have a knowledge base's name, the most exact way first."""
    yield name
    if iso := _ISO_DATE.fullmatch(name):
        yield from _dates(int(iso[3]), _MONTHS[int(iso[2]) - 1], iso[1])
    elif worded := _WORDED_DATE.fullmatch(name):
        yield from _dates(int(worded[1]), worded[2], worded[3])
    elif number := _NUMBER.fullmatch(name):
        yield from (number[1], f"{int(number[1]):,}")
    else:
        yield (name := re.sub(r" (?=[',.:!?]|n't)", "", name.removeprefix("+")))
        yield (name := name.partition(" (")[0])
        yield name.partition(", ")[0]


def _dates(day: int, month: str, year: str) -> Iterator[str]:
    ordinal = f"{day}{'th' if day // 10 == 1 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"
    for named in (
        f"{day} {month}",
        f"{ordinal} of {month}",
        f"{ordinal} {month}",
        f"{month} {day}",
        f"{month} {ordinal}",
        month,
    ):
        yield from (f"{named} {year}", f"{named}, {year}")
    yield year


def _joined(before: str, after: str) -> bool:
    wide = before and unicodedata.east_asian_width(before) == "W"
    return before.isalnum() and after.isalnum() and not wide


def _fold(text: str) -> str:
    """In lower case and without accents."""
    return text.lower().replace("_", " ") if text.isascii() else "".join(map(_fold_letter, text))


@lru_cache(maxsize=2**14)
def _fold_letter(letter: str) -> str:
    if unicodedata.combining(letter):
        return ""
    parts = unicodedata.normalize("NFD", letter.lower())
    only_accents = all(map(unicodedata.combining, parts[1:]))
    return _ALIKE.get(letter) or (parts[0] if only_accents else letter)
