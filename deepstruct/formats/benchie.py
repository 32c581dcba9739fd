"""BenchIE's gold: each fact of a sentence in all its wordings, with [optional words]."""

import re
from collections.abc import Iterator
from pathlib import Path

from deepstruct.core import Argument, Document, InputError, Label, Literal, Triple
from deepstruct.core.tuples import FACT
from deepstruct.formats.files import read_lines
from deepstruct.formats.tokens import Tokens

_SENTENCE = re.compile(r"sent_id:\s*(\S+)\s+(.+)")
_FACT = re.compile(r"\d+\s*-+\s*>\s*Cluster\s*\d+\s*:?")


def read(path: Path) -> Iterator[Document]:
    document, facts = None, 0
    for number, line in ((number, line.strip()) for number, line in read_lines(path)):
        if sentence := _SENTENCE.fullmatch(line):
            if document:
                yield document
            document, facts = Tokens(sentence[2].split(), sentence[2]).document(), 0
            document.id = sentence[1]
        elif _FACT.fullmatch(line):
            facts += 1
        elif document and facts and len(slots := line.split(" --> ")) >= 3:
            fact = (Argument(FACT, Label(str(facts))),)
            document.triples.append(
                Triple(Literal(slots[0]), slots[1], Literal(slots[2]), None, fact)
            )
        elif line:
            raise InputError(
                f"{path}:{number}: expected 'sent_id:N sentence', then 'N--> Cluster K:', then "
                f"'subject --> relation --> object'; found {line!r:.60}"
            )
    if document:
        yield document
