"""Open IE tuples read off a Universal Dependencies tree by rule.

Tuples made from question-answer data have verbs alone for relations, and never "to be". A treebank
supplies the rest: copulas and appositions.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from deepstruct.core import Document, Part, Triple
from deepstruct.core.document import runs
from deepstruct.core.syntax import Analysis, analyse, universal
from deepstruct.core.tuples import open_tuple, wording
from deepstruct.core.words import Word, sentences_of, span_of, words_of

_SUBJECTS = ("nsubj", "csubj")
_COMPLEMENTS = ("obj", "iobj", "xcomp", "ccomp", "obl")
_ASIDES = ("cc", "discourse", "list", "parataxis", "reparandum", "vocative")
_MODIFYING_CLAUSES = ("acl", "advcl", "appos")


def clause_tuples(document: Document) -> list[Triple]:
    analyses = analyse(document.triples)
    trees = (_Tree(document.text, words_of(each), analyses) for each in sentences_of(document))
    return [triple for tree in trees for triple in tree.tuples()]


class _Tree:
    """Words are positions. The root's head is -1, as is that of a word with none."""

    def __init__(self, text: str, words: Sequence[Word], analyses: Mapping[Part, Analysis]) -> None:
        self.text, self.words = text, words
        self.analyses = [analyses[word] for word in words]
        positions: dict[Part, int] = {word: position for position, word in enumerate(words)}
        self.heads = [
            positions.get(each.arc.head, -1) if each.arc else -1 for each in self.analyses
        ]
        self.labels = [each.arc.relation if each.arc else "" for each in self.analyses]
        self.relations = [*map(universal, self.labels)]
        self.children: list[list[int]] = [[] for _ in range(len(words) + 1)]
        for word, head in enumerate(self.heads):
            self.children[head].append(word)

    def tuples(self) -> Iterator[Triple]:
        for word in sorted(self._descendants(self.children[-1])):  # which leaves out any cycle
            head = self.heads[word]
            if self._is_predicate(word):
                yield from self._clause(word)
            elif self.relations[word] == "appos" and head >= 0:
                yield from self._tuple("is", [], [self._noun(head, word), self._phrase(word)])

    def _is_predicate(self, word: int) -> bool:
        if self.relations[word] in ("amod", "case", "compound", "fixed", "mark", "xcomp"):
            return False
        return self._tag(word) == "VERB" or bool(self._below(word, "cop", *_SUBJECTS))

    def _clause(self, predicate: int) -> Iterator[Triple]:
        copula = self._below(predicate, "cop")
        verbs = self._below(predicate, "aux") + (copula or [predicate])
        verbs += self._below(predicate, "compound") if not copula else []
        first, last = min(verbs), max(verbs)
        dependents = self._below(predicate, *_COMPLEMENTS)
        dependents += (
            word for word in self._below(predicate, "advcl") if self._below(word, "mark")
        )
        for adverb in self._below(predicate, "advmod"):
            negates = adverb == last + 1 and self._tag(adverb) == "PART"
            if (first - 1 <= adverb < last or negates) and not self._antecedent(adverb, predicate):
                verbs += self._descendants([adverb])
            elif adverb > last and not copula:
                dependents.append(adverb)

        arguments = []
        if copula:  # the predicate's own phrase is the second argument
            outside = [
                word
                for word in self.children[predicate]
                if word <= max(verbs) < predicate
                or self.relations[word] in (*_SUBJECTS, "cop", "advcl")
                or (self.relations[word] == "conj" and self._is_predicate(word))
            ]
            arguments.append(self._phrase(predicate, *outside))
            dependents = [word for word in dependents if word in outside]
        for word in sorted(dependents, key=lambda word: (word < predicate, word)):
            arguments.append(self._antecedent(word, predicate) or self._phrase(word))

        opening = arguments[0] if arguments else []
        if opening[1:] and opening[0] == max(verbs) + 1:
            if self.relations[opening[0]] in ("case", "mark"):
                verbs.append(opening.pop(0))
            while self.relations[opening[0]] == "fixed" and opening[1:]:  # because of
                verbs.append(opening.pop(0))
        features = {*(self.analyses[predicate].features or "").split("|")}
        bare_participle = {"Tense=Past", "VerbForm=Part"} <= features and first == predicate
        helper = "is" if bare_participle else ""
        yield from self._tuple(helper, verbs, [self._subject(predicate), *arguments])

    def _subject(self, predicate: int) -> list[int]:
        """Its own, or the one that it shares with the word above it."""
        while not (own := self._below(predicate, *_SUBJECTS)):
            head, relation = self.heads[predicate], self.relations[predicate]
            if head < 0 or relation not in ("acl", "advcl", "conj", "xcomp"):
                return []
            if relation in ("acl", "advcl") and self._below(predicate, "mark"):
                return []  # "a plan to leave" states no leaving
            if relation == "acl":
                return self._noun(head, predicate)
            if relation == "xcomp" and (objects := self._below(head, "obj")):
                return self._phrase(objects[0])
            predicate = head
        return self._antecedent(own[-1], predicate) or self._phrase(own[-1])

    def _antecedent(self, word: int, predicate: int) -> list[int]:
        """What a word stands for, if it is a relative pronoun."""
        clause = self.heads[predicate] if self.relations[predicate] == "conj" else predicate
        relative = "PronType=Rel" in (self.analyses[word].features or "")
        if relative and self.labels[clause] == "acl:relcl" and self.heads[clause] >= 0:
            return self._noun(self.heads[clause], clause)
        return []

    def _noun(self, word: int, modifier: int) -> list[int]:
        """The phrase that `modifier` speaks of."""
        return self._phrase(word, modifier, *self._below(word, "case", "cop", *_SUBJECTS))

    def _phrase(self, head: int, *without: int) -> list[int]:
        """The unbroken run of a word's subtree around it, less asides and outer punctuation."""
        kept = {head}
        pending = [word for word in self.children[head] if self.relations[word] not in _ASIDES]
        while pending:
            word = pending.pop()
            if word not in without and not (word > head and self._is_set_off(word)):
                kept.add(word)
                pending += self.children[word]
        first, stop = next(run for run in runs(kept) if run[0] <= head < run[1])
        while first < head and self._tag(first) == "PUNCT":
            first += 1
        while stop - 1 > head and self._tag(stop - 1) == "PUNCT":
            stop -= 1
        return [*range(first, stop)]

    def _is_set_off(self, word: int) -> bool:
        """Whether it heads a modifier after a comma or bracket, which gets a tuple of its own."""
        if self.relations[word] not in _MODIFYING_CLAUSES:
            return False
        first = min(self._descendants([word]))
        return any(self.words[at].text in (",", "(", "--") for at in (first - 1, first))

    def _tuple(self, helper: str, verbs: list[int], arguments: list[list[int]]) -> Iterator[Triple]:
        taken, parts = set(verbs), []
        for argument in arguments:
            if argument and taken.isdisjoint(argument):
                taken.update(argument)
                parts.append(span_of(self.text, self.words, argument))
            elif not parts:
                return
        if len(parts) > 1:
            predicate = span_of(self.text, self.words, verbs) if verbs else None
            relation = f"{helper} {wording(predicate) if predicate else ''}".strip()
            yield open_tuple(relation, predicate, parts)

    def _below(self, word: int, *relations: str) -> list[int]:
        return [child for child in self.children[word] if self.relations[child] in relations]

    def _descendants(self, words: Iterable[int]) -> list[int]:
        found = list(words)
        for word in found:
            found += self.children[word]
        return found

    def _tag(self, word: int) -> str | None:
        return self.analyses[word].part_of_speech
