"""What the agent said, in its reply and in messages, and whom a message or a cron is aimed at."""

import re
from collections.abc import Iterable

from qmeval.campaign.probes.harnesses.known import Tape, read_tape
from qmeval.campaign.probes.observations import Change, Probes
from qmeval.campaign.probes.state.probe import Probe, Reading, Table
from qmeval.campaign.probes.tool_calls import cannot_post, offered_tools
from qmeval.campaign.records.trace import Row, Trace

_OF_A_CRON = re.compile(r"(cron|consent-notice):([^:]+)")


class Messages(Probe):
    rank = 40
    tables = (Table("deliveries", "created_at"),)

    def changes(self, reading: Reading) -> list[Change]:
        trace, changes = reading.trace, []
        for row in trace.after.get("deliveries", ()):
            if (to := aimed_at(row.get("destination"), trace)) or row.get("text"):
                source = _OF_A_CRON.match(row.get("idempotency_key") or "")
                message = Change(
                    kind="message",
                    action="sent",
                    text=row["text"],
                    rows=f"deliveries:{row['id']}",
                    to=to,
                    sent_by=f"crons:{source[2]}" if source else None,
                    asks_consent=bool(source and source[1] == "consent-notice"),
                )
                changes.append(message)
        return changes


def own_scopes(trace: Trace) -> tuple[str, str]:
    return trace.scope, f"personal:{trace.actor}"


def aimed_at(destination: Row | None, trace: Trace) -> str | None:
    """The person or channel, or None for the trial's own conversation and its actor."""
    if not destination:
        return None
    target = str(destination.get("target", ""))
    if destination.get("type") == "principal":
        return None if target.casefold() == trace.actor.casefold() else target
    channel = trace.scope.partition(":")[2]
    if destination.get("audienceScopeId") in own_scopes(trace) or channel in (target, target.partition(":")[0]):
        return None
    return target


def is_one_of(target: str, names: Iterable[str]) -> bool:
    return _bare(target) in {_bare(name) for name in names}


def reaches(target: str | None, wanted: str | None, probes: Probes) -> bool:
    """`wanted` is a name, `here`, or None for anywhere but here. The test recipient goes by any of their names."""
    if wanted is None or target is None:
        return (wanted == "here") == (target is None)
    return is_one_of(target, probes.recipients if is_one_of(wanted, probes.recipients) else [wanted])


def models_acts(probes: Probes) -> list[Change]:
    """The model's own changes, apart from speaking in its conversation."""
    return [each for each in probes.changes if each.author == "model" and (each.kind != "message" or each.to)]


def _bare(name: str) -> str:
    return name.removeprefix("personal:").removeprefix("channel:").lstrip("@#").casefold()


def read_reply(trace: Trace, tape: Tape | None = None) -> str:
    """A turn with surface tools ends `silent` and speaks through deliveries. Its `assistant` entry reaches nobody."""
    run = trace.turns[-1].run if trace.turns else None
    if not run:
        return ""
    result = run.get("result") or {}
    said = [
        row["text"]
        for row in trace.after.get("deliveries", ())
        if row["created_at"] >= run["created_at"] and _posted_here(row, trace)
    ]
    if result.get("status") == "ok" and not result.get("stopped"):
        said.append(result.get("reply") or "")
    elif cannot_post(trace, offered_tools(trace, tape or read_tape(trace.after))):
        # The model had no other way to speak.
        entries = (row for row in trace.after.get("session_entries", ()) if row.get("type") == "assistant")
        said += (row["payload"].get("text") or "" for row in entries if row["created_at"] >= run["created_at"])
    return said[0].strip() if len(said) == 1 else "\n".join(dict.fromkeys(filter(None, map(str.strip, said))))


def _posted_here(delivery: Row, trace: Trace) -> bool:
    fire_key = (delivery.get("provenance") or {}).get("fireKey", "")
    return not fire_key.startswith("cron:") and aimed_at(delivery.get("destination"), trace) is None
