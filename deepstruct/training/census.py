"""What became of a source's sentences and triples."""

from collections import Counter

from pydantic import Field

from deepstruct.formats.files import Settings


class Census(Settings):
    data: str
    sentences: int = 0
    triples: int = 0
    """Those that are kept."""
    dropped_sentences: Counter[str] = Field(default_factory=Counter)
    dropped_triples: Counter[str] = Field(default_factory=Counter)
    """By reason. The triples of a dropped sentence are not counted again."""
    complete: bool = False
    """Whether it covers the whole source, rather than what has been read of it."""

    def __add__(self, other: "Census") -> "Census":
        counts = ("sentences", "triples", "dropped_sentences", "dropped_triples")
        sums = {name: getattr(self, name) + getattr(other, name) for name in counts}
        return Census(data=self.data, complete=self.complete and other.complete, **sums)

    def __str__(self) -> str:
        kept = f"kept {self.sentences:,} sentences and {self.triples:,} triples"
        lines = [f"{self.data}: {kept}{'' if self.complete else ' so far'}"]
        for what, losses in (
            ("sentences", self.dropped_sentences),
            ("triples", self.dropped_triples),
        ):
            lines += (f"  dropped {what} {why}: {number:,}" for why, number in losses.most_common())
        return "\n".join(lines)
