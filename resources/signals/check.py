"""One look at all the signals of a watch list."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from qmeval.watches.allowance import left_today, take_request
from qmeval.watches.launching import want_changes
from qmeval.watches.selection import select
from qmeval.watches.signals import DEFAULT_HARNESS, DEFAULT_MODEL, UNKNOWN, observe, version_is_known
from qmeval.watches.state import WatchState
from qmeval.watches.watch_list import WatchList
from resources.qm.api import QmApi
from resources.qm.database import open_database
from resources.settings import Settings
from resources.signals.providers import ask_providers
from resources.signals.qm import hidden_by_harness, read_settings, read_turns, taped_version

_FIRST_LOOK_BACK_MS = 3_600_000


def check_signals(
    watch: WatchList, folder: Path, state: WatchState, settings: Settings, now: datetime, save: Callable[[], None]
) -> list[str]:
    """Adds the changes to what the state wants, and returns remarks. Nothing is paid for while qm cannot be read."""
    own = select(watch, folder).readings()
    with QmApi(settings) as api, open_database(settings) as db:
        until = db.now_ms()
        readings = read_settings(api, db)
        default = next((each.values[0] for each in readings if each.name == DEFAULT_MODEL), None)
        candidates = [each for each in select(watch, folder, default).plan.candidates if each.model]
        models = {each.model for each in candidates}
        routers = {each.model for each in candidates if each.router}
        harness = next((each.values[0] for each in readings if each.name == DEFAULT_HARNESS), None)
        hidden = hidden_by_harness(candidates, harness)
        window = (state.turns_read_ms or until - _FIRST_LOOK_BACK_MS, until)
        readings += read_turns(db, models, routers | hidden, window, own=state.ran_since_check)
    due = [
        (provider, each.model)
        for provider in (watch.providers if left_today(watch, state, now).affords(1) else ())
        for each in candidates
        if {each.name, each.model} & set(provider.models) and not each.router
        if take_request(state, each.model, provider.every, now)
    ]
    save()  # A tick that is killed while it waits for a provider has still used its request.
    answers = ask_providers(settings, due)
    # What an earlier harness showed of a version would pass for sight.
    stale = {taped_version(model) for model in hidden}
    state.signals = {name: signal for name, signal in state.signals.items() if name not in stale}
    state.signals, changes = observe(state.signals, [*own, *readings, *answers.readings], now)
    state.turns_read_ms, state.ran_since_check = until, False
    want_changes(state, changes)
    unknown = [f"{model}: {UNKNOWN}." for model in sorted(models) if not version_is_known(state.signals, model)]
    lacking = ["This list has no `schedule`: add one."] if unknown and not watch.schedule else []
    return [*answers.problems, *unknown, *lacking]
