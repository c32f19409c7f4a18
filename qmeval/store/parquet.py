"""Derived rows as Parquet, written and read by DuckDB in bounded memory."""

import atexit
import glob
import os
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec
from msgspec import inspect

from qmeval.errors import StorageError
from qmeval.store import formats

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

Row = TypeVar("Row", bound=msgspec.Struct)
T = TypeVar("T")

_SCALARS = {
    inspect.StrType: "VARCHAR",
    inspect.LiteralType: "VARCHAR",
    inspect.IntType: "BIGINT",
    inspect.FloatType: "DOUBLE",
    inspect.BoolType: "BOOLEAN",
}
# Without the others, tables are joined as written, so the first streams past and is never held in memory. They also
# take longer to plan a small campaign's queries than those take to run.
_OPTIMIZERS = (
    "column_lifetime",
    "common_aggregate",
    "common_subexpressions",
    "expression_rewriter",
    "filter_pushdown",
    "in_clause",
    "limit_pushdown",
    "top_n",
    "unused_columns",
)
_ROWS_PER_GROUP = 4096
_LARGE_BYTES = 100_000
# Rows are handled so many at a time, which is few enough to stay in the processor's cache.
_READ_TOGETHER, _GROUPED_TOGETHER, _WRITTEN_TOGETHER = 128, 256, 16


class Unchanged(msgspec.Struct):
    """Stands for a row that `rewrite_rows` takes from the earlier file."""


Given = Iterable[Row | msgspec.Raw | Unchanged]
"""Rows to write, any of which may be JSON already."""


def connect() -> "DuckDBPyConnection":
    """An in-memory database on one thread, which keeps memory flat and never downloads an extension."""
    import duckdb

    database = duckdb.connect(config={"threads": 1, "autoinstall_known_extensions": False})
    # In a worker process DuckDB takes itself to be interactive, and would draw on standard output. A cursor does not.
    return database.execute("SET enable_progress_bar = false")


@cache
def _shared() -> "DuckDBPyConnection":
    # A derived file is replaced under its own name, so nothing read from one may be kept.
    database = connect().execute("SET enable_external_file_cache = false")
    known = [name for (name,) in database.execute("FROM duckdb_optimizers()").fetchall()]
    unwanted = ",".join(name for name in known if name not in _OPTIMIZERS)
    return database.execute(f"SET disabled_optimizers = '{unwanted}'")


def cursor() -> "DuckDBPyConnection":
    """For work that changes no setting and makes no table. It spares the 40 ms that a new database costs."""
    return _shared().cursor()


def literal(text: str | Path) -> str:
    """Text as SQL, for the places that take no parameter. Binding any parameter also makes DuckDB import pandas."""
    return "'" + (_spelled(text) if isinstance(text, Path) else text).replace("'", "''") + "'"


def file_literal(path: Path) -> str:
    """A file to read. DuckDB would take a `*`, `?` or `[` in a folder's name for a pattern."""
    return literal(glob.escape(_spelled(path)))


def _spelled(path: Path) -> str:
    """DuckDB opens a name's UTF-8, whatever the locale. A name whose bytes are not UTF-8 is reached through a link."""
    try:
        return os.fsencode(path).decode()
    except UnicodeDecodeError:
        pass
    try:
        name = os.fsencode(path.name).decode()
    except UnicodeDecodeError:
        return _link_to(path.absolute())
    return f"{_spelled(path.parent)}/{name}"


@cache
def _link_to(folder: Path) -> str:
    place = tempfile.mkdtemp(prefix="qmeval-")
    atexit.register(shutil.rmtree, place, ignore_errors=True)
    (link := Path(place, "folder")).symlink_to(folder)
    return os.fsencode(link).decode()


@cache
def columns(kind: type[msgspec.Struct]) -> Mapping[str, str]:
    """DuckDB's type for each field. Whatever is not a scalar is a JSON column."""
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return {field.encode_name: _column_type(field.type) for field in info.fields}


def _column_type(kind: inspect.Type) -> str:
    options = kind.types if isinstance(kind, inspect.UnionType) else (kind,)
    found = {_SCALARS.get(type(option), "JSON") for option in options if not isinstance(option, inspect.NoneType)}
    return found.pop() if len(found) == 1 else "JSON"


def copy(database: "DuckDBPyConnection", query: str, path: Path) -> None:
    """Writes a query's rows, with the format version in the file's metadata."""
    import duckdb

    try:
        database.execute(
            f"COPY ({query}) TO {literal(path)} (FORMAT parquet, COMPRESSION zstd, COMPRESSION_LEVEL 1, "
            f"ROW_GROUP_SIZE {_ROWS_PER_GROUP}, KV_METADATA {{qmeval_format: '{formats.FORMAT}'}})"
        )
    except duckdb.IOException as error:
        raise StorageError(f"Cannot write {path}: {error}. Free some space, then try again.") from error


@contextmanager
def staged_rows(beside: Path, kind: type[Row], rows: Given[Row]) -> Iterator[str]:
    """The rows as a table, to stand in a FROM clause. They wait in a file, so that memory stays flat."""
    staged, remaining = beside.with_suffix(".jsonl"), iter(rows)
    types = ", ".join(f"{literal(name)}: '{type_}'" for name, type_ in columns(kind).items())
    try:
        with formats.writing(beside), staged.open("wb") as file:
            while lines := formats.encode_lines(list(islice(remaining, _WRITTEN_TOGETHER))):
                file.write(lines)
        yield f"read_json({file_literal(staged)}, format = 'newline_delimited', columns = {{{types}}})"
    finally:
        staged.unlink(missing_ok=True)


def write_rows(path: Path, kind: type[Row], rows: Given[Row]) -> None:
    with staged_rows(path, kind, rows) as source, cursor() as database:
        copy(database, f"SELECT * FROM {source}", path)


def rewrite_rows(path: Path, kind: type[Row], rows: Given[Row], earlier: Path) -> None:
    """`rows` has an item for each row of the earlier file, in order. A row that stays is never decoded."""
    chosen = (f'CASE WHEN new.id IS NULL THEN old."{name}" ELSE new."{name}" END AS "{name}"' for name in columns(kind))
    with staged_rows(path, kind, rows) as source, cursor() as database:
        both = f"{parquet_rows([earlier], {})} old POSITIONAL JOIN {source} new"
        copy(database, f"SELECT {', '.join(chosen)} FROM {both}", path)


def read_rows(path: Path, kind: type[Row], *, ids: Sequence[str] | None = None, by: str = "id") -> Iterator[Row]:
    """Streams the rows in order, or only those whose column `by` holds one of these ids.

    A type with fewer fields reads fewer columns.
    """
    for rows in _as_json(path, kind, ids, by, (), _READ_TOGETHER):
        yield from formats.decode_lines(b"\n".join([line for (line,) in rows]), kind)


def map_alike(
    work: Callable[[list[Row]], list[T]],
    path: Path,
    kind: type[Row],
    alike: Sequence[str],
    *,
    ids: Sequence[str] | None = None,
    by: str = "id",
) -> Iterator[T]:
    """What `work` makes of each row, in the file's order. It is given rows that agree in the columns `alike`.

    They are decoded only then, so that they are still in the processor's cache.
    """
    for rows in _as_json(path, kind, ids, by, alike, _GROUPED_TOGETHER):
        keys, groups = [row[1:] for row in rows], defaultdict(list)
        for key, row in zip(keys, rows, strict=True):
            groups[key].append(row[0])
        done = {key: iter(work(formats.decode_lines(b"\n".join(lines), kind))) for key, lines in groups.items()}
        yield from [next(done[key]) for key in keys]


def _as_json(
    path: Path, kind: type[Row], ids: Sequence[str] | None, by: str, beside: Sequence[str], size: int
) -> Iterator[list[tuple[Any, ...]]]:
    """Batches of rows, each as its JSON and then the columns `beside`."""
    with cursor() as database:
        where = "" if ids is None else f""" WHERE "{by}" IN ({", ".join(map(literal, ids)) or "NULL"})"""
        if ids and by == "id":  # No two rows have one id, so the rest of the file need not be read.
            where += f" LIMIT {len(ids)}"
        source = f"SELECT {_those_there(columns(kind))} FROM read_parquet({file_literal(path)})"
        line = _joined(database, source) if path.stat().st_size > _LARGE_BYTES else "to_json(stored_row)"
        also = f", {_those_there(beside)}" if beside else ""
        database.execute(f"SELECT encode({line}){also} FROM ({source}{where}) stored_row")
        while rows := database.fetchmany(size):
            yield rows


def _those_there(names: Iterable[str]) -> str:
    """A pattern, since an older file lacks the newer columns."""
    return f"COLUMNS('^({'|'.join(names)})$')"


def _joined(database: "DuckDBPyConnection", source: str) -> str:
    """A row as JSON. `to_json` is quicker to plan, but takes twice as long on each row: it parses the JSON columns."""
    fields = []
    for name, type_, *_ in database.execute(f"DESCRIBE {source}").fetchall():
        value = f'"{name}"' if type_ in ("JSON", "BIGINT", "BOOLEAN") else f'to_json("{name}")'
        fields.append(f""""{name}":', coalesce({value}::VARCHAR, 'null')""")
    return "concat('{" + ", ',".join(fields) + ", '}')"


def file_list(paths: Sequence[Path]) -> str:
    return f"[{', '.join(map(file_literal, paths))}]"


def no_rows(columns: Mapping[str, str]) -> str:
    """An empty table with these columns and types, to stand in a FROM clause."""
    typed = ", ".join(f'NULL::{kind} AS "{name}"' for name, kind in columns.items())
    return f"(SELECT {typed} WHERE false)"


def parquet_rows(paths: Sequence[Path], columns: Mapping[str, str]) -> str:
    """These files as one table, to stand in a FROM clause."""
    return f"read_parquet({file_list(paths)}, hive_partitioning = false)" if paths else no_rows(columns)


def parquet_rows_of_any_age(paths: Sequence[Path], columns: Mapping[str, str]) -> str:
    """As `parquet_rows`, with NULL in a column that an earlier release did not write. It opens every file first."""
    files = f"read_parquet({file_list(paths)}, hive_partitioning = false, union_by_name = true)"
    return f"(FROM {no_rows(columns)} UNION ALL BY NAME FROM {files})" if paths else no_rows(columns)


def json_rows(paths: Sequence[Path], columns: Mapping[str, str], options: str) -> str:
    """As `parquet_rows`, with `campaign` taken from the folder, so that a filter on it skips whole files."""
    if not paths:
        return no_rows({"campaign": "VARCHAR", **columns})
    types = ", ".join(f"'{name}': '{kind}'" for name, kind in columns.items())
    files = f"read_json({file_list(paths)}, columns = {{{types}}}, hive_partitioning = false, {options})"
    return f"(SELECT string_split(filename, '/')[-2] AS campaign, * FROM {files})"
