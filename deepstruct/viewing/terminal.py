"""Drawing with characters. Colour only adds to what brackets and words say."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING
from zlib import crc32

from rich.console import Console, RenderableType
from rich.text import Text
from rich.tree import Tree as Outline

from deepstruct.core import Part
from deepstruct.core.syntax import ENHANCED, ROOT
from deepstruct.viewing.scene import Scene, Shown, Tree

if TYPE_CHECKING:
    from networkx import MultiDiGraph

_COLOURS = "cyan", "magenta", "green", "blue", "bright_cyan", "bright_magenta", "bright_green"
_VERDICTS = {"": "", "wrong": "red", "missed": "yellow"}
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def harmless(text: str) -> str:
    """Without the characters that a terminal would take for commands."""
    return _CONTROL.sub("\ufffd", text.replace("\r\n", "\n"))


def _text(*pieces: tuple[str, str]) -> Text:
    return Text.assemble(*((harmless(words), style) for words, style in pieces))


def _colour(label: str) -> str:
    return _COLOURS[crc32(label.encode(errors="replace")) % len(_COLOURS)]


def _style(shown: Shown) -> str:
    return _VERDICTS[shown.verdict] or _colour(shown.triple.label)


def _named(shown: Shown, name: str) -> tuple[str, str]:
    return f"{name} ({shown.verdict})" if shown.verdict else name, _style(shown)


def print_scene(scene: Scene) -> None:
    console = Console()
    for part in _parts(scene):
        console.print(part, soft_wrap=isinstance(part, Text))


def _parts(scene: Scene) -> Iterator[RenderableType]:
    if scene.document.id is not None:
        yield _text((f"# {scene.document.id}", "dim"))
    pieces: list[tuple[str, str]] = []
    for text, opened, within, closed in scene.stretches():
        pieces += (("[", _style(mark)) for mark in opened)
        pieces.append((text, f"bold {_style(within[-1])}" if within else ""))
        for mark in closed:
            name, style = _named(mark, mark.label)
            pieces.append((f" · {name}]", style))
    yield _text(*pieces)
    for link in scene.links:
        head, relation, tail = (" ".join(cell.split()) for cell in link.cells)
        arrow = ("─ ", "dim"), _named(link, relation), (" → ", "dim")
        yield _text((f"  {head} ", ""), *arrow, (tail, ""), (f"  {link.score}".rstrip(), "dim"))
    yield from map(_outline, scene.trees)
    yield Text()


def _outline(tree: Tree) -> Outline:
    """Each word under its first head. Further heads follow it in brackets."""
    arcs: dict[Part, list[Shown]] = defaultdict(list)
    for arc in sorted(tree.arcs, key=lambda each: each.triple.relation.startswith(ENHANCED)):
        arcs[arc.triple.head].append(arc)
    children: dict[Part, list[Part]] = defaultdict(list)
    for word in tree.words:
        children[arcs[word][0].triple.tail if arcs[word] else ROOT].append(word)
    top = Outline("", hide_root=True, guide_style="dim")
    waiting = [(top, each) for each in reversed([*children[ROOT], *tree.words])]
    drawn: set[Part] = set()
    while waiting:
        parent, part = waiting.pop()
        if part not in drawn:
            drawn.add(part)
            branch = parent.add(_word(part, arcs[part], tree.tags.get(part, [])))
            waiting += ((branch, child) for child in reversed(children[part]))
    return top


def _word(word: Part, arcs: list[Shown], tags: list[Shown]) -> Text:
    pieces = [(word.text, "bold")]
    for at, arc in enumerate(arcs):
        name, style = _named(arc, arc.triple.relation)
        pieces.append((f" [{name} of {arc.triple.tail.text}]" if at else f" {name}", style))
    for tag in tags:
        pieces.append((f" {_named(tag, tag.triple.tail.text)[0]}", _VERDICTS[tag.verdict] or "dim"))
    return _text(*pieces)


def print_graph(graph: "MultiDiGraph[str]") -> None:
    console = Console()

    def node(key: str) -> list[tuple[str, str]]:
        fields = graph.nodes[key]
        kind = [(f" · {fields['type']}", _colour(fields["type"]))] if fields["type"] else []
        return [(fields["name"], "bold"), *kind]

    for head in sorted(graph, key=lambda each: -len(graph.succ[each])):
        if edges := [*graph.out_edges(head, data=True)]:
            outline = Outline(_text(*node(head)), guide_style="dim")
            for _, tail, edge in edges:
                support = f"  {edge['score']:.2f} ×{len(edge['evidence'])}"
                outline.add(_text((f"{edge['relation']} → ", ""), *node(tail), (support, "dim")))
            console.print(outline)
