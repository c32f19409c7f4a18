"""Rollups across campaigns, in the results folder itself."""

from pathlib import Path

from qmeval.campaign.records.results import Results
from qmeval.campaign.records.sources import Sources
from qmeval.campaign.rollups.queries import TRIAL_COLUMNS, TRIALS_FILE, leaderboard_query
from qmeval.campaign.rollups.trials import ROLLUPS
from qmeval.store import formats, parquet
from qmeval.store.folder import Folder
from qmeval.store.parquet import parquet_rows
from qmeval.store.stage import Source, Stage

FILE = "leaderboard.parquet"


def _rollups(results: Folder) -> dict[str, str]:
    folders = [Folder(path.parent) for path in Sources(Results(results.path)).derived(ROLLUPS.name, TRIALS_FILE)]
    return {"rollups": formats.digest({folder.id: folder.version(ROLLUPS.name) for folder in folders})}


def _build(results: Folder, draft: Path) -> dict[str, int]:
    sources = Sources(Results(results.path))
    files = sources.derived(ROLLUPS.name, TRIALS_FILE)
    with parquet.cursor() as database:
        parquet.copy(database, leaderboard_query(parquet_rows(files, TRIAL_COLUMNS)), draft / FILE)
        [(rows,)] = database.execute(f"SELECT count(*) FROM {parquet_rows([draft / FILE], {})}").fetchall()
    return {"rows": rows, "campaigns": len(files), "campaigns left out": len(sources.left_out)}


# It follows a campaign's last stage, although the rollups are all that it reads.
LEADERBOARD = Stage("leaderboard", _build, reads=(Source("scorecards", _rollups),), code="rollup code")
