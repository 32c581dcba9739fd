"""The tasks, a file each."""

from deepstruct.converters.base import Converter
from deepstruct.converters.dep import TreeConverter
from deepstruct.converters.eud import GraphConverter
from deepstruct.converters.jer import RelationConverter
from deepstruct.converters.mwe import ExpressionConverter
from deepstruct.converters.ner import EntityConverter
from deepstruct.converters.oie import TupleConverter
from deepstruct.core.errors import look_up

__all__ = ["CONVERTERS", "DEFAULT_TASK", "Converter", "converter_for"]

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
    )
}


def converter_for(task: str) -> Converter:
    return look_up("task", task, CONVERTERS)
