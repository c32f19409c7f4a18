"""One versus run's folder, and how to find it."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from qmeval.campaign.records.results import Results, match_folder, oldest_first, originals
from qmeval.errors import DamagedEvidenceError, InputError
from qmeval.store import formats, parquet
from qmeval.store.chain import ChainedLines
from qmeval.store.evidence import Evidence
from qmeval.store.sealed import SealedFolder
from qmeval.versus.answer import Answer
from qmeval.versus.grade import AnswerGrade
from qmeval.versus.plan import PlannedQuestion, VersusPlan
from qmeval.versus.scorecard import VersusScorecard

LATEST = "versus"
"""Names the latest run. No campaign can have this id."""
_UNFINISHED = "unfinished:"


class Revision(msgspec.Struct, frozen=True, kw_only=True):
    """The planned questions with the labels, whys and rule that their files had at a later time."""

    format: int = formats.FORMAT
    read_at: str
    questions: tuple[PlannedQuestion, ...]


@dataclass(frozen=True)
class VersusRun(SealedFolder):
    LOGS = ("revisions.jsonl",)

    @property
    def results_path(self) -> Path:
        return self.path.parent.parent

    @cached_property
    def plan(self) -> VersusPlan:
        return self.read_plan(VersusPlan)

    @cached_property
    def plan_hash(self) -> str:
        _ = self.plan  # Names a missing or damaged plan as such.
        return formats.file_digest(self.plan_path)

    @property
    def answers(self) -> Evidence[Answer]:
        return Evidence(self.chain, "answers.jsonl", Answer)

    @property
    def evidence(self) -> Evidence[Answer]:
        return self.answers

    def verify(self) -> None:
        self.answers_hash()

    def answers_hash(self) -> str:
        """The hash of the answers so far, once they are seen to match their checksums and the plan."""
        plan_hash = self.plan_hash
        if self.answers.sealed:
            found = self.answers.verified().sha256
        elif (graded := self.manifest("grades")) and not graded.inputs.get("answers", "").startswith(_UNFINISHED):
            raise DamagedEvidenceError(
                f"{self.answers.seal_path} is missing, although the run was graded. Restore it from a copy."
            )
        else:
            self.chain.verify()
            found = _UNFINISHED + hashlib.sha256(b"".join(self.answers.raw())).hexdigest()
        first = next(iter(self.answers), None)
        if first is not None and first.plan_hash != plan_hash:
            raise DamagedEvidenceError(
                f"{self.plan_path} was edited after its answers were given. Restore it from a copy; "
                "to correct a label, edit the question's file and run `qmeval regrade`."
            )
        return found

    @property
    def revisions(self) -> ChainedLines[Revision]:
        return ChainedLines(self.chain, "revisions.jsonl", Revision)

    def stored_questions(self) -> tuple[PlannedQuestion, ...]:
        """The questions as last read from their files."""
        revisions = list(self.revisions)
        if revisions and _ids(revisions[-1].questions) != _ids(self.plan.questions):
            raise DamagedEvidenceError(f"{self.revisions.path} does not fit the plan. Restore it from a copy.")
        return revisions[-1].questions if revisions else self.plan.questions

    def grades(self, ids: Sequence[str] | None = None) -> Iterator[AnswerGrade]:
        return parquet.read_rows(self.path / "grades.parquet", AnswerGrade, ids=ids)

    def scorecard(self) -> VersusScorecard:
        return formats.read_json(self.path / "scorecard.json", VersusScorecard)


def _ids(questions: Sequence[PlannedQuestion]) -> list[tuple[str, str]]:
    return [(question.id, case.id) for question in questions for case in question.cases]


def versus_run(results: Results, run_id: str) -> VersusRun:
    """The folder for this exact id, which need not exist yet."""
    return VersusRun(Results(results.path / "versus").campaign(run_id).path)


def versus_folders(results: Results) -> list[VersusRun]:
    """Oldest first, with copies. A folder that has answers but lost its plan is listed, so that the loss is seen."""
    planned = {folder.path for folder in Results(results.path / "versus").folders()}
    return oldest_first(map(VersusRun, planned | {path.parent for path in results.path.glob("versus/*/answers.jsonl")}))


def versus_runs(results: Results) -> list[VersusRun]:
    """Oldest first, each once."""
    return originals(versus_folders(results))


def find_versus_run(results: Results, wanted: str = LATEST) -> VersusRun:
    """A run by its id or a unique prefix of it."""
    runs = versus_folders(results)
    if wanted != LATEST:
        return match_folder(wanted, runs, "versus run", results.path)
    if not runs:
        raise InputError(f"No versus run in {results.path}. Run `qmeval versus`, or use --results.")
    return originals(runs)[-1]


def names_a_versus_run(results: Results, name: str | None) -> bool:
    """For a command that takes campaigns too. A campaign wins, also where no name is given."""
    runs = versus_folders(results)
    if name == LATEST or not runs:
        return name == LATEST
    start = name or ""
    fits_a_campaign = any(campaign.id.startswith(start) for campaign in results.folders())
    return not fits_a_campaign and any(run.id.startswith(start) for run in runs)
