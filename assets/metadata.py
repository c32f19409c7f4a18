"""What the launch forms and each materialisation show in Dagster's UI."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import dagster as dg
from pydantic import Field

from qmeval.report.files import FILE
from qmeval.store import parquet
from qmeval.store.folder import Folder
from qmeval.store.stage import Made
from qmeval.stored_names import plain_steps

Cell = str | int | float | bool | None

QUIET = {"console": {"config": {"log_level": "CRITICAL"}}}
"""The loggers of a run in our own process, whose terminal is taken. The UI has its log all the same."""
ROWS = 50
_CHARACTERS = 300
_NO_TABLE = "This run served many partitions. Materialise this one alone to see its table."


def field(default: object, description: str) -> Any:
    """A field of a launch form."""
    return Field(default=default, description=description)


def report_of(folder: Folder) -> dict[str, dg.MetadataValue[Any]]:
    """A path to copy, since a browser follows no link from a web page to a file."""
    return {"report (open it in a browser)": dg.MetadataValue.path(folder.path.absolute() / FILE)}


def text_table(rows: Iterable[Mapping[str, object]]) -> dg.TableMetadataValue | dg.TextMetadataValue:
    """The first rows, as a table and not as Markdown, so that a model's text is never drawn as a link or an image."""
    records = [{name: _cell(value) for name, value in row.items()} for row in islice(rows, ROWS)]
    if not records:
        return dg.MetadataValue.text("no rows")
    schema = dg.TableSchema(columns=[dg.TableColumn(name) for name in records[0]])
    return dg.MetadataValue.table([dg.TableRecord(record) for record in records], schema)


def parquet_rows(path: Path) -> Iterator[dict[str, object]]:
    with parquet.cursor() as database:
        cursor = database.execute(f"SELECT * FROM read_parquet({parquet.file_literal(path)}) LIMIT {ROWS}")
        names = [column[0] for column in cursor.description]
        rows = cursor.fetchall()
    yield from (dict(zip(names, row, strict=True)) for row in rows)


def stage_result(
    made: Made,
    table: Iterable[Mapping[str, object]] | None,
    checks: Sequence[dg.AssetCheckResult] = (),
    also: Mapping[str, Any] | None = None,
) -> dg.MaterializeResult[None]:
    manifest, because = made.manifest, plain_steps("; ".join(made.because))
    return dg.MaterializeResult(
        data_version=dg.DataVersion(manifest.version),
        check_results=checks,
        metadata={
            **(also or {}),
            "table": _NO_TABLE if table is None else text_table(table),
            **manifest.counts,
            "made because": because or f"not made again: up to date since run {manifest.run_id}",
            "input hashes": dg.MetadataValue.json(manifest.inputs),
            "file hashes": dg.MetadataValue.json(manifest.files),
        },
    )


def _cell(value: object) -> Cell:
    if isinstance(value, float):
        return float(f"{value:.6g}")
    if value is None or isinstance(value, int):
        return value
    text = str(value)
    return text if len(text) <= _CHARACTERS else text[: _CHARACTERS - 1] + "…"
