"""Lets through only a query that reads."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import msgspec

from qmeval.errors import InputError
from qmeval.store.parquet import literal

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_READING_NODES = {"SELECT_NODE", "SET_OPERATION_NODE", "RECURSIVE_CTE_NODE", "CTE_NODE"}
# Other table functions open files, run SQL given as text, or switch on logging to a file.
_TABLE_FUNCTIONS = {"range", "generate_series", "unnest", "json_each", "json_tree"}
_READ_ONLY = "The results are read-only: give one SELECT, SHOW TABLES, DESCRIBE or SUMMARIZE."


def refuse_writes(database: "DuckDBPyConnection", query: str) -> None:
    """Reads the whole parse tree, because DuckDB calls `WITH x AS (COPY ...) SELECT ...` a SELECT."""
    statements = database.extract_statements(query)
    if not statements:
        raise InputError("The query is empty. Try `SHOW TABLES`.")
    if len(statements) > 1 or statements[0].type.name != "SELECT":
        pivot = " A PIVOT must list its columns: ON lang IN ('en', 'zh')." if "pivot" in query.lower() else ""
        raise InputError(_READ_ONLY + pivot)
    [(text,)] = database.execute(f"SELECT json_serialize_sql({literal(query)})").fetchall()
    tree = msgspec.json.decode(text)
    if tree["error"]:
        raise InputError(_READ_ONLY)
    for node in _nodes(tree):
        if "cte_map" in node and node["type"] not in _READING_NODES:
            raise InputError(_READ_ONLY)
        if node.get("type") == "TABLE_FUNCTION":
            name = str(node["function"].get("function_name")).lower()
            if name not in _TABLE_FUNCTIONS:
                raise InputError(f"A read-only query cannot call {name}(). `SHOW TABLES` lists the views to read from.")


def _nodes(tree: Any) -> Iterator[dict[str, Any]]:
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, dict):
            yield node
            waiting.extend(node.values())
        elif isinstance(node, list):
            waiting.extend(node)
