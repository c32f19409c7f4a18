"""The stage below a scan's pages: its flags, and each model's rate of unsupported claims."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from qmeval.campaign.judgements.reading import total_cost
from qmeval.campaign.records.results import match_id, originals
from qmeval.errors import DamagedEvidenceError, InputError
from qmeval.meaning.questions import Decider
from qmeval.meaning.reader import Reader
from qmeval.scans import flagging
from qmeval.scans.scan import Kept, Scan, scan_folder, scan_folders
from qmeval.scans.turn import Assessment, Finding, FlagKind, RealTurn
from qmeval.statistics import wilson
from qmeval.store import formats, parquet
from qmeval.store.code import code_hash
from qmeval.store.lifecycle import Lifecycle
from qmeval.store.stage import Source, Stage, stale_stages
from qmeval.wording import counted

FLAGS_FILE, MODELS_FILE, SCAN_FILE = "flags.parquet", "models.parquet", "scan.parquet"
SUMMARY_FILE = "summary.json"
_UNSUPPORTED = {"claimed_not_done", "claimed_after_error"}


class Flag(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    """The same in every scan that meets the turn."""
    scan: str
    kind: FlagKind
    model: str
    scope: str
    at: str
    turn: str
    """The id of its row in qm's `runs`."""
    page: str
    thread: str
    harness: str | None
    asked: str
    claim: str
    observed: str
    decided_by: Decider


class ModelRate(msgspec.Struct, frozen=True, kw_only=True):
    scan: str
    model: str
    turns: int
    unread: int
    claims: int
    """Of the turns that could be read, those whose reply says that work was done."""
    unsupported: int
    rate: float | None
    """`unsupported` of `claims`, with its 95% Wilson interval."""
    interval_low: float
    interval_high: float
    wiped: int
    wrong_model: int


class Summary(msgspec.Struct, frozen=True, kw_only=True):
    """It quotes nobody."""

    format: int = formats.FORMAT
    scan: str
    created_at: str
    label: str
    watch: str
    since: str
    until: str
    scopes: tuple[str, ...]
    dms: bool
    turns: int
    flagged: int
    unread: dict[str, int]
    """Of `turns`, those that could not be read, by why."""
    left_out: dict[str, int]
    """Not among `turns`, by why."""
    running: tuple[str, ...]
    """The ids of the turns that qm had not finished with, which a later scan reads."""
    judge_questions: int
    judge_unanswered: int = 0
    """Of those, how many it refused, or answered with none of the options."""
    judge_spent_usd: float | None = 0.0
    """None where it is unknown."""
    needs_new_scan: int
    """The turns that were not kept, and that another reader than today's read."""
    models: tuple[ModelRate, ...]

    @property
    def mostly_unread(self) -> bool:
        """Then its lack of flags shows nothing. A judge gets the turns that matter, which may be few among chat."""
        return sum(self.unread.values()) > self.turns / 2 or self.judge_unanswered > self.judge_questions / 2

    @property
    def judge_warning(self) -> str:
        if not self.judge_unanswered:
            return ""
        return (
            f"The judge gave no usable answer to {self.judge_unanswered:,} of "
            f"{counted(self.judge_questions, 'question')}, so false claims may be among the unread turns."
        )


def reader_code() -> str:
    return code_hash(flagging.__name__)


def assessed(turn: RealTurn, reader: Reader) -> Assessment:
    """One odd turn must not stop a scan. The error's message is dropped, since it may quote the turn."""
    try:
        return flagging.assess(turn, reader)
    except Exception as error:
        return unreadable(error)


def unreadable(error: Exception) -> Assessment:
    return Assessment(unread=f"its rows have a shape that qmeval does not know ({type(error).__name__})")


def moment(epoch_ms: int) -> str:
    return datetime.fromtimestamp(epoch_ms / 1000, UTC).isoformat(timespec="milliseconds")


def load_summary(scan: Scan) -> Summary:
    scan.require_finished()
    if scan.manifest(FLAGS.name) is None or scan.damage(FLAGS.name):
        raise DamagedEvidenceError(f"The flags of {scan.path} are damaged or not made. Run `qmeval regrade {scan.id}`.")
    return formats.read_json(scan.path / SUMMARY_FILE, Summary)


def load_scan(scan: Scan) -> tuple[Summary, list[Flag]]:
    """What was last derived, with the flags oldest first."""
    return load_summary(scan), list(parquet.read_rows(scan.path / FLAGS_FILE, Flag))


def find_flag(results: Path, wanted: str) -> tuple[Flag, Finding, RealTurn]:
    """By its id or the start of it, from the latest scan that has it."""
    found: dict[str, tuple[Scan, Flag]] = {}
    for scan in reversed(scan_folders(results)):
        if wanted not in found and (made := scan.manifest(FLAGS.name)) and made.counts["flags"]:
            found = {flag.id: (scan, flag) for flag in load_scan(scan)[1] if flag.id.startswith(wanted)} | found
    scan, flag = found[match_id(wanted, list(found), "flag", results)]
    page = scan.evidence.find(flag.page)
    assert page, "a flag is made from a sealed page"
    kept = next(each for each in page[0].kept if each.turn.id == flag.turn)
    for finding in _reassessed(kept).findings:
        if finding.kind == flag.kind:
            return flag, finding, kept.turn
    raise InputError(f"Today's reader does not raise {flag.id}. Run `qmeval regrade {scan.id}` to withdraw it.")


def _reassessed(kept: Kept) -> Assessment:
    answers = {each.question: each.heard.answer for each in kept.judgements}
    return kept.settled or assessed(kept.turn, Reader(answers))


def _flag(scan: Scan, page: str, turn: RealTurn, model: str, finding: Finding) -> Flag:
    return Flag(
        id="flag-" + formats.digest([turn.id, finding.kind])[:12],
        scan=scan.id,
        kind=finding.kind,
        model=model,
        scope=turn.trace.scope,
        at=moment(turn.at),
        turn=turn.id,
        page=page,
        thread=turn.trace.thread,
        harness=turn.trace.harness,
        asked=turn.trace.turns[0].text,
        claim=finding.claim,
        observed=finding.observed,
        decided_by=finding.by,
    )


class _Tally:
    def __init__(self) -> None:
        self.models: dict[str, Counter[str]] = defaultdict(Counter)
        self.unread, self.left_out, self.totals = Counter[str](), Counter[str](), Counter[str]()
        self.running: list[str] = []
        self.costs: list[float | None] = []

    def flags(self, scan: Scan) -> Iterator[Flag]:
        """Counts as it goes, so that one page at a time is in memory."""
        for page in scan.evidence:
            self.left_out.update(page.left_out)
            self.running += page.running
            self.totals.update(questions=page.questions, unanswered=page.unanswered)
            self.costs.append(page.judge_usd)
            if page.reader != reader_code():
                self.totals["outdated"] += sum(each.turns for each in page.counts)
                self.totals["outdated"] += sum(bool(each.settled) for each in page.kept)
            for count in page.counts:
                self._add(count.assessment, count.turns)
            for kept in page.kept:
                self._add(seen := _reassessed(kept), 1)
                yield from (_flag(scan, page.id, kept.turn, seen.model, finding) for finding in seen.findings)

    def _add(self, seen: Assessment, turns: int) -> None:
        kinds, own = {finding.kind for finding in seen.findings}, self.models[seen.model]
        own.update(kinds, turns=turns)
        self.totals.update(turns=turns, flagged=bool(kinds), flags=len(kinds))
        if kinds & _UNSUPPORTED:
            own.update(claims=1, unsupported=1)
        elif seen.unread:
            own["unread"] += turns
            self.unread[seen.unread] += turns
        elif seen.claims:
            own["claims"] += turns

    def rates(self, scan: Scan) -> Iterator[ModelRate]:
        for model, own in sorted(self.models.items()):
            low, high = wilson(own["unsupported"], own["claims"])
            yield ModelRate(
                scan=scan.id,
                model=model or "unknown",
                rate=own["unsupported"] / own["claims"] if own["claims"] else None,
                interval_low=low,
                interval_high=high,
                **{name: own[name] for name in ("turns", "unread", "claims", "unsupported", "wiped", "wrong_model")},
            )


def _build(scan: Scan, draft: Path) -> dict[str, int]:
    plan, tally = scan.plan, _Tally()
    parquet.write_rows(draft / FLAGS_FILE, Flag, tally.flags(scan))
    summary = Summary(
        scan=scan.id,
        created_at=plan.created_at,
        label=plan.label,
        watch=plan.watch,
        since=moment(plan.since),
        until=moment(plan.until),
        scopes=plan.scopes,
        dms=plan.dms,
        turns=tally.totals["turns"],
        flagged=tally.totals["flagged"],
        unread=dict(tally.unread.most_common()),
        left_out=dict(tally.left_out.most_common()),
        running=tuple(tally.running),
        judge_questions=tally.totals["questions"],
        judge_unanswered=tally.totals["unanswered"],
        judge_spent_usd=total_cost(tally.costs),
        needs_new_scan=tally.totals["outdated"],
        models=tuple(tally.rates(scan)),
    )
    parquet.write_rows(draft / MODELS_FILE, ModelRate, summary.models)
    parquet.write_rows(draft / SCAN_FILE, Summary, [summary])
    formats.write_json(draft / SUMMARY_FILE, summary)
    return {"turns": summary.turns, "flags": tally.totals["flags"]}


def _pages(scan: Scan) -> dict[str, str]:
    return {"turns": scan.evidence.verified().sha256}


def _scans(results: Path) -> Sequence[Scan]:
    return originals(scan_folders(results))


FLAGS = Stage("flags", _build, reads=(Source("turns", _pages),), code="reader code")

SCANS = Lifecycle[Scan](
    name="scans",
    key_prefix=("scans",),
    last=FLAGS,
    folder=scan_folder,
    folders=_scans,
    is_sealed=lambda scan: scan.evidence.sealed,
    stale=lambda scan: stale_stages(scan, FLAGS.chain),
)
