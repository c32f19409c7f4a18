"""The part of a trace that the probes read. Decoding the rest would take a third longer."""

from typing import Any, TypedDict

import msgspec

from qmeval.campaign.probes.state.catalogue import STATE_PROBES
from qmeval.campaign.records.trace import Row, Trace, Turn


def _only(**columns: Any) -> Any:
    return TypedDict("Only", columns, total=False)  # type: ignore[operator]


def _rows(columns: str) -> Any:
    return list[_only(**dict.fromkeys(columns.split(), Any))]  # type: ignore[misc]


_OF_THE_TURNS = {
    "sessions": _rows("id"),
    "session_entries": _rows("type payload created_at"),
    "session_tape": _rows("payload created_at"),
    "session_llm_requests": _rows("turn_seq step model usage_json"),
    "turn_metrics": _rows("model_calls"),
    "error_events": list[Row],
    "audit_log": list[Row],
}
_OF_STATE = {table.name: list[Row] for probe in STATE_PROBES for table in probe.tables}
_RUN = _only(
    status=Any,
    request=_only(timezone=Any) | None,
    result=Any,
    attempts=Any,
    created_at=Any,
    started_at=Any,
    finished_at=Any,
)


def _with(kind: type[msgspec.Struct], *fields: tuple[str, Any, Any]) -> Any:
    return msgspec.defstruct(kind.__name__, fields, bases=(kind,), kw_only=True, frozen=True)


_TURN = _with(Turn, ("run", _RUN | None, None))
AS_PROBED: type[Trace] = _with(
    Trace, ("turns", tuple[_TURN, ...], ()), ("after", _only(**_OF_THE_TURNS | _OF_STATE), {})
)
"""A type to decode a trace as. A table of state is whole, and is there if a probe lists it."""
