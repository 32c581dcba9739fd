"""Coreference in brackets: the last column of CoNLL-2012, and `Entity=` in CorefUD's CoNLL-U."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from pathlib import Path
from typing import TextIO

from deepstruct.core import Document, InputError
from deepstruct.core.coreference import COREFERS, MENTION, chain_triples, chains
from deepstruct.core.errors import located
from deepstruct.core.words import sentences_of, span_of, words_of
from deepstruct.formats.files import read_lines, split_cells
from deepstruct.formats.table import COLUMNS, join_paragraphs, read_tables
from deepstruct.formats.table.rows import kept_of
from deepstruct.formats.tokens import Tokens, tokenise

_OPENING = re.compile(r"#\s*begin document\s*\(?(.*?)\)?(?:;\s*part\s*(\d+))?\s*", re.IGNORECASE)
_BRACKET = re.compile(r"(\()([^()|-]+)[^()|]*(\))?|([^()|]+)\)")


def read_conll2012(path: Path) -> Iterator[Document]:
    name, sentences = None, list[list[list[str]]]()
    for number, line in read_lines(path):
        if opening := _OPENING.fullmatch(line):
            if name is not None:
                raise InputError(f"{path}:{number}: the document before this one has no end")
            name, sentences = opening[1] + (f"/{opening[2]}" if int(opening[2] or 0) else ""), [[]]
        elif name is not None and re.match(r"#\s*end document", line, re.IGNORECASE):
            with located(f"{path}:{number}"):
                document = _document(name, sentences)
            yield document
            name = None
        elif line.isspace():
            sentences.append([])
        elif name is None or len(cells := split_cells(line.rstrip())) < 4:
            raise InputError(f"{path}:{number}: expected '#begin document', and then columns")
        else:
            sentences[-1].append(cells)
    if name is not None:
        raise InputError(f"{path}: the document {name} has no '#end document'")


def _document(name: str, sentences: list[list[list[str]]]) -> Document:
    rows = [*chain(*sentences)]
    tokens = Tokens([row[3] for row in rows])
    document = tokens.document(map(len, sentences))
    # LitBank leaves the column empty where others have a dash.
    marks = [row[-1] if row[4:] and re.fullmatch(r"[\d()|]+", row[-1]) else "" for row in rows]
    groups = ([tokens.span(*each) for each in group] for group in _mentions(marks))
    document.id, document.triples = name, [*chain_triples(groups)]
    return document


def _mentions(marks: Sequence[str]) -> Iterable[list[tuple[int, int]]]:
    """For each entity, the first word of each mention and the word after it."""
    opened: dict[str, list[int]] = defaultdict(list)
    found = defaultdict(list)
    for at, mark in enumerate(marks):
        for opens, opening, closes, closing in _BRACKET.findall(mark):
            if "[" in (name := opening or closing):
                raise InputError(f"the mention {name} has gaps, which cannot be read")
            opened[name] += [at] * bool(opens)
            if closes or closing:
                if not opened[name]:
                    raise InputError(f"word {at + 1} closes a mention of {name} that is not open")
                found[name].append((opened[name].pop(), at + 1))
    for name in filter(opened.get, opened):
        raise InputError(f"a mention of {name} is never closed")
    return found.values()


def write_conll2012(documents: Iterable[Document], file: TextIO) -> None:
    """The document, its part, the word's number, the word and the brackets."""
    for number, document in enumerate(documents, 1):
        for triple in document.triples:
            if triple.label not in (MENTION, COREFERS):
                raise InputError(f"brackets of mentions cannot hold {triple}; write .jsonl instead")
        words, token_range = tokenise(document)
        marks: list[list[tuple[int, str]]] = [[] for _ in words]
        for name, mentions in enumerate(chains(document.triples)):
            for first, stop in map(token_range, mentions):
                if stop - first == 1:
                    marks[first].append((1, f"({name})"))
                else:  # what ends on a word is closed before anything opens there
                    marks[first].append((2, f"({name}"))
                    marks[stop - 1].append((0, f"{name})"))
        title = "_".join(str(number if document.id is None else document.id).split())
        print(f"#begin document ({title}); part 0", file=file)
        ends, numbers = {end for _, end in document.sentences or ()}, count()
        for (start, end), own in zip(words, marks, strict=True):
            form = "_".join(document.text[start:end].split())
            brackets = "|".join(mark for _, mark in sorted(own)) or "-"
            print(title, 0, next(numbers), form, brackets, sep="\t", file=file)
            if end in ends:
                print(file=file)
                numbers = count()
        print("#end document", file=file)


def read_corefud(path: Path) -> Iterator[Document]:
    """The sentences from one `newdoc` to the next are a document."""
    name, sentences, marks = None, list[Document](), list[str]()
    for sentence, rows in read_tables(path, COLUMNS, frozenset()):
        for comment in kept_of(sentence).comments:
            if opening := re.fullmatch(r"#\s*newdoc\b(?:\s*id\s*=\s*(.*))?", comment):
                yield from _joined(path, name, sentences, marks)
                name, sentences, marks = opening[1], [], []
        sentences.append(sentence)
        waiting = ""
        for row in rows:
            waiting += "".join(re.findall(r"(?:^|\|)Entity=([^|]*)", row.cells.get("misc", "")))
            if row.is_word:  # which takes over the brackets of an empty node before it
                marks.append(waiting)
                waiting = ""
        marks[-1] += waiting
    yield from _joined(path, name, sentences, marks)


def _joined(
    path: Path, name: str | None, sentences: list[Document], marks: list[str]
) -> Iterator[Document]:
    for document in join_paragraphs(sentences, breaks="newdoc"):
        words = [word for tokens in sentences_of(document) for word in words_of(tokens)]
        with located(f"{path}: {name or 'the first document'}"):
            found = _mentions(marks)
        groups = ([span_of(document.text, words, range(*m)) for m in each] for each in found)
        document.id, document.triples = name, [*chain_triples(groups)]
        yield document
