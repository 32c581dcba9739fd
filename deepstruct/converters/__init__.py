"""The tasks, a file each."""

from deepstruct.converters.base import Converter
from deepstruct.converters.coord import CoordinationConverter
from deepstruct.converters.coref import CoreferenceConverter
from deepstruct.converters.dep import TreeConverter
from deepstruct.converters.disfluency import DisfluencyConverter
from deepstruct.converters.dst import StateConverter
from deepstruct.converters.eud import GraphConverter
from deepstruct.converters.event import EventConverter
from deepstruct.converters.intent import IntentConverter
from deepstruct.converters.jer import RelationConverter
from deepstruct.converters.mwe import ExpressionConverter
from deepstruct.converters.ner import EntityConverter
from deepstruct.converters.oie import TupleConverter
from deepstruct.converters.probe import ProbeConverter
from deepstruct.converters.rc import ClassificationConverter
from deepstruct.converters.sdp import SemanticConverter
from deepstruct.converters.srl import RoleConverter
from deepstruct.core.errors import InputError, look_up

__all__ = ["CONVERTERS", "DEFAULT_TASK", "Converter", "converter_for", "register"]

DEFAULT_TASK = "jer"
CONVERTERS: dict[str, Converter] = {
    converter.name: converter
    for converter in (
        EntityConverter(),
        RelationConverter(),
        TupleConverter(),
        TreeConverter(),
        GraphConverter(),
        ExpressionConverter(),
        ClassificationConverter(),
        RoleConverter(),
        EventConverter(),
        CoreferenceConverter(),
        IntentConverter(),
        StateConverter(),
        ProbeConverter(),
        SemanticConverter(),
        CoordinationConverter(),
        DisfluencyConverter(),
    )
}


def register(converter: Converter) -> None:
    """Add a task of your own to training, extraction and the commands of this process."""
    if CONVERTERS.setdefault(converter.name, converter) is not converter:
        raise InputError(f"there is a task '{converter.name}' already")


def converter_for(task: str) -> Converter:
    return look_up("task", task, CONVERTERS)
