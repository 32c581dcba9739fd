"""Awkward texts, and arbitrary triples over them."""

from hypothesis import strategies as st

from deepstruct import Argument, Document, Label, Literal, Node, Span, Triple

_AWKWARD = [
    *["the", "the", "the#2", "a", "person", "instance of", "Iago", "1951", "@0:1", "%41", "+1"],
    *[" ", " ", " ", "  ", "\n", "\r\n", "\t", "\u00a0", "\u200b", "\u2028", " ... ", ".", ","],
    *["(", ")", "[", "]", ";", "; ", '"', "#", " = ", "</s>", "<pad>", "e\u0301", "東京", "👩‍👩‍👧"],
]
texts = st.lists(st.sampled_from(_AWKWARD) | st.text(max_size=3), max_size=25).map("".join)
names = st.lists(st.sampled_from(_AWKWARD) | st.text(max_size=3), max_size=3).map("".join)


@st.composite
def spans(draw, text):
    pieces = draw(st.integers(1, min(3, (len(text) + 1) // 2)))
    edges = sorted(
        draw(st.sets(st.integers(0, len(text)), min_size=2 * pieces, max_size=2 * pieces))
    )
    return Span.of(text, *zip(edges[::2], edges[1::2], strict=True))


@st.composite
def documents(draw):
    text = draw(texts.filter(bool))
    span = spans(text)
    part = st.one_of(
        span,
        st.builds(Label, names),
        st.builds(Literal, names),
        st.builds(Node, span, st.integers(0, 3), names),
    )
    arguments = st.lists(st.builds(Argument, names, part), max_size=2).map(tuple)
    score = st.none() | st.floats(0, 1)
    triple = st.builds(Triple, part, names, part, st.none() | span, arguments, score)
    spelled_out = st.builds(lambda a, p, b: Triple(a, p.text, b, p), part, span, part)
    return Document(text, draw(st.lists(triple | spelled_out, max_size=4)))
