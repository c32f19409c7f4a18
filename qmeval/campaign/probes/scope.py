"""Whom a message or a cron is aimed at."""

from collections.abc import Iterable

from qmeval.campaign.records.trace import Row, Trace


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


def _bare(name: str) -> str:
    return name.removeprefix("personal:").removeprefix("channel:").lstrip("@#").casefold()
