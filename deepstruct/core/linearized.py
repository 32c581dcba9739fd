"""`(head; relation; tail)` as text, made lossless. docs/formats.md gives the syntax.

Every mark is in T5's vocabulary. `;`, `(` and `)` never occur inside a part, so splitting on them
is always right.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from urllib.parse import quote, unquote

from deepstruct.core.document import Argument, Label, Literal, Node, Offsets, Part, Span, Triple
from deepstruct.core.errors import InputError
from deepstruct.core.segmentation import cut_units

GAP = " ... "
_NOT_PLAIN = re.compile(r'[();#@\[\]"]|\.\.\.|^ | $|  |^$')
_NEEDS_ESCAPE = re.compile(r'[();\[\]"=%]|[^ -~]')
_TRIPLE = re.compile(r"\s*\(([^()]*)\)(?:[ \t]+(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?))?\s*")
_NODE = re.compile(r'(.+) \+(\d+) "([^"]*)"')
_NAMED_PREDICATE = re.compile(r"\[([^\]]*)\] (.+)")
_POSITION = re.compile(r"@(\d+):(\d+)")
_OCCURRENCE = re.compile(r"(.+)#(\d+)")


def linearize(text: str, triples: Iterable[Triple]) -> str:
    """The triples over `text`, one a line."""
    form = LinearizedForm(text)
    return "\n".join(map(form.write, triples))


def parse_linearized(text: str, linearized: str) -> list[Triple]:
    """The inverse of `linearize`."""
    return LinearizedForm(text).read(linearized)


class LinearizedForm:
    """Writes and reads triples over one text, which it indexes once."""

    def __init__(self, text: str) -> None:
        self.text = text
        units = cut_units(text)
        self._ends = {end for _, end in units}
        self._starts_by_unit: dict[str, list[int]] = defaultdict(list)
        for start, end in units:
            self._starts_by_unit[text[start:end]].append(start)
        self._found: dict[str, list[int]] = {}

    def write(self, triple: Triple) -> str:
        if triple.predicate is None:
            relation = self.write_part(Label(triple.relation))
        elif triple.predicate.text == triple.relation:
            relation = self._write_span(triple.predicate)
        else:
            relation = f"[{_escape(triple.relation)}] {self._write_span(triple.predicate)}"
        slots = [
            self.write_part(triple.head, bare_label=False),
            relation,
            self.write_part(triple.tail),
            *(f"{_escape(role)} = {self.write_part(part)}" for role, part in triple.arguments),
        ]
        return f"({'; '.join(slots)})" + ("" if triple.score is None else f" {triple.score}")

    def read(self, linearized: str) -> list[Triple]:
        triples, position, end = [], 0, len(linearized.rstrip())
        while position < end:
            if not (match := _TRIPLE.match(linearized, position)):
                raise InputError(
                    f"expected (head; relation; tail), found {linearized[position:]!r:.60}"
                )
            triples.append(self._read_triple(match[1], float(match[2]) if match[2] else None))
            position = match.end()
        return triples

    def occurrences(self, phrase: str) -> list[int]:
        """Where `phrase` starts as a run of whole units."""
        if phrase not in self._found:
            units = cut_units(phrase)
            candidates = self._starts_by_unit.get(phrase[: units[0][1]], []) if units else []
            self._found[phrase] = [
                start
                for start in candidates
                if self.text.startswith(phrase, start) and start + len(phrase) in self._ends
            ]
        return self._found[phrase]

    def write_part(self, part: Part, bare_label: bool = True) -> str:
        match part:
            case Span():
                return self._write_span(part)
            case Node():
                return f'{self._write_span(part.anchor)} +{part.ordinal} "{_escape(part.text)}"'
            case Literal():
                return f'"{_escape(part.text)}"'
        if bare_label and _is_plain(part.text) and not self.occurrences(part.text):
            return part.text
        return f"[{_escape(part.text)}]"

    def _write_span(self, span: Span) -> str:
        return GAP.join(self.write_piece(*piece) for piece in span.pieces)

    def write_piece(self, start: int, end: int) -> str:
        phrase = self.text[start:end]
        starts = self.occurrences(phrase) if _is_plain(phrase) else []
        index = bisect_left(starts, start)
        if starts[index : index + 1] != [start]:
            return f"@{start}:{end}"
        return phrase if len(starts) == 1 else f"{phrase}#{index + 1}"

    def _read_triple(self, inside: str, score: float | None) -> Triple:
        slots = inside.split(";")
        if len(slots) < 3 or not all(slot.strip() for slot in slots):
            raise InputError(f"({inside}) needs a head, a relation and a tail, separated by ';'")
        head, relation, tail = (slot.strip() for slot in slots[:3])
        predicate: Span | None
        if named := _NAMED_PREDICATE.fullmatch(relation):
            relation, predicate = _unescape(named[1]), self._read_span(named[2])
        else:
            part = self._read_part(relation)
            relation, predicate = part.text, part if isinstance(part, Span) else None
        return Triple(
            self._read_part(head, bare_label=False),
            relation,
            self._read_part(tail),
            predicate,
            tuple(map(self._read_argument, slots[3:])),
            score,
        )

    def _read_argument(self, slot: str) -> Argument:
        role, _, part = (side.strip() for side in slot.partition("="))
        if not part:
            raise InputError(f"expected 'role = part', found '{slot.strip()}'")
        return Argument(_unescape(role), self._read_part(part))

    def _read_part(self, written: str, bare_label: bool = True) -> Part:
        if written[0] + written[-1] == "[]":
            return Label(_unescape(written[1:-1]))
        if written[0] + written[-1] == '""':
            return Literal(_unescape(written[1:-1]))
        if node := _NODE.fullmatch(written):
            return Node(self._read_span(node[1]), int(node[2]), _unescape(node[3]))
        if bare_label and _is_plain(written) and not self.occurrences(written):
            return Label(written)
        return self._read_span(written)

    def _read_span(self, written: str) -> Span:
        return Span.of(self.text, *map(self._read_piece, written.split(GAP)))

    def _read_piece(self, written: str) -> Offsets:
        if position := _POSITION.fullmatch(written):
            return int(position[1]), int(position[2])
        marked = _OCCURRENCE.fullmatch(written)
        phrase, ordinal = (marked[1], int(marked[2])) if marked else (written, 1)
        starts = self.occurrences(phrase)
        if not 1 <= ordinal <= len(starts):
            raise InputError(f"'{written}' is not in the text")
        if not marked and len(starts) > 1:
            raise InputError(f"'{phrase}' occurs {len(starts)} times; say which, as in {phrase}#1")
        return starts[ordinal - 1], starts[ordinal - 1] + len(phrase)


def _is_plain(phrase: str) -> bool:
    return phrase.isprintable() and not _NOT_PLAIN.search(phrase)


def _escape(name: str) -> str:
    """Percent-encode marks, control characters and outer spaces; letters stay readable."""
    escaped = _NEEDS_ESCAPE.sub(
        lambda match: match[0] if match[0].isalnum() else quote(match[0], errors="surrogatepass"),
        name,
    )
    return re.sub(r"^ | $", "%20", escaped)


def _unescape(written: str) -> str:
    try:
        return unquote(written, errors="surrogatepass")
    except UnicodeDecodeError:
        raise InputError(f"'{written}' has a bad escape; write a percent sign as %25") from None
