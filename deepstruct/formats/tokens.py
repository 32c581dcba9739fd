"""What the formats that count in tokens share: going between token and character offsets."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, pairwise, starmap

from deepstruct.core import Document, InputError, Offsets, Part, Span
from deepstruct.core.document import is_unbroken, runs
from deepstruct.core.segmentation import cut_at, cut_units


class Tokens:
    """A tokenised text: `text` where that is known, else the tokens joined by spaces."""

    def __init__(self, tokens: Sequence[str], text: str | None = None) -> None:
        self.text = " ".join(tokens) if text is None else text
        self.forms = tokens
        self.offsets: list[Offsets] = []
        position = 0
        for token in map(str.strip, tokens):
            start = self.text.find(token, position)
            if start < 0 or self.text[position:start].strip():
                raise InputError(f"token '{token}' does not come next in the sentence's text")
            position = start + len(token)
            self.offsets.append((start, position))

    def span(self, first: int, stop: int) -> Span:
        """The span of tokens `first` up to, but without, `stop`."""
        words = [(start, end) for start, end in self.offsets[first:stop] if start < end]
        if first < 0 or stop > len(self.offsets) or first >= stop or not words:
            raise InputError(f"tokens {first}:{stop} are no stretch of {len(self.offsets)} tokens")
        return Span.of(self.text, (words[0][0], words[-1][1]))

    def gappy_span(self, indices: Iterable[int]) -> Span:
        """The span of these tokens, with a gap wherever one is left out."""
        return Span.of(self.text, *((s.start, s.end) for s in starmap(self.span, runs(indices))))

    def document(self, lengths: Iterable[int] = ()) -> Document:
        """The text with no triples yet: as one sentence, or as several of these `lengths`."""
        words = [(start, end) for start, end in self.offsets if start < end]
        sentences = [(words[0][0], words[-1][1])] if words else []
        if bounds := [*pairwise(accumulate(filter(None, lengths), initial=0))]:
            sentences = [self.span(*each).pieces[0] for each in bounds]
        return Document(self.text, words=words, sentences=sentences)


def tokenise(document: Document) -> tuple[list[Offsets], Callable[[Part], Offsets]]:
    """A document's words (or units), cut at its spans' edges, and a span's range among them."""
    edges = {
        edge for triple in document.triples for s in triple.spans() for edge in (s.start, s.end)
    }
    words = cut_at(document.words or cut_units(document.text), edges)
    firsts = {start: index for index, (start, _) in enumerate(words)}
    stops = {end: index + 1 for index, (_, end) in enumerate(words)}

    def token_range(part: Part) -> Offsets:
        if is_unbroken(part) and part.start in firsts and part.end in stops:
            return firsts[part.start], stops[part.end]
        raise InputError(f"'{part.text}' is not an unbroken run of words; write .jsonl instead")

    return words, token_range
