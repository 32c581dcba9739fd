"""Enhanced dependency graphs: the tree, then (Tbilisi; enhanced obl:in; Born).

The grammar writes no empty nodes. A word that depends on one is taught its arc in the tree.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import regex

from deepstruct.converters.dep import COLUMNS, TreeConverter, TreeGrammar
from deepstruct.converters.trees import GoldTree, Parse
from deepstruct.core import Document, Part, Schema, Triple
from deepstruct.core.grammar import STOP, Round, Step, Target, Teacher, Writing
from deepstruct.core.patterns import Next, Pattern, Slot
from deepstruct.core.syntax import ENHANCED, ROOT, analyse, is_syntax, universal
from deepstruct.core.words import Word
from deepstruct.scoring import Report, score_syntax

HEADS, MARKER = "enhanced heads", "case word"
ON_TREE, OFF_TREE = "enhanced relation on the tree", "enhanced relation off the tree"
# In a tag, these stand for the relation in the tree and for the lemma of a case word.
SAME, SLOT = "=", "*"

_MARKING = frozenset(("case", "mark", "cc"))
_LETTERS = r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]+"
_MARKER = regex.compile(rf"{_LETTERS}(_{_LETTERS})*")
_RELATION = regex.compile(rf"[a-z]+(:[a-z]+)?(:{_MARKER.pattern})?(:[a-z]+)?")


def _markers(parse: Parse) -> dict[int, str]:
    """The words that may mark a relation, each as a label has it: `because_of`."""
    markers = {
        word: parse.lemmas[word].lower()
        for word, relation in enumerate(parse.relations)
        if universal(relation) in _MARKING
    }
    for word, (head, relation) in enumerate(zip(parse.heads, parse.relations, strict=True)):
        if relation == "fixed" and head in markers:
            markers[head] += "_" + parse.parts[word].text.lower()
    return {word: marker for word, marker in markers.items() if _MARKER.fullmatch(marker)}


class GoldGraph(GoldTree):
    def __init__(self, words: Sequence[Word], triples: Iterable[Triple]) -> None:
        super().__init__(words, triples)
        self.edges: dict[int, dict[int, str]] = {}
        """By word and head, the tag. A word is its own head where it depends on the root."""
        self.markers: dict[tuple[int, ...], int] = {}
        if None in self.heads:
            return
        parse = self.parse()
        markers = _markers(parse)
        for word, analysis in enumerate(self.analyses, 1):
            edges = {self.symbols.get(head): relation for head, relation in analysis.enhanced}
            if edges.pop(None, None):
                edges.setdefault(parse.heads[word], parse.relations[word])
            if edges:
                self.edges[word] = {
                    head or word: self._tag(parse, markers, word, head or STOP, relation)
                    for head, relation in edges.items()
                }

    def _tag(self, parse: Parse, markers: dict[int, str], word: int, head: int, label: str) -> str:
        first, *rest = label.split(":")
        basic = parse.relations[word]
        if head == parse.heads[word] and f"{label}:".startswith(f"{basic}:"):
            first, rest = SAME, rest[basic.count(":") :]
        if fitting := [each for each, marker in markers.items() if marker in rest]:
            nearest = min(fitting, key=lambda each: (parse.heads[each] != word, abs(each - word)))
            self.markers[word, head] = nearest
            rest[rest.index(markers[nearest])] = SLOT
        return ":".join([first, *rest])

    def named_tags(self) -> Iterator[tuple[str, str]]:
        yield from super().named_tags()
        yield from ((ON_TREE, SAME), (OFF_TREE, "dep"))
        for word, edges in self.edges.items():
            for head, tag in edges.items():
                if head != word and universal(tag) != "root":
                    yield ON_TREE if head == self.heads[word - 1] else OFF_TREE, tag

    def __call__(self, step: Step) -> Target:
        word = step.pointers[0]
        if step.role == HEADS:
            return Target([*self.edges[word]]) if word in self.edges else Target([], step.options)
        if step.role == MARKER:
            return Target.if_offered(step, self.markers.get(step.pointers))
        if step.tagset and step.role in (ON_TREE, OFF_TREE):
            return step.tagset.target(step, self.edges.get(word, {}).get(step.pointers[1]))
        return super().__call__(step)


class GraphGrammar(TreeGrammar):
    """The tree; each word's heads in the graph, which is a spanning tree and any further edges;
    their relations; and the case word of each relation that has one."""

    roles = (*TreeGrammar.roles, HEADS, MARKER)
    tagsets = (*TreeGrammar.tagsets, ON_TREE, OFF_TREE)
    cue = "Syntax, enhanced"

    def write(self) -> Writing[list[Triple]]:
        parse, triples = yield from self.write_tree()
        words, tagsets = self.scope.unit_symbols, self.scope.tagsets
        steps = [Step(HEADS, words, (w, parse.heads[w] or w), several=True) for w in words]
        answers = yield Round(steps, "graph")
        edges = {
            (word, STOP if head == word else head): sureness
            for word, choices in zip(words, answers, strict=True)
            for head, sureness in choices
        }

        steps = [
            tagsets[ON_TREE if head == parse.heads[word] else OFF_TREE].step(word, head)
            for word, head in edges
            if head != STOP
        ]
        answers = yield Round(steps, "best")
        tags = {step.pointers: each[0] for step, each in zip(steps, answers, strict=True)}
        names = {s.pointers: tagsets[s.role].tags[tags[s.pointers].symbol] for s in steps}

        markers = _markers(parse)
        options = [*markers]
        steps = [Step(MARKER, options, e) for e, name in names.items() if SLOT in name and options]
        answers = yield Round(steps, "best")
        marked = {
            s.pointers: markers[each[0].symbol] for s, each in zip(steps, answers, strict=True)
        }

        for edge, sureness in edges.items():
            word, head = edge
            relation = "root"
            if head != STOP:
                relation = _restore(names[edge], parse.relations[word], marked.get(edge))
                sureness *= tags[edge].probability
            ends = parse.parts[word], parse.parts[head]
            triples.append(Triple(ends[0], ENHANCED + relation, ends[1], score=sureness))
        return triples

    def teacher(self, gold: Document) -> Teacher:
        return GoldGraph(self.scope.words, gold.triples)

    def patterns(self, written: Sequence[Triple]) -> Next:
        """The tree, and then edges in the order of their dependents."""
        tree, edges = _tree_and_edges(written)
        of_tree = Next([]) if edges else super().patterns(tree)
        if not of_tree.may_end:
            return of_tree
        words, tagsets = self.scope.words, self.scope.tagsets
        parse = GoldTree(words, tree).parse()
        names = {
            ENHANCED + _restore(tag, basic, marker)
            for tag in {*tagsets[ON_TREE].tags, *tagsets[OFF_TREE].tags}
            for basic in ({*parse.relations[1:]} if SAME in tag else [""])
            for marker in ({*_markers(parse).values()} if SLOT in tag else [None])
        }
        later = Slot(words[words.index(edges[-1].head) if edges else 0 :])
        edge = Pattern(later, Slot.naming(sorted(names)), Slot(words), apart=True)
        root = Pattern(later, Slot.naming([ENHANCED + "root"]), Slot([ROOT]))
        return Next([*of_tree.patterns, edge, root])

    def abridge(self, triples: Sequence[Triple]) -> list[Triple]:
        """Without the edges of a word whose only edge is its arc in the tree."""
        tree, edges = _tree_and_edges(triples)
        differing = {word for word, each in analyse(triples).items() if each.enhanced != [each.arc]}
        return super().abridge(tree) + [edge for edge in edges if edge.head in differing]

    def expand(self, written: Sequence[Triple]) -> list[Triple]:
        tree, edges = _tree_and_edges([*filter(is_syntax, written)])
        tree = super().expand(tree)
        words: set[Part] = {*self.scope.words}
        edges = [e for e in edges if e.head in words and (e.tail in words or e.tail == ROOT)]
        unsaid = words - {edge.head for edge in edges}
        arcs = (each for each in tree if each.head in unsaid and each.relation not in COLUMNS)
        return tree + edges + [replace(arc, relation=ENHANCED + arc.relation) for arc in arcs]


def _tree_and_edges(triples: Sequence[Triple]) -> tuple[list[Triple], list[Triple]]:
    edges = [triple for triple in triples if triple.relation.startswith(ENHANCED)]
    return [triple for triple in triples if not triple.relation.startswith(ENHANCED)], edges


def _restore(tag: str, basic: str, marker: str | None) -> str:
    """A tag as a relation, without its subtypes if they would make it ill-formed."""
    meanings = {SAME: basic, SLOT: marker}
    relation = ":".join(filter(None, (meanings.get(part, part) for part in tag.split(":"))))
    return relation if _RELATION.fullmatch(relation) else universal(relation)


class GraphConverter(TreeConverter):
    name = "eud"
    grammar = GraphGrammar
    gold = GoldGraph
    arc_prefix = ENHANCED

    def to_triples(self, document: Document) -> list[Triple]:
        return [*filter(is_syntax, document.triples)]

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_syntax(gold, predicted, ("las", "elas"))
