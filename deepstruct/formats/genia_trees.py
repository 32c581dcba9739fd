"""The GENIA treebank's XML, for its coordinations: each `cons` that has `syn="COOD"`."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from deepstruct.core import Document, InputError, Offsets, Span
from deepstruct.core.coordination import CONJUNCT, COORDINATOR, Coordination, nesting
from deepstruct.formats.files import read_text

_PUNCTUATION = frozenset(("COLON", "COMMA", "LQT", "LRB", "PERIOD", "RQT", "RRB"))
_CONJUNCTIONS = frozenset(("CC", "CONJP"))


def records(path: Path) -> Iterator[tuple[str, str]]:
    """Sentence by sentence, as the abstracts of a split are often joined into one file."""
    source, line, position = read_text(path), 1, 0
    for match in re.finditer(r"<sentence\b.*?(</sentence>|\Z)", source, re.DOTALL):
        line, position = line + source.count("\n", position, match.start()), match.start()
        yield f"{path}:{line}", match[0]
    if not position and "<sentence" not in source:
        raise InputError(f"{path}: found no <sentence>")


def parse(record: str) -> Iterator[Document]:
    """A coordination that has no conjunction between its last two conjuncts is left out."""
    try:
        sentence = ElementTree.fromstring(record)
    except ElementTree.ParseError as error:
        raise InputError(f"not valid XML: {error}") from None
    text, extents = "".join(sentence.itertext()), dict[Element, Offsets]()
    _measure(sentence, 0, extents)
    if words := [extents[token] for token in sentence.iter("tok") if token in extents]:
        spans = {element: Span.of(text, extent) for element, extent in extents.items()}
        marked = (each for each in sentence.iter("cons") if each.get("syn") == "COOD")
        found = sorted(nesting(filter(None, (_coordination(each, spans) for each in marked))))
        triples = [triple for each in found for triple in each.triples()]
        annotated = frozenset((COORDINATOR, CONJUNCT))
        yield Document(text, triples, None, words, [extents[sentence]], annotated)


def _measure(element: Element, start: int, extents: dict[Element, Offsets]) -> int:
    """Note where each element that has any words lies, and give the offset after this one."""
    end = start + len(element.text or "")
    for child in element:
        end = _measure(child, end, extents) + len(child.tail or "")
    if (whole := "".join(element.itertext())).strip():
        extents[element] = end - len(whole.lstrip()), start + len(whole.rstrip())
    return end


def _coordination(phrase: Element, spans: dict[Element, Span]) -> Coordination | None:
    children = [child for child in phrase if child in spans]
    others = [each for each in children if each.get("cat") not in _PUNCTUATION | _CONJUNCTIONS]
    # Adverbs and asides may stand between conjuncts, which are mostly of the phrase's own kind.
    alike = [each for each in others if each.get("cat") == phrase.get("cat")]
    asides = (
        ("ADVP", "PRN", "RB", "FW")
        if len(alike) < 2
        else {e.get("cat") for e in others if e not in alike}
    )
    conjuncts = [each for each in others if each in alike or each.get("cat") not in asides]
    if len(conjuncts) < 2:
        return None
    between = children[children.index(conjuncts[-2]) : children.index(conjuncts[-1])]
    markers = [spans[each] for each in between if each.get("cat") in _CONJUNCTIONS]
    return Coordination(markers[0], (*(spans[each] for each in conjuncts),)) if markers else None
