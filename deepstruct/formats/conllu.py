"""CoNLL-U: lemmas, tags, features, the tree and the enhanced graph, as triples."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import TextIO

from deepstruct.core import Document, InputError, Node, Part
from deepstruct.core.syntax import ROOT, Analysis, Arc, analyse, is_syntax
from deepstruct.formats.table import COLUMNS, Cells, Table, read_tables, tables, write_table

_SYNTAX = frozenset(("lemma", "upos", "feats", "head", "deprel", "deps"))


def read(path: Path) -> Iterator[Document]:
    for document, rows in read_tables(path, COLUMNS, _SYNTAX):
        parts: dict[str, Part] = {"0": ROOT} | {cells["id"]: w for cells, w, _ in rows if w}
        for cells, word, line in rows:
            try:
                document.triples += _read_analysis(cells, parts).triples(word) if word else ()
            except InputError as error:
                raise InputError(f"{path}:{line}: {error}") from None
        yield document


def _read_analysis(cells: Cells, parts: Mapping[str, Part]) -> Analysis:
    def arc(head: str, relation: str) -> Arc:
        if head not in parts:
            raise InputError(f"the head '{head}' is no word of this sentence")
        if not relation or " " in relation:
            raise InputError(f"expected a relation with no space in it, found '{relation}'")
        return Arc(parts[head], relation)

    analysis = Analysis(cells.get("lemma"), cells.get("upos"), cells.get("feats"))
    if "head" in cells or "deprel" in cells:
        analysis.arc = arc(cells.get("head", "_"), cells.get("deprel", "_"))
    if "deps" in cells:
        analysis.enhanced = [arc(*edge.partition(":")[::2]) for edge in cells["deps"].split("|")]
    if "." in cells["id"]:
        analysis.follows = parts[cells["id"].partition(".")[0]]
    return analysis


def write(documents: Iterable[Document], file: TextIO) -> None:
    numbers = count(1)
    for document in documents:
        for triple in document.triples:
            if not is_syntax(triple):
                raise InputError(f"CoNLL-U cannot hold {triple}; write .jsonl instead")
        for table in annotated_tables(document, numbers):
            write_table(table.identified("sent_id"), COLUMNS, file)


def annotated_tables(document: Document, numbers: Iterator[int]) -> Iterator[Table]:
    """A document's sentences, with its syntax in their cells if it has any."""
    analyses = analyse(document.triples)
    annotated = bool(analyses)
    empty_nodes: dict[Part, list[Node]] = defaultdict(list)
    for part, analysis in analyses.items():
        if analysis.follows and isinstance(part, Node):
            empty_nodes[analysis.follows].append(part)
    for table in tables(document, numbers, empty_nodes if annotated else None):
        ids: dict[Part, str] = {ROOT: "0"} | {w: cells["id"] for cells, w, _ in table.rows if w}
        for cells, word, _ in table.rows:
            if word and annotated:
                cells.update(_write_analysis(analyses.pop(word, Analysis()), ids))
        yield table
    for part in analyses:
        raise InputError(f"'{part.text}' is none of the document's words; write .jsonl instead")


def _write_analysis(analysis: Analysis, ids: Mapping[Part, str]) -> Cells:
    def head_id(arc: Arc) -> str:
        if arc.head not in ids:
            raise InputError(f"the head '{arc.head.text}' is no word of its dependent's sentence")
        return ids[arc.head]

    edges = sorted(
        dict.fromkeys((head_id(arc), arc.relation) for arc in analysis.enhanced),
        key=lambda edge: ([*map(int, edge[0].split("."))], edge[1]),
    )
    return {
        "lemma": analysis.lemma or "_",
        "upos": analysis.part_of_speech or "_",
        "feats": analysis.features or "_",
        "head": head_id(analysis.arc) if analysis.arc else "_",
        "deprel": analysis.arc.relation if analysis.arc else "_",
        "deps": "|".join(map(":".join, edges)) or "_",
    }
