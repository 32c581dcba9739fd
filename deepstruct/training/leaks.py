"""What of the dev and test sets in use must not be trained on."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from itertools import chain

from deepstruct.core import Document, Triple
from deepstruct.core.schema import spoken
from deepstruct.formats.wikidata import LINKS
from deepstruct.training.corpus import Corpus
from deepstruct.training.recipe import Recipe
from deepstruct.training.sentences import fingerprint, fingerprints

_EVALUATION_SPLITS = ("dev", "test")
_SHORTEST_QUOTATION = 20  # in letters; any dialogue may have "thank you"
_REASONS = {
    "sentences": "that are in a dev or test set",
    "documents": "from a held-out document",
    "relations": "with a held-out relation",
    "facts": "with a held-out fact",
}


class HeldOut:
    def __init__(self, recipe: Recipe) -> None:
        # By kind, each key with the datasets that own it.
        self._owners: dict[str, dict[Hashable, set[str]]] = defaultdict(lambda: defaultdict(set))
        evaluated = [*recipe.dev, *recipe.hold_out]
        sources = {source.data: source for source in (*recipe.train, *evaluated)}
        for name, source in sources.items() if recipe.drop_leaks else ():
            corpus = Corpus.of(source)
            splits = {split for split in corpus.card.split_names if split in _EVALUATION_SPLITS}
            splits.update(each.split for each in evaluated if each.data == name and each.split)
            if not splits and source in evaluated:  # a data file, or a card with other splits only
                splits = set(corpus.card.split_names)
            for document in (each for split in splits for each in corpus.iterate(split)):
                self._hold(document, corpus)

    def _hold(self, document: Document, corpus: Corpus) -> None:
        for mark in filter(None, fingerprints(document, corpus.converter)):
            self._owners["sentences"][mark].add(corpus.name)
        for kind in corpus.card.holds_out:
            for key in _keys(kind, document, document):
                self._owners[kind][key].add(corpus.name)
                for alias in corpus.aliases.get(str(key), ()) if kind == "relations" else ():
                    self._owners[kind][spoken(alias)].add(corpus.name)

    def reason(self, sentence: Document, whole: Document, corpus: Corpus) -> str | None:
        """Why a sentence must be dropped, if it must. A dataset's own split stays as published."""
        for kind, owners in self._owners.items():
            keys = _keys(kind, sentence, whole)
            if kind == "sentences" and (corpus.converter.reads_whole or sentence.sentences):
                inner = fingerprints(sentence, corpus.converter)
                shortest = _SHORTEST_QUOTATION if corpus.converter.reads_whole else 1
                keys = chain(keys, (key for key in inner if len(key) >= shortest))
            for key in keys:
                if key in owners and owners[key] != {corpus.name}:
                    return _REASONS[kind]
        return None


def _keys(kind: str, sentence: Document, whole: Document) -> Iterator[Hashable]:
    if kind == "sentences":
        yield fingerprint(sentence.text)
    elif kind == "documents":
        yield from [fingerprint(whole.id)] if isinstance(whole.id, str) else []
    elif kind == "relations":
        yield from (spoken(triple.relation) for triple in sentence.relations)
    else:
        links = whole.extra.get(LINKS, {})
        yield from (key for triple in sentence.relations for key in _fact_keys(triple, links))


def _fact_keys(triple: Triple, links: Mapping[str, str]) -> Iterator[Hashable]:
    """Its ends by name and by id. Corpora name a relation differently, and some invert it."""
    ends = triple.head.text, triple.tail.text
    yield frozenset(map(fingerprint, ends))
    if all(end in links for end in ends):
        yield frozenset(links[end] for end in ends)
