"""The best spanning tree of a directed graph (Chu and Liu, 1965; Edmonds, 1967), in O(n²)."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

Integers = NDArray[np.int64]


def best_arborescence(arcs: NDArray[np.float64], single_root: bool = True) -> Integers:
    """Each node's head, from finite scores [dependent, head]. Node 0 is the root."""
    arcs = arcs.copy()
    if single_root:
        # No gain elsewhere can pay for a second arc from the root, and every tree pays for one.
        arcs[:, 0] -= 1 + len(arcs) * np.ptp(arcs)
    np.fill_diagonal(arcs, -np.inf)
    heads: Integers = _contract_and_expand(arcs)
    return heads


@njit(cache=True)
def _contract_and_expand(arcs: NDArray[np.float64]) -> Integers:
    """Follow best incoming arcs, and make each cycle that closes one new node. Changes `arcs`."""
    size = len(arcs)
    # A cycle has a number of its own, but takes over the row of its first member.
    row = np.arange(2 * size)
    entered = np.empty((size, size), np.int64)  # by row and head: the node that such an arc enters
    for node in range(size):
        entered[node] = node
    enclosing = np.full(2 * size, -1)
    outermost = np.arange(size)
    source, target = np.zeros(2 * size, np.int64), np.zeros(2 * size, np.int64)
    weight = np.zeros(2 * size)
    visit = np.full(2 * size, -1)
    visit[0], nodes = 0, size

    for start in range(1, size):
        node = outermost[start]
        while visit[node] < 0:
            visit[node] = start
            source[node] = arcs[row[node]].argmax()
            target[node] = entered[row[node], source[node]]
            weight[node] = arcs[row[node], source[node]]
            node = outermost[source[node]]
            if visit[node] != start:
                continue
            cycle, merged = nodes, row[node]
            nodes += 1
            row[cycle] = merged
            for head in range(size):
                arcs[merged, head] -= weight[node]
            while enclosing[node] < 0:
                enclosing[node] = cycle
                for head in range(size * (row[node] != merged)):
                    if arcs[row[node], head] - weight[node] > arcs[merged, head]:
                        arcs[merged, head] = arcs[row[node], head] - weight[node]
                        entered[merged, head] = entered[row[node], head]
                node = outermost[source[node]]
            for head in range(size):
                if enclosing[outermost[head]] == cycle:
                    outermost[head], arcs[merged, head] = cycle, -np.inf
            node = cycle

    # From the outside in, the arc that enters a cycle replaces those of the nodes it lands in.
    heads, replaced = np.zeros(size, np.int64), np.zeros(nodes, np.bool_)
    for node in range(nodes - 1, 0, -1):
        if not replaced[node]:
            inner = target[node]
            heads[inner] = source[node]
            while inner != node:
                replaced[inner] = True
                inner = enclosing[inner]
    return heads
