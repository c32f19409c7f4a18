"""From the reasons that have gathered to one campaign."""

from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from qmeval.campaign.planning.request import Request
from qmeval.campaign.records.plan import Trigger
from qmeval.campaign.records.results import new_id
from qmeval.errors import InputError
from qmeval.watches.allowance import left_today
from qmeval.watches.schedule import next_due
from qmeval.watches.selection import Selection, select
from qmeval.watches.signals import DEFAULT_MODEL, Change, fingerprints
from qmeval.watches.state import Launch, Reason, WatchState
from qmeval.watches.watch_list import ScanWatch, WatchList

_MOST_REASONS = 20


def want_changes(state: WatchState, changes: Iterable[Change]) -> None:
    for change in changes:
        replaces = change.old[0] if change.signal == DEFAULT_MODEL else None
        _want(state, Reason(kind="change", detail=str(change), model=change.model, replaces=replaces))


def want_scheduled(watch: WatchList | ScanWatch, state: WatchState, now: datetime) -> bool:
    """Whether the schedule has come due. That wants one campaign, however many times were missed."""
    due = next_due(watch.schedule, watch.timezone, state.scheduled_through) if watch.schedule else None
    if due is None or due > now:
        return False
    state.scheduled_through = now
    _want(state, Reason(kind="schedule", detail=f"the schedule {watch.schedule} ({watch.timezone})"))
    return True


def _want(state: WatchState, reason: Reason) -> None:
    if len(state.wanted) >= _MOST_REASONS:
        reason = Reason(kind="change", detail="further changes")
    if reason not in state.wanted:
        state.wanted.append(reason)


def start(watch: WatchList, folder: Path, state: WatchState, now: datetime) -> str:
    """Makes one launch of all the reasons, if it can. Returns why they have to wait, or nothing."""
    if state.launch or not any(each.not_before is None or each.not_before <= now for each in state.wanted):
        return ""
    launch = Launch(campaign=new_id(), reasons=tuple(state.wanted))
    turns = selection_of(watch, folder, state, launch).turns
    if 0 < watch.daily_turns < turns:
        raise InputError(f"One campaign takes {turns} turns, and `daily_turns` is {watch.daily_turns}. Raise it.")
    if not left_today(watch, state, now).affords(turns):
        return f"The daily cap leaves no room, so a campaign waits for the next day: {_detail(launch)}."
    state.launch, state.wanted = launch, []
    return ""


def default_model(state: WatchState) -> str | None:
    return state.signals[DEFAULT_MODEL].values[0] if DEFAULT_MODEL in state.signals else None


def selection_of(watch: WatchList, folder: Path, state: WatchState, launch: Launch) -> Selection:
    """A change of one model runs that model alone, and a confirmation runs only what failed."""
    whole = select(watch, folder, default_model(state))
    request = whole.request
    if launch.places:
        models, cases, langs, surfaces = (tuple(dict.fromkeys(each)) for each in zip(*launch.places, strict=True))
        request = replace(request, models=models if request.models else (), cases=cases, langs=langs, surfaces=surfaces)
        # Each failing case must be measured again, and not only the first.
        request = replace(request, options=replace(request.options, cheapest_first=False))
    # Which model is the cheapest that passes can only be told of them all.
    elif request.models and not watch.cheapest_first and None not in (concerned := {it.model for it in launch.reasons}):
        names = tuple(each.name for each in whole.plan.candidates if {each.model, each.name} & concerned)
        request = replace(request, models=names or request.models)
    return whole if request == whole.request else Selection.of(request)


def request_of(watch: WatchList, folder: Path, state: WatchState, launch: Launch, now: datetime) -> Request:
    """With what is left of the day's cap as the campaign's own limits."""
    selection, left, default = (
        selection_of(watch, folder, state, launch),
        left_today(watch, state, now),
        default_model(state),
    )
    before = next((each.replaces for each in launch.reasons if each.replaces), None)
    changed = any(each.kind == "change" for each in launch.reasons)
    trigger = Trigger(
        kind="confirmation" if launch.confirms else "change" if changed else "schedule",
        detail=f"the failing cases of {launch.confirms}" if launch.confirms else _detail(launch),
        watch=watch.name,
        confirms=launch.confirms,
        baseline=watch.baseline,
        replaces={default: before} if watch.follows_default and default and before else {},
        fingerprints=fingerprints(state.signals, (each.model or each.name for each in selection.plan.candidates)),
    )
    options = replace(selection.request.options, max_turns=left.turns, max_cost_usd=left.usd)
    return replace(selection.request, options=options, trigger=trigger)


def _detail(launch: Launch) -> str:
    return "; ".join(dict.fromkeys(reason.detail for reason in launch.reasons))
