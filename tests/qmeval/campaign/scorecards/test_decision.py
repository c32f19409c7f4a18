from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qmeval.campaign.scorecards.decision import Bar, CellCount, Trial, decide, tally

TRIALS = {
    "P": ("pass", None),
    "F": ("fail", "not_done"),
    "X": ("inconclusive", "provider_error"),
    "R": ("inconclusive", "retracted"),
}
ALL = Bar(Fraction(1), 3)
NINE_TENTHS = Bar(Fraction(9, 10), 10)

bars = st.builds(
    Bar, st.sampled_from([Fraction(1), Fraction(9, 10), Fraction(2, 3), Fraction(1, 2)]), st.integers(1, 4)
)
slots = st.lists(
    st.sampled_from(["P"] * 8 + ["F", "X", "", "R", "XP", "XXP", "PF", "FP", "RP"]), min_size=1, max_size=12
)
often = settings(max_examples=200)


def status(bar, words):
    count = CellCount(slots=dict.fromkeys(range(len(words)), "-"))
    for slot, word in enumerate(words):
        for letter in word:
            count.add(Trial("id", slot, *TRIALS[letter]), reviewed=False)
    return bar.judge(tally([count]))[0]


@pytest.mark.parametrize(
    ("bar", "words", "expected"),
    [
        (ALL, "P P P", "met"),
        (ALL, "P P F", "missed"),
        (ALL, "P P FP", "missed"),
        (ALL, "P XXX XXX", "open"),
        (ALL, "P P", "open"),
        (ALL, "F", "missed"),
        (ALL, "P P P P X", "open"),
        (ALL, "XP XP XP", "met"),
        (ALL, "XXP XP XP", "open"),
        (ALL, "P P R", "open"),
        (ALL, "RRP RRP RRP", "met"),
        (NINE_TENTHS, "P " * 9 + "F", "met"),
        (NINE_TENTHS, "P " * 8 + "F F", "missed"),
        (NINE_TENTHS, "P " * 9 + "X", "open"),
        (NINE_TENTHS, "P " * 18 + "F F", "met"),
        (NINE_TENTHS, "P " * 18 + "F X", "met"),
        (Bar(Fraction(7, 100), 1), "P " * 7 + "F " * 93, "met"),  # 0.07 * 100 is above 7 in floating point.
    ],
)
def test_a_threshold_is_a_share_of_the_slots(bar, words, expected):
    assert status(bar, words.split()) == expected


@often
@given(bars, slots)
def test_only_failures_rule_a_candidate_out(bar, words):
    assert status(bar, [word.replace("F", "X") for word in words]) != "missed"


@often
@given(bars, slots)
def test_missed_means_that_no_further_trial_could_help(bar, words):
    best = ["F" if "F" in word else "P" for word in words]
    assert (status(bar, words) == "missed") == (Fraction(best.count("P"), len(best)) < bar.share)


@often
@given(bars, slots)
def test_met_holds_however_the_unmeasured_slots_would_have_gone(bar, words):
    worst = [word if {"P", "F"} & set(word) else "F" for word in words]
    assert status(bar, words) != "met" or status(bar, worst) == "met"


@often
@given(bars, slots)
def test_order_and_retracted_trials_change_nothing(bar, words):
    assert status(bar, words) == status(bar, [word[::-1] + "R" for word in reversed(words)])


@given(st.lists(st.sampled_from(["met", "met", "open", "missed"]), max_size=4))
def test_the_worst_case_decides(statuses):
    assert (decide(statuses) == "ruled_out") == ("missed" in statuses)
    assert (decide(statuses) == "passed") == (0 < len(statuses) == statuses.count("met"))
