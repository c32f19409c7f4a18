"""The results folder, which is the truth about which campaigns exist, and each campaign's folder in it."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from qmeval.campaign.records.plan import Plan
from qmeval.campaign.records.trace import Trace
from qmeval.errors import DamagedEvidenceError, InputError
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


_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]*")


def new_id() -> str:
    """Sorts by time, to the millisecond, and is safe as a folder name and as a Dagster partition key."""
    moment = datetime.now(UTC)
    return f"{moment:%Y%m%d-%H%M%S}-{moment.microsecond // 1000:03d}{secrets.token_hex(2)}"


def match_id(wanted: str, ids: Sequence[str], noun: str, where: Path) -> str:
    """The one id that is, or starts with, what the user typed."""
    found = [wanted] if wanted in ids else [each for each in ids if each.startswith(wanted)]
    if not found:
        raise InputError(f"No {noun} {wanted!r} in {where}. Check the id, or name the folder with --results.")
    if len(found) > 1:
        raise InputError(f"{wanted!r} fits {len(found)} {noun}s ({', '.join(found[:5])}). Type more of the id.")
    return found[0]


@dataclass(frozen=True)
class Results:
    path: Path

    def campaign(self, campaign_id: str) -> Campaign:
        """The folder for this exact id, which need not exist yet."""
        if not _ID.fullmatch(campaign_id) or campaign_id == "versus":
            raise InputError(f"{campaign_id!r} cannot name a campaign. Use letters, digits, '-', '_' and '.'.")
        return Campaign(self.path / campaign_id)

    def campaigns(self) -> list[Campaign]:
        """Oldest first. A folder that has traces but lost its plan is listed, so that the loss is seen."""
        folders = {path.parent for name in ("plan.json", "traces.jsonl") for path in self.path.glob(f"*/{name}")}
        return sorted((Campaign(path) for path in folders if _ID.fullmatch(path.name)), key=_created)

    def find(self, wanted: str | None = None) -> Campaign:
        """A campaign by its id or a unique prefix of it; by default the latest."""
        campaigns = self.campaigns()
        if wanted is not None:
            return Campaign(self.path / match_id(wanted, [each.id for each in campaigns], "campaign", self.path))
        if not campaigns:
            raise InputError(f"No campaign in {self.path}. Run `qmeval demo` or `qmeval run`, or use --results.")
        return campaigns[-1]


def _created(campaign: Campaign) -> tuple[str, str]:
    # A partition named in Dagster's UI need not sort by time, and parsing every plan would slow each command.
    try:
        with campaign.plan_path.open("rb") as file:
            found = re.search(rb'"created_at":\s*"([^"]+)"', file.read(512))
    except FileNotFoundError:
        found = None
    return (found[1].decode(errors="replace") if found else "", campaign.id)
