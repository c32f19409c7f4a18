"""The part of a trace that the probes read. To decode all of it would take half as long again."""

from sys import intern
from types import GenericAlias
from typing import Any, TypedDict

import msgspec

from qmeval.campaign.probes.harnesses.known import HARNESSES
from qmeval.campaign.probes.state.catalogue import STATE_PROBES
from qmeval.campaign.records.trace import Row, Trace, Turn


def _only(keys: str, **narrowed: Any) -> Any:
    """An object with no other keys than these. Any other kind of value is taken as it is."""
    names = map(intern, keys.split())  # A key that is the very string in the code is found without comparing them.
    kept: Any = TypedDict("Only", dict.fromkeys(names, Any) | narrowed, total=False)  # type: ignore[misc]
    return kept | list[Any] | str | int | float | bool | None


def _rows(columns: str, **narrowed: Any) -> Any:
    return list[_only(columns, **narrowed)]  # type: ignore[misc]


def _with(kind: type[msgspec.Struct], *fields: tuple[str, Any, Any]) -> Any:
    return msgspec.defstruct(kind.__name__, fields, bases=(kind,), kw_only=True, frozen=True)


_USAGE = _only("input output cacheRead cacheWrite totalTokens")
# Keys are looked up in the order given, so those of pi, the commonest harness, come first.
_PAYLOAD = _only(" ".join(each.reads for each in reversed(HARNESSES.values())), usage=_USAGE)
_TABLES = {
    "sessions": _rows("id"),
    "session_entries": _rows("type payload created_at"),
    "session_tape": _rows("payload created_at", payload=_PAYLOAD),
    "session_llm_requests": _rows("turn_seq step model usage_json"),
    "turn_metrics": _rows("model_calls"),
    "error_events": list[Row],
    "audit_log": list[Row],
} | {table.name: list[Row] for probe in STATE_PROBES for table in probe.tables}
_REQUEST = _only("timezone surfaceTools liveActor skipMemory")
_RESULT = _only("status reply reason stopped message error refusalKind pendingApprovals")
_RUN = _only("status request result attempts created_at started_at finished_at", request=_REQUEST, result=_RESULT)
_TURN = _with(Turn, ("request", _REQUEST, {}), ("response", _RESULT, {}), ("run", _RUN, None))

AS_PROBED: type[Trace] = _with(
    Trace,
    ("planted", _only(""), {}),
    ("turns", GenericAlias(tuple, (_TURN, ...)), ()),
    ("after", _only("", **_TABLES), {}),
)
"""A type to decode a trace as."""
