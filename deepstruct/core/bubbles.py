"""Bubble trees (Shi and Lee, ACL 2021): dependency trees in which a coordination is a node."""

from collections.abc import Iterator

from deepstruct.core.coordination import Coordination, coordinations, nesting
from deepstruct.core.document import Document, Node, Part, Span, Triple
from deepstruct.core.errors import InputError
from deepstruct.core.syntax import ROOT, Arc, analyse
from deepstruct.core.words import offsets_of, sentences_of, words_of

Arcs = dict[Part, Arc]


def bubble_tree(parsed: Document, coordinated: Document) -> list[Triple]:
    """The arcs of one document, rearranged around the coordinations of another with that text.

    A bubble is the span of its coordination. It has the conjuncts' heads as `conj`, the words
    between them, and the shared modifiers. Where the two disagree, the coordinations win.
    """
    if parsed.text != coordinated.text:
        raise InputError("the tree and the coordinations are of different texts")
    analyses, triples = analyse(parsed.triples), []
    waiting = coordinations(coordinated.triples)[::-1]
    for words in map(words_of, sentences_of(parsed)):
        arcs: Arcs = {word: arc for word in words if (arc := analyses[word].arc)}
        start, end, own = offsets_of(words[0])[0], offsets_of(words[-1])[1], []
        while waiting and waiting[-1].coordinator.start < end:
            own.append(waiting.pop())
        inside = (each for each in own if start <= each.extent[0] and each.extent[1] <= end)
        for each in sorted(nesting(inside), key=lambda each: each.extent[1] - each.extent[0]):
            _enclose(arcs, parsed.span(*each.extent), each)
        triples += [Triple(node, relation, head) for node, (head, relation) in arcs.items()]
    return triples


def _enclose(arcs: Arcs, bubble: Span, coordination: Coordination) -> None:
    depths = {node: sum(1 for _ in _ancestors(arcs, node)) for node in arcs}

    def within(span: Span) -> list[Part]:
        """Highest first."""
        return sorted((node for node in arcs if _starts_in(node, span)), key=depths.__getitem__)

    if len(members := within(bubble)) < 2 or bubble in arcs:
        return
    outer = arcs[members[0]]
    above, enclosed = {*_ancestors(arcs, members[0])}, {*members}
    hosts: dict[Part, tuple[Part, list[Part]]] = {}
    for group in filter(None, map(within, coordination.conjuncts)):
        hosts |= dict.fromkeys(group, (group[0], group))
    between = [node for node in members if node not in hosts]
    for node, (head, relation) in [*arcs.items()]:
        if node in enclosed:
            host, group = hosts.get(node, (bubble, between))
            if node == host:
                arcs[node] = Arc(bubble, "conj")
            elif head not in group:
                arcs[node] = Arc(host, "dep" if relation == "root" else relation)
        elif head in enclosed or (node in coordination.shared and node not in above):
            arcs[node] = Arc(bubble, relation)
    arcs[bubble] = outer


def _starts_in(node: Part, span: Span) -> bool:
    return isinstance(node, Span | Node) and span.start <= offsets_of(node)[0] < span.end


def _ancestors(arcs: Arcs, node: Part) -> Iterator[Part]:
    for _ in range(len(arcs) + 1):
        if node == ROOT:
            return
        if node not in arcs:
            break
        yield (node := arcs[node].head)
    raise InputError(f"the arcs above '{node.text}' do not lead to the root")
