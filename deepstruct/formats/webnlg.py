"""WebNLG's XML: sets of DBpedia triples, each with several texts that people wrote for it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO, cast
from xml.etree.ElementTree import ParseError, iterparse

from pydantic import BaseModel

from deepstruct.core import Document, InputError
from deepstruct.core.schema import spoken
from deepstruct.formats.files import open_text, validate
from deepstruct.formats.names import grounded


class _Entry(BaseModel, defer_build=True):
    triples: list[str]
    texts: list[str]


def records(path: Path) -> Iterator[tuple[str, Any]]:
    number = 0
    try:
        with open_text(path) as file:
            for _, element in iterparse(cast(BinaryIO, file.buffer)):
                if element.tag == "entry":
                    number += 1
                    triples = [each.text for each in element.iterfind("modifiedtripleset/mtriple")]
                    # The enriched release wraps each text in an element of its own.
                    texts = [each.findtext("text", each.text or "") for each in element.iter("lex")]
                    yield f"{path}: entry {number}", {"triples": triples, "texts": texts}
                    element.clear()
    except ParseError as error:
        raise InputError(f"{path}:{error.position[0]}: not valid XML: {error}") from None
    if not number:
        raise InputError(f"{path}: found no <entry> of WebNLG")


def parse(record: Any) -> Iterator[Document]:
    entry = validate(_Entry, record)
    facts = []
    for triple in entry.triples:
        if len(parts := triple.split(" | ", 2)) != 3:
            raise InputError(f"expected 'subject | property | object', found '{triple}'")
        facts.append((_name(parts[0]), spoken(parts[1]), _name(parts[2])))
    return (grounded(text.strip(), facts) for text in entry.texts if text.strip())


def _name(resource: str) -> str:
    return resource.replace("_", " ").replace('"', "").strip()
