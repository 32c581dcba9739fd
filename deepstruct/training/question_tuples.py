"""Tuples made from questions and answers (OIE2016, LSOIE), put in the form that users expect.

As published, a relation is a bare verb, arguments come in the order that they were asked for, and
a verb has a tuple for each combination of its answers.
"""

from collections import defaultdict
from dataclasses import replace

from deepstruct.core import Document, Span, Triple
from deepstruct.core.document import is_unbroken
from deepstruct.core.segmentation import cut_units
from deepstruct.core.tuples import open_tuple, tuple_parts, wording

_AUXILIARIES = frozenset((
    "am", "are", "be", "been", "being", "is", "was", "were", "had", "has", "have", "did", "do",
    "does", "ca", "can", "could", "may", "might", "must", "shall", "should", "will", "wo", "would",
    "not", "n't", "never", "also",
))  # fmt: skip
_PREPOSITIONS = frozenset((
    "about", "across", "after", "against", "around", "as", "at", "between", "by", "during", "for",
    "from", "in", "into", "of", "on", "onto", "over", "through", "under", "with", "within",
))  # fmt: skip


def restyled(document: Document) -> Document:
    """One tuple for each verb, with its auxiliaries and preposition, and its subject first.

    The result is partial, as no question is asked about "to be".
    """
    answers: dict[Span, list[Span]] = defaultdict(list)
    for triple in document.relations:
        if triple.predicate:
            answers[triple.predicate] += filter(is_unbroken, tuple_parts(triple))
    tuples = [_tuple(document, verb, spans) for verb, spans in answers.items()]
    return replace(document, triples=[*filter(None, tuples)], annotated=frozenset())


def _tuple(document: Document, verb: Span, answers: list[Span]) -> Triple | None:
    text, start, end = document.text, verb.start, verb.end
    for first, last in reversed(document.words or cut_units(text)):
        if last <= start:
            if text[first:last] not in _AUXILIARIES:
                break
            start = first
    chosen = [document.span(start, end)]
    for answer in sorted(answers, key=lambda span: -len(span.text)):
        if all(answer.end <= other.start or other.end <= answer.start for other in chosen):
            chosen.append(answer)
    before = sorted(span for span in chosen if span.end <= start)
    after = sorted(span for span in chosen if span.start >= end)
    if not before or not (others := after + before[:-1]):
        return None
    preposition, _, rest = others[0].text.partition(" ")
    if others[0].start == end + 1 and preposition in _PREPOSITIONS and rest:
        end += 1 + len(preposition)
        others[0] = document.span(end + 1, others[0].end)
    predicate = document.span(start, end)
    return open_tuple(wording(predicate), predicate, [before[-1], *others])
