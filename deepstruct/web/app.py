"""A JSON API, and a page on which to try it."""

import asyncio
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from pydantic import BaseModel, ConfigDict, Field, model_validator
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware

from deepstruct import __version__
from deepstruct.core import Document, InputError
from deepstruct.extraction import Extractor
from deepstruct.formats import jsonl
from deepstruct.formats.schema_file import SchemaSpec
from deepstruct.viewing import Scene, document_html, page
from deepstruct.web.batcher import Batcher, Busy

MAX_BYTES, MAX_QUEUE, MAX_LABELS, MAX_DOCUMENTS = 1_000_000, 128, 200, 1000
_FOLDER = Path(__file__).parent
_PAGE_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'self'; connect-src 'self'"
)

Labels = Annotated[list[str] | None, Field(max_length=MAX_LABELS)]


class Question(BaseModel):
    """Give `text` or `documents`. The rest is as for `Extractor.pipe`."""

    model_config = ConfigDict(
        extra="forbid",
        json_schema_extra={
            "examples": [{"text": "Iago was born in Tbilisi.", "entities": ["person", "city"]}]
        },
    )

    text: str | None = None
    documents: list[str | dict[str, Any]] | None = Field(
        None, max_length=MAX_DOCUMENTS, description="Texts, or objects as in JSON Lines."
    )
    task: str | None = None
    entities: Labels = None
    relations: Labels = None
    labels: SchemaSpec | None = Field(None, alias="schema")
    threshold: float = Field(0.0, ge=0, le=1)
    decoder: str | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> "Question":
        if (self.text is None) == (self.documents is None):
            raise ValueError("give either 'text' or 'documents'")
        if self.labels and max(len(self.labels.entities), len(self.labels.relations)) > MAX_LABELS:
            raise ValueError(f"a schema has at most {MAX_LABELS} labels of each kind")
        return self

    def read(self) -> list[Document]:
        given = [self.text or ""] if self.documents is None else self.documents
        return [Document(x) if isinstance(x, str) else jsonl.from_record(x) for x in given]

    def options(self) -> dict[str, Any]:
        plain = self.model_dump(exclude={"text", "documents", "labels"})
        return plain | {"schema": self.labels and self.labels.build()}


class Answer(BaseModel):
    documents: list[dict[str, Any]] = Field(description="In order, as in JSON Lines.")


class Abilities(BaseModel):
    tasks: list[str]
    labels: SchemaSpec = Field(description="Those that apply when none are given.")


def _json(content: object, status: int = 200, **headers: str) -> Response:
    # In ASCII, as a text may hold half a surrogate pair.
    return Response(json.dumps(content), status, headers, "application/json")


def create_app(
    extractor: Extractor,
    max_bytes: int = MAX_BYTES,
    max_queue: int = MAX_QUEUE,
    hosts: Sequence[str] = ("localhost", "127.0.0.1", "[::1]"),
) -> FastAPI:
    """It answers only under the names in `hosts`, or a web site could reach it under its own."""
    app = FastAPI(title="deepstruct", version=__version__, redoc_url=None)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=max_bytes)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=hosts)
    batcher = Batcher(extractor, max_queue)
    refusals: dict[int | str, dict[str, Any]] = {
        413: {"description": f"The request has over {max_bytes:,} bytes."},
        422: {"description": "A mistake, which `detail` names."},
        503: {"description": f"{max_queue} requests are waiting already."},
    }

    @app.exception_handler(InputError)
    def mistake(request: Request, error: InputError) -> Response:
        return _json({"detail": str(error)}, 422)

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"][1:])) or "request"
        return _json({"detail": f"{place}: {fault['msg'].removeprefix('Value error, ')}"}, 422)

    @app.exception_handler(Busy)
    def busy(request: Request, error: Busy) -> Response:
        return _json({"detail": "the queue is full; try again"}, 503, **{"Retry-After": "1"})

    @app.post("/extract", response_model=Answer, responses=refusals)
    async def extract(question: Question) -> Response:
        """Find the triples of a text, or of several."""
        documents = await batcher.extract(question.read(), question.options())
        return _json({"documents": [*map(jsonl.to_record, documents)]})

    @app.post("/draw", response_class=HTMLResponse, responses=refusals)
    async def draw(question: Question) -> Response:
        """The same as HTML, for the page."""
        documents = await batcher.extract(question.read(), question.options())
        drawn = await asyncio.to_thread("".join, map(document_html, map(Scene.of, documents)))
        return HTMLResponse(drawn.encode(errors="replace"))

    @app.get("/model")
    def model() -> Abilities:
        """What the model can do."""
        return Abilities(tasks=extractor.tasks, labels=SchemaSpec.of(extractor.schema))

    @app.get("/", include_in_schema=False)
    def front() -> HTMLResponse:
        form = Markup((_FOLDER / "form.html").read_text("utf-8"))
        return HTMLResponse("".join(page([form], _PAGE_POLICY)))

    @app.get("/form.js", include_in_schema=False)
    def script() -> Response:
        return Response((_FOLDER / "form.js").read_bytes(), media_type="text/javascript")

    return app
