"""Turns a statement and its parameters into the one text that either transport sends.

Postgres itself makes JSON of the rows, so both transports give the same values and neither converts types.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import psycopg
from psycopg.sql import Literal

from resources.qm.connection import QueryError

Params = Sequence[Any] | Mapping[str, Any] | None

_TOKEN = re.compile(
    r"""(?P<comment>--[^\n]*|/\*.*?\*/)
      | [eE]'(?:[^'\\]|\\.|'')*' | '[^']*' | "[^"]*" | (?P<tag>\$(?:[^\W\d]\w*)?\$).*?(?P=tag)
      | %\(\w+\)s | [\w$]+ | \S""",
    re.VERBOSE | re.DOTALL,
)
_PLAIN = re.compile(r"[\w:@. -]*", re.ASCII)
_QUERIES = frozenset({"select", "values", "table", "("})
_WRITES = frozenset({"insert", "update", "delete", "merge"})
_AS_JSON = "qmeval_row AS ({}\n) SELECT coalesce(json_agg(qmeval_row.*), '[]')::text FROM qmeval_row"


class Statement(NamedTuple):
    text: str
    gives_rows: bool = False


def prepare(sql: str, params: Params = None) -> Statement:
    template, gives_rows = _template(sql)
    try:
        if isinstance(params, Mapping):
            template %= {name: _literal(value) for name, value in params.items()}
        elif params:
            template %= tuple(_literal(value) for value in params)
        if b"\0" in template.encode():
            raise ValueError("Postgres cannot hold a NUL character")
    except (TypeError, ValueError, KeyError, psycopg.Error) as error:
        raise QueryError(f"The statement's values cannot be filled in: {error}", "22023") from None
    return Statement(template, gives_rows)


def _literal(value: object) -> str:
    # Most values are ids and times, and psycopg's adapters cost more than the rest of a statement.
    if isinstance(value, str) and _PLAIN.fullmatch(value):
        return f"'{value}'"
    if isinstance(value, bool) or (type(value) is int and value >= 0):
        return str(value).lower()
    if isinstance(value, (list, tuple, set, frozenset)):
        if all(isinstance(each, str) and _PLAIN.fullmatch(each) for each in value):
            return "'{" + ",".join(f'"{each}"' for each in value) + "}'"
        if all(type(each) is int for each in value):
            return "'{" + ",".join(map(str, value)) + "}'::bigint[]"
        value = list(value)
    elif isinstance(value, Mapping):
        value = json.dumps(dict(value))
    return Literal(value).as_string()


@lru_cache(maxsize=512)
def _template(sql: str) -> tuple[str, bool]:
    """Wraps a lone statement that gives rows. Anything else, several statements included, is sent as it is."""
    tokens = list(_outer_tokens(sql))
    end = len(sql)
    while tokens and tokens[-1][0] == ";":
        end = tokens.pop()[1]
    words = [word for word, _ in tokens]
    if not words or ";" in words:
        return sql, False
    # A WITH that writes must stay outermost, so ours joins its list instead of enclosing it.
    main = 0
    if words[0] == "with":
        after_list = (i for i in range(1, len(words)) if words[i - 1] == ")" and words[i] in _QUERIES | _WRITES)
        main = next(after_list, 0)
    if "into" in words and words[main] == "select":
        return sql, False
    if words[main] in _QUERIES or (words[main] in _WRITES and "returning" in words):
        start = tokens[main][1]
        return (f"{sql[:start]}, " if main else "WITH ") + _AS_JSON.format(sql[start:end]), True
    return sql, False


def _outer_tokens(sql: str) -> Iterator[tuple[str, int]]:
    """The tokens outside brackets and comments, the outermost brackets included, with their positions."""
    depth = 0
    for match in _TOKEN.finditer(sql):
        token = match[0]
        depth -= token == ")"
        if depth <= 0 and not match["comment"]:
            yield token.lower(), match.start()
        depth += token == "("
        # Left to Postgres, the complaint would be about the text that we add.
        if token in ("'", '"') or depth < 0:
            raise QueryError(f"The statement has a {token} that is not paired.", "42601")
    if depth:
        raise QueryError("The statement has a ( that is not paired.", "42601")
