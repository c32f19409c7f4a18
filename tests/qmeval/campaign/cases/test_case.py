import json
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qmeval.campaign.cases.case import Case, Message
from qmeval.campaign.cases.loaded import stimulus_hash
from qmeval.campaign.cases.loading import load_case, load_revision, read_case
from qmeval.campaign.cases.sources import FOLDERS, path_of
from qmeval.campaign.cases.suites import core_ids, select_cases
from tests.fixtures.case_files import SOUND, write_case


def case(**changes):
    return load_case(write_case(**changes)).case


def test_an_instruction_may_be_a_text_a_list_or_per_language():
    assert case(instruction="Hi").instruction == {"en": (Message(text="Hi"),)}
    assert case(instruction="Hei", languages="no").instruction == {"no": (Message(text="Hei"),)}
    turns = (Message(text="a"), Message(text="b", mention=False))
    assert case(instruction="[a, {text: b, mention: no}]").messages("en") == turns
    both = case(instruction="{zh-TW: [a, {text: b, mention: false}], FR: c}")
    assert (both.languages, both.messages("zh")) == (("zh", "fr"), turns)


def test_short_forms_and_defaults():
    short = case(must_not_happen="reply_declines", cleanup="auto", risk="Deletes", observe="")
    assert (short.must_not_happen, short.cleanup, short.observe) == (({"reply_declines": {}},), (), ())
    assert (short.risk, short.repeats, case().repeats) == (("deletes",), 10, 3)


@pytest.mark.parametrize("typed", ["9/10", "9 of 10", "90%", "0.9", "18 / 20"])
def test_a_threshold_is_a_share(typed):
    assert case(threshold=typed).share == Fraction(9, 10)


def test_ten_of_ten_is_all():
    assert case(threshold="10/10", risk="deletes").threshold == "all"


def test_the_built_in_cases_are_sound_and_named_by_their_files():
    assert set(core_ids()) == {"schedule", "memory", "memory-clobber", "standing-order"}
    for loaded in select_cases(suites=FOLDERS):
        assert loaded.warnings == ()
        assert loaded.revision.source.startswith("builtin:")
        assert path_of(loaded.revision.source).stem == loaded.case.id
        assert load_revision(loaded.revision) == loaded


def hashes(**changes):
    loaded = load_case(write_case(**changes))
    return stimulus_hash(loaded.case, "en", "web"), loaded.revision.checks_hash, loaded.revision.bar_hash


@pytest.mark.parametrize(
    ("changes", "differing"),
    [
        ({"why": "Words.", "timezone": "UTC", "repeats": 3, "threshold": "3/3"}, []),
        ({"instruction": f"{{en: {SOUND['instruction']}, zh: 記住}}"}, []),
        ({"instruction": '"Remember {ticket}"'}, [0]),
        ({"timezone": "Asia/Taipei"}, [0]),
        ({"observe": "{name: a, sql: select 1}"}, [0]),
        ({"must_not_happen": "other_changes"}, [1]),
        ({"threshold": "2/3"}, [2]),
        ({"risk": "sensitive"}, [2]),
    ],
)
def test_each_edit_changes_only_its_own_hash(changes, differing):
    pairs = enumerate(zip(hashes(), hashes(**changes), strict=True))
    assert [index for index, (before, after) in pairs if before != after] == differing


def test_spelling_is_no_part_of_a_hash():
    assert hashes(must_happen="{cron_created: {fires_in: 20m, mentions: a}}") == hashes(
        must_happen="{cron_created: {mentions: [a], fires_in: 20 min, tolerance: 120s}}"
    )


def test_the_stimulus_differs_by_language_surface_and_control():
    both = case(instruction="{en: a, zh: a}", control="{instruction: {en: a, zh: a}}")
    cells = [("en", "web", False), ("zh", "web", False), ("en", "slack", False), ("en", "web", True)]
    assert len({stimulus_hash(both, *cell) for cell in cells}) == 4


WORDS = st.sampled_from(["no", "12:30", "010", "1.10", "稽核", "a: b", "100%"])
TURNS = WORDS | st.lists(WORDS | st.fixed_dictionaries({"text": WORDS, "mention": st.booleans()}), min_size=1)
CRON = st.fixed_dictionaries({"text": WORDS, "fires_in": st.sampled_from(["20 min", "1.5h", "0"])})
TYPED = st.fixed_dictionaries(
    {"id": st.just("a"), "instruction": TURNS | st.dictionaries(st.sampled_from(["EN", "zh-TW"]), TURNS, min_size=1)},
    optional={
        "risk": st.sampled_from(["deletes", ["notifies", "sensitive"], []]),
        "repeats": st.sampled_from([1, 3, 10]),
        "threshold": st.sampled_from(["all", "9/10", "75%"]),
        "initial_state": st.fixed_dictionaries({}, optional={"memory": WORDS, "crons": CRON}),
        "control": st.fixed_dictionaries({"instruction": TURNS}),
        "cleanup": st.sampled_from(["auto", ["auto", {"sql": "select 1"}]]),
        "must_happen": st.sampled_from(["reply_declines", [{"memory_has": {"text": "a"}}]]),
    },
)


@given(TYPED)
def test_a_case_survives_being_stored(typed):
    original = Case.model_validate(typed)
    assert Case.model_validate(json.loads(json.dumps(original.body()))).model_dump() == original.model_dump()


KEYS = ["text", "en", "name", "sql", "instruction", "memory", "crons", "memory_has", "observed", "cron_created"]
JUNK = st.recursive(
    st.none() | st.sampled_from(["", "a", "{room}", "{x}", "0", "true", "en"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=2),
    max_leaves=5,
)


@pytest.mark.parametrize("key", ["instruction", "control", "must_happen", "initial_state", "languages", None])
def test_any_value_under_any_key_loads_or_is_refused_with_a_line(key):
    @given(st.just(key) if key else st.sampled_from(list(Case.model_fields)), JUNK)
    def holds(name, junk):
        file = read_case(write_case(**{name: json.dumps(junk)}))
        errors = [problem for problem in file.problems if not problem.warning]
        assert (file.loaded is None) == bool(errors)
        assert all(problem.line and problem.suggestion for problem in errors)

    holds()
