"""An output layer that can skip the tokens that a grammar rules out."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from torch import Tensor, nn
from torch.nn import functional

_wanted: ContextVar[Tensor | None] = ContextVar("wanted", default=None)


class SparseHead(nn.Linear):
    """Its output keeps its shape, as some models go on to shift or squash their logits."""

    @classmethod
    def sharing(cls, head: nn.Linear) -> "SparseHead":
        sparse = cls(head.in_features, head.out_features, device="meta")
        sparse.weight, sparse.bias = head.weight, head.bias
        return sparse

    def forward(self, states: Tensor) -> Tensor:
        if (tokens := _wanted.get()) is None:
            return super().forward(states)
        bias = None if self.bias is None else self.bias[tokens]
        last = functional.linear(states[:, -1:], self.weight[tokens], bias)  # [rows, 1, wanted]
        return last.new_zeros(len(last), 1, self.out_features).index_copy_(2, tokens, last)


@contextmanager
def scoring_only(tokens: Tensor | None) -> Iterator[None]:
    """While inside, only these tokens are scored, and only at the last position."""
    before = _wanted.set(tokens)
    try:
        yield
    finally:
        _wanted.reset(before)
