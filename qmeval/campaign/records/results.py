"""The results folder, which is the truth about which campaigns exist, and each campaign's folder in it."""

import os
import re
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import TypeVar

import msgspec

from qmeval.campaign.records import decisions
from qmeval.campaign.records.plan import Plan, Slot
from qmeval.campaign.records.trace import Trace
from qmeval.errors import DamagedEvidenceError, InputError
from qmeval.store import formats
from qmeval.store.evidence import Evidence, verify_seals
from qmeval.store.lines import Lines
from qmeval.store.sealed import SealedFolder

S = TypeVar("S", bound=SealedFolder)


class _Placed(msgspec.Struct):
    campaign: str
    deployment: str
    slot: Slot


@dataclass(frozen=True)
class Campaign(SealedFolder):
    LOGS = ("cases.jsonl", "retractions.jsonl", "reviews.jsonl")

    @property
    def results_path(self) -> Path:
        return self.path.parent

    @cached_property
    def plan(self) -> Plan:
        plan = self.read_plan(Plan)
        if plan.format == 1 and not plan.is_consistent:
            raise self._edited_plan("its parts do not fit together")
        return plan

    @cached_property
    def traces(self) -> Evidence[Trace]:
        return Evidence(self.chain, "traces.jsonl", Trace, beside=(decisions.FILE,))

    @property
    def evidence(self) -> Evidence[Trace]:
        return self.traces

    def verify(self) -> None:
        self.verify_plan()
        if not self.traces.sealed and self.stages():
            raise DamagedEvidenceError(
                f"{self.traces.seal_path} is missing, although the campaign was finished and graded. "
                "Restore it from a copy."
            )
        verify_seals(self.chain)

    def verify_plan(self) -> None:
        """Refuses a newer format, and a lost or edited plan. In format 1 only the traces can bear a plan out."""
        plan = self.plan
        formats.stated(self.traces.seal_path)
        if self.chain.path.exists() or (self.traces.sealed and self.traces.damage()):
            return
        for trace in Lines(self.traces.path, _Placed):
            planned = (plan.campaign, plan.deployment.name, plan.slots[trace.slot.id : trace.slot.id + 1])
            if (trace.campaign, trace.deployment, (trace.slot,)) != planned:
                raise self._edited_plan("it is not the plan that the traces were made from")

    def _edited_plan(self, sign: str) -> DamagedEvidenceError:
        return DamagedEvidenceError(f"{self.plan_path} was edited: {sign}. Restore it from a copy.")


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
        if not _ID.fullmatch(campaign_id) or campaign_id in ("versus", "scans"):
            raise InputError(f"{campaign_id!r} cannot name a campaign. Use letters, digits, '-', '_' and '.'.")
        return Campaign(self.path / campaign_id)

    def folders(self) -> list[Campaign]:
        """Oldest first, with copies. A folder that has traces but lost its plan is listed, so that the loss is seen."""
        named = (path for path in self.path.glob("*") if _ID.fullmatch(path.name))
        return oldest_first(
            Campaign(path)
            for path in named
            if os.access(f"{path}/plan.json", os.F_OK) or os.access(f"{path}/traces.jsonl", os.F_OK)
        )

    def campaigns(self) -> list[Campaign]:
        """Oldest first, each once."""
        return originals(self.folders())

    def find(self, wanted: str | None = None) -> Campaign:
        """A campaign by its id or a unique prefix of it; by default the latest."""
        folders = self.folders()
        if wanted is not None:
            return match_folder(wanted, folders, "campaign", self.path)
        if not folders:
            raise InputError(f"No campaign in {self.path}. Run `qmeval demo` or `qmeval run`, or use --results.")
        return originals(folders)[-1]


def oldest_first(folders: Iterable[S]) -> list[S]:
    """By the plan's time, since a partition named in Dagster's UI need not sort by it. A copy follows its original."""
    return sorted(folders, key=lambda folder: (folder.origin, folder.id != folder.origin[1], folder.id))


def originals(folders: Sequence[S]) -> list[S]:
    """Of folders in the order of `oldest_first`, those that are no copy of another."""
    return [next(same) for _, same in groupby(folders, key=lambda folder: folder.origin)]


def copies(folders: Sequence[S]) -> dict[S, S]:
    """The original of each of the others."""
    first = {folder.origin: folder for folder in originals(folders)}
    return {folder: first[folder.origin] for folder in folders if first[folder.origin] is not folder}


def match_folder(wanted: str, folders: Sequence[S], noun: str, where: Path) -> S:
    """A copy is meant only where no original fits, or its whole name is given."""
    by_id = {folder.id: folder for folder in folders}
    fitting = [folder.id for folder in originals(folders) if folder.id.startswith(wanted)]
    return by_id[match_id(wanted, fitting if fitting and wanted not in by_id else list(by_id), noun, where)]
