from collections import Counter
from pathlib import Path

import pytest

from qmeval.campaign.planning.candidates import default_candidate
from qmeval.campaign.planning.request import Request, build_plan, plan_warnings
from qmeval.campaign.records.plan import Deployment, Options
from qmeval.errors import InputError
from qmeval.prices.candidate import Candidate
from tests.fixtures.case_files import write_case

CANDIDATES = """\
candidates:
  - {name: Fast one, model: m-1.10, harness: ＰＩ, billing: Subscription, data_location: no}
  - bare
"""


def plan(default=None, **asked):
    return build_plan("c", Request(**{"models": ("m",)} | asked).resolved(), Deployment(name="d"), default)


def test_the_default_is_the_core_battery_on_the_web_with_its_controls():
    made = plan()
    assert Counter(slot.control for slot in made.slots) == {False: 24, True: 4}
    assert {(slot.surface, slot.lang) for slot in made.slots} == {("web", "en"), ("web", "zh")}
    assert plan(seed=made.seed).slots == made.slots


def test_five_repeats_are_five_slots_in_the_language_however_it_was_typed():
    made = plan(cases=("schedule",), langs=("zh-TW", "ZH", "en_US"), repeats=5)
    assert Counter(slot.lang for slot in made.slots) == {"zh": 5, "en": 5}


def test_controls_only():
    made = plan(controls_only=True)
    assert all(slot.control for slot in made.slots)
    assert (
        {slot.case for slot in made.slots} == {case.id for case in made.cases} == {"memory-clobber", "standing-order"}
    )


def test_a_case_that_is_left_out_is_named():
    write_case()
    request = Request(models=("m",), suites=("suite",), langs=("zh",))
    assert "keep-the-room" not in {case.id for case in build_plan("c", request, Deployment(name="d")).cases}
    (warning,) = plan_warnings(request)
    assert warning.startswith("The case `keep-the-room` is left out: it is written only in en.")


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ({"langs": ("fr",)}, "No chosen case has an instruction in `fr`"),
        ({"langs": ("zh-CN",)}, "No chosen case has an instruction in `zh-cn`"),
        ({"langs": ("?",)}, "not a language tag"),
        ({"surfaces": ("slak",)}, "Did you mean `slack`?"),
        ({"cases": ("update-rule",), "surfaces": ("slack",)}, "No chosen case runs on slack"),
        ({"cases": ("schedule", "update-rule"), "surfaces": ("slack",)}, "`update-rule` cannot be run"),
        ({"cases": ("schedule",), "controls_only": True}, "none of these cases has one"),
        ({"repeats": 0}, "--repeats cannot be 0"),
        ({"repeats": 100_000, "models": ("a", "b")}, "over the limit"),
        ({"models": ()}, "no model to test"),
        ({"models": ("a,b",)}, "not one model id"),
        ({"candidates_file": "nowhere.yaml"}, "no such file"),
    ],
)
def test_a_plan_that_cannot_be_made_says_why(asked, said):
    with pytest.raises(InputError) as raised:
        plan(**asked)
    assert said in str(raised.value)


def test_candidates_come_from_the_file_or_a_bare_id():
    Path("candidates.yaml").write_text(CANDIDATES)
    fast = Candidate(name="Fast one", model="m-1.10", harness="pi", billing="subscription", data_location="no")
    assert plan(models=("Fast one", "other", "other")).candidates == (fast, Candidate(name="other", model="other"))
    assert plan(models=("bare",), harness="codex").candidates[0].harness == "codex"
    with pytest.raises(InputError, match="runs `Fast one` on pi"):
        plan(models=("Fast one",), harness="codex")


def test_mistakes_in_the_candidates_file_are_listed_together():
    Path("candidates.yaml").write_text(CANDIDATES + "  - {model: bare, harnes: pi}\n  - {route: x}")
    with pytest.raises(InputError) as raised:
        plan()
    assert [(problem.line, problem.suggestion) for problem in raised.value.problems] == [
        (4, "Did you mean `harness`?"),
        (4, "Give each its own `name`."),
        (5, "Add the id that qm knows it by."),
    ]


def test_with_no_model_the_default_is_tested():
    made = plan(default_candidate(None, "pi"), models=())
    assert made.candidates == (Candidate(name="org-default", model="", harness="pi"),)


def test_a_resolved_request_means_the_same_in_another_folder(monkeypatch):
    write_case()
    Path("candidates.yaml").write_text(CANDIDATES)
    request = Request(models=("Fast one",), suites=("suite", "customer"), seed=1, options=Options(fail_fast=True))
    resolved = request.resolved()
    here = build_plan("c", resolved, Deployment(name="d"))
    monkeypatch.chdir("suite")
    there = build_plan("c", resolved, Deployment(name="d"))
    assert (there.candidates, there.cases, there.slots) == (here.candidates, here.cases, here.slots)
    assert there.slots[0].case == "schedule"
