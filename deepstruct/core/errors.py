"""The one exception that means "your input is wrong", as opposed to "the program is wrong"."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from importlib.util import find_spec
from typing import TypeVar

T = TypeVar("T")


class InputError(ValueError):
    """A mistake in a file, schema, recipe or argument. The command prints it with no traceback."""


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put `place` (a file, a line, a record) before the message of any `InputError` inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def require(module: str, extra: str) -> None:
    if not find_spec(module):
        raise InputError(f"{module} is not installed; install deepstruct-nlp[{extra}]")


def unknown_name(kind: str, name: str, known: Iterable[str]) -> InputError:
    """An error that proposes the nearest known name, or else lists them all."""
    names = sorted(known)
    near = get_close_matches(name.lower(), names, n=1)
    advice = f"did you mean '{near[0]}'?" if near else f"choose from: {', '.join(names)}"
    return InputError(f"unknown {kind} '{name}'; {advice}")


def look_up(kind: str, name: str, table: Mapping[str, T]) -> T:
    if name not in table:
        raise unknown_name(kind, name, table)
    return table[name]
