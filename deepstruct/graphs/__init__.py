"""From extracted documents to a knowledge graph and its files, and searching them by pattern."""

from deepstruct.graphs.export import GRAPH_FORMATS, graph_format_of, write_graph
from deepstruct.graphs.merging import knowledge_graph
from deepstruct.graphs.search import Query

__all__ = ["GRAPH_FORMATS", "Query", "graph_format_of", "knowledge_graph", "write_graph"]
