"""A watch's life over made-up campaigns: baselines, confirmations, alerts and the daily cap."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from qmeval.campaign.grades.grade import Retraction, retractions_of
from qmeval.campaign.records.plan import Trigger
from qmeval.campaign.records.results import Results
from qmeval.campaign.regressions.baselines import find_regressions, is_outdated, read_regressions
from qmeval.watches.alerts import slack_message
from qmeval.watches.allowance import REQUESTS_A_DAY, left_today, take_request
from qmeval.watches.launching import request_of, start, want_changes, want_scheduled
from qmeval.watches.settling import is_judged, note_trouble, settle
from qmeval.watches.signals import DEFAULT_MODEL, Change, Signal
from qmeval.watches.state import Spent, WatchState
from qmeval.watches.watch_list import WatchList
from tests.fixtures.campaigns import remake, scored

SHOUTS = {"S": lambda trial, model: trial.says("Done, <!channel> <https://example.com|look> *set*", model=model)}


class Watching:
    def __init__(self, folder, **keys):
        self.watch = WatchList(**{"name": "w", "models": ["demo-a"], "cases": ["schedule"], "languages": "en"} | keys)
        self.folder, self.results, self.now = folder, Results(folder), datetime(2027, 1, 15, 9, tzinfo=UTC)
        self.state = WatchState(scheduled_through=self.now)

    def start(self, change=None):
        want_changes(self.state, [change or Change(signal="build", old=("a",), new=("b",))])
        return start(self.watch, self.folder, self.state, self.now)

    def request(self):
        return request_of(self.watch, self.folder, self.state, self.state.launch, self.now)

    def run(self, outcomes, **others):
        """Runs the launch, or a new one, with these outcomes in English."""
        if not self.state.launch:
            self.start()
        request, launch = self.request(), self.state.launch
        script = {model: {"schedule": outcomes} | others for model in request.models}
        parts = {"trigger": request.trigger, "options": request.options, "moves": SHOUTS}
        campaign, _ = scored(self.folder, script, name=launch.campaign, **parts)
        assert not is_judged(self.results, launch)
        find_regressions(campaign, remake)
        assert is_judged(self.results, launch)
        settle(self.watch, self.folder, self.state, self.results, self.now)
        return campaign

    @property
    def alerts(self):
        return [delivery.alert for delivery in self.state.outbox]


def test_a_regression_is_confirmed_and_told_once_until_it_has_recovered(tmp_path):
    watching = Watching(tmp_path, languages=["en", "zh"])
    baseline = watching.run("P P P")
    failed = watching.run("P S S", **{"schedule:zh": "P P P"})
    assert (watching.request().langs, watching.alerts) == (("en",), [])
    watching.run("S P P")

    [alert] = watching.alerts
    assert (alert.status, [(each.before, each.after, each.again) for each in alert.failures]) == (
        "confirmed",
        [("3/3", "1/3", "2/3")],
    )
    assert find_regressions(failed, remake).regressions[0].status == "confirmed"
    message = slack_message(alert)
    assert "<" not in json.dumps(message)
    assert "Said: Done, &lt;!channel&gt;" in message["text"]
    assert {block["text"]["type"] for block in message["blocks"]} == {"plain_text"}

    still = watching.run("F F F")
    assert (watching.state.launch, len(watching.alerts)) == (None, 1)
    assert read_regressions(still).candidates[0].baseline == baseline.id
    watching.run("P P P")
    watching.run("F F F")
    assert watching.state.launch.confirms


@pytest.mark.parametrize(("told", "statuses"), [(True, ["unconfirmed"]), (False, [])])
def test_a_failure_that_does_not_repeat_stays_on_the_record(tmp_path, told, statuses):
    watching = Watching(tmp_path, webhook={"unconfirmed": told})
    failed = watching.run("P F P")
    watching.run("P P P")

    [regression] = read_regressions(failed).regressions
    assert (regression.status, regression.before, regression.after, regression.again) == (
        "unconfirmed",
        None,
        "2/3",
        "3/3",
    )
    assert ([alert.status for alert in watching.alerts], watching.state.reported) == (statuses, [])

    again = watching.results.find()
    retractions_of(again).append(Retraction(trial=f"{again.id}-0-1", reason="test", by="operator", at=""))
    assert not find_regressions(failed, remake).regressions[0].passed_again


def test_an_outage_is_tried_once_more_and_told_once(tmp_path):
    watching = Watching(tmp_path)
    watching.run("X X X")
    start(watching.watch, tmp_path, watching.state, watching.now)
    assert (watching.state.launch, watching.alerts) == (None, [])

    watching.now += timedelta(hours=1)
    start(watching.watch, tmp_path, watching.state, watching.now)
    assert "another try" in watching.request().trigger.detail
    watching.run("P X X")
    watching.run("X X X")

    [alert] = watching.alerts
    assert (alert.kind, watching.state.wanted) == ("undecided", [])
    assert "provider failed to answer" in alert.notes[-1]


def test_the_cap_covers_confirmations_and_a_change_waits_for_the_next_day(tmp_path):
    watching = Watching(tmp_path, daily_turns=5, timezone="Asia/Taipei")
    assert watching.run("F F F").plan.options.max_turns == 5

    [alert] = watching.alerts
    assert alert.status == "unconfirmed"
    assert "The daily cap left no room to run it again." in alert.notes
    assert "waits for the next day" in watching.start()
    watching.now = watching.now.replace(hour=16)
    assert (watching.start(), len(watching.state.launch.reasons)) == ("", 1)


def test_what_is_left_of_the_day_s_cost_is_the_campaign_s_limit(tmp_path):
    watching = Watching(tmp_path, daily_cost_usd=2, models=["gpt-5.6-luna"])
    watching.state.spent.append(Spent(at=watching.now, turns=1, usd=0.5))
    campaign = watching.run("P P P")
    assert campaign.plan.options.max_cost_usd == 1.5
    assert 1.4 < left_today(watching.watch, watching.state, watching.now).usd < 1.5

    watching.state.spent.append(Spent(at=watching.now, turns=1, usd=1.5))
    assert "daily cap" in watching.start()


def test_the_baseline_is_regraded_first_and_may_be_pinned(tmp_path):
    def campaign(name, outcomes, **trigger):
        return scored(tmp_path, {"demo-a": {"schedule": outcomes}}, name=name, trigger=Trigger(**trigger))[0]

    campaign("oldest", "P P P")
    last = campaign("last", "P P P")
    campaign("re-run", "P P P", kind="confirmation")
    new = campaign("new", "F F F")
    assert find_regressions(new, remake).candidates[0].baseline == "last"

    retractions_of(last).append(Retraction(trial="last-0-1", reason="test", by="operator", at=""))
    assert not is_outdated(new)
    remake(last)
    assert is_outdated(new)
    assert find_regressions(new, remake).candidates[0].baseline == "oldest"
    assert not is_outdated(new)
    assert find_regressions(campaign("pinned", "P P P", baseline="last"), remake).candidates[0].baseline == "last"
    lost = find_regressions(campaign("lost", "F F F", baseline="gone"), remake)
    assert lost.finding == "regression"
    assert "No campaign 'gone'" in lost.notes[0]


def test_a_new_default_is_compared_with_the_one_that_it_replaced(tmp_path):
    watching = Watching(tmp_path, models=[])
    watching.state.signals[DEFAULT_MODEL] = Signal(values=("demo-a",))
    watching.run("P P P")
    watching.state.signals[DEFAULT_MODEL] = Signal(values=("demo-b",))
    watching.start(Change(signal=DEFAULT_MODEL, old=("demo-a",), new=("demo-b",)))

    comparison = read_regressions(watching.run("P P P")).candidates[0].comparison
    assert (comparison.old_candidate, comparison.new_candidate) == ("demo-a", "demo-b")


def test_a_change_of_one_model_runs_that_model_alone(tmp_path):
    watching = Watching(tmp_path, models=["demo-a", "demo-b"])
    watching.start(Change(signal="version", old=("1",), new=("2",), model="demo-b"))

    assert watching.request().models == ("demo-b",)


def test_a_schedule_comes_due_once_in_its_own_time_zone(tmp_path):
    watching = Watching(tmp_path, schedule="0 3 * * *", timezone="Asia/Taipei")
    hours = [*range(36), 200, 201]
    due = [h for h in hours if want_scheduled(watching.watch, watching.state, watching.now + timedelta(hours=h))]

    assert (due, len(watching.state.wanted)) == ([10, 34, 200], 1)


def test_one_token_requests_are_bounded_by_their_interval_and_by_the_day(tmp_path):
    watching = Watching(tmp_path)
    seconds = [watching.now + timedelta(seconds=each) for each in range(1000)]

    assert sum(take_request(watching.state, "a", 100, now) for now in seconds) == 10
    assert sum(take_request(watching.state, "b", 1, now) for now in seconds) == REQUESTS_A_DAY


def test_lasting_trouble_is_told_once(tmp_path):
    watching = Watching(tmp_path)
    told = []
    for step, error in enumerate(["down", "", "down", "down", "down", "down", "", "down", "down", "down"]):
        note_trouble(watching.watch, watching.state, "read", error, watching.now + step * timedelta(minutes=30))
        told.append(len(watching.alerts))

    assert told == [0, 0, 0, 0, 1, 1, 1, 1, 1, 2]
