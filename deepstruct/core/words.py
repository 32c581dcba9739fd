"""A document's sentences, tokens and syntactic words. A token is one word, or several."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from operator import itemgetter
from typing import NamedTuple

from deepstruct.core.document import (
    Document,
    MultiwordToken,
    Node,
    Offsets,
    Span,
    check_offsets,
    runs,
)
from deepstruct.core.errors import InputError
from deepstruct.core.segmentation import cut_units

MAX_SENTENCE_WORDS = 2000

Word = Span | Node


class Token(NamedTuple):
    span: Span
    words: tuple[Word, ...]

    @classmethod
    def of(cls, span: Span, forms: Sequence[str] = ()) -> "Token":
        """Words that spell the token are spans of it; any others are nodes at it."""
        if not forms:
            return cls(span, (span,))
        if "".join(forms) != span.text:
            return cls(span, tuple(Node(span, at, form) for at, form in enumerate(forms, 1)))
        edges = pairwise(accumulate(map(len, forms), initial=span.start))
        return cls(span, tuple(Span(*edge, form) for edge, form in zip(edges, forms, strict=True)))

    @property
    def stretches(self) -> list[Offsets]:
        """What it adds to a document's `words`."""
        return list(dict.fromkeys(map(offsets_of, self.words)))


def offsets_of(word: Word) -> Offsets:
    span = word.anchor if isinstance(word, Node) else word
    return span.start, span.end


def span_of(text: str, words: Sequence[Word], positions: Iterable[int]) -> Span:
    """The span over some of the words, with a gap wherever a whole token is left out."""
    pieces: list[Offsets] = []
    for first, stop in runs(positions):
        start, end = offsets_of(words[first])[0], offsets_of(words[stop - 1])[1]
        pieces.append((pieces.pop()[0] if pieces and start < pieces[-1][1] else start, end))
    return Span.of(text, *pieces)


def with_tokens(document: Document, tokens: Sequence[Token]) -> Document:
    """A copy of `document` that is cut into these tokens."""
    multiword = [
        MultiwordToken(span.start, span.end, tuple(word.text for word in words))
        for span, words in tokens
        if len(words) > 1
    ]
    words = [stretch for token in tokens for stretch in token.stretches]
    return replace(document, words=words, multiword_tokens=multiword or ())


def sentence_stretches(document: Document) -> Iterator[list[Offsets]]:
    """The `words` of each sentence. A document that gives no sentences is one."""
    words = cut_units(document.text) if document.words is None else list(document.words)
    edges = (edge for sentence in document.sentences or () for edge in sentence)
    breaks = {0, len(words), *(bisect_left(words, edge, key=itemgetter(0)) for edge in edges)}
    return (words[first:stop] for first, stop in pairwise(sorted(breaks)))


def multiword_tokens_in(document: Document, start: int, end: int) -> Sequence[MultiwordToken]:
    tokens = document.multiword_tokens
    return tokens[bisect_left(tokens, (start,)) : bisect_left(tokens, (end,))]


def tokens_of(document: Document, stretches: Sequence[Offsets]) -> list[Token]:
    """The tokens that a run of the document's `words` makes up."""
    inside = multiword_tokens_in(document, stretches[0][0], stretches[-1][1])
    multiword = {start: (end, forms) for start, end, forms in inside}
    tokens: list[Token] = []
    reached = 0
    for start, end in stretches:
        if start >= reached:
            reached, forms = multiword.get(start, (end, ()))
            tokens.append(Token.of(Span(start, reached, document.text[start:reached]), forms))
    return tokens


def sentences_of(document: Document) -> Iterator[list[Token]]:
    return (tokens_of(document, stretches) for stretches in sentence_stretches(document))


def words_of(tokens: Sequence[Token]) -> list[Word]:
    return [word for token in tokens for word in token.words]


def check_multiword_tokens(document: Document) -> None:
    check_offsets([token[:2] for token in document.multiword_tokens], len(document.text))
    words = set(document.words or ())
    edges = sorted(edge for sentence in document.sentences or () for edge in sentence)
    for start, end, forms in document.multiword_tokens:
        if len(forms) < 2 or not all(map(str.strip, forms)):
            raise InputError(f"{start}:{end} needs two forms or more, none of them blank")
        if bisect_left(edges, start + 1) != bisect_left(edges, end):
            raise InputError(f"a sentence ends inside {start}:{end}")
        for first, last in Token.of(document.span(start, end), forms).stretches:
            if (first, last) not in words:
                raise InputError(f"{start}:{end} needs [{first}, {last}] among the 'words'")
