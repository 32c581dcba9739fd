"""Names of Wikidata properties, from rows of `property URI, label or altLabel URI, "name"`."""

from collections import defaultdict
from pathlib import Path

from deepstruct.core.errors import InputError, located
from deepstruct.formats.files import parse_json, read_lines

LINKS = "wikidata"
"""The extra field that gives, for the text of a mention, its Wikidata id."""


def identifier(uri: str) -> str:
    """Such as Q228 or P19; for a date, its value."""
    return uri.partition("^^")[0].rpartition("/")[2]


def read_property_names(path: Path) -> dict[str, list[str]]:
    """For each property id, such as P19, its label and then its aliases."""
    names: dict[str, list[str]] = defaultdict(list)
    for number, line in read_lines(path):
        if line.strip():
            with located(f"{path}:{number}"):
                if len(cells := line.split("\t")) != 3:
                    raise InputError(f"expected 3 tab-separated columns, found {len(cells)}")
                known = names[identifier(cells[0])]
                known.insert(0 if cells[1].endswith("#label") else len(known), parse_json(cells[2]))
    return dict(names)
