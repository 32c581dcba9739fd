"""A recipe's sources, and the share that each has of the sentences drawn."""

import logging
from functools import cached_property

from deepstruct.training.feeds import Feed, Sieve, survey
from deepstruct.training.leaks import HeldOut
from deepstruct.training.recipe import Recipe

log = logging.getLogger(__name__)


class Mixture:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        held_out = HeldOut(recipe)
        self.feeds: list[Feed] = []
        self.sources: list[Feed] = []
        """Each source's own feed, without those that teach segmentation."""
        self.weights: list[float] = []
        for source in recipe.train:
            feed, *segmentation = survey(Sieve(source, held_out))
            log.info(feed.census)
            size = source.weight or (feed.size if len(recipe.train) > 1 else 1)
            weight = size ** (1 / recipe.temperature)
            self.sources.append(feed)
            self.feeds += feed, *segmentation
            # A passage holds several sentences, and costs as much as they do.
            shares = (recipe.segmentation_share * each.size / feed.size for each in segmentation)
            self.weights += weight, *(weight * share for share in shares)

    @cached_property
    def tagsets(self) -> dict[str, list[str]]:
        tags: dict[str, set[str]] = {}
        for feed in self.feeds:
            for name in feed.converter.grammar.tagsets:
                tags.setdefault(name, set()).update(tag for of, tag in feed.tags if of == name)
        return {name: sorted(names) for name, names in tags.items()}

    def __len__(self) -> int:
        return sum(feed.size for feed in self.sources)
