"""Coreference chains as triples: each mention, and its link to the one before it in its chain."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from deepstruct.core.document import Span, Triple, entity

MENTION, COREFERS = "mention", "corefers with"


def reading_order(span: Span) -> tuple[int, int]:
    return span.start, -span.end


def chains(triples: Iterable[Triple]) -> list[list[Span]]:
    """The mentions of each entity, in reading order. Any links that connect a chain will do."""
    chain_of: dict[Span, list[Span]] = {}
    for triple in triples:
        if triple.label in (MENTION, COREFERS):
            ends = [chain_of.setdefault(span, [span]) for span in triple.spans()]
            if len(ends) == 2 and ends[0] is not ends[1]:
                smaller, larger = sorted(ends, key=len)
                larger += smaller
                chain_of.update(dict.fromkeys(smaller, larger))
    distinct = {id(chain): chain for chain in chain_of.values()}.values()
    ordered = (sorted(chain, key=reading_order) for chain in distinct)
    return sorted(ordered, key=lambda chain: reading_order(chain[0]))


def chain_triples(groups: Iterable[Iterable[Span]]) -> Iterator[Triple]:
    """In reading order. A mention that is in several groups stays in the first."""
    previous: dict[Span, Span | None] = {}
    for group in groups:
        chain = sorted({span for span in group if span not in previous}, key=reading_order)
        previous.update(dict.fromkeys(chain) | {later: one for one, later in pairwise(chain)})
    for span in sorted(previous, key=reading_order):
        yield entity(span, MENTION)
        if antecedent := previous[span]:
            yield Triple(span, COREFERS, antecedent)
