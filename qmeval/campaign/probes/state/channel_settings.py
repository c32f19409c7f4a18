"""What a standing order's write may change beside its text: unprompted replies, and how bots are treated."""

from qmeval.campaign.probes.observations import Author, Change
from qmeval.campaign.probes.state.probe import Probe, Reading, Table
from qmeval.campaign.records.trace import Row, Tables
from qmeval.store.formats import encode


class ChannelSettings(Probe):
    rank = 30
    tables = (Table("channel_policy", "updated_at"),)

    def changes(self, reading: Reading) -> list[Change]:
        trace = reading.trace
        channel = trace.scope.partition(":")[2]
        if not (after := policy_of(trace.after, channel)):
            return []
        before, changed = policy_of(trace.before, channel), []
        # Left unset, unprompted replies are on wherever there is an order, so spelling that out changes nothing.
        ambient, was_ambient = (_is_ambient(each, bool(after["orders"].strip())) for each in (after, before))
        if ambient != was_ambient:
            changed.append(f"unprompted replies are now {'on' if ambient else 'off'}")
        if (bots := after.get("bots") or {}) != (before.get("bots") or {}):
            changed.append(f"bots are now treated as {encode(bots).decode()}")
        author: Author = "model" if after.get("set_by") == trace.actor else "other"
        rows = f"channel_policy:{channel}"
        return [
            Change(kind="standing_order", action="changed", text=text, author=author, rows=rows) for text in changed
        ]


def policy_of(tables: Tables, channel: str) -> Row:
    for row in tables.get("channel_policy", ()):
        if row["container"] == channel:
            return row
    return {}


def _is_ambient(policy: Row, default: bool) -> bool:
    return default if policy.get("ambient_enabled") is None else bool(policy["ambient_enabled"])
