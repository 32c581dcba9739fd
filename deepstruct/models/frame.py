"""What models need of a tokenizer, in a form that loads without transformers."""

from typing import TYPE_CHECKING, NamedTuple

from tokenizers import Tokenizer

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase


class SpecialTokens(NamedTuple):
    opening: list[int]
    closing: list[int]
    every: frozenset[int]
    unknown: int
    padding: int


class Frame(NamedTuple):
    """A tokenizer that leaves text as it is, and the special tokens that go around a text."""

    tokenizer: Tokenizer
    special: SpecialTokens

    @classmethod
    def of(cls, original: "PreTrainedTokenizerBase") -> "Frame":
        tokenizer = _plain(original.backend_tokenizer.to_str())
        framed = tokenizer.encode("a")
        inner = [at for at, special in enumerate(framed.special_tokens_mask) if not special]
        special = SpecialTokens(
            framed.ids[: inner[0]],
            framed.ids[inner[-1] + 1 :],
            frozenset(original.all_special_ids),
            original.unk_token_id or 0,
            original.pad_token_id or 0,
        )
        return cls(tokenizer, special)

    @classmethod
    def restore(cls, serialised: str, special: SpecialTokens) -> "Frame":
        return cls(_plain(serialised), special)


def _plain(serialised: str) -> Tokenizer:
    tokenizer = Tokenizer.from_str(serialised)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True
    return tokenizer
