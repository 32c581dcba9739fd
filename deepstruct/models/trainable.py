"""The pointer model with any Hugging Face encoder, in torch."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor

from deepstruct.models.backbone import Backbone, load_encoder
from deepstruct.models.batches import Encoded, Rows, padded
from deepstruct.models.decoder import DecoderSize
from deepstruct.models.frame import Frame
from deepstruct.models.pointer import Pointer, PointerConfig
from deepstruct.models.prompts import MAX_WINDOW, Row

if TYPE_CHECKING:
    from transformers import PreTrainedModel, PreTrainedTokenizerBase

_TOKENS_AT_ONCE = 8192


class PointerModel(Pointer):
    pretrained = "encoder"

    def __init__(
        self,
        config: PointerConfig,
        encoder: "PreTrainedModel",
        tokenizer: "PreTrainedTokenizerBase",
    ) -> None:
        super().__init__(config, Frame.of(tokenizer), encoder.config.hidden_size)
        self.encoder, self.tokenizer = encoder, tokenizer

    @classmethod
    def from_backbone(cls, backbone: Backbone, size: DecoderSize) -> "PointerModel":
        """A pretrained encoder under a fresh decoder."""
        backbone = backbone.pinned()
        encoder, tokenizer = load_encoder(backbone.fetch(), pretrained=True)
        # RoBERTa and its kin keep their first two positions for padding.
        positions = getattr(encoder.config, "max_position_embeddings", MAX_WINDOW + 2) - 2
        window = min(MAX_WINDOW, tokenizer.model_max_length, positions)
        config = PointerConfig(backbone=backbone, decoder=size, window=window)
        return cls(config, encoder, tokenizer)

    def read(self, rows: Rows) -> Callable[[], Encoded]:
        return partial(self._read, rows)

    def _read(self, rows: Rows) -> Encoded:
        groups = [self._states(rows.texts)]
        # Under ZeRO-3 each process must call the encoder as often, whatever its task.
        if rows.labels or (self.training and self.config.labels_apart):
            # Fixed labels need only differ, which is not worth a second backward pass.
            with torch.no_grad():
                groups.append(self._states(rows.labels or [rows.texts[0][:1]]))
        lengths = [group.shape[1] for group in groups for _ in range(len(group))]
        states = torch.cat([group.flatten(0, 1) for group in groups])
        return Encoded(states, np.cumsum([0, *lengths[:-1]]))

    def _states(self, rows: Sequence[Row]) -> Tensor:
        """[rows, tokens in the longest, E]"""
        ids = torch.as_tensor(padded(rows, -1), device=self.device)
        states = []
        for some in ids.split(len(ids) if self.training else _TOKENS_AT_ONCE // ids.shape[1]):
            tokens = some.masked_fill(some < 0, self.frame.special.padding)
            output = self.encoder(input_ids=tokens, attention_mask=(some >= 0).long())
            states.append(output.last_hidden_state.float())
        return torch.cat(states)
