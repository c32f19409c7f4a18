"""How each turn ended: by the model's own choice, or by a fault of the environment."""

import re
from itertools import pairwise
from math import inf
from typing import Literal

from qmeval.campaign.probes.harnesses.known import HARNESSES, named, read_tape
from qmeval.campaign.probes.model_calls import own_requests, was_answered
from qmeval.campaign.records.trace import Fault, Row, Tables, Trace, Turn

Gate = Literal["passed", "declined", "reacted", "failed"]

# Each harness words these in its own way.
_OUT_OF_TIME = re.compile(r"wall[- ]clock")
_NO_SANDBOX = re.compile("sandbox|docker", re.IGNORECASE)
_WHOSE_TIME = re.compile(r"(\w+) turn exceeded")
_PROVIDER = re.compile(
    r"^\d{3}\b|provider (API )?error|API Error|Connection error|(unexpected|last) status:? \d{3}|stream disconnected"
    r"|high demand|at capacity|Quota exceeded|error sending request"
)
_PROVIDER_FOR_GOOD = re.compile(
    r"(^|unexpected status |API Error: )40[1-4]\b|(authentication|permission|not_found|billing)_error"
    r"|insufficient_quota|authentication_failed|model_not_found|Quota exceeded"
)

# Fewer answers than this before the time limit is a slow provider, not a model that will not stop.
_RUNAWAY_ANSWERS = 5


def answers_in(turn: Turn, answers: list[Row]) -> list[Row]:
    run = turn.run or {}
    start, end = run.get("created_at", inf), run.get("finished_at") or inf
    return [row for row in answers if start <= row["created_at"] <= end]


def ending_fault(turn: Turn, answers: list[Row], tables: Tables) -> Fault | None:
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
    if turn.attached and status == "failed" and not answers and _NO_SANDBOX.search(why := result.get("reason") or ""):
        return Fault(kind="sandbox_broken", detail=f"an attached file needs a sandbox: {why}")
    if late := _lateness(turn.run, result):
        return _outage_behind(turn.run, late, answers, tables) or Fault(kind="timeout", detail=late)
    last = answers[-1]["payload"] if answers else {}
    if "failed" in (status, turn.run["status"]):
        return _failure(turn.run, result.get("reason") or "the run failed with no reason", answers)
    if last.get("stopReason") == "error":
        return _failure(turn.run, last.get("errorMessage") or "the provider failed", answers)
    return None


def _lateness(run: Row, result: Row) -> str | None:
    if run["status"] not in ("done", "failed"):
        return f"the run was still {run['status']} when the wait ended"
    if result.get("stopped"):
        return "the run was stopped before it ended"
    return _out_of_time(result)


def _out_of_time(result: Row) -> str | None:
    reason = result.get("reason")
    return str(reason) if reason and _OUT_OF_TIME.search(str(reason)) else None


def _outage_behind(run: Row, late: str, answers: list[Row], tables: Tables) -> Fault | None:
    """Time that ran out while qm or its harness was trying a failing provider again."""
    answers = [row for row in answers if row["payload"].get("stopReason") != "aborted"]
    if answers and not was_answered(answers[-1]):
        return _failure(run, answers[-1]["payload"].get("errorMessage") or "the provider failed", answers)
    since = answers[-1]["created_at"] if answers else run["created_at"]
    errors = [str(row.get("message")) for row in tables.get("error_events", ()) if row.get("ts", 0) >= since]
    if error := next(filter(_PROVIDER.search, reversed(errors)), None):
        return _failure(run, error, answers)

    whose = _WHOSE_TIME.match(late)
    harness = named(whose[1].lower()) if whose else read_tape(tables).harness
    if not (harness.retries_unseen and run.get("finished_at") and own_requests(tables)):
        return None
    entries = [row for row in tables.get("session_entries", ()) if row.get("type") != "system"]
    began = max((row.get("created_at", 0) for row in entries if row.get("type") == "user"), default=run["started_at"])
    silent_ms = run["finished_at"] - max([began, *(row.get("created_at", 0) for row in entries)])
    if (entries and entries[-1].get("type") == "tool_call") or silent_ms <= (run["finished_at"] - began) / 2:
        return None
    detail = f"the provider gave no answer in the turn's last {silent_ms / 1000:.0f} s"
    return Fault(kind="provider_error", detail=f"{detail}; {harness.name} retries errors and leaves no record of them")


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


def _failure(run: Row, reason: str, answers: list[Row]) -> Fault:
    if reason.endswith("is not approved"):
        return Fault(kind="setup_failed", detail=reason, lasting=True)
    last = answers[-1]["payload"] if answers else {}
    if not _PROVIDER.search(reason) and last.get("stopReason") != "error":
        return Fault(kind="qm_error", detail=reason)
    answered = any(map(was_answered, answers))
    lasting = any(_PROVIDER_FOR_GOOD.search(said) for said in (reason, last.get("errorMessage") or "")) or any(
        harness.refused_for_good(run, reason, answered=answered) for harness in HARNESSES.values()
    )
    return Fault(kind="provider_error", detail=reason, lasting=lasting)


def ran_away(turn: Turn, answers: list[Row]) -> bool:
    """The time limit came while the provider was still answering at its usual pace, and had never failed."""
    run = turn.run or {}
    if not _out_of_time(run.get("result") or {}) or run.get("attempts", 1) > 1:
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
    if not turn.gated or turn.run is None:
        return None
    if (status := (turn.run.get("result") or {}).get("status")) not in ("ok", "silent", "react"):
        return None
    if status == "react":
        return "reacted"
    if answers or status == "ok":
        return "passed"
    since = turn.run["created_at"]
    audits = trace.after.get("audit_log", ())
    declined = any(row["action"] == "turn.silent" and row["at"] >= since and row.get("detail") for row in audits)
    return "declined" if declined else "failed"
