"""SemEval-2016 Task 9: ten columns and a line for each arc, so a word with two heads has two."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from deepstruct.core import Document, InputError, Label, Part, Triple
from deepstruct.core.segmentation import join_words
from deepstruct.core.syntax import PART_OF_SPEECH, ROOT, is_arc
from deepstruct.core.words import sentences_of, words_of
from deepstruct.formats.files import read_blocks, split_cells
from deepstruct.formats.tokens import Tokens

_BLANK = "_"


def read(path: Path) -> Iterator[Document]:
    for block in read_blocks(path):
        rows = [(number, split_cells(line)) for number, line in block]
        forms: list[str] = []
        for number, cells in rows:
            if len(cells) >= 8 and cells[0] == str(len(forms) + 1) and cells[1]:
                forms.append(cells[1])
            elif len(cells) < 8 or [cells[0], cells[1]] != [str(len(forms)), *forms[-1:]]:
                raise InputError(
                    f"{path}:{number}: expected ten columns, for word {len(forms) + 1} or for "
                    "another head of the word before"
                )
        tokens = Tokens(forms, join_words(forms))
        parts: dict[str, Part] = {"0": ROOT}
        parts |= {str(at + 1): tokens.span(at, at + 1) for at in range(len(forms))}
        triples = []
        for number, (word, _, _, tag, _, _, head, relation, *_) in rows:
            if head != _BLANK:
                if head not in parts:
                    raise InputError(f"{path}:{number}: the head '{head}' is no word here")
                triples.append(Triple(parts[word], relation, parts[head]))
            triples += [Triple(parts[word], PART_OF_SPEECH, Label(tag))] * (tag != _BLANK)
        document = tokens.document()
        document.triples = [*dict.fromkeys(triples)]
        yield document


def write(documents: Iterable[Document], file: TextIO) -> None:
    for document in documents:
        arcs: dict[Part, list[Triple]] = defaultdict(list)
        tags = {t.head: t.tail.text for t in document.triples if t.relation == PART_OF_SPEECH}
        for triple in document.triples:
            if triple.relation != PART_OF_SPEECH:
                arcs[triple.head].append(triple)
        for words in map(words_of, sentences_of(document)):
            numbers: dict[Part, int] = {part: at for at, part in enumerate((ROOT, *words))}
            for word in words:
                own, tag = arcs.get(word, []), tags.get(word, _BLANK)
                if all(is_arc(each) and each.tail in numbers for each in own):
                    arcs.pop(word, None)
                    edges = [(str(numbers[each.tail]), each.relation) for each in own]
                    for edge in edges or [(_BLANK, _BLANK)]:
                        cells = numbers[word], word.text, word.text, tag, tag, _BLANK, *edge
                        print(*cells, _BLANK, _BLANK, sep="\t", file=file)
            print(file=file)
        for part in arcs:
            raise InputError(f"'{part.text}' has triples that are no arcs in its sentence")
