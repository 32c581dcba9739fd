"""Intents and slots as SNIPS and ATIS are passed around: `seq.in` has an utterance a line, and
beside it `seq.out` has its BIO tags and `label` its intent."""

from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from deepstruct.core import Document, InputError, Label, Triple
from deepstruct.core.document import INTENT
from deepstruct.core.errors import located
from deepstruct.formats import tagged
from deepstruct.formats.files import check_decoded, line_records


def read(path: Path) -> Iterator[Document]:
    packing = path.suffix * (path.suffix.lower() == ".gz")
    files = path, path.with_name(f"seq.out{packing}"), path.with_name(f"label{packing}")
    for lines in zip_longest(*map(line_records, files)):
        if None in lines:
            raise InputError(f"{files[lines.index(None)]} has fewer lines than the files beside it")
        (place, words), (_, tags), (_, intent) = lines
        with located(place):
            check_decoded(words + tags + intent)
            (document,) = tagged.parse({"tokens": words.split(), "tags": tags.split()})
        whole = document.span(0, len(document.text))
        document.triples.insert(0, Triple(whole, INTENT, Label(intent.strip())))
        yield document
