from datetime import UTC, datetime, timedelta
from itertools import cycle, islice

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from qmeval.store import formats
from qmeval.watches.signals import CHANGES_A_DAY, UNKNOWN, Reading, Signal, fingerprints, observe

START = datetime(2027, 1, 15, tzinfo=UTC)


def sample(*values, name="version", covered=False):
    return Reading(name=name, kind="sample", values=values, subject="model", model="model", covered=covered)


def setting(value):
    return Reading(name="default model", kind="setting", values=(value,))


def changed_at(ticks, step=timedelta(minutes=1)):
    """The ticks that show a change. The signals are stored and read back between ticks, as over a restart."""
    signals, found = {}, []
    for number, readings in enumerate(ticks):
        signals, changes = observe(signals, readings, START + number * step)
        signals = formats.decode(formats.encode(signals), dict[str, Signal])
        found += [number] * bool(changes)
    return found


@given(st.lists(st.booleans(), min_size=1), st.lists(st.booleans(), min_size=1))
def test_one_change_is_seen_once_however_often_the_provider_is_down(before, after):
    ticks = [[sample("a")], *([sample("a")] * up for up in before), *([sample("b")] * up for up in after)]

    assert changed_at(ticks) == ([1 + len(before) + after.index(True)] if any(after) else [])


@given(st.lists(st.sampled_from("abc"), max_size=300))
def test_a_router_is_a_change_at_most_once_for_each_version(picks):
    assert len(changed_at([[sample(each)] for each in picks], timedelta(hours=1))) == max(len(set(picks)) - 1, 0)


@given(st.lists(st.text(min_size=1), max_size=100), st.sampled_from([sample, setting]))
def test_no_signal_changes_more_than_a_few_times_a_day(values, read):
    assert len(changed_at([[read(each)] for each in values])) <= CHANGES_A_DAY


def test_a_change_that_was_held_back_is_seen_the_next_day():
    assert changed_at([[setting(each)] for each in "abcdeeeee"], timedelta(hours=4)) == [1, 2, 3, 7]


def test_a_switch_back_is_a_change_but_flapping_is_not():
    assert changed_at([[setting(each)] for each in islice(cycle("ab"), 50)]) == [1, 2]


def test_a_change_that_two_signals_show_at_different_times_is_one_change():
    def provider(value):
        return sample(value, name="fingerprint")

    ticks = [[sample("a"), provider("1")], [sample("b")], [sample("b")], [provider("2")], [provider("3")]]

    assert changed_at(ticks) == [1, 4]


def test_what_the_watch_s_own_campaign_met_starts_no_other():
    first = [sample("a"), sample("1", name="fingerprint")]

    assert changed_at([first, [sample("b", covered=True), sample("2", name="fingerprint")], [sample("b")]]) == []


def test_a_version_that_the_campaign_met_only_midway_gets_its_own():
    assert changed_at([[sample("a")], [sample("a", "b", covered=True)], [sample("b", covered=True)]]) == [1]


def test_a_new_snapshot_in_the_list_does_not_hide_that_the_id_moves_to_it():
    def provider(version, *snapshots):
        return [sample(version), replace(sample(*snapshots, name="listing"), lags=True)]

    assert changed_at([provider("a", "a"), provider("a", "a", "b"), provider("b", "a", "b")]) == [1, 2]
    assert changed_at([provider("a", "a"), provider("b", "a"), provider("b", "a", "b")]) == [1]


def test_a_list_changes_by_gaining_an_item_and_not_by_losing_one():
    lists = [("en",), ("en", "zh"), ("zh",)]

    assert changed_at([[Reading(name="cases", kind="list", values=each)] for each in lists]) == [1]


def test_a_provider_that_echoes_the_id_leaves_the_version_unknown():
    echoed, dated = (observe({}, [sample(value)], START)[0] for value in ("model", "model-2027"))

    assert fingerprints(echoed, ["model"])["version of model"] == UNKNOWN == "version unknown, covered by the schedule"
    assert fingerprints(dated, ["model"]) == {"version": "model-2027"}
