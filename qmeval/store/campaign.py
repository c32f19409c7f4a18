"""One campaign's folder."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from qmeval.errors import DamagedEvidenceError
from qmeval.grading.grade import Grade, Retraction
from qmeval.plans.plan import Plan
from qmeval.probes.observations import Probes
from qmeval.store import formats, parquet
from qmeval.store.evidence import Evidence
from qmeval.store.folder import Folder
from qmeval.store.lines import Lines
from qmeval.traces.trace import Trace


@dataclass(frozen=True)
class Campaign(Folder):
    @property
    def results_path(self) -> Path:
        return self.path.parent

    @property
    def plan_path(self) -> Path:
        return self.path / "plan.json"

    @cached_property
    def plan(self) -> Plan:
        try:
            return formats.read_json(self.plan_path, Plan)
        except FileNotFoundError:
            raise DamagedEvidenceError(f"{self.plan_path} is missing. Restore it from a copy.") from None

    def write_plan(self, plan: Plan) -> None:
        """A plan is written once. A campaign that has one keeps it."""
        if not self.plan_path.exists():
            formats.write_json(self.plan_path, plan, read_only=True)

    @property
    def traces(self) -> Evidence[Trace]:
        return Evidence(self.path / "traces.jsonl", Trace)

    @property
    def retractions(self) -> Lines[Retraction]:
        return Lines(self.path / "retractions.jsonl", Retraction)

    def probes(self, ids: Sequence[str] | None = None) -> Iterator[Probes]:
        return parquet.read_rows(self.path / "probes.parquet", Probes, ids=ids)

    def grades(self, ids: Sequence[str] | None = None) -> Iterator[Grade]:
        return parquet.read_rows(self.path / "grades.parquet", Grade, ids=ids)
