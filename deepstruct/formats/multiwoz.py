"""MultiWOZ 2.0 to 2.1: a document for each turn of the user, with all that was said up to then."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from deepstruct.core import Document, Label, Literal, Part, Span, Triple
from deepstruct.core.dialogue import canonical, occurrences
from deepstruct.formats.files import validate

_UNSET = frozenset(("", "none", "notmentioned"))
_NEVER_QUOTED = frozenset(("yes", "no", "dontcare"))
_NAMED = frozenset((
    *_NEVER_QUOTED, *"012345678", "centre", "north", "east", "south", "west", "cheap", "moderate",
    "expensive", "hotel", "guesthouse",
))  # fmt: skip
_VARIANTS = {"free": "yes", "center": "centre", "doesntcare": "dontcare", "donotcare": "dontcare"}


class _Turn(BaseModel, defer_build=True):
    text: str
    metadata: dict[str, dict[str, dict[str, Any]]] = {}


class _Dialogue(BaseModel, defer_build=True):
    id: str
    log: list[_Turn]


def parse(record: Any) -> Iterator[Document]:
    """The state after a user's turn is stored with the system's answer."""
    dialogue, lines = validate(_Dialogue, record), []
    known: dict[tuple[str, str], Triple] = {}
    for number, (user, system) in enumerate(
        zip(dialogue.log[::2], dialogue.log[1::2], strict=False), 1
    ):
        lines.append(f"user: {' '.join(user.text.split())}")
        text = "\n".join(lines)
        start = len(text) - len(lines[-1])
        speaker = Span.of(text, (start, start + len("user")))
        values = [
            (f"{domain}-{slot}", value)
            for domain, parts in system.metadata.items()
            for slots in parts.values()
            for slot, value in slots.items()
            if isinstance(value, str) and canonical(value) not in _UNSET
        ]
        known = {
            (slot, value): known.get((slot, value)) or Triple(speaker, slot, _value(value, text))
            for slot, value in values
        }
        yield Document(text, [*known.values()], f"{dialogue.id}/{number}")
        lines.append(f"system: {' '.join(system.text.split())}")


def _value(value: str, text: str) -> Part:
    """Its last mention; or else a label, for a value of a closed set."""
    name = _VARIANTS.get(canonical(value), canonical(value))
    if name not in _NEVER_QUOTED and (
        found := [*occurrences(name if name in _NAMED else value, text)]
    ):
        return Span.of(text, found[-1])
    return Label(name) if name in _NAMED else Literal(value)
