"""brat's standoff files: an `.ann` file beside each `.txt` file."""

import re
from collections.abc import Hashable, Iterable, Iterator
from itertools import combinations
from pathlib import Path

from deepstruct.core import Document, InputError, Span
from deepstruct.core.errors import located
from deepstruct.formats.annotations import CODE_POINTS, Link, Mark, annotate, numbered
from deepstruct.formats.files import open_output, read_lines, read_text

NOTES = "brat"
"""The extra field that keeps the lines which are no triples: attributes, links and notes."""
_MARK = re.compile(r"(T\S+)\s+(\S+) (\d{1,12} \d{1,12}(?:;\d{1,12} \d{1,12})*)(?:\s(.*))?")
_RELATION = re.compile(r"R\S+\s+(\S+) [^\s:]+:(\S+) [^\s:]+:(\S+)\s*")
_EVENT = re.compile(r"(E\S+)\s+[^\s:]+:(\S+)((?: [^\s:]+:\S+)*)\s*")
_EQUIVALENCE = re.compile(r"\*\s+(\S+)((?: \S+)+)\s*")
_LINE = re.compile(r"[^\r\n]*[^\s]")
_LONGEST_NAME = 60


def read(path: Path) -> Iterator[Document]:
    marks: dict[Hashable, Mark] = {}
    links: list[Link] = []
    triggers: dict[Hashable, str] = {}
    notes = []
    for number, whole in read_lines(path):
        if match := _MARK.fullmatch(line := whole.rstrip("\r\n")):
            pieces = [(int(a), int(b)) for a, b in map(str.split, match[3].split(";"))]
            marks[match[1]] = Mark(pieces, [match[2]], match[4] or None)
        elif match := _RELATION.fullmatch(line):
            links.append(Link(match[2], match[1], match[3]))
        elif match := _EVENT.fullmatch(line):
            triggers[match[1]] = match[2]
            for role, filler in (argument.split(":", 1) for argument in match[3].split()):
                links.append(Link(match[2], role, filler))
        elif match := _EQUIVALENCE.fullmatch(line):
            links += (Link(a, match[1], b) for a, b in combinations(match[2].split(), 2))
        elif line.startswith(("A", "M", "N", "#")):
            notes.append(line)
        elif line.strip():
            raise InputError(f"{path}:{number}: this is no line of brat's standoff format")
    document = Document(read_text(path.with_suffix(".txt")), id=path.stem)
    document.extra = {NOTES: notes} if notes else {}
    links = [Link(triggers.get(a, a), name, triggers.get(b, b)) for a, name, b in links]
    with located(path):
        annotate(document, marks, links, CODE_POINTS)
    yield document


def write(documents: Iterable[Document], folder: Path) -> None:
    types, relations, used = set[str](), set[str](), set[str]()
    for number, document in enumerate(documents, 1):
        stem = re.sub(r"[^\w-]+", "_", str(document.id or number).removesuffix(".txt"))
        stem = stem[-_LONGEST_NAME:]
        while stem.casefold() in used:
            stem += f"-{number}"
        used.add(stem.casefold())
        entities, ids = numbered(document, gaps=True)
        types.update(_name(triple.label) for triple in entities)
        relations.update(_name(triple.relation) for triple in document.relations)
        lines = [
            f"T{id + 1}\t{_name(triple.label)} {_place(span, document.text)}\n"
            for id, triple in enumerate(entities)
            for span in triple.spans()
        ]
        lines += (
            f"R{id}\t{_name(t.relation)} Arg1:T{ids[t.head] + 1} Arg2:T{ids[t.tail] + 1}\n"
            for id, t in enumerate(document.relations, 1)
        )
        for suffix, content in ((".txt", document.text), (".ann", "".join(lines))):
            with open_output(folder / f"{stem}{suffix}") as file:
                file.write(content)
    allowed = (f"{name}\tArg1:<ENTITY>, Arg2:<ENTITY>" for name in sorted(relations))
    sections = ["[entities]", *sorted(types), "[relations]", *allowed, "[events]", "[attributes]"]
    (folder / "annotation.conf").write_text("\n".join(sections) + "\n", encoding="utf-8")


def _name(label: str) -> str:
    return re.sub(r"[^\w-]+", "_", label)


def _place(span: Span, text: str) -> str:
    """A line of the file cannot hold a line break, so a span is cut at those."""
    lines = [line for start, end in span.pieces for line in _LINE.finditer(text, start, end)]
    offsets = ";".join(f"{line.start()} {line.end()}" for line in lines)
    return f"{offsets}\t{' '.join(line[0] for line in lines)}"
