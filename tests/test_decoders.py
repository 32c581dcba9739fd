"""Each exact decoder against an enumeration of everything that it chooses among."""

from functools import cache
from itertools import product

import numpy as np
import pytest

from deepstruct.core.grammar import Step, Tagset
from deepstruct.decoding.choosers import DECODERS

SPAN_TAGS = Tagset("span", ["B", "I", "O"])
KINDS = Tagset("kind", ["", "nsubj", "obj"])
LEFT = Tagset("left", ["", "nsubj", "obj nsubj"])
RIGHT = Tagset("right", ["", "obj", "obj nsubj", "obj obj"])
sizes = pytest.mark.parametrize("size", [1, 2, 3, 4, 5])


def reached(heads_of):
    found = {0}
    while more := {word for word, heads in enumerate(heads_of, 1) if found & {*heads}} - found:
        found |= more
    return found - {0}


def is_tree(heads):
    return heads.count(0) == 1 and len(reached([[head] for head in heads])) == len(heads)


@cache
def trees(size, projective):
    def crossing(heads):
        arcs = [sorted(arc) for arc in enumerate(heads, 1)]
        return any(a < c < b < d for a, b in arcs for c, d in arcs)

    every = filter(is_tree, product(range(size + 1), repeat=size))
    return [heads for heads in every if not (projective and crossing(heads))]


def rounds(size, *tagsets, count=25):
    """Random rounds; in every other one the scores are whole numbers, so that many tie."""
    random = np.random.default_rng(size)
    words = range(1, size + 1)
    steps = [Step("head", range(size + 1), (word,)) for word in words]
    steps += (tagset.step(word) for tagset in tagsets for word in words)
    for number in range(count):
        scores = [-3 * np.abs(random.normal(size=len(step.options))) for step in steps]
        yield steps, [row.round() if number % 2 else row for row in scores]


def decode(name, steps, scores):
    return tuple(choice.symbol for (choice,) in DECODERS[name](steps, scores))


def assert_best(name, size, tagsets, candidates):
    table = np.array(sorted(candidates))
    for steps, scores in rounds(size, *tagsets):
        found = decode(name, steps, scores)
        assert found in candidates
        best = sum(row[column] for row, column in zip(scores, table.T, strict=True)).max()
        total = sum(row[at] for row, at in zip(scores, found, strict=True))
        assert total == pytest.approx(best, abs=1e-4)


@sizes
@pytest.mark.parametrize("name", ["mst", "eisner"])
def test_the_best_tree(name, size):
    assert_best(name, size, [], set(trees(size, name == "eisner")))


@sizes
def test_the_best_tree_with_headless_spans(size):
    def agree(heads, tags):
        first = None
        for word, tag in enumerate(tags, 1):
            if tag == "I" and (heads[word - 1] != first or word in heads):
                return False
            if tag == "B" and tags[word : word + 1] != ("I",):
                return False
            first = {"B": word, "I": first, "O": None}[tag]
        return True

    candidates = {
        (*heads, *map(SPAN_TAGS.numbers.get, tags))
        for heads, tags in product(trees(size, True), product("BIO", repeat=size))
        if agree(heads, tags)
    }
    assert_best("headless", size, [SPAN_TAGS], candidates)


@sizes
def test_the_best_tree_with_valency(size):
    def pattern(tagset, heads, kinds, head, side):
        dependents = [kinds[word - 1] for word in side if heads[word - 1] == head]
        return tagset.numbers.get(" ".join(filter(None, dependents)))

    words, candidates = range(1, size + 1), set()
    for heads, kinds in product(trees(size, True), product(KINDS.tags, repeat=size)):
        left = [pattern(LEFT, heads, kinds, word, range(word - 1, 0, -1)) for word in words]
        right = [pattern(RIGHT, heads, kinds, word, range(word + 1, size + 1)) for word in words]
        if None not in left + right and not kinds[heads.index(0)]:
            candidates.add((*heads, *map(KINDS.numbers.get, kinds), *left, *right))
    assert_best("valency", size, [KINDS, LEFT, RIGHT], candidates)


@pytest.mark.parametrize("size", [1, 2, 3])
def test_the_best_connected_graph(size):
    def connected(edges):
        heads_of = [
            [0 if h == w else h for h in np.flatnonzero(row) + 1] for w, row in enumerate(edges, 1)
        ]
        return len(reached(heads_of)) == size

    every = np.array(list(product([0, 1], repeat=size * size))).reshape(-1, size, size)
    graphs = np.array([edges for edges in every if connected(edges)])
    random = np.random.default_rng(0)
    steps = [Step("heads", range(1, size + 1), (w,), several=True) for w in range(1, size + 1)]
    for _ in range(50):
        odds = random.normal(-1, 1.5, size=(size, size))
        found = np.zeros((size, size))
        for word, choices in enumerate(DECODERS["graph"](steps, np.insert(odds, 0, -np.inf, 1))):
            found[word, [choice.symbol - 1 for choice in choices]] = 1
        assert connected(found)
        assert (found * odds).sum() == pytest.approx((graphs * odds).sum(axis=(1, 2)).max())


@pytest.mark.parametrize("size", [6, 40])
def test_larger_trees_are_ordered_by_what_their_decoders_allow(size):
    for steps, scores in rounds(size):
        totals = {}
        for name in ("greedy", "eisner", "mst"):
            heads = decode(name, steps, scores)
            assert is_tree(heads)
            totals[name] = sum(row[head] for row, head in zip(scores, heads, strict=True))
        assert totals["mst"] >= max(totals.values()) - 1e-9
