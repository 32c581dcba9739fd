"""Arcs over a sentence, and a graph's nodes and edges, as SVG."""

import math
from collections import Counter, defaultdict
from itertools import accumulate
from typing import TYPE_CHECKING
from unicodedata import east_asian_width
from zlib import crc32

from markupsafe import Markup

from deepstruct.core import Part
from deepstruct.core.syntax import ENHANCED, ROOT
from deepstruct.viewing.scene import Tree

if TYPE_CHECKING:
    from networkx import MultiDiGraph

Point = tuple[float, float]

MOST_NODES = 120
_LEVEL, _LETTER, _LONGEST_NAME = 24, 7.4, 30
_EDGE_LENGTH, _CANVAS, _NODE_HEIGHT = 210, 900, 26
_TEXT = Markup('<text class="{}" x="{:.0f}" y="{:.0f}">{}</text>')
_TIP = Markup(
    '<path class="tip" d="M0 0l-8 -3.5v7z" transform="translate({:.0f} {:.0f}) rotate({:.0f})"/>'
)


def hue(label: str) -> int:
    """Never red or orange, which mean wrong and missed."""
    return 60 + crc32(label.encode(errors="replace")) * 47 % 260


def _width(text: str) -> float:
    return _LETTER * sum(2 if east_asian_width(letter) == "W" else 1 for letter in text)


def _svg(width: float, height: float, parts: list[Markup], kind: str) -> Markup:
    frame = Markup(
        '<div class="drawing {3}"><svg role="img" width="{0:.0f}" viewBox="0 0 {0:.0f} {1:.0f}"'
        ' style="--width:{0:.0f}px">{2}</svg></div>'
    )
    return frame.format(width, height, Markup().join(parts), kind)


def tree_svg(tree: Tree) -> Markup:
    place: dict[Part, int] = {word: at for at, word in enumerate(tree.words)}
    needs = [
        max([_width(word.text), *(_width(t.triple.tail.text) for t in tree.tags.get(word, ())), 52])
        for word in tree.words
    ]
    edges = [*accumulate((need + 16 for need in needs), initial=0.0)]
    middles = [edge + need / 2 + 8 for edge, need in zip(edges, needs, strict=False)]
    ends = [
        (place[arc.triple.head], place.get(arc.triple.tail, place[arc.triple.head]), arc)
        for arc in tree.arcs
    ]
    reached = [0] * len(tree.words)  # the highest arc over the gap after each word
    levels = []
    for word, head, arc in sorted(ends, key=lambda each: abs(each[0] - each[1]) or math.inf):
        low, high = sorted((word, head))
        level = 1 + max(reached[low:high] or reached)
        reached[low:high] = [level] * (high - low)
        levels.append((word, head, level, arc))
    base = _LEVEL * max((level for _, _, level, _ in levels), default=0) + 14
    parts = []
    for word, head, level, arc in levels:
        to, top = middles[word], base - level * _LEVEL
        start = middles[head] + (math.copysign(6, word - head) if arc.triple.tail != ROOT else 0)
        path = f"M{start:.0f} {base if word != head else top}V{top}H{to:.0f}V{base}"
        name = arc.triple.relation.removeprefix(ENHANCED)
        kind = f"{arc.verdict} {'enhanced' * (name != arc.triple.relation)}"
        label = _TEXT.format("edge", (start + to) / 2, top - 4, name)
        group = Markup('<g class="{}"><path d="{}"/>{}{}</g>')
        parts.append(group.format(kind, path, _TIP.format(to, base + 2, 90), label))
    for each, middle in zip(tree.words, middles, strict=True):
        parts.append(_TEXT.format("word", middle, base + 18, each.text))
        for line, tag in enumerate(tree.tags.get(each, ())):
            y = base + 34 + 14 * line
            parts.append(_TEXT.format(f"edge {tag.verdict}", middle, y, tag.triple.tail.text))
    lines = max(map(len, tree.tags.values()), default=0)
    return _svg(edges[-1], base + 28 + 14 * lines, parts, "tree")


def linked_nodes(graph: "MultiDiGraph[str]") -> list[str]:
    """Those that have edges, the one with most first."""
    ends = Counter(node for head, tail in graph.edges() for node in (head, tail))
    return [node for node, _ in ends.most_common()]


def graph_svg(graph: "MultiDiGraph[str]") -> Markup:
    """Of the nodes that have edges; of too many, those that have most."""
    linked = linked_nodes(graph)
    drawn = graph.subgraph(linked[:MOST_NODES])
    names = {node: _shortened(graph.nodes[node]["name"]) for node in linked[:MOST_NODES]}
    points, width, height = _lay_out(drawn, names)
    relations: dict[tuple[str, str], list[str]] = defaultdict(list)
    for head, tail, edge in drawn.edges(data=True):
        if head != tail:
            relations[head, tail].append(_shortened(edge["relation"]))
    parts, labels = list[Markup](), list[Markup]()
    for (head, tail), listed in sorted(relations.items()):
        (x1, y1), (x2, y2) = points[head], points[tail]
        angle = math.atan2(y2 - y1, x2 - x1)
        cos, sin = math.cos(angle), math.sin(angle)
        half = (_width(names[tail]) / 2 + 12, _NODE_HEIGHT / 2 + 2)
        inset = min(half[0] / max(abs(cos), 1e-6), half[1] / max(abs(sin), 1e-6))
        aside = 9 * ((tail, head) in relations)  # or the two directions would coincide
        x1, y1, x2, y2 = x1 - aside * sin, y1 + aside * cos, x2 - aside * sin, y2 + aside * cos
        tip = x2 - inset * cos, y2 - inset * sin
        parts.append(Markup('<path d="M{:.0f} {:.0f}L{:.0f} {:.0f}"/>').format(x1, y1, *tip))
        parts.append(_TIP.format(*tip, math.degrees(angle)))
        along = 0.62 if aside else 0.5
        x, y = x1 + along * (x2 - x1), y1 + along * (y2 - y1) + 10 - 6.5 * len(listed)
        labels += (_TEXT.format("edge", x, y + 13 * at, name) for at, name in enumerate(listed))
    box = Markup(
        '<g class="node" style="--hue:{}"><title>{}</title>'
        '<rect x="{:.0f}" y="{:.0f}" width="{:.0f}" height="{}" rx="13"/>{}</g>'
    )
    for node, (x, y) in points.items():
        kind, size = graph.nodes[node]["type"], _width(names[node]) + 20
        corner, name = (x - size / 2, y - _NODE_HEIGHT / 2), _TEXT.format("", x, y + 4, names[node])
        parts.append(box.format(hue(kind), kind, *corner, size, _NODE_HEIGHT, name))
    return _svg(width, height, parts + labels, "graph") if points else Markup()


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def _lay_out(
    graph: "MultiDiGraph[str]", names: dict[str, str]
) -> tuple[dict[str, Point], float, float]:
    """Each connected part by itself, lying on its long side; the parts in rows."""
    import networkx
    import numpy as np

    plain: networkx.Graph[str] = networkx.Graph()
    plain.add_nodes_from(names)
    plain.add_edges_from(sorted((head, tail) for head, tail in graph.edges() if head != tail))
    points: dict[str, Point] = {}
    x = y = width = height = 0.0
    for members in sorted(networkx.connected_components(plain), key=len, reverse=True):
        nodes = [node for node in names if node in members]
        part = networkx.Graph((a, b) for a, b in plain.edges if a in members)
        found = networkx.kamada_kawai_layout(part) if len(nodes) > 1 else {nodes[0]: (0.0, 0.0)}
        lengths = [math.dist(found[a], found[b]) for a, b in part.edges] or [1]
        spots = np.array([found[node] for node in nodes]) * _EDGE_LENGTH / np.mean(lengths)
        spots -= spots.mean(axis=0)
        spots = spots @ np.linalg.svd(spots)[2].T * (1.1, 0.62)
        boxes = np.array([(_width(names[node]) + 28, _NODE_HEIGHT + 8) for node in nodes])
        apart = (abs(spots - spots[:, None]) / ((boxes + boxes[:, None]) / 2)).max(axis=2)
        spots /= np.clip((apart + np.eye(len(nodes))).min(), 0.5, 1)  # until no boxes touch
        margin = boxes.max(axis=0) / 2 + 8
        spots += margin - spots.min(axis=0)
        across, down = spots.max(axis=0) + margin
        if x and x + across > max(_CANVAS, width):
            x, y = 0.0, height
        points |= {node: (x + a, y + b) for node, (a, b) in zip(nodes, spots, strict=True)}
        x += across
        width, height = max(width, x), max(height, y + down)
    return points, width, height
