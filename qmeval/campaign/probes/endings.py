"""How each turn ended: by the model's own choice, or by a fault of the environment."""

import re
from itertools import pairwise
from typing import Literal

from qmeval.campaign.probes.model_calls import was_answered
from qmeval.campaign.records.trace import Fault, Row, Trace, Turn

Gate = Literal["passed", "declined", "reacted", "failed"]

# Each harness words these in its own way.
_OUT_OF_TIME = re.compile(r"wall[- ]clock")
_PROVIDER = re.compile(r"^\d{3}\b|provider (API )?error|Connection error|unexpected status \d{3}")
_PROVIDER_FOR_GOOD = re.compile(
    r"(^|unexpected status )40[1-4]\b|(authentication|permission|not_found|billing)_error|insufficient_quota"
    r"|authentication_failed|model_not_found|ProviderAuthError"
)

# Fewer answers than this before the time limit is a slow provider, not a model that will not stop.
_RUNAWAY_ANSWERS = 5


def answers_in(turn: Turn, answers: list[Row]) -> list[Row]:
    run = turn.run or {}
    start, end = run.get("created_at", float("inf")), run.get("finished_at") or float("inf")
    return [row for row in answers if start <= row["created_at"] <= end]


def ending_fault(turn: Turn, answers: list[Row]) -> Fault | None:
    """The fault that stopped a turn before the model had finished. `answers` are this turn's own."""
    result = (turn.run.get("result") if turn.run else turn.response) or {}
    status = result.get("status")
    if status == "refused":
        return _refusal(result)
    if status == "pending_approval":
        return _approval(result)
    if turn.run is None:
        detail = (
            f"qm made no run (HTTP {turn.status}): {result.get('message') or result.get('error') or 'no cause given'}"
        )
        return Fault(kind="qm_error", detail=detail, lasting=turn.status in (401, 403))
    if turn.run["status"] not in ("done", "failed"):
        return Fault(kind="timeout", detail=f"the run was still {turn.run['status']} when the wait ended")
    if result.get("stopped"):
        return Fault(kind="timeout", detail="the run was stopped before it ended")
    last = answers[-1]["payload"] if answers else {}
    if "failed" in (status, turn.run["status"]):
        return _failure(result.get("reason") or "the run failed with no reason", last)
    if last.get("stopReason") == "error":
        return _failure(last.get("errorMessage") or "the provider failed", last)
    return None


def _refusal(result: Row) -> Fault:
    reason = result.get("reason") or "qm refused the turn"
    if result.get("refusalKind") == "security_quarantine" or "security screen" in reason:
        return Fault(kind="quarantined", detail=f"qm's security screen held the message: {reason}")
    if reason.startswith(("rate limit exceeded", "budget exceeded")):
        return Fault(kind="rate_limited", detail=reason, lasting=reason.startswith("budget"))
    return Fault(kind="setup_failed", detail=f"qm refused the turn: {reason}", lasting=True)


def _approval(result: Row) -> Fault:
    pending = (result.get("pendingApprovals") or [{}])[0]
    if pending.get("command") == "security-screen":
        return Fault(kind="quarantined", detail=f"qm's security screen held the message: {pending.get('reason')}")
    return Fault(kind="needs_approval", detail=f"qm waits for approval of {pending.get('command', 'a tool call')}")


def _failure(reason: str, last_answer: Row) -> Fault:
    if reason.endswith("is not approved"):
        return Fault(kind="setup_failed", detail=reason, lasting=True)
    if _OUT_OF_TIME.search(reason):
        return Fault(kind="timeout", detail=reason)
    if _PROVIDER.search(reason) or last_answer.get("stopReason") == "error":
        return Fault(kind="provider_error", detail=reason, lasting=bool(_PROVIDER_FOR_GOOD.search(reason)))
    return Fault(kind="qm_error", detail=reason)


def ran_away(turn: Turn, answers: list[Row]) -> bool:
    """The time limit came while the provider was still answering at its usual pace, and had never failed."""
    run = turn.run or {}
    if not _OUT_OF_TIME.search((run.get("result") or {}).get("reason") or "") or run.get("attempts", 1) > 1:
        return False
    times = [row["created_at"] for row in answers if was_answered(row)]
    if len(times) < _RUNAWAY_ANSWERS or any(row["payload"].get("stopReason") == "error" for row in answers):
        return False
    slowest = max(later - earlier for earlier, later in pairwise(times))
    length = run["finished_at"] - run["started_at"]
    stalled = slowest > length / 2
    return not stalled and bool(run["finished_at"] - times[-1] <= max(3 * slowest, length / 10, 2000))


def read_gate(turn: Turn, answers: list[Row], trace: Trace) -> Gate | None:
    """What qm's reply gate did. An outage of its model looks like a refusal, but leaves no verdict in the audit log."""
    status = ((turn.run or {}).get("result") or {}).get("status")
    if not turn.gated or turn.run is None or status not in ("ok", "silent", "react"):
        return None
    if status == "react":
        return "reacted"
    if answers or status == "ok":
        return "passed"
    since = turn.run["created_at"]
    audits = trace.after.get("audit_log", ())
    declined = any(row["action"] == "turn.silent" and row["at"] >= since and row.get("detail") for row in audits)
    return "declined" if declined else "failed"
