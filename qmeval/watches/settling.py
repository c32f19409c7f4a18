"""What follows from a finished campaign: a confirmation, another try, an alert, or nothing."""

from datetime import datetime, timedelta
from pathlib import Path

from qmeval.campaign.records.results import Campaign, Results, new_id
from qmeval.campaign.regressions.baselines import Place, Regressions, read_regressions
from qmeval.errors import InputError
from qmeval.watches.alerts import Alert, regression_alert, undecided_alert
from qmeval.watches.allowance import charge, left_today
from qmeval.watches.launching import selection_of
from qmeval.watches.state import Delivery, Launch, Reason, WatchState
from qmeval.watches.watch_list import ScanWatch, WatchList

TRY_AGAIN_AFTER = timedelta(hours=1)
LASTING_TROUBLE = timedelta(hours=1)


def is_judged(results: Results, launch: Launch) -> bool:
    found = read_regressions(results.campaign(launch.confirms or launch.campaign))
    return found is not None and (not launch.confirms or found.confirmation == launch.campaign)


def settle(watch: WatchList, folder: Path, state: WatchState, results: Results, now: datetime, why: str = "") -> None:
    """Ends the launch. `why` is the reason for giving up on a campaign that was never judged."""
    launch, state.launch, state.ran_since_check = state.launch, None, True
    if launch is None:
        return
    campaign = results.campaign(launch.campaign)
    if campaign.plan_path.exists():
        charge(state, campaign, now)
    first = results.campaign(launch.confirms or launch.campaign)
    found = read_regressions(first)
    if launch.confirms:
        if found:
            _report(watch, state, first, found, why and f"It could not be run again: {why}")
    elif found:
        _count_undecided(watch, state, campaign, now, _undecided(found))
        _forget_recovered(state, found)
        _confirm(watch, folder, state, campaign, found, now)
    elif campaign.plan_path.exists():
        _count_undecided(watch, state, campaign, now, {each.name: why for each in campaign.plan.candidates})


def _undecided(found: Regressions) -> dict[str, str]:
    comparisons = (each.comparison for each in found.candidates)
    return {each.new_candidate: each.reason for each in comparisons if each.finding == "undecided"}


def _count_undecided(
    watch: WatchList, state: WatchState, campaign: Campaign, now: datetime, reasons: dict[str, str]
) -> None:
    """The first is tried again later, the second is reported, and any after that is left to the schedule."""
    for name in (each.name for each in campaign.plan.candidates):
        state.undecided[name] = state.undecided.get(name, 0) + 1 if name in reasons else 0
        if state.undecided[name] == 1:
            trigger, later = campaign.plan.trigger, now + TRY_AGAIN_AFTER
            state.wanted.append(
                Reason(
                    kind="schedule" if trigger.kind == "schedule" else "change",
                    detail=f"another try after {campaign.id}, which was undecided",
                    model=name,
                    replaces=trigger.replaces.get(name),
                    not_before=later,
                )
            )
    if lasting := {name: reason for name, reason in reasons.items() if state.undecided[name] == 2}:
        state.outbox.append(Delivery(alert=undecided_alert(watch.name, campaign, lasting)))


def _forget_recovered(state: WatchState, found: Regressions) -> None:
    holding = {
        Place(each.comparison.new_candidate, cell.case, cell.lang, cell.surface)
        for each in found.candidates
        for cell in each.comparison.cells
        if cell.movement in ("held", "recovered")
    }
    state.reported = [place for place in state.reported if place not in holding]


def _confirm(
    watch: WatchList, folder: Path, state: WatchState, campaign: Campaign, found: Regressions, now: datetime
) -> None:
    places = tuple(each.place for each in found.regressions if each.place not in state.reported)
    if not places:
        return
    launch = Launch(campaign=new_id(), confirms=campaign.id, places=places)
    try:
        affordable = left_today(watch, state, now).affords(selection_of(watch, folder, state, launch).turns)
    except InputError as error:
        _report(watch, state, campaign, found, f"It could not be run again: {error}")
        return
    if affordable:
        state.launch = launch
    else:
        _report(watch, state, campaign, found, "The daily cap left no room to run it again.")


def _report(watch: WatchList, state: WatchState, campaign: Campaign, found: Regressions, note: str) -> None:
    news = [each for each in found.regressions if each.place not in state.reported]
    state.reported += [each.place for each in news if not each.passed_again]
    if news and (watch.webhook.unconfirmed or not all(each.passed_again for each in news)):
        alert = regression_alert(watch.name, campaign, found, news, [note] if note else [])
        state.outbox.append(Delivery(alert=alert))


def note_trouble(watch: WatchList | ScanWatch, state: WatchState, step: str, error: str, now: datetime) -> None:
    """A step that keeps failing leaves the models unwatched, which is reported once. No `error` means it worked."""
    if not error:
        state.troubles.pop(step, None)
        state.trouble_reported &= bool(state.troubles)
        return
    since = state.troubles[step][0] if step in state.troubles else now
    state.troubles[step] = (since, error)
    if now - since >= LASTING_TROUBLE and not state.trouble_reported:
        state.trouble_reported = True
        alert = Alert(
            id=f"{watch.name}:{since:%Y%m%d-%H%M%S}:undecided",
            watch=watch.name,
            kind="undecided",
            summary=f"Undecided: since {since:%Y-%m-%d %H:%M %Z} the watch cannot {step}. This is not a regression.",
            notes=(error,),
            command="qmeval doctor",
        )
        state.outbox.append(Delivery(alert=alert))
