"""The harnesses that qmeval knows, and which of them wrote some rows."""

import msgspec

from qmeval.campaign.probes.harnesses.claude import Claude
from qmeval.campaign.probes.harnesses.codex import Codex
from qmeval.campaign.probes.harnesses.harness import Harness
from qmeval.campaign.probes.harnesses.opencode import OpenCode
from qmeval.campaign.probes.harnesses.pi import Pi
from qmeval.campaign.records.trace import Row, Tables

PI = Pi()
# pi is last, since qm tapes overheard messages in its shape under every harness.
HARNESSES: dict[str, Harness] = {each.name: each for each in (Claude(), Codex(), OpenCode(), PI)}
_UNKNOWN = Harness()


class Tape(msgspec.Struct, frozen=True, gc=False):
    harness: Harness
    rows: list[Row]
    payloads: list[Row]


def named(name: str | None) -> Harness:
    return HARNESSES.get(name or "", _UNKNOWN)


def writer_of(payload: object) -> Harness:
    writers = (each for each in HARNESSES.values() if isinstance(payload, dict) and each.wrote(payload))
    return next(writers, _UNKNOWN)


def read_tape(tables: Tables) -> Tape:
    """The rows must be of turns that one harness ran. A conversation whose harness changed is read turn by turn."""
    rows: list[Row] = []
    keys: set[str] = set()
    for row in tables.get("session_tape", ()):
        if (payload := row.get("payload")) and isinstance(payload, dict):
            rows.append(row)
            keys.update(payload)
    for harness in HARNESSES.values():
        if harness.mark in keys and (own := [row for row in rows if harness.wrote(row["payload"])]):
            return Tape(harness, own, [row["payload"] for row in own])
    return Tape(_UNKNOWN, [], [])


def offered_tools(envelope: Row) -> list[Row | str] | None:
    offers = (each.offered(envelope) for each in HARNESSES.values())
    return next((tools for tools in offers if isinstance(tools, list)), None)
