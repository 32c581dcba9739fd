"""The one way to decode a batch of scopes, in either notation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from deepstruct.core import InputError, Triple
from deepstruct.core.grammar import Grammar
from deepstruct.decoding import beam, pointing
from deepstruct.decoding.settling import settle
from deepstruct.decoding.writers import MaskedWriter, Writer
from deepstruct.models import Model, Pointer, TextModel

MAX_BEAMS = 64


class Decoded(NamedTuple):
    triples: Sequence[Triple] = ()
    malformed: Sequence[str] = ()


@dataclass(frozen=True)
class Search:
    model: Model
    beams: int = 1
    constrained: bool = True

    def __post_init__(self) -> None:
        if not 1 <= self.beams <= MAX_BEAMS:
            raise InputError(f"the number of beams is from 1 to {MAX_BEAMS}, not {self.beams}")
        if not isinstance(self.model, TextModel) and (self.beams > 1 or not self.constrained):
            raise InputError("only a model that writes text has beams, or can do without a grammar")

    def start(
        self, grammars: Sequence[Grammar], prompts: Sequence[Any]
    ) -> Callable[[], list[Decoded]]:
        """Begins what can run in the background, and gives the function that does the rest."""
        model = self.model
        if isinstance(model, Pointer):
            encoding = model.start(prompts)
            return lambda: [*map(Decoded, pointing.decode(model, grammars, encoding))]
        assert isinstance(model, TextModel)
        kind = MaskedWriter if self.constrained else Writer
        writers = [
            kind(grammar, prompt.transcript, model.end)
            for grammar, prompt in zip(grammars, prompts, strict=True)
        ]
        return lambda: [*map(self._decoded, beam.search(model, writers, prompts, self.beams))]

    def _decoded(self, writer: Writer) -> Decoded:
        triples, held = settle(writer.grammar, [triple for _, triple in writer.written if triple])
        rejected = [text for text, triple in writer.written if triple not in held]
        return Decoded(triples, () if self.constrained else rejected)
