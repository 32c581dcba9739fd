"""A schema of its own for each training sentence, so that labels are read rather than memorised."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, permutations
from random import Random

from deepstruct.core import Document, Relation, Schema, Triple, entity
from deepstruct.core.document import DENIED
from deepstruct.training.corpus import Corpus, Names
from deepstruct.training.recipe import LabelSampling


@lru_cache(maxsize=2**14)
def _relation(name: str, symmetric: bool) -> Relation:
    return Relation(name, symmetric=symmetric)


Signatures = Mapping[tuple[str, str], Sequence[str]]
"""By the types of a head and a tail, the relations that were seen between such entities."""


def signatures_of(sentences: Iterable[Document]) -> Signatures:
    seen: dict[tuple[str, str], set[str]] = defaultdict(set)
    for sentence in sentences:
        types = {triple.head: triple.label for triple in sentence.entities}
        for triple in sentence.relations:
            if triple.head in types and triple.tail in types:
                seen[types[triple.head], types[triple.tail]].add(triple.relation)
    return {ends: sorted(names) for ends, names in seen.items()}


class LabelSampler:
    def __init__(
        self, corpus: Corpus, schema: Schema, settings: LabelSampling, signatures: Signatures
    ) -> None:
        self._schema, self._signatures = schema, signatures
        self.settings = settings
        self._type_synonyms = {names[0]: names for names in corpus.entity_names.values()}
        self._relation_synonyms = {names[0]: names for names in corpus.relation_names.values()}
        self._broader = list(corpus.card.broader)
        self._parent = {kind: name for name, kinds in corpus.card.broader.items() for kind in kinds}

    def __call__(self, sentence: Document, random: Random) -> tuple[Document, Schema]:
        """The schema, and the sentence as it should be annotated under that schema."""
        settings = self.settings
        present = list(dict.fromkeys(triple.label for triple in sentence.entities))
        types = self._draw(
            present, self._schema.entities, settings.absent_entities, sentence, random
        )
        if self._broader and random.random() < settings.broader:
            # Users mostly ask for "person" alone, and sometimes beside "politician".
            offered = [name for name in self._broader if random.random() < 0.7]
            kept = random.choice((0.0, 0.5, 1.0))
            types = [
                t for t in types if self._parent.get(t) not in offered or random.random() < kept
            ]
            types += offered
        stated = (triple.relation for triple in sentence.relations)
        spoken_of = [*dict.fromkeys(chain(stated, sentence.extra.get(DENIED, ())))]
        relations = self._draw(
            random.sample(spoken_of, min(len(spoken_of), settings.present_relations)),
            self._schema.relation_names,
            settings.absent_relations,
            sentence,
            random,
            rivals=[*dict.fromkeys(self._rivals(sentence))] if self._signatures else (),
        )
        if relations and settings.untyped and random.random() < settings.untyped:
            types = []
        type_names = self._name(types, self._type_synonyms, random)
        relation_names = self._name(relations, self._relation_synonyms, random)

        triples, unasked = [], set()
        for triple in sentence.entities:
            label = triple.label if triple.label in type_names else self._parent.get(triple.label)
            if label in type_names:
                triples.append(entity(triple.head, type_names[label]))
            elif types:
                unasked.add(triple.head)
            else:  # still a mention, and so a possible end of a relation
                triples.append(entity(triple.head, ""))
        unasked -= {triple.head for triple in triples}
        # A relation that is not asked for stays under a blank name: its pair was still looked at.
        triples += (
            Triple(
                triple.head,
                relation_names.get(triple.relation, ""),
                triple.tail,
                None,
                triple.arguments,
            )
            for triple in sentence.relations
            if not unasked & {triple.head, triple.tail}
        )
        names = [*type_names.items(), *relation_names.items()]
        exhaustive = frozenset(name for label, name in names if sentence.is_exhaustive(label))
        symmetric = self._schema.symmetric
        schema = Schema(
            type_names.values(),
            [_relation(name, label in symmetric) for label, name in relation_names.items()],
            self._schema.nested,
        )
        return replace(sentence, triples=triples, annotated=exhaustive), schema

    def _rivals(self, sentence: Document) -> Iterator[str]:
        """Relations that the types allow, which only the wording tells from the true ones."""
        for ends in dict.fromkeys(permutations([each.label for each in sentence.entities], 2)):
            yield from self._signatures.get(ends, ())

    def _draw(
        self,
        present: Sequence[str],
        inventory: Sequence[str],
        most_absent: int,
        sentence: Document,
        random: Random,
        rivals: Sequence[str] = (),
    ) -> list[str]:
        """Most of the labels that are present, and some that are not; one at least, if possible."""
        if not inventory:
            return list(present)
        kept = [label for label in present if random.random() >= self.settings.drop]
        marked = [*filter(sentence.is_exhaustive, inventory)] if sentence.annotated else ()
        pool = marked or inventory
        count = min(random.randint(0, most_absent), len(pool))
        drawn = random.sample(rivals, min(round(count * self.settings.rivals), len(rivals)))
        drawn += random.sample(pool, count - len(drawn))
        labels = kept + [label for label in dict.fromkeys(drawn) if label not in present]
        return labels or list(present[:1]) or random.sample(pool, min(1, len(pool)))

    def _name(self, labels: Iterable[str], synonyms: Names, random: Random) -> dict[str, str]:
        """Each label's name in this sentence. No two get the same one."""
        names = {label: label for label in labels}
        for label in names:
            if random.random() < self.settings.synonym:
                synonym = random.choice(synonyms.get(label, [label]))
                if synonym not in names and synonym not in names.values():
                    names[label] = synonym
        return names
