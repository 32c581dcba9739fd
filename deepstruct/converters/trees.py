"""A sentence's annotated tree as the answers to the steps of `dep`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from deepstruct.converters.edits import KEEP_FORM, lemma_script
from deepstruct.core import InputError, Part, Triple
from deepstruct.core.grammar import STOP, Step, Target
from deepstruct.core.syntax import (
    BEGINS,
    FEATURES,
    FLAT,
    INSIDE,
    LEMMA,
    OUTSIDE,
    PART_OF_SPEECH,
    ROOT,
    analyse,
    headless_expressions,
    universal,
)
from deepstruct.core.words import Word

HEAD, RELATION = "head", "relation to the head"
HEADLESS, KIND, LEFT, RIGHT = "headless span", "kind of arc", "left valency", "right valency"
NO_FEATURES = "_"
CORE = frozenset(("nsubj", "obj", "iobj", "csubj", "ccomp", "xcomp"))
"""The relations that valency patterns list."""

# Tags that keep every step answerable, whatever the treebank lacks.
_ALWAYS = [
    *((HEADLESS, tag) for tag in (BEGINS, INSIDE, OUTSIDE)),
    *((name, "") for name in (KIND, LEFT, RIGHT)),
    *((RELATION, tag) for tag in ("root", "dep", FLAT)),
]


@dataclass
class Parse:
    """A sentence's tree. Lists are by symbol, so that 0 is the root."""

    parts: list[Part]
    heads: list[int]
    relations: list[str]
    lemmas: list[str]


class GoldTree:
    """A sentence's annotation as the answers to steps. `None` is "not annotated"."""

    def __init__(self, words: Sequence[Word], triples: Iterable[Triple]) -> None:
        by_word = analyse(triples)
        self.words = words
        self.analyses = [by_word[word] for word in words]
        self.symbols: dict[Part, int] = {ROOT: STOP} | {w: at for at, w in enumerate(words, 1)}
        for part, analysis in by_word.items():
            if part not in self.symbols and not analysis.follows:
                raise InputError(f"'{part.text}' is annotated, but is none of the sentence's words")
        arcs = [analysis.arc for analysis in self.analyses]
        self.heads = [self.symbols.get(arc.head) if arc else None for arc in arcs]
        relations = [arc.relation if arc else None for arc in arcs]
        self.tags: dict[str, Sequence[str | None]] = {
            RELATION: relations,
            PART_OF_SPEECH: [analysis.part_of_speech for analysis in self.analyses],
            FEATURES: [
                analysis.features or (analysis.part_of_speech and NO_FEATURES)
                for analysis in self.analyses
            ],
            LEMMA: [
                analysis.lemma and lemma_script(word.text, analysis.lemma)
                for word, analysis in zip(words, self.analyses, strict=True)
            ],
        }
        if None not in self.heads:
            self.tags[HEADLESS] = self._headless_tags(headless_expressions(words, by_word))
            self.tags |= self._valency_tags([universal(relation or "") for relation in relations])

    def parse(self) -> Parse:
        pairs = zip(self.words, self.analyses, strict=True)
        return Parse(
            [ROOT, *self.words],
            [STOP, *(head or STOP for head in self.heads)],
            ["", *(each.arc.relation if each.arc else "" for each in self.analyses)],
            ["", *(analysis.lemma or word.text for word, analysis in pairs)],
        )

    def _headless_tags(self, expressions: list[tuple[int, ...]]) -> list[str]:
        tags = [OUTSIDE] * len(self.heads)
        for first, *others in expressions:
            for position, word in enumerate(others, first + 1):
                if word != position:
                    break
                tags[first], tags[word] = BEGINS, INSIDE
        return tags

    def _valency_tags(self, relations: list[str]) -> dict[str, list[str]]:
        kinds = [relation if relation in CORE else "" for relation in relations]
        left, right = [""] * len(kinds), [""] * len(kinds)
        for word, (head, kind) in enumerate(zip(self.heads, kinds, strict=True), 1):
            if head and kind and word < head:
                left[head - 1] = f"{kind} {left[head - 1]}".strip()
            elif head and kind:
                right[head - 1] = f"{right[head - 1]} {kind}".strip()
        return {KIND: kinds, LEFT: left, RIGHT: right}

    def named_tags(self) -> Iterator[tuple[str, str]]:
        yield from _ALWAYS
        for name, tags in self.tags.items():
            yield from ((name, tag) for tag in tags if tag is not None)
        if any(self.tags[LEMMA]):
            yield LEMMA, KEEP_FORM

    def __call__(self, step: Step) -> Target:
        position = step.pointers[0] - 1
        if step.tagset is None:
            return Target.if_offered(step, self.heads[position])
        tags = self.tags.get(step.role)
        return step.tagset.target(step, tags[position] if tags else None)
