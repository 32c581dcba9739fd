"""A dialogue's turns, and when two values of its state are the same."""

import re
from collections.abc import Iterator
from functools import lru_cache

import regex

from deepstruct.core.document import Offsets

_SPEAKER = regex.compile(
    r"(?<=^[ \t]*)(?:(user)|system)[ \t]*:", regex.IGNORECASE | regex.MULTILINE
)


def turns(text: str, start: int, end: int) -> list[tuple[int, bool]]:
    """Where each starts in a stretch, and whether it is the user's, as one with no speaker is."""
    found = [(match.start(), bool(match[1])) for match in _SPEAKER.finditer(text, start, end)]
    return found if found and found[0][0] == start else [(start, True), *found]


def canonical(value: str) -> str:
    """Equal for values that differ in case, spacing, punctuation, a leading "the" or zero."""
    return re.sub(r"^the |^0(?=\d:)|[\W_]", "", value.strip().lower())


def occurrences(value: str, text: str) -> Iterator[Offsets]:
    """Where the text has the same value as whole words. A part of a time is no number."""
    wanted = canonical(value)
    found = _pattern(wanted).finditer(text) if wanted else ()
    return (match.span() for match in found if canonical(match[0]) == wanted)


@lru_cache(maxsize=4096)
def _pattern(letters: str) -> re.Pattern[str]:
    spelled = r"[^\w\n]{0,2}".join(map(re.escape, letters))
    return re.compile(rf"(?<!\w)(?<!\d[:.])0?{spelled}(?![:.]\d)(?!\w)", re.IGNORECASE)
