"""The scores of the CoNLL 2018 and IWPT 2020 shared tasks. docs/results.md defines each one."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import lru_cache
from os.path import commonprefix

from deepstruct.core import Document, InputError, Offsets, Part
from deepstruct.core.syntax import ROOT, Analysis, analyse, headless_expressions, universal
from deepstruct.core.words import sentences_of, words_of
from deepstruct.scoring.alignment import Placed, align
from deepstruct.scoring.report import Counts, Report, Tally

_FUNCTIONAL = frozenset(("aux", "case", "cc", "clf", "cop", "det", "mark"))
_CONTENT = frozenset((
    "acl", "advcl", "advmod", "amod", "appos", "ccomp", "compound", "conj", "csubj", "dep",
    "discourse", "dislocated", "expl", "fixed", "flat", "goeswith", "iobj", "list", "nmod", "nsubj",
    "nummod", "obj", "obl", "orphan", "parataxis", "reparandum", "root", "vocative", "xcomp",
))  # fmt: skip
_FEATURES = frozenset((
    "Abbr", "Animacy", "Aspect", "Case", "Definite", "Degree", "Evident", "Foreign", "Gender",
    "Mood", "NumType", "Number", "Person", "Polarity", "Polite", "Poss", "PronType", "Reflex",
    "Tense", "VerbForm", "Voice",
))  # fmt: skip
_ROOT, _NOWHERE = -1, -2


@dataclass(slots=True)
class _Word:
    """Heads are numbers of words in the whole file."""

    lemma: str | None
    upos: str | None
    features: list[str]
    head: int
    relation: str
    edges: list[tuple[int, str]]
    function_words: list[int] = field(default_factory=list)


class _Treebank:
    def __init__(self, documents: Iterable[Document]) -> None:
        self.words: list[_Word] = []
        self.places: list[Placed] = []
        self.sentences: set[Offsets] = set()
        self.expressions: list[list[int]] = []
        characters: list[str] = []
        end = 0
        for document in documents:
            analyses = analyse(document.triples)
            for tokens in sentences_of(document):
                first, opening = len(self.words), end
                for span, words in tokens:
                    characters.append(_unspaced(span.text))
                    start, end = end, end + len(characters[-1])
                    self.places += (Placed(start, end, w.text, len(words) > 1) for w in words)
                self.sentences.add((opening, end))
                sentence = words_of(tokens)
                numbers: dict[Part, int] = {word: at for at, word in enumerate(sentence, first)}
                numbers[ROOT] = _ROOT
                self.words += (_word(analyses[word], numbers, analyses) for word in sentence)
                groups = headless_expressions(sentence, analyses)
                self.expressions += ([first + at for at in group] for group in groups)
        self.text = "".join(characters)
        for number, word in enumerate(self.words):
            if word.relation in _FUNCTIONAL and word.head >= 0:
                self.words[word.head].function_words.append(number)

    def renumber(self, numbers: Mapping[int, int]) -> None:
        """Refer to words by their numbers in the gold, or by none that the gold has."""

        def renumbered(number: int) -> int:
            return number if number == _ROOT else numbers.get(number, 2 * _NOWHERE - number - 1)

        for word in self.words:
            word.head = renumbered(word.head)
            word.edges = [(renumbered(head), path) for head, path in word.edges]
        self.expressions = [[*map(renumbered, group)] for group in self.expressions]


def _unspaced(form: str) -> str:
    """Decomposed too, as a writer of CoNLL-U may have had to compose what the text did not."""
    return unicodedata.normalize("NFD", "".join(form.split()))


def _word(
    analysis: Analysis, numbers: Mapping[Part, int], analyses: defaultdict[Part, Analysis]
) -> _Word:
    head, relation = analysis.arc or (None, "")
    return _Word(
        analysis.lemma,
        analysis.part_of_speech,
        _universal_features(analysis.features or ""),
        numbers.get(head, _NOWHERE) if head else _NOWHERE,
        universal(relation),
        list(dict.fromkeys(_collapsed(analysis, numbers, analyses))),
    )


@lru_cache(maxsize=2**14)
def _universal_features(features: str) -> list[str]:
    return sorted(each for each in features.split("|") if each.partition("=")[0] in _FEATURES)


def _collapsed(
    node: Analysis,
    numbers: Mapping[Part, int],
    analyses: defaultdict[Part, Analysis],
    passed: tuple[Part, ...] = (),
) -> Iterator[tuple[int, str]]:
    """Its edges, where one from an empty node becomes a path from each word above that."""
    for head, relation in node.enhanced:
        if (number := numbers.get(head)) is not None:
            yield number, relation
        elif head not in passed:
            above = _collapsed(analyses[head], numbers, analyses, (*passed, head))
            yield from ((top, f"{path}>{relation}") for top, path in above)


def score_syntax(
    gold: Iterable[Document], predicted: Iterable[Document], headline: tuple[str, ...]
) -> Report:
    expected, found = _Treebank(gold), _Treebank(predicted)
    if expected.text != found.text:
        at = max(len(commonprefix([expected.text, found.text])) - 20, 0)
        raise InputError(
            f"the texts differ, spaces aside: {expected.text[at : at + 50]!r} in the gold, "
            f"{found.text[at : at + 50]!r} in the prediction"
        )
    numbers = {theirs: ours for ours, theirs in align(expected.places, found.places)}
    found.renumber(numbers)
    pairs = [(expected.words[ours], found.words[theirs]) for theirs, ours in numbers.items()]

    def count(
        agree: Callable[[_Word, _Word], bool], counted: Callable[[_Word], bool] = lambda word: True
    ) -> Tally:
        correct = sum(counted(one) and agree(one, other) for one, other in pairs)
        return Tally(Counts(correct, *(sum(map(counted, s.words)) for s in (found, expected))))

    def attached(one: _Word, other: _Word) -> bool:
        return one.head == other.head and one.relation == other.relation

    def lemmatised(one: _Word, other: _Word) -> bool:
        return one.lemma in (None, other.lemma)

    def morphology(one: _Word, other: _Word) -> bool:
        ours = [(at, expected.words[at]) for at in one.function_words]
        theirs = [(numbers.get(at), found.words[at]) for at in other.function_words]
        return _tagged([(0, one), *ours]) == _tagged([(0, other), *theirs])

    def is_content(word: _Word) -> bool:
        return word.relation in _CONTENT

    tallies = {
        "sentences": _overlap(expected.sentences, found.sentences),
        "tokens": _overlap(*({place[:2] for place in s.places} for s in (expected, found))),
        "words": count(lambda one, other: True),
        "upos": count(lambda one, other: one.upos == other.upos),
        "ufeats": count(lambda one, other: one.features == other.features),
        "lemmas": count(lemmatised),
        "uas": count(lambda one, other: one.head == other.head),
        "las": count(attached),
        "clas": count(attached, is_content),
        "mlas": count(lambda *pair: attached(*pair) and morphology(*pair), is_content),
        "blex": count(lambda *pair: attached(*pair) and lemmatised(*pair), is_content),
        "headless": _overlap(*({*map(tuple, s.expressions)} for s in (expected, found))),
    }
    for word in expected.words:
        tallies["las"].by_label[word.relation].gold += 1
    for word in found.words:
        tallies["las"].by_label[word.relation].predicted += 1
    for one, other in pairs:
        tallies["las"].by_label[one.relation].correct += attached(one, other)
    if "elas" in headline:
        edges = [sum(len(word.edges) for word in side.words) for side in (found, expected)]
        for name, simplify in (("elas", str), ("eulas", _universal_path)):
            tallies[name] = Tally(Counts(_matching_edges(pairs, simplify), *edges))
    return Report(tallies, headline, accuracies=tallies.keys())


def _tagged(words: Sequence[tuple[int | None, _Word]]) -> list[object]:
    return [(number, word.relation, word.upos, word.features) for number, word in words]


def _overlap(gold: Set[Hashable], found: Set[Hashable]) -> Tally:
    return Tally(Counts(len(gold & found), len(found), len(gold)))


def _universal_path(path: str) -> str:
    return ">".join(map(universal, path.split(">")))


def _matching_edges(pairs: Iterable[tuple[_Word, _Word]], simplify: Callable[[str], str]) -> int:
    """Every pair of equal edges counts, as in the official scorer, even where leaving out the
    subtypes has made two edges of one word the same."""
    return sum(
        head == other_head and simplify(path) == simplify(other_path)
        for one, other in pairs
        for head, path in one.edges
        for other_head, other_path in other.edges
    )
