"""The SQL views over versus runs."""

import msgspec

from qmeval.questions.grade import AnswerGrade
from qmeval.questions.rows import CaseRow, QuestionRow
from qmeval.questions.run import versus_runs
from qmeval.store import parquet
from qmeval.store.views.sources import Sources
from qmeval.store.views.view import View, parquet_rows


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
