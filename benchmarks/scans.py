"""Runs statements under EXPLAIN ANALYZE, and finds the large tables that they scan."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import psycopg

from benchmarks.history import LARGE_TABLES

_NAMES_A_LARGE_TABLE = re.compile(rf"\b(from|join|into|update) ({'|'.join(LARGE_TABLES)})\b", re.IGNORECASE)
_ENTRIES_A_PAGE = 500
"""No page of these indexes holds more, so a walk through a whole index reads at least one page for so many rows."""
_PAGES_OF_A_LOOKUP = 20


class Explained(NamedTuple):
    statement: str
    scanned: frozenset[str]
    ms: float


def explain_all(database_url: str, statements: Iterable[str], rows: int) -> list[Explained]:
    """Each distinct statement that names a large table. `rows` is the size of those tables. Writes are rolled back."""
    explained = []
    with psycopg.connect(database_url, autocommit=True) as connection:
        for statement in filter(_NAMES_A_LARGE_TABLE.search, dict.fromkeys(statements)):
            with connection.transaction(force_rollback=True):
                [([run],)] = connection.execute(f"explain (analyze, buffers, format json) {statement}".encode())
            explained.append(Explained(statement, frozenset(_scanned(run["Plan"], rows)), run["Execution Time"]))
    return explained


def _scanned(node: dict[str, Any], rows: int) -> Iterator[str]:
    """A walk through an index is a scan too, whatever the plan calls it."""
    if node.get("Relation Name") in LARGE_TABLES and node["Node Type"].endswith("Scan"):
        looked_at = node["Actual Rows"] + node.get("Rows Removed by Filter", 0)
        pages = (node["Shared Hit Blocks"] + node["Shared Read Blocks"]) / max(node["Actual Loops"], 1)
        walked = looked_at > rows / 100 or pages > max(rows / _ENTRIES_A_PAGE, _PAGES_OF_A_LOOKUP)
        if walked or node["Node Type"] == "Seq Scan":
            yield node["Relation Name"]
    for child in node.get("Plans", ()):
        yield from _scanned(child, rows)
