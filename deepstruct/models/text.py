"""The text notation: a seq2seq or causal language model writes the linearized form."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from deepstruct.core import Document, InputError
from deepstruct.core.grammar import Grammar, Tagset
from deepstruct.models.backbone import Backbone, load_language_model
from deepstruct.models.base import Example, Model, ModelConfig
from deepstruct.models.batches import padded
from deepstruct.models.frame import Frame
from deepstruct.models.prompts import Size
from deepstruct.models.sparse_head import SparseHead
from deepstruct.models.spelling import Speller
from deepstruct.models.transcript import Transcript

if TYPE_CHECKING:
    from transformers import PreTrainedModel, PreTrainedTokenizerBase

# For a model with no limit of its own, as attention grows with the square of the length.
MAX_POSITIONS = 16_384
_IGNORED = -100


class TextPrompt(NamedTuple):
    tokens: list[int]
    transcript: Transcript
    room: int
    """How many tokens the model has positions left to write."""

    @property
    def size(self) -> Size:
        # What it will write is longer, and is cached as well.
        return Size(1, 2 * len(self.tokens))


class TextModel(Model):
    notation = "text"
    pretrained = "lm"
    batch_tokens, most_padding = 8192, 4096  # each batch reads all the weights for every token

    def __init__(
        self, config: ModelConfig, lm: "PreTrainedModel", tokenizer: "PreTrainedTokenizerBase"
    ) -> None:
        super().__init__()
        self.config, self.lm, self.tokenizer = config, lm, tokenizer
        lm.set_output_embeddings(SparseHead.sharing(lm.get_output_embeddings()))
        self.frame = Frame.of(tokenizer)
        self.speller = Speller(self.frame)
        if tokenizer.eos_token_id is None:
            raise InputError("the text notation needs a tokenizer with an end-of-sequence token")
        self.end: int = tokenizer.eos_token_id
        self.causal = not lm.config.is_encoder_decoder
        start = getattr(lm.config, "decoder_start_token_id", None)
        self.start: int = self.end if start is None else start
        self.positions = min(
            getattr(lm.config, "max_position_embeddings", MAX_POSITIONS), MAX_POSITIONS
        )
        # So that `generate` writes as it was trained to, with none of the backbone's habits.
        lm.generation_config = lm.generation_config_class(
            decoder_start_token_id=self.start, eos_token_id=self.end, pad_token_id=self.end
        )

    @classmethod
    def from_backbone(cls, backbone: Backbone) -> "TextModel":
        backbone = backbone.pinned()
        return cls(ModelConfig(backbone=backbone), *load_language_model(backbone.fetch()))

    @cached_property
    def tagsets(self) -> Mapping[str, Tagset]:
        return {name: Tagset(name, tags) for name, tags in self.config.tagsets.items()}

    def set_tagsets(self, tagsets: Mapping[str, Sequence[str]]) -> None:
        super().set_tagsets(tagsets)
        vars(self).pop("tagsets", None)

    def prompt(self, grammar: Grammar) -> TextPrompt:
        spell, schema = self.speller, grammar.scope.schema
        transcript = Transcript(grammar.scope, spell)
        tokens = [*spell.opening, *spell(f" {grammar.cue}.")]
        for heading, labels in (
            ("Entities", schema.entities),
            ("Relations", schema.relation_names),
        ):
            for index, label in enumerate(labels):
                tokens += spell("," if index else f" {heading}:")
                tokens += spell(" " + transcript.name(label))
            tokens += spell("." if labels else "")
        tokens += [*spell(" Text:"), *transcript.source]
        tokens += spell(" Answer:") if self.causal else spell.closing
        fits = len(tokens) <= self.positions
        return TextPrompt(tokens, transcript, fits * (self.positions - self.causal * len(tokens)))

    def example(self, grammar: Grammar, gold: Document) -> Example | None:
        prompt = self.prompt(grammar)
        triples = grammar.abridge(grammar.writable(gold))
        lesson = [token for triple in triples for token in prompt.transcript.write(triple)]
        lesson.append(self.end)
        read, written = len(prompt.tokens), len(lesson)
        size = Size(1, read + written) if self.causal else Size(1, read, written)
        return Example(prompt.tokens, lesson, size) if written <= prompt.room else None

    def forward(
        self,
        prompts: Sequence[list[int]],
        lessons: Sequence[list[int]],
        unmarked_weight: float = 0.0,
    ) -> Tensor:
        if self.causal:
            pairs = list(zip(prompts, lessons, strict=True))
            # Padding follows the tokens, so causal attention never sees it.
            rows = self._tensor([prompt + lesson[:-1] for prompt, lesson in pairs], self.end)
            skipped = min(map(len, prompts)) - 1
            targets = [
                [_IGNORED] * (len(prompt) - 1 - skipped) + lesson for prompt, lesson in pairs
            ]
            inputs: dict[str, Any] = dict(input_ids=rows, logits_to_keep=rows.shape[1] - skipped)
        else:
            targets = list(lessons)
            shifted = self._tensor([[self.start, *lesson[:-1]] for lesson in lessons], self.end)
            inputs = self.inputs(prompts) | dict(decoder_input_ids=shifted)
        logits = self.lm(**inputs, use_cache=False).logits
        wanted = self._tensor(targets, _IGNORED).flatten()
        return functional.cross_entropy(logits.flatten(0, 1).float(), wanted, reduction="sum")

    def inputs(self, prompts: Sequence[list[int]]) -> dict[str, Tensor]:
        """Padded on the side that is not continued."""
        order = -1 if self.causal else 1
        tokens = self._tensor([prompt[::order] for prompt in prompts], -1)
        tokens = tokens.flip(1) if self.causal else tokens
        return dict(input_ids=tokens.clamp(min=0), attention_mask=(tokens >= 0).long())

    def _tensor(self, rows: Sequence[Sequence[int]], padding: int) -> Tensor:
        return torch.as_tensor(padded(rows, padding), device=self.device)
