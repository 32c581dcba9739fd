"""STREUSLE's marked-up sentences: `_` joins a strong expression and `~` a weak one, and next to a
space either opens or closes a gap, as in `had_ a routine _surgery`. Labels after `|` are dropped.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from deepstruct.core import Document, InputError
from deepstruct.core.errors import located
from deepstruct.core.expressions import STRONG, WEAK, Expression, connected
from deepstruct.formats.files import read_lines
from deepstruct.formats.tokens import Tokens

_LABEL = re.compile(r"(?<=.)\|[A-Z][^_~|]*")
_JOINER = re.compile(r"([_~])")


def read(path: Path) -> Iterator[Document]:
    for number, line in read_lines(path):
        if line.strip():
            identifier, _, marked = line.strip().partition("\t")
            with located(f"{path}:{number}"):
                document = _sentence(marked)
            document.id = identifier.strip()
            yield document


def _sentence(marked: str) -> Document:
    if not marked.strip():
        raise InputError("expected an id, a tab and a sentence")
    forms: list[str] = []
    links: list[tuple[int, int, str]] = []
    gaps: list[int] = []
    for chunk in marked.split():
        chunk = _LABEL.sub("", chunk)
        pieces = _JOINER.split(chunk)
        if "" in pieces[2:-2:2] or not any(pieces[::2]):  # the joiners are part of a word
            pieces = [chunk]
        previous = gaps.pop() if not pieces[0] and gaps else None
        for joiner, form in zip(["", *pieces[1::2]], pieces[::2], strict=True):
            if form:
                links += [(previous, len(forms), joiner)] if previous is not None else []
                previous = len(forms)
                forms.append(form)
            elif joiner:
                gaps.append(len(forms) - 1)
    if gaps:
        raise InputError(f"the gap after '{forms[gaps[-1]]}' is never closed")
    tokens = Tokens(forms)
    strong = connected(link[:2] for link in links if link[2] == "_")
    weak = [group for group in connected(link[:2] for link in links) if group not in strong]
    found = [Expression(group, STRONG if group in strong else WEAK) for group in strong + weak]
    document = tokens.document()
    words = [document.span(*offsets) for offsets in tokens.offsets]
    document.triples = [expression.triple(document.text, words) for expression in sorted(found)]
    return document
