"""What the runner decided while a campaign ran, kept beside its traces."""

from pathlib import Path
from typing import Literal

import msgspec

from qmeval.store.formats import FORMAT
from qmeval.store.lines import Lines

FILE = "decisions.jsonl"

Cause = Literal[
    # redraw
    "inconclusive",
    # stop_candidate
    "bad_candidate",
    "lasting",
    "outage",
    "strays",
    "ruled_out",
    "skipped",
    "changed",
    # stop_cases
    "unmeasurable",
    # stop_campaign
    "max_cost",
    "max_turns",
    "org_budget",
    # left_for_sweep
    "still_running",
    "cleanup_failed",  # Also stop_campaign.
]


class RunDecision(msgspec.Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    at: str
    kind: Literal["redraw", "stop_candidate", "stop_cases", "stop_campaign", "left_for_sweep"]
    cause: Cause
    """`bad_candidate` is a model or harness that qm does not know: the operator's input is wrong."""
    detail: str
    """A whole sentence for the operator."""
    candidate: str | None = None
    trial: str | None = None
    leader: str | None = None
    """The cheaper candidate for which this one was `skipped`."""
    saved_usd: float | None = None


def run_decisions(campaign_path: Path) -> Lines[RunDecision]:
    return Lines(campaign_path / FILE, RunDecision)
