"""What the agent said: its reply, and the messages that it sent."""

from collections.abc import Iterator

from qmeval.campaign.probes.observations import Change
from qmeval.campaign.probes.scope import aimed_at
from qmeval.campaign.records.trace import Row, Trace


def read_messages(trace: Trace) -> Iterator[Change]:
    for row in trace.after.get("deliveries", ()):
        if row.get("text") or aimed_at(row.get("destination"), trace):
            to = aimed_at(row.get("destination"), trace)
            yield Change(kind="message", action="sent", text=row["text"], rows=f"deliveries:{row['id']}", to=to)


def read_reply(trace: Trace) -> str:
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
    return "\n".join(dict.fromkeys(text.strip() for text in said if text.strip()))


def _posted_here(delivery: Row, trace: Trace) -> bool:
    fire_key = (delivery.get("provenance") or {}).get("fireKey", "")
    return not fire_key.startswith("cron:") and aimed_at(delivery.get("destination"), trace) is None
