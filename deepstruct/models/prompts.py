"""A scope as the encoder reads it: the schema's labels, then the text, in one row or more."""

from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from transformers import PreTrainedTokenizerBase

from deepstruct.core import InputError, Schema
from deepstruct.core.grammar import Scope
from deepstruct.core.schema import MAX_LABELS, spoken
from deepstruct.core.spacing import forms_of, spaces_before
from deepstruct.models.spelling import Frame

MAX_WINDOW = 512
MAX_TEXT_TOKENS = 320

# A symbol's shape: STOP, an entity type, a relation, or a unit. A unit's shape is its spelling
# (five kinds) and whether each of its ends is a subword's end, as two units may share a subword.
_ENTITY, _RELATION, _UNIT = 1, 2, 3
SHAPES = _UNIT + 5 * 4

Integers = NDArray[np.int64]


class Size(NamedTuple):
    """Rows, and the tokens that an encoder reads and that a decoder writes in the longest."""

    rows: int
    read: int
    written: int = 0

    @property
    def tokens(self) -> int:
        return self.rows * (self.read + self.written)


class Prompt(NamedTuple):
    rows: list[list[int]]
    """Token ids. Long texts and large schemas take several rows."""
    sightings: Integers
    """[n, 4]: a symbol, a row that holds it, and its first and last token there."""
    shapes: Integers
    """[symbols]"""
    first_unit: int

    @property
    def size(self) -> Size:
        return Size(len(self.rows), max(map(len, self.rows)))


class _Prefix(NamedTuple):
    tokens: list[int]
    labels: Integers  # [n, 3]: symbol, first token, last token


class Prompter:
    def __init__(self, tokenizer: PreTrainedTokenizerBase, window: int) -> None:
        self._tokenizer, self._opening, self._closing = Frame.of(tokenizer)
        self._special = frozenset(tokenizer.all_special_ids)
        self._unknown = tokenizer.unk_token_id or 0
        self._window = window
        self._phrase = lru_cache(MAX_LABELS)(lambda phrase: self._tokenise(phrase)[0])
        self._prefixes = lru_cache(16)(self._make_prefixes)

    def __call__(self, scope: Scope) -> Prompt:
        units = forms_of(scope)
        spaces = np.array(spaces_before(scope, units), dtype=int)
        text = "".join(" " * space + unit for space, unit in zip(spaces, units, strict=True))
        lengths = np.array([len(unit) for unit in units])
        ends = np.cumsum(lengths + spaces)
        starts = ends - lengths

        tokens, offsets = self._tokenise(text)
        token_starts, token_ends = np.array(offsets).T
        # A lone word-start mark shares its offset with the piece after it, which is the one wanted.
        # A unit with no token at all, such as a zero-width space, borrows its neighbour's.
        firsts = np.maximum(np.searchsorted(token_starts, starts, "right") - 1, 0)
        lasts = np.maximum(np.searchsorted(token_starts, ends, "left") - 1, firsts)
        edges = 2 * (token_starts[firsts] >= starts - spaces) + (token_ends[lasts] <= ends)
        shapes = np.concatenate([
            np.repeat([0, _ENTITY, _RELATION], [1, *map(len, _label_groups(scope.schema))]),
            _UNIT + 4 * np.array([_spelling(unit) for unit in units]) + edges,
        ])  # fmt: skip

        prefixes = self._prefixes(scope.schema)
        room = self._window - max(len(prefix.tokens) for prefix in prefixes) - len(self._closing)
        rows: list[list[int]] = []
        sightings = []
        for (low, high), prefix in product(_windows(len(tokens), room), prefixes):
            seen = np.flatnonzero((lasts >= low) & (firsts < high))
            places = np.stack([firsts[seen], lasts[seen]], axis=1).clip(low, high - 1)
            found = np.column_stack(
                [seen + scope.unit_symbols.start, places - low + len(prefix.tokens)]
            )
            sightings.append(np.insert(np.concatenate([prefix.labels, found]), 1, len(rows), 1))
            rows.append(prefix.tokens + tokens[low:high] + self._closing)
        return Prompt(rows, np.concatenate(sightings), shapes, scope.unit_symbols.start)

    def _tokenise(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        """Ids and offsets, never empty. A `</s>` in the text stays text: it reads as unknown."""
        encodable = text.encode(errors="replace").decode()  # half a surrogate pair is not
        encoding = self._tokenizer.encode(encodable, add_special_tokens=False)
        ids = [self._unknown if token in self._special else token for token in encoding.ids]
        return (ids, encoding.offsets) if ids else ([self._unknown], [(0, len(text))])

    def _make_prefixes(self, schema: Schema) -> list[_Prefix]:
        """One prefix, or for a large schema several, each with a share of both kinds of label."""
        budget = self._window // 4
        comma = self._phrase("a,")[-1:]
        symbols = iter(range(1, 2 * MAX_LABELS + 1))
        groups = []
        for heading, labels in zip(("entities:", "relations:"), _label_groups(schema), strict=True):
            names = [(next(symbols), self._phrase(" " + spoken(label))) for label in labels]
            for label, (_, name) in zip(labels, names, strict=True):
                if len(name) >= budget:
                    raise InputError(f"label '{label}' is longer than {budget - 1} subwords")
            if names:
                groups.append((self._phrase(heading), _share_out(names, budget)))

        if not groups:
            return [_Prefix(self._opening, np.empty((0, 3), dtype=np.int64))]
        prefixes = []
        for index in range(max(len(shares) for _, shares in groups)):
            tokens, places = list(self._opening), []
            for heading_tokens, shares in groups:
                tokens += heading_tokens
                for symbol, name in shares[index % len(shares)]:
                    places.append((symbol, len(tokens), len(tokens) + len(name) - 1))
                    tokens += name + comma
            prefixes.append(_Prefix(tokens + self._phrase(" text:"), np.array(places)))
        return prefixes


def _label_groups(schema: Schema) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return schema.entities, schema.relation_names


def _share_out(
    names: list[tuple[int, list[int]]], budget: int
) -> list[list[tuple[int, list[int]]]]:
    """Runs of names, of about equal length, that fit `budget` tokens with their commas."""
    totals = list(accumulate(len(name) + 1 for _, name in names))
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


def _spelling(unit: str) -> int:
    if unit[0].isalpha():
        return 0 if not unit[0].isupper() else 1 if not unit.isupper() else 2
    return 3 if unit[0].isdigit() else 4
