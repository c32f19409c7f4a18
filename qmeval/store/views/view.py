"""What a view is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from qmeval.store.views.sources import Sources, file_list


@dataclass(frozen=True)
class View:
    name: str
    select: Callable[[Sources], str]
    """Its query. With no files to read it must still give its columns."""


def no_rows(columns: Mapping[str, str]) -> str:
    """An empty table with these columns and types, to stand in a FROM clause."""
    typed = ", ".join(f'NULL::{kind} AS "{name}"' for name, kind in columns.items())
    return f"(SELECT {typed} WHERE false)"


def parquet_rows(paths: Sequence[Path], columns: Mapping[str, str]) -> str:
    """These files as one table, to stand in a FROM clause."""
    return f"read_parquet({file_list(paths)}, hive_partitioning = false)" if paths else no_rows(columns)


def json_rows(paths: Sequence[Path], columns: Mapping[str, str], options: str) -> str:
    """As `parquet_rows`, with `campaign` taken from the folder, so that a filter on it skips whole files."""
    if not paths:
        return no_rows({"campaign": "VARCHAR", **columns})
    types = ", ".join(f"'{name}': '{kind}'" for name, kind in columns.items())
    files = f"read_json({file_list(paths)}, columns = {{{types}}}, hive_partitioning = false, {options})"
    return f"(SELECT string_split(filename, '/')[-2] AS campaign, * FROM {files})"
