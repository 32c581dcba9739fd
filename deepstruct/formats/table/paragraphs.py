"""A treebank's sentences as the running text that they were cut from."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from deepstruct.core import Document, Span
from deepstruct.core.words import Token, sentences_of, with_tokens
from deepstruct.formats.table.rows import (
    NO_SPACE,
    is_from_table,
    kept_of,
)


def join_paragraphs(
    documents: Iterable[Document], breaks: str = "new(par|doc)"
) -> Iterator[Document]:
    """Sentences that were read from tables as running text, up to each comment that `breaks`.

    The result has their words and sentences but no triples. Other documents pass as they are.
    """
    paragraph: list[Document] = []
    for document in documents:
        comments = kept_of(document).comments if is_from_table(document) else None
        if comments is None or any(re.match(rf"#\s*{breaks}\b", each) for each in comments):
            yield from _joined(paragraph)
            paragraph = []
        if comments is None:
            yield replace(document, triples=[])
        else:
            paragraph.append(document)
    yield from _joined(paragraph)


def _joined(sentences: Sequence[Document]) -> Iterator[Document]:
    texts, tokens, stretches, origin = [], [], [], 0
    for sentence in sentences:
        own = [token for each in sentences_of(sentence) for token in each]
        for span, words in own:
            moved = Span(span.start + origin, span.end + origin, span.text)
            tokens.append(Token.of(moved, [word.text for word in words] if words[1:] else ()))
        stretches.append((origin, origin + len(sentence.text)))
        total = sum(len(token.words) for token in own)
        last = f"{total - len(own[-1].words) + 1}-{total}" if own[-1].words[1:] else str(total)
        misc = kept_of(sentence).cells.get(last, {}).get("misc", "")
        texts.append(sentence.text + " " * (NO_SPACE not in misc))
        origin += len(texts[-1])
    if sentences:
        text = "".join(texts).rstrip()
        yield with_tokens(Document(text, id=sentences[0].id, sentences=stretches), tokens)
