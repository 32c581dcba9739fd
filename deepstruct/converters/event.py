"""Events: (developed; instance of; adverse event), (developed; effect; a rash)."""

from collections.abc import Iterable

from deepstruct.converters.frames import FrameConverter, FrameGrammar
from deepstruct.converters.mentions import Roles
from deepstruct.core import Document, Schema
from deepstruct.scoring import Report, score_events


class EventGrammar(FrameGrammar):
    roles = (*Roles.of("trigger"), *Roles.of("event argument"))
    cue = "Events"


class EventConverter(FrameConverter):
    name = "event"
    grammar = EventGrammar

    def compare(
        self, gold: Iterable[Document], predicted: Iterable[Document], schema: Schema
    ) -> Report:
        return score_events(gold, predicted)
