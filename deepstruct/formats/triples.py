"""`.triples` files: a document's fields as `# key = JSON` lines, above its linearized triples."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, TextIO

from deepstruct.core import Document, InputError, linearize
from deepstruct.core.errors import located
from deepstruct.core.linearized import LinearizedForm
from deepstruct.formats.files import parse_json, read_blocks
from deepstruct.formats.jsonl import from_record, to_record

_FIELD = re.compile(r'#\s*(?:(\w+)|("(?:[^"\\]|\\.)*"))\s*=(.*)')


def read(path: Path) -> Iterator[Document]:
    for block in read_blocks(path):
        fields: dict[str, Any] = {}
        written = []
        for number, line in block:
            if not line.lstrip().startswith("#"):
                written.append((number, line))
            elif field := _FIELD.fullmatch(line.strip()):
                with located(f"{path}:{number}"):
                    key = field[1] or parse_json(field[2])
                    if key in fields:
                        raise InputError(f"a second '{key}'; put a blank line between documents")
                    fields[key] = parse_json(field[3])
        if not fields and not written:  # only comments
            continue
        with located(f"{path}:{block[0][0]}"):
            document = from_record(fields)
        form = LinearizedForm(document.text)
        for number, line in written:
            with located(f"{path}:{number}"):
                document.triples += form.read(line)
        yield document


def write(documents: Iterable[Document], file: TextIO) -> None:
    for document in documents:
        for key, value in to_record(replace(document, triples=[])).items():
            if key != "triples":
                name = key if re.fullmatch(r"\w+", key) else json.dumps(key)
                print(f"# {name} = {json.dumps(value, ensure_ascii=False)}", file=file)
        if document.triples:
            print(linearize(document.text, document.triples), file=file)
        print(file=file)
