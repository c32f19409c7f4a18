from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from qmeval.campaign.cases.case import Case
from qmeval.campaign.planning.order import Coverage, order_slots

SEEDS = st.integers(0, 2**31)
NAMES = st.lists(st.sampled_from("abcd"), min_size=1, unique=True)
LANGS = st.lists(st.sampled_from(["en", "zh", "fr"]), min_size=1, unique=True).map(tuple)


def coverage(case_id, langs=("en", "zh"), surfaces=("web",), repeats=3, control=False, **fields):
    instruction = dict.fromkeys(langs, "Hi")
    fields["control"] = {"instruction": instruction} if control else None
    return Coverage(
        Case.model_validate({"id": case_id, "instruction": instruction, **fields}), langs, surfaces, repeats
    )


SHAPES = st.tuples(LANGS, st.sampled_from([("web",), ("web", "slack")]), st.integers(0, 5), st.booleans())
COVERAGES = st.lists(SHAPES, min_size=1, max_size=3).map(
    lambda all_: [coverage(f"c{n}", *s) for n, s in enumerate(all_)]
)


@given(NAMES, COVERAGES, SEEDS, st.booleans())
def test_every_slot_is_there_once_whatever_order_things_were_named_in(names, coverages, seed, fail_fast):
    slots = order_slots(names, coverages, seed, fail_fast=fail_fast)
    wanted = [
        (name, each.case.id, lang, surface, *kind)
        for name in names
        for each in coverages
        for lang in each.langs
        for surface in each.surfaces
        for kind in [(n + 1, False) for n in range(each.repeats)] + [(1, True)] * bool(each.case.control)
    ]
    assert sorted((s.candidate, s.case, s.lang, s.surface, s.repeat, s.control) for s in slots) == sorted(wanted)
    assert [slot.id for slot in slots] == list(range(len(slots)))
    assert order_slots(names[::-1], coverages[::-1], seed, fail_fast=fail_fast) == slots


@given(NAMES, COVERAGES, SEEDS, st.booleans())
def test_no_candidate_is_ever_more_than_one_slot_ahead(names, coverages, seed, fail_fast):
    done = Counter(dict.fromkeys(names, 0))
    for slot in order_slots(names, coverages, seed, fail_fast=fail_fast):
        done[slot.candidate] += 1
        assert max(done.values()) - min(done.values()) <= 1


@given(NAMES, LANGS, st.integers(1, 7), SEEDS, st.booleans())
def test_no_language_or_candidate_goes_first_more_often_than_another(names, langs, repeats, seed, fail_fast):
    """With English always first, language would be confounded with the depth of the history."""
    coverages = [coverage(case, langs, repeats=repeats) for case in ("x", "y")]
    slots = [slot for slot in order_slots(names, coverages, seed, fail_fast=fail_fast) if slot.case == "x"]

    def spread(choices, firsts):
        counts = [list(firsts.values()).count(choice) for choice in choices]
        return max(counts) - min(counts)

    assert spread(names, {slot.repeat: slot.candidate for slot in reversed(slots)}) <= 1
    for name in names:
        assert spread(langs, {slot.repeat: slot.lang for slot in reversed(slots) if slot.candidate == name}) <= 1


def test_the_seed_decides_what_starts():
    starts = {order_slots("ab", [coverage("x"), coverage("y")], seed)[0] for seed in range(60)}
    assert len(starts) == 8


@given(SEEDS)
def test_fail_fast_finishes_the_cheapest_discriminating_case_first(seed):
    coverages = [
        coverage("gate", repeats=1, charged_to="gate"),
        coverage("long", repeats=10),
        coverage("short"),
        coverage("memory", layer="core", control=True),
        coverage("schedule", layer="core"),
    ]
    cases = [slot.case for slot in order_slots("ab", coverages, seed, fail_fast=True)]
    assert cases == sorted(cases, key=["schedule", "memory", "short", "long", "gate"].index)
