"""Scores for the steps that choose a tag. It is small, as a parser asks several for each word.

Shapes are as in `batches`, with D the decoder's width and T the tags of one tagset.
"""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from deepstruct.core.grammar import MAX_TAG_POINTERS, STOP, Step, Tagset
from deepstruct.models.decoder import DISTANCES, Memory, distance_buckets

Groups = Mapping[str, Sequence[tuple[int, Step]]]
"""By tagset, steps with their scopes."""


class Tagger(nn.Module):
    def __init__(self, width: int, tagsets: Mapping[str, Sequence[str]]) -> None:
        super().__init__()
        self.tagsets = {name: Tagset(name, tags) for name, tags in tagsets.items()}
        self._numbers = {name: number for number, name in enumerate(tagsets)}
        self._sizes = [len(tags) for tags in tagsets.values()]
        # Gated, so that a word and its head can multiply rather than only add.
        self.context = nn.Linear(MAX_TAG_POINTERS * width, 4 * width)
        self.question = nn.Embedding(len(tagsets), 4 * width)
        self.spacing = nn.Embedding(DISTANCES, 4 * width)
        self.norm = nn.LayerNorm(2 * width)
        self.dropout = nn.Dropout(0.0)
        # One matrix for all tagsets, so that every batch gives every weight a gradient.
        self.tags = nn.Parameter(torch.zeros(sum(self._sizes), 2 * width))
        nn.init.normal_(self.question.weight, std=0.3)
        nn.init.normal_(self.spacing.weight, std=0.1)

    @torch.no_grad()
    def inherit(self, earlier: "Tagger") -> None:
        """Take over what `earlier` has learnt, of the tags that both have."""
        for name in ("context", "spacing", "norm"):
            self.get_submodule(name).load_state_dict(earlier.get_submodule(name).state_dict())
        for name in self.tagsets.keys() & earlier.tagsets.keys():
            own, other = self._numbers[name], earlier._numbers[name]
            self.question.weight[own] = earlier.question.weight[other]
            rows, learnt = self.tags.split(self._sizes), earlier.tags.split(earlier._sizes)
            for number, tag in enumerate(self.tagsets[name].tags):
                if tag in earlier.tagsets[name].numbers:
                    rows[own][number] = learnt[other][earlier.tagsets[name].numbers[tag]]

    def scores(self, memory: Memory, groups: Groups) -> list[Tensor]:
        """For each tagset's steps, the scores [N, T] of its tags."""
        shapes = [(len(steps), len(self.tagsets[name].tags)) for name, steps in groups.items()]
        pieces = self(memory, groups).split([rows * columns for rows, columns in shapes])
        return [piece.view(shape) for piece, shape in zip(pieces, shapes, strict=True)]

    def forward(self, memory: Memory, groups: Groups) -> Tensor:
        """All the scores in one row: under ZeRO-3, all processes must return as many tensors."""
        rows = [
            (scope, self._numbers[name], step.pointers[0], (*step.pointers, STOP)[1])
            for name, steps in groups.items()
            for scope, step in steps
        ]
        asked = torch.tensor(rows, dtype=torch.long, device=self.tags.device).reshape(-1, 4)
        scopes, questions, pointers = asked[:, :1], asked[:, 1], asked[:, 2:]
        states, places = memory.states.flatten(0, 1), scopes * memory.present.shape[1] + pointers
        # Most questions are about the same word as others, and share this product.
        pairs, which = (places[:, 0] * len(states) + places[:, 1]).unique(return_inverse=True)
        places = torch.stack([pairs // len(states), pairs % len(states)], dim=1)
        context = self.context(functional.embedding(places, states).flatten(1))
        gaps = distance_buckets(pointers[:, 1] - pointers[:, 0]) * (pointers[:, 1] != STOP)
        mixed = context.index_select(0, which) + self.question(questions) + self.spacing(gaps)
        content, gate = mixed.chunk(2, dim=-1)
        hidden = self.dropout(self.norm(content * functional.gelu(gate)))  # [N, 2D]

        tags = self.tags.split(self._sizes)
        # Not slices, each of which would fill a whole gradient with zeros.
        by_tagset = zip(groups, hidden.split([*map(len, groups.values())]), strict=True)
        scores = [(own @ tags[self._numbers[name]].T).flatten() for name, own in by_tagset]
        return torch.cat(scores).float()
