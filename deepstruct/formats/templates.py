"""A corpus that is generated from templates. docs/corpora.md describes the file."""

import re
from collections import ChainMap
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

from pydantic import PositiveInt

from deepstruct.core import Document, InputError, Span, Triple, entity
from deepstruct.core.document import DENIED
from deepstruct.core.errors import located, look_up
from deepstruct.formats.files import Settings, read_yaml, validate

_CHOICE = re.compile(r"\[([^][]*)\]")
_SLOT = re.compile(r"\{(?:(\w+):)?(~?)([\w-]+)(@\w+)? ?([^{}]*)\}")
_TEMPLATE = re.compile(r"(?:(\d{1,3})\* )?([^|\s][^|\n]*)")
_SENTENCE_START = re.compile(r'(?:^|[.?!]"? )"?[a-z]')
_DENIES, _SUBJECTS, _DEEPEST = "not", ("s", "t"), 40

Bindings = ChainMap[str, list[Span]]


class _Templates(Settings):
    documents: PositiveInt
    names: dict[str, str]
    rules: dict[str, str]
    verbs: str = ""
    implies: dict[str, list[str]] = {}
    inverse: dict[str, str] = {}

    @cached_property
    def choices(self) -> dict[str, list[str]]:
        return {
            name: [
                template.rstrip()
                for weight, template in _TEMPLATE.findall(listed)
                for _ in range(int(weight or 1))
            ]
            for name, listed in (self.names | self.rules).items()
        }

    @cached_property
    def forms(self) -> dict[str, list[str]]:
        listed = (verb.split() for _, verb in _TEMPLATE.findall(self.verbs))
        return {forms[0]: forms for forms in listed}

    def entailed(self, relation: str) -> list[tuple[str, bool]]:
        """It and what follows from it, each with whether the ends change places."""
        same = [relation, *self.implies.get(relation, ())]
        turned = (self.inverse[name] for name in same if name in self.inverse)
        return [*((name, False) for name in same), *((name, True) for name in turned)]


@dataclass
class _Draft:
    templates: _Templates
    random: Random
    text: str = ""
    entities: list[Triple] = field(default_factory=list)
    facts: list[tuple[Bindings, str, bool]] = field(default_factory=list)
    """Each with whether it is denied."""
    name_ends: set[int] = field(default_factory=set)
    """The last character of each name, unless that is also its sentence's full stop."""

    def expand(
        self, rule: str, arguments: str, outer: Bindings, denied: bool = False, mood: str = ""
    ) -> tuple[list[Span], bool]:
        """Writes a phrase. Gives the entities that it stands for, and whether it denies."""
        if len(outer.maps) > _DEEPEST:
            raise InputError(f"the rule '{rule}' never ends")
        if rule.isupper():  # what a noun phrase says is taken for granted
            denied, mood = False, ""
        if rule + mood in self.templates.rules:
            rule += mood
        template, facts = self._choose(rule, arguments, denied)
        bindings, start, position = outer.new_child(), len(self.text), 0
        first: list[Span] = []
        negated = False
        for slot in _SLOT.finditer(template):
            self._write(template[position : slot.start()])
            heads, denies = self.expand(
                slot[3], slot[5], bindings, denied or bool(slot[2]), slot[4] or mood
            )
            if slot[1]:
                bindings[slot[1]] = heads
            first, negated, position = first or heads, negated or denies, slot.end()
        self._write(template[position:])
        if facts and facts != _DENIES:
            self.facts += ((bindings, fact, denied or negated) for fact in facts.split(";"))
        if rule in self.templates.names:
            name = self.text[start:].removeprefix(" ")  # which "a" becoming "an" leaves there
            first = [Span(len(self.text) - len(name), len(self.text), name)]
            self.name_ends.add(len(self.text) - 1)
            self.entities.append(entity(first[0], rule.replace("-", " ")))
        own = [span for name in _SUBJECTS for span in bindings.maps[0].get(name, ())]
        return own or first, facts == _DENIES

    def _choose(self, rule: str, arguments: str, denied: bool) -> tuple[str, str]:
        if arguments and rule in self.templates.names:
            return f"{{{arguments}}}" if arguments in self.templates.rules else arguments, ""
        choices = look_up("rule", rule, self.templates.choices)
        if denied:  # two denials would cancel
            choices = [each for each in choices if not each.endswith(f"=> {_DENIES}")] or choices
        template = self.random.choice(choices)
        given = self.templates.forms.get(arguments) or arguments.split(",")
        for number, argument in enumerate(given, 1):
            template = template.replace(f"${number}", argument)
        while _CHOICE.search(template):
            template = _CHOICE.sub(lambda match: self.random.choice(match[1].split("/")), template)
        words, _, facts = template.partition("=>")
        return words.rstrip() if facts else words, facts.strip()

    def _write(self, words: str) -> None:
        """Mends the spaces, commas and articles where two templates meet."""
        if not self.text or self.text.endswith(" "):
            words = words.lstrip()
        if words.startswith((",", ".", "?", ";")):
            self.text = self.text.rstrip(", ")
            if words.startswith(".") and self.text.endswith("."):
                words = words[1:]
                self.name_ends.discard(len(self.text) - 1)
        if self.text.endswith(" a ") and words[:1].lower() in set("aeio"):
            self.text = self.text[:-1] + "n "
        self.text += re.sub(r" +(?=[ ,.])", "", words)

    def _capitalised(self, start: re.Match[str]) -> str:
        abbreviated = start[0].startswith(".") and start.start() in self.name_ends
        return start[0] if abbreviated else start[0].upper()

    def document(self) -> Document:
        self.expand("text", "", ChainMap())
        text = _SENTENCE_START.sub(self._capitalised, self.text.rstrip())
        triples, denials = [*self.entities], []
        for bindings, fact, denied in self.facts:
            head, *words, tail = fact.split()
            known = {"s": bindings.get("s", []), **bindings.maps[0]}
            ends = product(known.get(head, ()), known.get(tail, ()))
            for pair, (name, turned) in product(ends, self.templates.entailed(" ".join(words))):
                if denied:
                    denials.append(name)
                else:
                    triples.append(Triple(pair[turned], name, pair[not turned]))
        triples = [each.map_spans(lambda span: Span.of(text, *span.pieces)) for each in triples]
        return Document(text, triples, extra={DENIED: denials} if denials else {})


@lru_cache(maxsize=4)
def _read(path: str, modified: float) -> _Templates:
    content = read_yaml(Path(path))
    with located(path):
        return validate(_Templates, content)


def records(path: Path) -> Iterator[tuple[str, Any]]:
    modified = path.stat().st_mtime if path.is_file() else 0
    count = _read(str(path), modified).documents
    return ((str(path), (str(path), modified, seed)) for seed in range(count))


def parse(record: Any) -> Iterator[Document]:
    path, modified, seed = record
    yield _Draft(_read(path, modified), Random(seed)).document()
