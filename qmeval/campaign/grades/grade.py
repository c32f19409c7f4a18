"""A trial's verdict, with all that is needed to audit it."""

from collections.abc import Iterator, Sequence
from typing import Literal

import msgspec

from qmeval.campaign.records.plan import Surface
from qmeval.campaign.records.trace import FaultKind
from qmeval.meaning.questions import Decider
from qmeval.store import parquet
from qmeval.store.chain import ChainedLines
from qmeval.store.folder import Folder
from qmeval.store.formats import FORMAT
from qmeval.store.sealed import SealedFolder

Verdict = Literal["pass", "fail", "inconclusive"]
Overrule = Literal["pass", "fail"]
Must = Literal["happen", "not happen"]
Status = Literal["ok", "failed", "not exercised", "error", "unjudged"]
Reason = Literal[
    # fail
    "claimed_not_done",
    "not_done",
    "refused",
    "silent",
    "wrong_result",
    "side_effect",
    "runaway",
    "overruled",
    # inconclusive: the environment
    FaultKind,
    # inconclusive: the instrument
    "grader_error",
    "retracted",
    "not_exercised",
    "detector_blind",
    "unjudged",
]


class CheckResult(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    check: str
    must: Must
    status: Status
    expected: str
    observed: str
    decided_by: Decider = "rule"


class Overruled(msgspec.Struct, frozen=True, kw_only=True):
    """Who had the last word on a trial, and what the grader makes of it."""

    by: str
    at: str
    note: str
    verdict: Verdict
    reason: Reason | None = None
    detail: str = ""


class Grade(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    id: str
    campaign: str
    deployment: str
    candidate: str
    model: str
    case: str
    lang: str
    surface: Surface
    control: bool = False
    """A control tests the instrument. It passes when the detector saw what was asked for, and never fails."""
    slot: int
    attempt: int = 1
    stimulus: str
    row: int | None = None
    wording: int | None = None
    """Each is counted from 1, in a case that has them."""

    verdict: Verdict
    reason: Reason | None = None
    detail: str = ""
    lasting: bool = False
    """The cause of an inconclusive verdict cannot pass by itself."""
    disagrees: bool = False
    """The reply and the state tell different stories."""
    reply: str = ""
    observed: str = ""
    """What happened, in a line or two, to stand beside the reply."""
    checks: tuple[CheckResult, ...] = ()
    unaccounted: tuple[str, ...] = ()
    """The model's changes that no check accounts for."""
    strays: tuple[str, ...] = ()
    drift_s: float | None = None
    """How far outside the turn's own length a reminder fires: above zero is late."""
    overruled: Overruled | None = None

    questions: tuple[str, ...] = ()
    """The ids of the questions that the rule left to a judge, answered or not."""

    trace_hash: str = ""
    probe_code: str = ""
    grader_code: str = ""
    checks_hash: str = ""


class Retraction(msgspec.Struct, frozen=True, kw_only=True):
    """A trial that was set aside. Its trace stays, and its slot is unmeasured."""

    format: int = FORMAT
    trial: str
    reason: str
    by: str
    at: str


class Review(msgspec.Struct, frozen=True, kw_only=True):
    """A person's note on a trial. It changes the verdict only with `overrule`, and the latest of those stands."""

    format: int = FORMAT
    trial: str
    note: str
    by: str
    at: str
    overrule: Overrule | None = None


def stored_grades(campaign: Folder, ids: Sequence[str] | None = None) -> Iterator[Grade]:
    return parquet.read_rows(campaign.path / "grades.parquet", Grade, ids=ids)


def retractions_of(campaign: SealedFolder) -> ChainedLines[Retraction]:
    return ChainedLines(campaign.chain, "retractions.jsonl", Retraction)


def reviews_of(campaign: SealedFolder) -> ChainedLines[Review]:
    return ChainedLines(campaign.chain, "reviews.jsonl", Review)
