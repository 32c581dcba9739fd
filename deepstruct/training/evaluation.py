"""Scoring a dev set during training, on all processes together."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from accelerate import PartialState
from accelerate.utils import gather_object

from deepstruct.core import Document, Schema
from deepstruct.extraction import Extractor
from deepstruct.models import PointerModel
from deepstruct.scoring import Report
from deepstruct.training.corpus import Corpus
from deepstruct.training.recipe import Source

# In points. So little is no reason for a decoder that is far slower on long sentences.
_CHANCE_GAIN = 0.25


@dataclass
class DevSet:
    corpus: Corpus
    documents: list[Document]
    schema: Schema
    raw: bool

    @classmethod
    def read(cls, source: Source, known: Iterable[Schema] = ()) -> "DevSet":
        corpus = Corpus.of(source)
        documents = corpus.read(source.split or "dev", source.limit)
        return cls(corpus, documents, corpus.schema(documents, known), source.raw)

    def score(
        self, extractor: Extractor, processes: PartialState, decoder: str | None = None
    ) -> Report:
        """Each process predicts its own stretch of the documents; all of them get the report."""
        converter = self.corpus.converter
        inputs = self.corpus.as_raw_text(self.documents) if self.raw else self.documents
        # accelerate's own split gives a process that would get nothing the last document again.
        rank, size = processes.process_index, processes.num_processes
        own = inputs[rank * len(inputs) // size : (rank + 1) * len(inputs) // size]
        found = list(extractor.pipe(own, task=converter.name, schema=self.schema, decoder=decoder))
        return converter.score(self.documents, gather_object(found), self.schema)


def best_decoder(
    dev: Iterable[DevSet], extractor: Extractor, processes: PartialState
) -> str | None:
    """The first tree decoder that scores about as well as the best."""
    scores: dict[str, list[float]] = defaultdict(list)
    for each in dev if isinstance(extractor.model, PointerModel) else ():
        for decoder in each.corpus.converter.decoders:
            scores[decoder].append(each.score(extractor, processes, decoder).overall)
    enough = max(map(fmean, scores.values()), default=0) - _CHANCE_GAIN
    return next((decoder for decoder, each in scores.items() if fmean(each) >= enough), None)
