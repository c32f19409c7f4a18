"""One scan's folder: what was asked for, the pages that were read, and how to find it."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from qmeval.answers.asking import Target
from qmeval.campaign.judgements.log import RawJudgement
from qmeval.campaign.records.results import Results, match_folder, oldest_first, originals
from qmeval.errors import DamagedEvidenceError, InputError
from qmeval.scans.turn import Assessment, RealTurn
from qmeval.store import formats
from qmeval.store.evidence import Evidence
from qmeval.store.sealed import SealedFolder
from qmeval.wording import listed

LATEST = "scans"
"""Names the folder of all scans, and the latest of them. No campaign can have this id."""


class ScanPlan(msgspec.Struct, frozen=True, kw_only=True):
    format: int = formats.FORMAT
    created_at: str
    scan: str
    org: str
    label: str = ""
    """A caveat shown with every result, such as that this is a stand-in for qm."""
    since: int
    until: int
    """It reads the turns that were queued from `since` and before `until`, in epoch milliseconds."""
    scopes: tuple[str, ...] = ()
    unknown_scopes: tuple[str, ...] = ()
    """Those of `scopes` in which qm had never had a conversation."""
    dms: bool = False
    judge: Target | None = None
    watch: str = ""
    carried: tuple[str, ...] = ()
    """Earlier turns, which qm had not finished with when the watch's last scan met them."""

    @property
    def scope_warning(self) -> str:
        """Without it, a mistyped scope would look like one with nothing to flag."""
        advice = "Give a channel's id, such as C0123ABCD, and not its name."
        return f"qm has had no conversation in {listed(self.unknown_scopes)}. {advice}" if self.unknown_scopes else ""


class Count(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """So many turns that raised no flag came to this."""

    assessment: Assessment
    turns: int


class Kept(msgspec.Struct, frozen=True, kw_only=True):
    """A flagged turn, with what the judge said of it."""

    turn: RealTurn
    judgements: tuple[RawJudgement, ...] = ()
    settled: Assessment | None = None
    """For a turn whose words are not kept, since its only flag is about the model that served."""


class Page(msgspec.Struct, frozen=True, kw_only=True):
    """It is one line with the place where it ends, so after a kill a page is counted once or not at all."""

    format: int = formats.FORMAT
    id: str
    ends_at: tuple[int, int]
    """The `created_at` and `seq` of its last run."""
    digest: str
    """Of the ids of its runs."""
    reader: str
    """The hash of the code that read it."""
    counts: tuple[Count, ...] = ()
    left_out: dict[str, int] = {}
    running: tuple[str, ...] = ()
    """The ids of the runs that had not ended, or that qm's automatic capture may yet bear out."""
    questions: int = 0
    """How many the judge was asked."""
    unanswered: int = 0
    """Of those, how many it refused, or answered with none of the options."""
    judge_usd: float | None = 0.0
    """What they cost at that day's prices. None where a price or a count of tokens was lacking."""
    kept: tuple[Kept, ...] = ()


@dataclass(frozen=True)
class Scan(SealedFolder):
    @property
    def results_path(self) -> Path:
        return self.path.parent.parent

    @cached_property
    def plan(self) -> ScanPlan:
        return self.read_plan(ScanPlan)

    @property
    def evidence(self) -> Evidence[Page]:
        return Evidence(self.chain, "pages.jsonl", Page)

    def verify(self) -> None:
        _ = self.plan
        if self.evidence.sealed:
            self.evidence.verified()
        elif self.stages():
            raise DamagedEvidenceError(
                f"{self.evidence.seal_path} is missing, although the scan was finished. Restore it from a copy."
            )

    def require_finished(self) -> None:
        self.verify()
        if not self.evidence.sealed:
            raise InputError(f"Scan {self.id} did not finish. To go on: qmeval scan --resume {self.id}")


def scan_folder(results: Path, scan_id: str) -> Scan:
    """The folder for this exact id, which need not exist yet."""
    return Scan(Results(results / LATEST).campaign(scan_id).path)


def scan_folders(results: Path) -> list[Scan]:
    """Oldest first, with copies. A folder that has pages but lost its plan is listed, so that the loss is seen."""
    files = (path for name in ("plan.json", "pages.jsonl") for path in results.glob(f"{LATEST}/[!.]*/{name}"))
    return oldest_first(map(Scan, {path.parent for path in files}))


def find_scan(results: Path, wanted: str | None = None) -> Scan:
    """A scan by its id or a unique prefix of it."""
    scans = scan_folders(results)
    if wanted is not None and wanted != LATEST:
        return match_folder(wanted, scans, "scan", results)
    if not scans:
        raise InputError(f"No scan in {results}. Run `qmeval scan`, or use --results.")
    return originals(scans)[-1]


def names_a_scan(results: Path, name: str | None) -> bool:
    """For a command that takes campaigns and versus runs too. Those win, also where no name is given."""
    start = name or ""
    if name == LATEST or not any(scan.id.startswith(start) for scan in scan_folders(results)):
        return name == LATEST
    others = (*Results(results).folders(), *Results(results / "versus").folders())
    return not any(folder.id.startswith(start) for folder in others)
