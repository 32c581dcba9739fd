"""Requests wait while the model is busy, and those with the same options then go in together."""

import asyncio
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from deepstruct.core import Document, InputError
from deepstruct.extraction import Extractor

_CHARACTERS_AT_ONCE = 50_000  # or a short request would wait for all the long ones behind it


class Busy(Exception):
    """The queue is full."""


@dataclass(eq=False)
class _Request:
    documents: Sequence[Document]
    options: Mapping[str, Any]
    answer: "asyncio.Future[list[Document | InputError]]"

    @property
    def kind(self) -> Hashable:
        return repr(self.options)


class Batcher:
    def __init__(self, extractor: Extractor, max_queue: int) -> None:
        self._extractor, self._max_queue = extractor, max_queue
        self._waiting: list[_Request] = []
        self._worker: asyncio.Task[None] | None = None

    async def extract(
        self, documents: Sequence[Document], options: Mapping[str, Any]
    ) -> list[Document]:
        if len(self._waiting) >= self._max_queue:
            raise Busy
        request = _Request(documents, options, asyncio.get_running_loop().create_future())
        self._waiting.append(request)
        if not self._worker or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        results = []
        for result in await request.answer:
            if isinstance(result, InputError):
                raise result
            results.append(result)
        return results

    async def _work(self) -> None:
        while self._waiting:
            batch = self._take()
            documents = [document for request in batch for document in request.documents]
            try:
                extract, options = self._extractor.pipe_each, batch[0].options
                results = iter(await asyncio.to_thread(extract, documents, **options))
                for request in batch:
                    own = [next(results) for _ in request.documents]
                    if not request.answer.done():
                        request.answer.set_result(own)
            except Exception as error:  # whatever it is, those who wait must hear of it
                for request in batch:
                    if not request.answer.done():
                        request.answer.set_exception(error)

    def _take(self) -> list[_Request]:
        """The oldest request, and those that can go with it."""
        batch, size, kind = list[_Request](), 0, self._waiting[0].kind
        for request in self._waiting:
            length = sum(len(document.text) for document in request.documents)
            if not batch or (size + length <= _CHARACTERS_AT_ONCE and request.kind == kind):
                batch.append(request)
                size += length
        self._waiting = [request for request in self._waiting if request not in batch]
        return batch
