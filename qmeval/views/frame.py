"""The views, for Python."""

import os
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from qmeval.views.query import executed

if TYPE_CHECKING:
    from pandas import DataFrame


def sql(query: str, results: str | os.PathLike[str] | None = None) -> "DataFrame":
    """Runs a read-only query over the same views as `qmeval sql`.

    `results` is the results folder: by default the environment's QMEVAL_RESULTS, else ./results. A campaign that cannot
    be read is left out, with a warning.
    """
    folder = Path(results or os.environ.get("QMEVAL_RESULTS") or "results").expanduser()
    with executed(query, folder) as (cursor, left_out):
        frame = cursor.df()
    for message in left_out:
        warnings.warn(message, stacklevel=2)
    return frame
