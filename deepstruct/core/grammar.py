"""What a model may write next. Decoding and training both just answer a grammar's questions.

A grammar is a generator: it yields a `Round` of steps, is sent the choices made, and in the end
returns the triples that those choices spell. So whatever answers, the result is well formed.

A model that writes text is shown the `patterns` of each next triple, and what it has written then
answers the steps.
"""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Generator, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from operator import itemgetter
from typing import ClassVar, NamedTuple, TypeVar, cast

from deepstruct.core.document import Document, Offsets, Part, Span, Triple, is_unbroken
from deepstruct.core.errors import InputError
from deepstruct.core.patterns import Next
from deepstruct.core.schema import Schema
from deepstruct.core.segmentation import is_emoji
from deepstruct.core.words import Word

STOP = 0
"""The control symbol: "no more" in a sequence, "none of these" among several choices."""

MAX_POINTERS = 4
MAX_STEP_LABELS = 1
MAX_TAG_POINTERS = 2


@dataclass(frozen=True, eq=False)
class Tagset:
    """A closed set of names, such as the parts of speech, that a model learns from its data.

    Unlike a schema's labels, tags are not in the encoder's input, so their number costs little.
    """

    name: str
    tags: Sequence[str]

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {tag: number for number, tag in enumerate(self.tags)}

    def step(self, *pointers: int, options: Sequence[int] | None = None) -> "Step":
        """Which tag do these units have? Its options and its answer are numbers of tags."""
        options = range(len(self.tags)) if options is None else options
        return Step(self.name, options, pointers, tagset=self)

    def target(self, step: "Step", tag: str | None) -> "Target":
        """`tag` as the answer to `step`. One that is missing or no option teaches nothing."""
        return Target.if_offered(step, None if tag is None else self.numbers.get(tag))


@dataclass(frozen=True)
class Scope:
    """A stretch of text that is decoded as a whole, and the symbols that exist there.

    Symbols are numbered: `STOP`, the entity types, the relations, then the units.
    """

    text: str
    """The whole document's, so that offsets need no shifting."""
    units: Sequence[Offsets]
    schema: Schema
    word_edges: frozenset[int] | None = None
    """Where spans may start and end, when the input gives its words."""
    tagsets: Mapping[str, Tagset] = field(default_factory=dict)
    words: Sequence[Word] = ()
    """For a task over words, the word that each unit is. The encoder then reads their forms."""
    exact_spacing: bool = False
    """Whether the encoder must see the spaces around punctuation as they were written."""
    decoder: str | None = None
    """Which of its task's decoders was asked for."""
    labels_apart: bool = False
    """Whether the model knows these labels so well that it reads the text without them."""
    given: Sequence[Triple] = ()
    """What the input says here already, for a task that starts from that."""
    sentence_starts: Sequence[int] = ()
    """In a passage, the offsets of its sentences after the first."""

    labels: tuple[str, ...] = field(init=False)
    entity_symbols: range = field(init=False)
    relation_symbols: range = field(init=False)
    unit_symbols: range = field(init=False)

    def __post_init__(self) -> None:
        labels = self.schema.entities + self.schema.relation_names
        relations, units = 1 + len(self.schema.entities), 1 + len(labels)
        vars(self).update(
            labels=labels,
            entity_symbols=range(1, relations),
            relation_symbols=range(relations, units),
            unit_symbols=range(units, units + len(self.units)),
        )

    @cached_property
    def starts(self) -> dict[int, int]:
        """For each offset at which a span may start, the unit there."""
        return self._edges(0)

    @cached_property
    def ends(self) -> dict[int, int]:
        return self._edges(1)

    def _edges(self, side: int) -> dict[int, int]:
        edges = dict(zip(map(itemgetter(side), self.units), self.unit_symbols, strict=True))
        if self.word_edges is None:
            return edges
        outermost = self.units[-side][side]
        return {at: unit for at, unit in edges.items() if at in self.word_edges or at == outermost}

    @cached_property
    def emoji(self) -> set[int]:
        """The units that are one, and no part of a longer given word."""
        if self.text[self.units[0][0] : self.units[-1][1]].isascii():
            return set()
        units = zip(self.unit_symbols, self.units, strict=True)
        return {
            unit
            for unit, (start, end) in units
            if is_emoji(self.text[start:end]) and start in self.starts and end in self.ends
        }

    def starts_from(self, offset: int) -> list[int]:
        return [symbol for start, symbol in self.starts.items() if start >= offset]

    def ends_from(self, first: int, most: int | None = None) -> list[int]:
        """Where a span that starts at the unit `first` may end: the `most` nearest places."""
        nearest = bisect_left(self._end_symbols, first)
        return self._end_symbols[nearest : most and nearest + most]

    @cached_property
    def _end_symbols(self) -> list[int]:
        return [*self.ends.values()]

    def locate(self, part: Part) -> tuple[int, int] | None:
        """The first and last unit of a part, if it is an unbroken span that can be pointed at."""
        if is_unbroken(part) and part.start in self.starts and part.end in self.ends:
            return self.starts[part.start], self.ends[part.end]
        return None

    @property
    def entities_by_name(self) -> dict[str, int]:
        return dict(zip(self.schema.entities, self.entity_symbols, strict=True))

    @property
    def relations_by_name(self) -> dict[str, int]:
        return dict(zip(self.schema.relation_names, self.relation_symbols, strict=True))

    def sentence_of(self, unit: int) -> int:
        return bisect_right(self.sentence_starts, self.units[unit - self.unit_symbols.start][0])

    def label(self, symbol: int) -> str:
        return self.labels[symbol - 1]

    def span(self, first: int, last: int) -> Span:
        start = self.units[first - self.unit_symbols.start][0]
        end = self.units[last - self.unit_symbols.start][1]
        return Span(start, end, self.text[start:end])


class Step(NamedTuple):
    """One question. `pointers` (units) and `labels` are the symbols that it is about."""

    role: str
    options: Sequence[int]
    pointers: tuple[int, ...] = ()
    labels: tuple[int, ...] = ()
    several: bool = False
    """Whether any number of the options may hold, rather than exactly one."""
    tagset: Tagset | None = None
    """Set by `Tagset.step`. Such a step sees its pointers alone, and no later step sees it."""


class Round(NamedTuple):
    steps: Sequence[Step]
    decoder: str | None = None
    """`None` for one step that sees all earlier ones. Otherwise the steps are independent: they
    see only their own inputs, run in parallel, and this decoder chooses among their scores."""


class Choice(NamedTuple):
    symbol: int
    probability: float


class Target(NamedTuple):
    """The right answer to a step, and the options of which the annotation says nothing.

    An answer that is itself unknown only moves the grammar on, and teaches nothing.
    """

    symbols: Sequence[int]
    unknown: Sequence[int] = ()

    @classmethod
    def if_offered(cls, step: Step, symbol: int | None) -> "Target":
        if symbol is not None and symbol in step.options:
            return cls([symbol])
        return cls(step.options[:1], unknown=step.options)

    @classmethod
    def after_skipping(cls, step: Step, start: int, exhaustive: bool) -> "Target":
        """Where the next marked thing starts, or `STOP`. Unless the annotation is `exhaustive`,
        an unmarked one may start anywhere before that, so pointing there is not wrong."""
        passed = (unit for unit in step.options if unit != STOP and (start == STOP or unit < start))
        return cls([start], unknown=() if exhaustive else [*passed])


T = TypeVar("T")
Answers = Sequence[Sequence[Choice]]
Writing = Generator[Round, Answers, T]
Teacher = Callable[[Step], Target]


def ask(step: Step) -> Writing[Choice]:
    answers = yield Round([step])
    return answers[0][0]


def pooled(choices: Sequence[Choice], meaning: Callable[[int], Hashable]) -> Choice:
    """The first choice of those that mean the same and are likeliest together, with their sum."""
    groups: dict[Hashable, Choice] = {}
    for symbol, probability in choices:
        first, total = groups.get(key := meaning(symbol), (symbol, 0.0))
        groups[key] = Choice(first, min(total + probability, 1.0))
    return max(groups.values(), key=itemgetter(1))


def dictated(writing: Writing[T], teacher: Teacher) -> Writing[T]:
    """The same steps with only the teacher's answers left, so that later ones still see them."""
    answers = cast(Answers, None)
    try:
        while True:
            steps, decoder = writing.send(answers)
            answers = yield Round([s._replace(options=teacher(s).symbols) for s in steps], decoder)
    except StopIteration as finished:
        return cast(T, finished.value)


class Grammar(ABC):
    roles: ClassVar[tuple[str, ...]]
    """The kinds of step that it asks. The model learns an embedding for each."""
    tagsets: ClassVar[tuple[str, ...]] = ()
    """The names of the tagsets that it chooses from."""
    cue: ClassVar[str] = ""
    """What a model that writes text is asked for."""
    indivisible: ClassVar[bool] = False
    """Whether its triples make one structure, from which none can be left out."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    @abstractmethod
    def write(self) -> Writing[list[Triple]]:
        """Ask for one structure, step by step."""

    @abstractmethod
    def teacher(self, gold: Document) -> Teacher:
        """A function that answers one run of `write` with the triples of `gold`."""

    def patterns(self, written: Sequence[Triple]) -> Next:
        """What may follow these abridged triples."""
        raise InputError(
            f"{type(self).__name__} has no patterns, so only a pointer model can use it"
        )

    @property
    def writes_freely(self) -> bool:
        """Whether what a language model writes stands as it is, since no step could choose it."""
        return self.scope.schema.open

    def writable(self, gold: Document) -> list[Triple]:
        """Those of the triples that it can write, in its own order."""
        run, known = Run(self), set(gold.triples)
        list(run.follow(self.teacher(gold)))
        return [triple for triple in run.triples if triple in known]

    def abridge(self, triples: Sequence[Triple]) -> list[Triple]:
        """Triples as they are written in text: without what goes without saying."""
        return list(triples)

    def expand(self, written: Sequence[Triple]) -> list[Triple]:
        """The inverse of `abridge`. Of any other triples, it keeps what `teacher` can take."""
        return list(written)


class Run:
    """A grammar in progress: `round` awaits answers until it is `None` and `triples` are set."""

    def __init__(self, grammar: Grammar) -> None:
        self._writing = grammar.write()
        self.round: Round | None = None
        self.triples: list[Triple] = []
        self.answer(cast(Answers, None))  # which is what starts a generator

    def answer(self, answers: Answers) -> None:
        try:
            self.round = self._writing.send(answers)
            while not self.round.steps:
                self.round = self._writing.send([])
        except StopIteration as finished:
            self.round, self.triples = None, finished.value

    def follow(self, teacher: Teacher) -> Iterator[tuple[Step, bool, Target]]:
        """Answer as `teacher` does; give each step, whether it is independent, and its target."""
        while (current := self.round) is not None:
            independent, answers = current.decoder is not None, []
            for step in current.steps:
                target = teacher(step)
                yield step, independent, target
                answers.append([*map(_certain, target.symbols)])
            self.answer(answers)


@cache
def _certain(symbol: int) -> Choice:
    return Choice(symbol, 1.0)
