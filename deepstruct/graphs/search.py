"""Patterns of triples, such as `(?who; employer; Acme*) (?who; instance of; person)`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple
from unicodedata import normalize

from deepstruct.core import Document, InputError, Label, Part, Triple
from deepstruct.core.schema import spoken
from deepstruct.core.tuples import wording

_MOST_PATTERNS = 8
_TERM = r'\s*("[^"]*"|[^;()"\s](?:[^;()"]*[^;()"\s])?)\s*'
_PATTERN = re.compile(rf"\s*\({_TERM};{_TERM};{_TERM}\)\s*")


class Match(NamedTuple):
    triples: tuple[Triple, ...]
    """One for each pattern."""
    bindings: dict[str, Part]


class _Term(NamedTuple):
    variable: str | None
    wordings: tuple[str, ...] = ()

    @classmethod
    def parse(cls, written: str) -> "_Term":
        if re.fullmatch(r"\?\w+", written):
            return cls(written[1:])
        if written.startswith('"'):
            return cls(None, (re.sub(r"[*?[]", r"[\g<0>]", written[1:-1]),))
        return cls(None, tuple(re.sub(r"[?[]", r"[\g<0>]", each) for each in written.split("|")))

    def fits(self, part: Part) -> bool:
        fold = spoken if isinstance(part, Label) else _fold
        return bool(self.variable) or any(
            fnmatchcase(fold(wording(part)), fold(each)) for each in self.wordings
        )


def _fold(words: str) -> str:
    return " ".join(normalize("NFKC", words).casefold().split())


def _parts(triple: Triple) -> tuple[Part, Part, Part]:
    return triple.head, Label(triple.relation), triple.tail


class Query:
    """A `?name` stands for the same mention wherever it recurs. Any other term is a wording, in
    any case, with `*` for any characters and `|` between alternatives, except in quotes."""

    def __init__(self, written: str) -> None:
        patterns: list[list[_Term]] = []
        position = 0
        while position < len(written) or not patterns:
            if not (match := _PATTERN.match(written, position)):
                rest = written[position:]
                raise InputError(f"expected (head; relation; tail), not {rest!r:.60}")
            patterns.append([*map(_Term.parse, match.groups())])
            position = match.end()
        if len(patterns) > _MOST_PATTERNS:
            raise InputError(f"a query has at most {_MOST_PATTERNS} patterns")
        self._patterns = patterns
        self._order = _joined_order([{t.variable for t in p if t.variable} for p in patterns])

    def find(self, document: Document, threshold: float = 0.0) -> Iterator[Match]:
        """Each way in which different triples of the document fit all the patterns."""
        triples = document.scoring_at_least(threshold).triples
        steps: list[tuple[list[_Term], list[str], dict[tuple[Part, ...], list[Triple]]]] = []
        known: set[str] = set()
        for pattern in (self._patterns[at] for at in self._order):
            shared = sorted({term.variable for term in pattern if term.variable} & known)
            index: dict[tuple[Part, ...], list[Triple]] = defaultdict(list)
            for triple in triples:
                if (bound := _bind(pattern, triple)) is not None:
                    index[tuple(bound[name] for name in shared)].append(triple)
            if not index:
                return
            steps.append((pattern, shared, index))
            known.update(term.variable for term in pattern if term.variable)

        def extend(chosen: list[Triple], bindings: dict[str, Part]) -> Iterator[Match]:
            if len(chosen) == len(steps):
                in_order = tuple(chosen[self._order.index(at)] for at in range(len(chosen)))
                yield Match(in_order, bindings)
                return
            pattern, shared, index = steps[len(chosen)]
            for triple in index.get(tuple(bindings[name] for name in shared), ()):
                if triple not in chosen:
                    yield from extend([*chosen, triple], bindings | (_bind(pattern, triple) or {}))

        yield from extend([], {})


def _bind(pattern: Sequence[_Term], triple: Triple) -> dict[str, Part] | None:
    bound: dict[str, Part] = {}
    for at in (1, 0, 2):  # the relation rules out most
        term, part = pattern[at], _parts(triple)[at]
        if not term.fits(part) or (term.variable and bound.setdefault(term.variable, part) != part):
            return None
    return bound


def _joined_order(variables: Sequence[set[str]]) -> list[int]:
    """In which each pattern shares a variable with an earlier one, which narrows its search."""
    order, known = [0], set(variables[0])
    while waiting := [at for at in range(len(variables)) if at not in order]:
        if not (joined := [at for at in waiting if variables[at] & known]):
            raise InputError(f"pattern {waiting[0] + 1} shares no ?variable with the others")
        order.append(joined[0])
        known |= variables[joined[0]]
    return order
