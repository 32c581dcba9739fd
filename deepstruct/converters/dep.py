"""Dependency trees with tags and lemmas: (Iago; nsubj; artist), (Iago; part of speech; PROPN)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import ClassVar

from deepstruct.converters.edits import lemmatiser
from deepstruct.converters.over_words import WordConverter
from deepstruct.converters.trees import (
    CORE,
    HEAD,
    HEADLESS,
    KIND,
    LEFT,
    NO_FEATURES,
    RELATION,
    RIGHT,
    GoldTree,
    Parse,
)
from deepstruct.core import (
    Document,
    InputError,
    Label,
    Literal,
    Node,
    Part,
    Schema,
    Span,
    Triple,
)
from deepstruct.core.grammar import (
    STOP,
    Answers,
    Grammar,
    Round,
    Step,
    Tagset,
    Teacher,
    Writing,
)
from deepstruct.core.patterns import Next, Pattern, Slot
from deepstruct.core.syntax import (
    ENHANCED,
    FEATURES,
    FLAT,
    FOLLOWS,
    INSIDE,
    LEMMA,
    PART_OF_SPEECH,
    ROOT,
    is_syntax,
    universal,
)
from deepstruct.core.words import (
    sentences_of,
    words_of,
)
from deepstruct.scoring import Report, score_syntax

COLUMNS = (PART_OF_SPEECH, LEMMA, FEATURES)
# The auxiliary tags whose scores a decoder weighs along with those of the heads.
_AUXILIARY = {"headless": (HEADLESS,), "valency": (KIND, LEFT, RIGHT)}


@lru_cache(maxsize=256)
def _subtypes(tagset: Tagset, relations: frozenset[str] | str, wanted: bool = True) -> list[int]:
    """The tags that are, or are not, one of these universal relations."""
    names = {relations} if isinstance(relations, str) else relations
    return [at for at, tag in enumerate(tagset.tags) if (universal(tag) in names) == wanted]


class TreeGrammar(Grammar):
    """Each word's head, chosen together; then its relation to that head, its tags and its lemma.

    The schema is empty, so a word's symbol is its number in the sentence and `STOP` is the root.
    """

    roles: ClassVar[tuple[str, ...]] = (HEAD,)
    tagsets: ClassVar[tuple[str, ...]] = (
        *(RELATION, PART_OF_SPEECH, FEATURES, LEMMA),
        *(HEADLESS, KIND, LEFT, RIGHT),
    )
    cue = "Syntax"
    indivisible = True

    def write(self) -> Writing[list[Triple]]:
        return (yield from self.write_tree())[1]

    def teacher(self, gold: Document) -> Teacher:
        return GoldTree(self.scope.words, gold.triples)

    def write_tree(self) -> Writing[tuple[Parse, list[Triple]]]:
        scope, tagsets, symbols = self.scope, self.scope.tagsets, self.scope.unit_symbols
        # No decoder is named in training, which teaches the tags of them all.
        names = _AUXILIARY.get(scope.decoder, ()) if scope.decoder else sum(_AUXILIARY.values(), ())
        steps = [Step(HEAD, range(symbols.stop), (word,)) for word in symbols]
        steps += (tagsets[name].step(word) for name in names for word in symbols)
        answers = yield Round(steps, scope.decoder or "mst")
        heads = [choice for (choice,) in answers[: len(symbols)]]
        allowed = self._relations(steps, answers)

        lemmatise = lemmatiser(tagsets[LEMMA])
        steps = []
        for word, part, (head, _) in zip(symbols, scope.words, heads, strict=True):
            options = allowed[word] if head else _subtypes(tagsets[RELATION], "root")
            steps += (
                tagsets[RELATION].step(word, head, options=options),
                tagsets[PART_OF_SPEECH].step(word),
                tagsets[LEMMA].step(word, options=lemmatise.options(part.text)),
                tagsets[FEATURES].step(word),
            )
        steps = [step for step in steps if step.options]  # a treebank may lack a column
        answers = yield Round(steps, "best")

        parts: list[Part] = [ROOT, *scope.words]
        forms = [part.text for part in parts]
        parse = Parse(parts, [STOP, *(head for head, _ in heads)], [""] * len(parts), forms)
        triples = []
        for step, ((number, sureness),) in zip(steps, answers, strict=True):
            word, tag = step.pointers[0], tagsets[step.role].tags[number]
            if step.role == RELATION:
                head, likelihood = heads[word - 1]
                parse.relations[word] = tag
                triples.append(Triple(parts[word], tag, parts[head], score=sureness * likelihood))
            elif step.role == LEMMA:
                parse.lemmas[word] = lemma = lemmatise(parts[word].text, number)
                triples.append(Triple(parts[word], LEMMA, Literal(lemma), score=sureness))
            elif tag != NO_FEATURES:
                triples.append(Triple(parts[word], step.role, Label(tag), score=sureness))
        return parse, triples

    def _relations(self, steps: Sequence[Step], answers: Answers) -> dict[int, list[int]]:
        """The relations that each word may have to another, given the decoder's auxiliary tags."""
        tagset, decoder = self.scope.tagsets[RELATION], self.scope.decoder
        decided = {"headless": frozenset([FLAT]), "valency": CORE}.get(decoder or "", frozenset())
        others = _subtypes(tagset, decided | {"root"}, wanted=False)
        allowed = dict.fromkeys(self.scope.unit_symbols, others)
        for step, (choice,) in zip(steps, answers, strict=True):
            if decided and step.role in (HEADLESS, KIND):
                tag = self.scope.tagsets[step.role].tags[choice.symbol]
                if (relation := FLAT if tag == INSIDE else tag) in decided:
                    allowed[step.pointers[0]] = _subtypes(tagset, relation)
        return allowed

    def patterns(self, written: Sequence[Triple]) -> Next:
        """Word by word: its arc, which closes no cycle, and then its other columns."""
        heads = {each.head: each.tail for each in written if each.relation not in COLUMNS}
        patterns = []
        if written:
            word, last = written[-1].head, written[-1].relation
            for name in COLUMNS[COLUMNS.index(last) + 1 if last in COLUMNS else 0 :]:
                patterns.append(Pattern(Slot([word]), Slot.naming([name]), self._tags(name, word)))
                if name == PART_OF_SPEECH and patterns[-1].tail.parts:
                    return Next(patterns, may_end=False)
        words = self.scope.words
        if len(heads) == len(words):
            return Next(patterns)

        word, tagset = words[len(heads)], self.scope.tagsets[RELATION]
        others = Slot([other for other in words if _top(other, heads) != word])
        for is_root in (False, True)[: 1 + (ROOT not in heads.values())]:
            names = Slot.naming(tagset.tags[at] for at in _subtypes(tagset, "root", is_root))
            patterns.append(Pattern(Slot([word]), names, Slot([ROOT]) if is_root else others))
        return Next(patterns, may_end=False)

    def _tags(self, name: str, word: Part) -> Slot:
        tagset = self.scope.tagsets[name]
        if name != LEMMA:
            return Slot.naming(tag for tag in tagset.tags if tag != NO_FEATURES)
        lemmatise = lemmatiser(tagset)
        lemmas = dict.fromkeys(lemmatise(word.text, at) for at in lemmatise.options(word.text))
        return Slot([Literal(lemma) for lemma in lemmas if lemma != word.text])

    def abridge(self, triples: Sequence[Triple]) -> list[Triple]:
        """Without the lemmas that are the words themselves."""
        return [each for each in triples if each != _own_lemma(each.head)]

    def expand(self, written: Sequence[Triple]) -> list[Triple]:
        """The first triple for each cell of a word. A word with no arc is a `dep` of the root."""
        words: set[Part] = {*self.scope.words}
        cells: dict[tuple[Part, str], Triple] = {}
        for triple in filter(is_syntax, written):
            name, tail = triple.relation, triple.tail
            is_arc = " " not in name and (tail in words or tail == ROOT)
            if triple.head in words and (
                not isinstance(tail, Span | Node) if name in COLUMNS else is_arc
            ):
                cells.setdefault((triple.head, name if name in COLUMNS else HEAD), triple)
        top = next((each.head for each in cells.values() if each.tail == ROOT), ROOT)
        for word in self.scope.words:
            cells.setdefault((word, HEAD), Triple(word, "dep", top))
            cells.setdefault((word, LEMMA), _own_lemma(word))
        return [*cells.values()]


def _own_lemma(word: Part) -> Triple:
    return Triple(word, LEMMA, Literal(word.text), score=1.0)


def _top(word: Part, heads: Mapping[Part, Part]) -> Part:
    while word in heads:
        word = heads[word]
    return word


class TreeConverter(WordConverter):
    name = "dep"
    grammar: ClassVar[type[Grammar]] = TreeGrammar
    decoders = ("mst", "eisner", "headless", "valency", "greedy")
    gold: ClassVar[type[GoldTree]] = GoldTree
    arc_prefix: ClassVar[str] = ""

    def to_triples(self, document: Document) -> list[Triple]:
        empty_nodes = {triple.head for triple in document.triples if triple.relation == FOLLOWS}
        return [
            triple
            for triple in filter(is_syntax, document.triples)
            if not triple.relation.startswith(ENHANCED)
            and not (isinstance(triple.head, Node) and triple.head in empty_nodes)
        ]

    def infer_schema(self, documents: Iterable[Document]) -> Schema:
        """Empty; but documents with nothing to learn from or to score against are refused."""
        arcs = (each for document in documents for each in document.triples if each.tail == ROOT)
        if not any(arc.relation.startswith(self.arc_prefix) for arc in arcs):
            raise InputError(f"no sentence has the {self.arc_prefix}arcs that '{self.name}' needs")
        return Schema()

    def tags(self, document: Document) -> Iterator[tuple[str, str]]:
        words = [word for tokens in sentences_of(document) for word in words_of(tokens)]
        return self.gold(words, document.triples).named_tags()

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_syntax(gold, predicted, ("las",))
