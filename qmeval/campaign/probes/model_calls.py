"""Which model served the turn, and what its calls used."""

from typing import NamedTuple

from qmeval.campaign.probes.answers import messages
from qmeval.campaign.records.trace import Row, Trace

_TOKEN_KINDS = ("input", "output", "cacheRead", "cacheWrite")


class ModelCalls(NamedTuple):
    served_by: tuple[str, ...]
    versions: tuple[str, ...]
    answered: int
    failed: int
    tokens: tuple[int | None, ...]
    """Input, output, cache read and cache write."""


def was_answered(tape_row: Row) -> bool:
    return tape_row["payload"].get("stopReason") not in ("error", "aborted")


def read_model_calls(trace: Trace, answers: list[Row]) -> ModelCalls:
    # The security screen's calls are logged in the same table, with no turn or with a negative step.
    own = [
        row
        for row in trace.after.get("session_llm_requests", ())
        if row.get("turn_seq") is not None and row["step"] >= 0
    ]
    payloads = [row["payload"] for row in answers]
    taped = [_tokens(row["payload"].get("usage")) for row in messages(trace.after, "assistant") if was_answered(row)]
    failed = sum(not was_answered(row) for row in answers)

    # A failed call is logged with zeros, exactly like a call whose provider reports no usage. Only the tape differs.
    logged = sorted((_tokens(row.get("usage_json")) for row in own), key=any)
    logged = logged[min(failed, sum(not any(usage) for usage in logged)) :]
    # After a restart of qm, the first attempt's calls are on the tape alone.
    usages = taped if len(taped) > len(logged) else logged
    # Claude and Codex log one summed row for a turn, so there only qm's own count tells the calls.
    summed = 0 if taped else sum(row.get("model_calls") or 0 for row in trace.after.get("turn_metrics", ())) - failed
    known = bool(usages) and all(any(usage) for usage in usages)
    return ModelCalls(
        served_by=_distinct(own, "model") or _distinct(payloads, "model"),
        versions=_distinct(payloads, "responseModel"),
        answered=max(len(usages), summed),
        failed=failed,
        tokens=tuple(map(sum, zip(*usages, strict=True))) if known else (None,) * len(_TOKEN_KINDS),
    )


def _tokens(usage: Row | None) -> tuple[int, ...]:
    fresh, output, read, written = counts = [int((usage or {}).get(kind) or 0) for kind in _TOKEN_KINDS]
    # The total shows that Codex has its cached tokens in the input too, and that OpenCode leaves reasoning out.
    surplus = int((usage or {}).get("totalTokens") or sum(counts)) - sum(counts)
    return fresh - (read if surplus == -read else 0), output + max(surplus, 0), read, written


def _distinct(rows: list[Row], key: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(row[key] for row in rows if row.get(key)))
