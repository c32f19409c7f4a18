"""The SQL views over versus runs."""

import msgspec

from qmeval.campaign.records.sources import Sources
from qmeval.store import parquet
from qmeval.store.parquet import parquet_rows
from qmeval.versus.grade import AnswerGrade
from qmeval.versus.rows import CaseRow, QuestionRow
from qmeval.versus.run import versus_runs
from qmeval.views.view import View


def _view(name: str, stage: str, file: str, row: type[msgspec.Struct]) -> View:
    def select(sources: Sources) -> str:
        paths = sources.derived(stage, file, versus_runs(sources.results))
        return f"SELECT * FROM {parquet_rows(paths, parquet.columns(row))}"

    return View(name, select)


VIEWS = (
    _view("versus_grades", "grades", "grades.parquet", AnswerGrade),
    _view("versus_cases", "scorecards", "cases.parquet", CaseRow),
    _view("versus_scorecards", "scorecards", "scorecards.parquet", QuestionRow),
)
