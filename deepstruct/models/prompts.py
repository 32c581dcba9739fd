"""A scope as the encoder reads it: the schema's labels, then the text, in one row or more.

Labels that a model was trained to read apart have rows of their own, which scopes share.
"""

from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from deepstruct.core import InputError
from deepstruct.core.grammar import Scope
from deepstruct.core.schema import MAX_LABELS, spoken
from deepstruct.core.spacing import forms_of, spaces_before
from deepstruct.models.frame import Frame

MAX_WINDOW = 512
MAX_TEXT_TOKENS = 320

# A symbol's shape: STOP, an entity type, a relation, or a unit. A unit's shape is its spelling
# (five kinds) and whether each of its ends is a subword's end, as two units may share a subword.
_ENTITY, _RELATION, _UNIT = 1, 2, 3
SHAPES = _UNIT + 5 * 4

# The decoder's work and memory for a label are about a quarter of all that a token costs.
_LABELS_A_TOKEN = 4

Integers = NDArray[np.int64]
Row = tuple[int, ...]
_NONE: Integers = np.zeros((0, 4), dtype=np.int64)


class Size(NamedTuple):
    """Rows, and the tokens that an encoder reads and that a decoder writes in the longest."""

    rows: int
    read: int
    written: int = 0

    @property
    def tokens(self) -> int:
        return self.rows * (self.read + self.written)


class Prompt(NamedTuple):
    rows: list[Row]
    """Token ids. Long texts and large schemas take several rows."""
    label_rows: int
    """How many of the rows, from the first, hold labels and no text."""
    sightings: Integers
    """[n, 4]: a symbol, a row that holds it, and its first and last token there."""
    shapes: Integers
    """[symbols]"""
    first_unit: int

    @property
    def size(self) -> Size:
        rows = self.rows[self.label_rows :]
        apart = self.first_unit // _LABELS_A_TOKEN if self.label_rows else 0
        return Size(len(rows), max(map(len, rows)) + apart)


class _Prefix(NamedTuple):
    tokens: list[int]
    labels: list[tuple[int, int, int]]
    """Each one's symbol, first token and last token."""


class Prompter:
    def __init__(self, frame: Frame, window: int) -> None:
        self._tokenizer = frame.tokenizer
        self._opening, self._closing, self._special, self._unknown, _ = frame.special
        self._window = window
        self._phrase = lru_cache(MAX_LABELS)(lambda phrase: self._tokenise(phrase)[0])
        self._prefixes = lru_cache(16)(self._make_prefixes)
        self._apart = lru_cache(16)(self._make_label_rows)

    def __call__(self, scope: Scope) -> Prompt:
        # A sentence is too short for array operations to repay what each call of one costs.
        forms, schema = forms_of(scope), scope.schema
        spaced = [
            " " * space + form
            for space, form in zip(spaces_before(scope, forms), forms, strict=True)
        ]
        tokens, offsets = self._tokenise("".join(spaced))
        starts, ends = zip(*offsets, strict=True)
        shapes = [0] + [_ENTITY] * len(schema.entities) + [_RELATION] * len(schema.relations)
        first_unit, places, reached = len(shapes), [], 0
        for form, end in zip(forms, accumulate(map(len, spaced)), strict=True):
            # A lone word-start mark shares its offset with the piece after it, which is the one
            # wanted. A unit with no token, such as a zero-width space, borrows its neighbour's.
            first = bisect_right(starts, end - len(form), 1) - 1
            last = bisect_left(starts, end, first + 1) - 1
            places.append((first, last))
            shapes.append(_shape(form) + 2 * (starts[first] >= reached) + (ends[last] <= end))
            reached = end

        kinds = schema.entities, schema.relation_names
        label_rows, labels = self._apart(*kinds) if scope.labels_apart else ((), _NONE)
        prefixes = self._prefixes() if label_rows else self._prefixes(*kinds)
        room = self._window - max(len(prefix.tokens) for prefix in prefixes) - len(self._closing)
        rows = list(label_rows)
        sightings: list[int] = []
        for (low, high), prefix in product(_windows(len(tokens), room), prefixes):
            row, shift, top = len(rows), len(prefix.tokens) - low, high - 1
            for symbol, first, last in prefix.labels:
                sightings += symbol, row, first, last
            for symbol, (first, last) in enumerate(places, first_unit):
                if low <= first and last <= top:
                    sightings += symbol, row, first + shift, last + shift
                elif last >= low and first <= top:
                    sightings += symbol, row, max(first, low) + shift, min(last, top) + shift
            rows.append((*prefix.tokens, *tokens[low:high], *self._closing))
        sighted = np.array(sightings).reshape(-1, 4)
        sighted = np.concatenate([labels, sighted]) if label_rows else sighted
        return Prompt(rows, len(label_rows), sighted, np.array(shapes), first_unit)

    def _tokenise(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        """Ids and offsets, never empty. A `</s>` in the text stays text: it reads as unknown."""
        encodable = text.encode(errors="replace").decode()  # half a surrogate pair is not
        encoding = self._tokenizer.encode(encodable, add_special_tokens=False)
        if not self._special.isdisjoint(ids := encoding.ids):
            ids = [self._unknown if token in self._special else token for token in ids]
        return (ids, encoding.offsets) if ids else ([self._unknown], [(0, len(text))])

    def _make_label_rows(self, *kinds: tuple[str, ...]) -> tuple[tuple[Row, ...], Integers]:
        """Rows with no text, and their sightings. Each kind has its own, so that entity types are
        read alike with relations and without."""
        entities, relations = kinds
        prefixes = [
            (prefix, shift)
            for shift, alone in ((0, (entities, ())), (len(entities), ((), relations)))
            if any(alone)
            for prefix in self._make_prefixes(*alone)
        ]
        sightings = [
            (symbol + shift, row, first, last)
            for row, (prefix, shift) in enumerate(prefixes)
            for symbol, first, last in prefix.labels
        ]
        rows = tuple((*prefix.tokens, *self._closing) for prefix, _ in prefixes)
        return rows, np.array(sightings, dtype=np.int64).reshape(-1, 4)

    def _make_prefixes(self, *kinds: tuple[str, ...]) -> list[_Prefix]:
        """One prefix, or for a large schema several, each with a share of both kinds of label."""
        budget = self._window // 4
        comma = self._phrase("a,")[-1:]
        symbols = iter(range(1, 2 * MAX_LABELS + 1))
        groups = []
        for heading, labels in zip(("entities:", "relations:"), kinds, strict=False):
            names = [(next(symbols), self._phrase(" " + spoken(label))) for label in labels]
            for label, (_, name) in zip(labels, names, strict=True):
                if len(name) >= budget:
                    raise InputError(f"label '{label}' is longer than {budget - 1} subwords")
            if names:
                groups.append((self._phrase(heading), _share_out(names, budget)))

        if not groups:
            return [_Prefix(self._opening, [])]
        prefixes = []
        for index in range(max(len(shares) for _, shares in groups)):
            tokens, places = list(self._opening), []
            for heading_tokens, shares in groups:
                tokens += heading_tokens
                for symbol, name in shares[index % len(shares)]:
                    places.append((symbol, len(tokens), len(tokens) + len(name) - 1))
                    tokens += name + comma
            prefixes.append(_Prefix(tokens + self._phrase(" text:"), places))
        return prefixes


def _share_out(
    names: list[tuple[int, list[int]]], budget: int
) -> list[list[tuple[int, list[int]]]]:
    """Runs of names, of about equal length, that fit `budget` tokens with their commas."""
    totals = list(accumulate(len(name) + 1 for _, name in names))
    if totals[-1] <= budget:
        return [names]
    even = totals[-1] / -(-totals[-1] // budget)
    shares: list[list[tuple[int, list[int]]]] = [[]]
    used = 0
    for symbol, name in names:
        if used >= even or used + len(name) + 1 > budget:
            shares.append([])
            used = 0
        shares[-1].append((symbol, name))
        used += len(name) + 1
    return shares


def _windows(length: int, room: int) -> list[tuple[int, int]]:
    """Token ranges that cover a text, each overlapping the last by a quarter or more."""
    size = min(room, MAX_TEXT_TOKENS)
    lows = [*range(0, length - size, size - size // 4), max(length - size, 0)]
    return [(low, min(low + size, length)) for low in lows]


@lru_cache(2**16)
def _shape(form: str) -> int:
    if form[0].isalpha():
        return _UNIT + 4 * (0 if not form[0].isupper() else 1 if not form.isupper() else 2)
    return _UNIT + 4 * (3 if form[0].isdigit() else 4)
