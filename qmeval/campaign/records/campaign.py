"""One campaign's folder."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from qmeval.campaign.records.plan import Plan
from qmeval.campaign.records.trace import Trace
from qmeval.errors import DamagedEvidenceError
from qmeval.store import formats
from qmeval.store.evidence import Evidence
from qmeval.store.folder import Folder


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
