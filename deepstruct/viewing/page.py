"""Drawing as HTML with no scripts and no outside files. `Markup` escapes whatever it is given."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from markupsafe import Markup

from deepstruct.core import Document
from deepstruct.core.document import UNREADABLE
from deepstruct.formats.files import open_output
from deepstruct.graphs import knowledge_graph
from deepstruct.viewing.drawings import MOST_NODES, graph_svg, hue, linked_nodes, tree_svg
from deepstruct.viewing.scene import Scene

if TYPE_CHECKING:
    from networkx import MultiDiGraph

_HEAD = Markup(
    '<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>deepstruct</title>\n'
    '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
    '<meta http-equiv="Content-Security-Policy" content="{}">\n'
)
_NOTHING_RUNS = "default-src 'none'; style-src 'unsafe-inline'"
_NOTE = Markup('<p class="note">{}</p>')


@cache
def _style() -> Markup:
    return Markup(f"<style>{Path(__file__).with_name('style.css').read_text('utf-8')}</style>\n")


def styled(fragment: Markup) -> Markup:
    return _style() + fragment


def page(fragments: Iterable[Markup], policy: str = _NOTHING_RUNS) -> Iterator[Markup]:
    yield _HEAD.format(policy) + _style() + Markup('<body class="deepstruct-page">\n')
    yield from fragments


def write_page(fragments: Iterable[Markup], path: Path) -> None:
    with open_output(path) as file:
        file.writelines(page(fragments))


def _section(parts: Iterable[Markup]) -> Markup:
    return Markup('<section class="deepstruct">{}</section>\n').format(Markup().join(parts))


def document_html(scene: Scene) -> Markup:
    document = scene.document
    parts = [] if document.id is None else [Markup("<h2>{}</h2>").format(str(document.id))]
    parts.append(Markup('<p class="text" dir="auto">{}</p>').format(Markup().join(_marked(scene))))
    if UNREADABLE in document.extra:
        parts.append(_NOTE.format("Some of this text is in a script that the model cannot read."))
    parts += map(tree_svg, scene.trees)
    if scene.links:
        if not scene.mistakes:
            triples = [each.triple for each in (*scene.marks, *scene.links)]
            parts.append(_drawn(knowledge_graph([Document(document.text, triples)])))
        rows = ((each.verdict, (*each.cells, each.score, each.verdict)) for each in scene.links)
        parts.append(_table(rows))
    return _section(parts)


def _marked(scene: Scene) -> Iterator[Markup]:
    for text, _, within, closed in scene.stretches():
        marked = Markup("{}").format(text)
        for mark in reversed(within):
            label = Markup()
            if mark in closed:
                name = f"{mark.label} {mark.verdict}".strip()
                label = Markup('<small title="{}">{}</small>').format(mark.score, name)
            form = Markup('<mark class="{}" style="--hue:{}">{}{}</mark>')
            marked = form.format(mark.verdict, hue(mark.triple.label), marked, label)
        yield marked


def _table(rows: Iterable[tuple[str, Iterable[object]]]) -> Markup:
    cell, row = Markup("<td>{}</td>"), Markup('<tr class="{}">{}</tr>')
    lines = (row.format(kind, Markup().join(map(cell.format, cells))) for kind, cells in rows)
    return Markup("<table>{}</table>").format(Markup().join(lines))


def _drawn(graph: "MultiDiGraph[str]") -> Markup:
    if (linked := len(linked_nodes(graph))) <= MOST_NODES:
        return graph_svg(graph)
    note = f"The {MOST_NODES} nodes with most edges, of {linked:,}. The table has all the edges."
    return graph_svg(graph) + _NOTE.format(note)


def graph_html(graph: "MultiDiGraph[str]") -> Markup:
    quote = Markup("<li>{text} <small>{document}, {head_start}</small></li>")
    listed = Markup("<details><summary>{} in the text</summary><ul>{}</ul></details>")
    rows = (
        ("", (graph.nodes[head]["name"], edge["relation"], graph.nodes[tail]["name"], *support))
        for head, tail, edge in graph.edges(data=True)
        for quotes in [Markup().join(quote.format(**each) for each in edge["evidence"])]
        for support in [(f"{edge['score']:.2f}", listed.format(len(edge["evidence"]), quotes))]
    )
    return _section([_drawn(graph), _table(rows)])
