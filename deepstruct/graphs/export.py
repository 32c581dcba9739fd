"""A knowledge graph as GraphML, Turtle, Neo4j's import files, a table or a page."""

import csv
import json
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from deepstruct.core import InputError
from deepstruct.core.errors import look_up
from deepstruct.core.schema import spoken
from deepstruct.formats.files import STANDARD_STREAM, new_folder, open_output
from deepstruct.formats.rows import inert, write_table

if TYPE_CHECKING:
    from networkx import MultiDiGraph

    Graph = MultiDiGraph[str]

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_EVIDENCE = "score", "document", "head_start", "head_end", "tail_start", "tail_end", "text"


def _legal(value: Any) -> Any:
    return _NOT_IN_XML.sub("\ufffd", value) if isinstance(value, str) else value


def _edges(graph: "Graph") -> Iterator[tuple[str, str, dict[str, Any]]]:
    """With the evidence as JSON, for formats that have no lists."""
    for head, tail, edge in graph.edges(data=True):
        evidence = edge["evidence"]
        yield head, tail, edge | {"count": len(evidence), "evidence": json.dumps(evidence)}


def _write_graphml(graph: "Graph", path: Path) -> None:
    import networkx

    flat: Graph = networkx.MultiDiGraph()
    for node, fields in graph.nodes(data=True):
        flat.add_node(
            node, label=_legal(fields["name"]), **{k: _legal(v) for k, v in fields.items()}
        )
    for number, (head, tail, edge) in enumerate(_edges(graph), 1):
        flat.add_edge(head, tail, f"e{number}", **{k: _legal(v) for k, v in edge.items()})
    with open_output(path) as file:
        networkx.write_graphml(flat, file.buffer)


def _write_turtle(graph: "Graph", path: Path) -> None:
    """A node's IRI is made of its type and name, so that separate exports can be loaded together.
    Each piece of evidence is an `rdf:Statement`."""
    import rdflib
    from rdflib.namespace import RDF, RDFS

    store = rdflib.Graph()

    def iri(kind: str, *names: str) -> rdflib.URIRef:
        store.bind(kind, base := f"urn:deepstruct:{kind}:")
        parts = (quote(_legal(name).replace(" ", "_"), safe="") for name in names)
        return rdflib.URIRef(base + ":".join(parts))

    things = {}
    for node, fields in graph.nodes(data=True):
        things[node] = thing = iri("node", fields["type"], fields["name"])
        store.add((thing, RDFS.label, rdflib.Literal(_legal(fields["name"]))))
        if fields["type"]:
            store.add((thing, RDF.type, iri("type", fields["type"])))
    number = 0
    for head, tail, edge in graph.edges(data=True):
        store.add(fact := (things[head], iri("relation", edge["relation"]), things[tail]))
        for evidence in edge["evidence"]:
            statement = rdflib.BNode(f"s{(number := number + 1)}")
            store.add((statement, RDF.type, RDF.Statement))
            for slot, value in zip((RDF.subject, RDF.predicate, RDF.object), fact, strict=True):
                store.add((statement, slot, value))
            for name, value in evidence.items():
                if value is not None:
                    store.add((statement, iri("evidence", name), rdflib.Literal(_legal(value))))
    with open_output(path) as file:
        file.write(store.serialize(format="turtle"))


def _write_neo4j(graph: "Graph", path: Path) -> None:
    def words(label: str) -> list[str]:
        return re.findall(r"\w+", spoken(label))

    nodes = (
        (node, each["name"], each["type"], each["mentions"], ";".join(filter(None, labels)))
        for node, each in graph.nodes(data=True)
        for labels in [("Entity", "".join(map(str.title, words(each["type"]))))]
    )
    edges = (
        (head, tail, kind, each["relation"], each["score"], each["count"], each["evidence"])
        for head, tail, each in _edges(graph)
        for kind in ["_".join(words(each["relation"])).upper() or "RELATED_TO"]
    )
    tables = {
        "nodes.csv": ("id:ID,name,type,mentions:int,:LABEL", nodes),
        "edges.csv": (":START_ID,:END_ID,:TYPE,relation,score:float,count:int,evidence", edges),
    }
    with new_folder(path) as folder:
        for name, (header, rows) in tables.items():
            with open_output(folder / name) as file:
                print(header, file=file)
                writer = csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
                # The importer can trim a space, but would keep an apostrophe.
                writer.writerows([inert(cell, " ") for cell in row] for row in rows)


def _write_table(graph: "Graph", path: Path, separator: str) -> None:
    """A row for each piece of evidence."""
    rows = (
        (
            *(graph.nodes[head]["name"], edge["relation"], graph.nodes[tail]["name"]),
            *(graph.nodes[head]["type"], graph.nodes[tail]["type"]),
            *(evidence[name] for name in _EVIDENCE),
        )
        for head, tail, edge in graph.edges(data=True)
        for evidence in edge["evidence"]
    )
    header = ("head", "relation", "tail", "head_type", "tail_type", *_EVIDENCE)
    with open_output(path) as file:
        write_table(header, rows, file, separator)


def _write_page(graph: "Graph", path: Path) -> None:
    from deepstruct.viewing import graph_html, write_page

    write_page([graph_html(graph)], path)


GRAPH_FORMATS: dict[str, Callable[["Graph", Path], None]] = {
    "graphml": _write_graphml,
    "ttl": _write_turtle,
    "neo4j": _write_neo4j,
    "csv": partial(_write_table, separator=","),
    "tsv": partial(_write_table, separator="\t"),
    "html": _write_page,
}


def graph_format_of(path: Path, given: str | None) -> str:
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix[1:]
    if not given and suffix not in GRAPH_FORMATS and path != STANDARD_STREAM:
        raise InputError(
            f"{path}: the suffix tells no format; name one of: {', '.join(GRAPH_FORMATS)}"
        )
    look_up("graph format", name := given or suffix or "csv", GRAPH_FORMATS)
    return name


def write_graph(graph: "Graph", path: str | Path, format: str | None = None) -> None:
    """What `knowledge_graph` gave, in the format that the suffix tells. `neo4j` is a folder."""
    GRAPH_FORMATS[graph_format_of(Path(path), format)](graph, Path(path))
