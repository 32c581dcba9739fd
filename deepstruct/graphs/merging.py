"""Mentions become nodes, by name and type; relations become edges, with their evidence."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import regex

from deepstruct.core import Document, Part, Span, Triple
from deepstruct.core.coreference import COREFERS
from deepstruct.core.schema import spoken
from deepstruct.core.tables import offsets, types_of
from deepstruct.core.tuples import wording

if TYPE_CHECKING:
    from networkx import MultiDiGraph

_PEOPLE = frozenset(("person", "people", "per", "peop"))
_TRIMMINGS = regex.compile(
    r"^the | ?['’]s$|,? (?:inc|corp|corporation|ltd|llc|plc|gmbh)\.?$|(?<=\b\p{L})\."
)


class _Thing(NamedTuple):
    name: str
    type: str


def knowledge_graph(
    documents: Iterable[Document], threshold: float = 0.0, symmetric: Collection[str] = ()
) -> "MultiDiGraph[str]":
    """Nodes have a `name`, `type` and count of `mentions`. Edges are keyed by `relation`, and
    have the best `score` and the list of their `evidence`."""
    import networkx

    graph: MultiDiGraph[str] = networkx.MultiDiGraph()
    nodes: dict[_Thing, str] = {}
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for number, whole in enumerate(documents, 1):
        document = whole.scoring_at_least(threshold)
        document.id = number if whole.id is None else whole.id
        node_of = {}
        for part, thing in _things(document).items():
            node_of[part] = node = nodes.setdefault(thing, f"n{len(nodes) + 1}")
            graph.add_node(node, type=thing.type)
            spellings[node][" ".join(wording(part).split())] += 1
        for triple in document.relations:
            if triple.relation == COREFERS:
                continue
            head, tail, name = node_of[triple.head], node_of[triple.tail], triple.relation
            if name in symmetric and graph.has_edge(tail, head, name):
                head, tail = tail, head
            if not graph.has_edge(head, tail, name):
                graph.add_edge(head, tail, name, relation=name, score=0.0, evidence=[])
            edge = graph.edges[head, tail, name]
            edge["evidence"].append(_evidence(document, triple))
            edge["score"] = max(edge["score"], edge["evidence"][-1]["score"])
    for thing, node in nodes.items():
        counts = spellings[node]
        name = max(counts, key=lambda each: (_plain(each) == thing.name, counts[each]))
        graph.add_node(node, name=name, mentions=counts.total())
    return graph


def _evidence(document: Document, triple: Triple) -> dict[str, Any]:
    spans = [*triple.spans()] or [Span(0, 0, "")]
    (head_start, head_end), (tail_start, tail_end) = offsets(triple.head), offsets(triple.tail)
    return {
        "document": str(document.id),
        "head_start": head_start,
        "head_end": head_end,
        "tail_start": tail_start,
        "tail_end": tail_end,
        "score": 1.0 if triple.score is None else triple.score,
        "text": document.text[min(s.start for s in spans) : max(s.end for s in spans)],
    }


def _plain(name: str) -> str:
    folded = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return _TRIMMINGS.sub("", folded) or folded


def _things(document: Document) -> dict[Part, _Thing]:
    """What each mention stands for. A short form stands for the one full name in its document
    that it fits, unless a relation shows the two to differ."""
    types = types_of(document)
    ends = [end for each in document.relations for end in (each.head, each.tail)]
    things = {part: _Thing(_plain(wording(part)), types.get(part, "")) for part in (*types, *ends)}
    related = {
        frozenset((things[each.head], things[each.tail]))
        for each in document.relations
        if each.relation != COREFERS
    }
    full: dict[_Thing, set[_Thing]] = defaultdict(set)
    for part, thing in things.items():
        for short in _short_forms(wording(part), thing):
            full[_Thing(short, thing.type)].add(thing)
    for part, thing in things.items():
        fitting = full.get(thing, set())
        is_short = spoken(thing.type) in _PEOPLE or wording(part).isupper()
        if is_short and len(fitting) == 1 and {thing, *fitting} not in related:
            (things[part],) = fitting
    return _with_antecedents(things, document.relations)


def _short_forms(written: str, thing: _Thing) -> Iterator[str]:
    words = thing.name.split()
    if words[1:] and spoken(thing.type) in _PEOPLE:
        yield from (words[0], words[-1])
    elif words[1:]:
        initials = [word[0] for word in written.split() if word[0].isupper()]
        ways = ("".join(initials).casefold(), "".join(word[0] for word in words))
        yield from (way for way in ways if way[1:])


def _with_antecedents(
    things: Mapping[Part, _Thing], relations: Iterable[Triple]
) -> dict[Part, _Thing]:
    resolved = dict(things)
    links = (each for each in relations if each.relation == COREFERS)
    for link in sorted(links, key=lambda each: offsets(each.head)):
        resolved[link.head] = resolved[link.tail]
    return resolved
