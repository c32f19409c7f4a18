"""Runs a user's query over the views, and lets through only one that reads."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from qmeval.campaign.records.results import Results
from qmeval.campaign.records.sources import Sources
from qmeval.errors import InputError
from qmeval.store import parquet
from qmeval.store.parquet import literal
from qmeval.views.catalogue import VIEWS

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_READING_NODES = {"SELECT_NODE", "SET_OPERATION_NODE", "RECURSIVE_CTE_NODE", "CTE_NODE"}
# Other table functions open files, run SQL given as text, or switch on logging to a file.
_TABLE_FUNCTIONS = {"range", "generate_series", "unnest", "json_each", "json_tree"}
_READ_ONLY = "The results are read-only: give one SELECT, SHOW TABLES, DESCRIBE or SUMMARIZE."


def _tables_read(database: "DuckDBPyConnection", query: str) -> set[str]:
    """The tables that a query reads from. One that would write is refused.

    It reads the whole parse tree, because DuckDB calls `WITH x AS (COPY ...) SELECT ...` a SELECT.
    """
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
    tables = set()
    for node in _nodes(tree):
        tables.update(re.findall(r"\w+", node.get("table_name", "").lower()))
        if "cte_map" in node and node["type"] not in _READING_NODES:
            raise InputError(_READ_ONLY)
        if node.get("type") == "TABLE_FUNCTION":
            name = str(node["function"].get("function_name")).lower()
            if name not in _TABLE_FUNCTIONS:
                raise InputError(f"A read-only query cannot call {name}(). `SHOW TABLES` lists the views to read from.")
    return tables


def _nodes(tree: Any) -> Iterator[dict[str, Any]]:
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, dict):
            yield node
            waiting.extend(node.values())
        elif isinstance(node, list):
            waiting.extend(node)


@dataclass(frozen=True)
class Rows:
    columns: tuple[str, ...]
    rows: list[tuple[Any, ...]]
    """A JSON column's values are parsed."""
    left_out: tuple[str, ...]
    """A sentence for each campaign that could not be read."""


def run_query(query: str, results: Path, *, limit: int | None = None) -> Rows:
    with executed(query, results) as (cursor, left_out):
        names = _distinct([column[0] for column in cursor.description])
        is_json = [str(column[1]) == "JSON" for column in cursor.description]
        rows = cursor.fetchall() if limit is None else cursor.fetchmany(limit)
    if any(is_json):
        rows = [tuple(map(_parsed, row, is_json)) for row in rows]
    return Rows(names, rows, left_out)


@contextmanager
def executed(query: str, results: Path) -> Iterator[tuple["DuckDBPyConnection", tuple[str, ...]]]:
    """The query's cursor, and what was left out of the views."""
    import duckdb

    results = results.resolve()
    with parquet.connect() as database:
        try:
            _confine(database, results)
            left_out = _create_views(database, _tables_read(database, query), Results(results))
            yield database.execute(query), left_out
        except duckdb.Error as error:
            views = ", ".join(view.name for view in VIEWS)
            advice = f"The views are {views}. `DESCRIBE trials` lists one's columns."
            raise InputError(f"{error}\n{advice}") from None
        except RuntimeError as error:
            if isinstance(error.__cause__, KeyboardInterrupt):  # DuckDB's way of passing on Ctrl-C.
                raise KeyboardInterrupt from None
            raise


def _confine(database: "DuckDBPyConnection", results: Path) -> None:
    """No file outside the results folder, no extension, no spill to disk and none of the caller's Python variables."""
    # DuckDB checks a name both as a pattern and as a path, and follows links.
    folders = [results, *(path.resolve() for path in results.glob("*") if path.is_symlink())]
    allowed = ", ".join([parquet.file_literal(results), *map(parquet.literal, folders)])
    database.execute(
        f"""SET temp_directory = ''; SET allowed_directories = [{allowed}];
        SET python_enable_replacements = false; SET autoload_known_extensions = false; SET enable_progress_bar = false;
        SET enable_external_access = false; SET lock_configuration = true"""
    )


def _create_views(database: "DuckDBPyConnection", tables: set[str], results: Results) -> tuple[str, ...]:
    """Only the views that the query reads open any file. With none, all stand empty for SHOW TABLES to list."""
    named = [view for view in VIEWS if view.name in tables]
    sources = Sources(results, empty=not named)
    for view in named or VIEWS:
        database.execute(f"CREATE VIEW {view.name} AS {view.select(sources)}")
    return tuple(sources.left_out.values())


def _distinct(names: list[str]) -> tuple[str, ...]:
    """A join repeats names, and an object with a key twice would lose a value."""
    distinct: list[str] = []
    for name in names:
        spellings = (name, *(f"{name}_{number}" for number in range(1, 2 * len(names))))
        distinct.append(next(each for each in spellings if each not in distinct))
    return tuple(distinct)


def _parsed(value: Any, is_json: bool) -> Any:
    try:
        return msgspec.json.decode(value) if is_json and value is not None else value
    except msgspec.DecodeError:  # DuckDB's JSON allows NaN.
        return value
