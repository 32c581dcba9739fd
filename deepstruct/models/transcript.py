"""A scope as a language model reads and writes it.

The model writes the linearized form over a transcript, in which whatever it cannot spell, and each
mark of that form, has a stand-in. Units match the scope's one to one, so offsets stay exact.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate, chain

from deepstruct.core import Argument, InputError, Label, Literal, Node, Part, Span, Triple
from deepstruct.core.grammar import Scope
from deepstruct.core.linearized import GAP, LinearizedForm
from deepstruct.core.schema import spoken
from deepstruct.core.segmentation import cut_units
from deepstruct.core.spacing import forms_of, spaces_before
from deepstruct.models.spelling import Speller, Tokens

# A space after the bracket gives a head the tokens that it has in the text.
OPEN, SEPARATOR, CLOSE, GAP_MARK = " (", ";", ")", GAP.rstrip()
Piece = tuple[int, int]
"""The first and last unit of an unbroken span, counted from 0."""


class Transcript:
    def __init__(self, scope: Scope, speller: Speller) -> None:
        self.scope, self.speller = scope, speller
        forms = forms_of(scope)
        self._plain = plain = [*map(speller.plain, forms)]
        self._spaces = [
            " " * (at > 0 and (bool(scope.words) or space or _would_merge(*plain[at - 1 : at + 1])))
            for at, space in enumerate(spaces_before(scope, forms))
        ]
        self.source = [
            token
            for space, form in zip([" ", *self._spaces[1:]], forms, strict=True)
            for token in speller(space + speller.respell(form))
        ]
        """The text's tokens as the model reads them, with their marks."""
        spaced = [space + form for space, form in zip(self._spaces, plain, strict=True)]
        self._ends = [*accumulate(map(len, spaced))]
        self._starts = [end - len(form) for end, form in zip(self._ends, plain, strict=True)]
        self.form = LinearizedForm("".join(spaced))
        self._words = {word: at for at, word in enumerate(scope.words)}

    def unit(self, at: int, opens_piece: bool) -> Tokens:
        return self.speller((" " if opens_piece else self._spaces[at]) + self._plain[at])

    def mark(self, first: int, last: int) -> Tokens:
        """What tells a piece from others with the same text, such as `#2`."""
        written = self.form.write_piece(self._starts[first], self._ends[last])
        return self.speller("".join(written.partition("#")[1:]))

    def role(self, role: str) -> Tokens:
        return self.speller(f"{SEPARATOR} {role} =")

    def name(self, label: str) -> str:
        return self.speller.plain(spoken(label) if label in self.scope.labels else label)

    def pieces(self, part: Span | Node) -> list[Piece]:
        if part in self._words:
            return [(self._words[part],) * 2]
        assert isinstance(part, Span)
        scope, origin = self.scope, self.scope.unit_symbols.start
        return [(scope.starts[a] - origin, scope.ends[b] - origin) for a, b in part.pieces]

    def part(self, pieces: list[Piece]) -> Span | Node:
        units = self.scope.units
        if self.scope.words and pieces == [(pieces[0][0],) * 2]:
            return self.scope.words[pieces[0][0]]
        return Span.of(self.scope.text, *((units[a][0], units[b][1]) for a, b in pieces))

    def spellings(self, part: Part) -> list[Tokens]:
        """A part's tokens in the linearized form, and then any shorter way to write it."""
        if isinstance(part, Literal):
            return [self.speller(f' "{self.speller.plain(part.text)}"')]
        if isinstance(part, Label):
            name = self.name(part.text)
            bare = self.speller(f" {name}")
            return [self.speller(f" [{name}]"), bare] if self.form.occurrences(name) else [bare]
        tokens: Tokens = ()
        for first, last in self.pieces(part):
            units = chain(*(self.unit(at, at == first) for at in range(first, last + 1)))
            unmarked = (*tokens, *self.speller(GAP_MARK if tokens else ""), *units)
            tokens = unmarked + self.mark(first, last)
        return [tokens] if tokens == unmarked else [tokens, unmarked]

    def write(self, triple: Triple) -> Iterator[int]:
        separator = self.speller(SEPARATOR)
        yield from self.speller(OPEN) + self.spellings(triple.head)[0] + separator
        yield from self.spellings(triple.predicate or Label(triple.relation))[0] + separator
        yield from self.spellings(triple.tail)[0]
        for role, part in triple.arguments:
            yield from self.role(role) + self.spellings(part)[0]
        yield from self.speller(CLOSE)

    def read(self, written: str) -> Triple:
        """One triple as the model wrote it. Raises `InputError` if it is malformed."""
        if len(triples := self.form.read(written)) != 1:
            raise InputError(f"{written!r} is not one triple")
        (triple,) = triples
        # An open name that the text happens to have is still a name.
        named = self.scope.schema and triple.predicate
        return build_triple(
            self._restore(triple.head),
            self._restore(
                Label(triple.relation) if named else triple.predicate or Label(triple.relation)
            ),
            self._restore(triple.tail),
            *(Argument(role, self._restore(part)) for role, part in triple.arguments),
        )

    def _restore(self, part: Part) -> Part:
        if isinstance(part, Label):
            return Label(self._labels.get(part.text, part.text))
        if isinstance(part, Literal):
            return part
        if isinstance(part, Span) and all(
            a in self._starts and b in self._ends for a, b in part.pieces
        ):
            return self.part([(self._starts.index(a), self._ends.index(b)) for a, b in part.pieces])
        raise InputError(f"'{part.text}' is no run of whole units")

    @cached_property
    def _labels(self) -> dict[str, str]:
        return {self.name(label): label for label in self.scope.labels}


def build_triple(head: Part, relation: Part, tail: Part, *arguments: Argument) -> Triple:
    predicate = relation if isinstance(relation, Span) else None
    return Triple(head, relation.text, tail, predicate, arguments)


@lru_cache(2**14)
def _would_merge(before: str, form: str) -> bool:
    """Whether two units, written with no space, would be one unit or a gap mark."""
    if before[-1] == form[0] == ".":
        return True
    return all(end != len(before) for _, end in cut_units(before + form))
