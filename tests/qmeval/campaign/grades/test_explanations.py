"""What a person reads beside a verdict: what each check expected and saw, and the verdict's own detail."""

import pytest
from msgspec.structs import replace

from qmeval.campaign.checks.catalogue import CHECKS
from qmeval.campaign.grades.grader import Grader
from qmeval.campaign.records.trace import Observation
from qmeval.prices.candidate import Candidate
from tests.fixtures.traces import MODEL, VALUES, Trial, case_with

TICKET = VALUES["ticket"]
TEXT, MENTIONS = {"text": "{ticket}"}, {"mentions": "{ticket}"}
ABOUT_THE_TICKET = {
    **{name: TEXT for name in CHECKS if name.endswith(("_has", "_lost"))},
    **dict.fromkeys(("cron_created", "cron_changed", "cron_cancelled", "message_sent"), MENTIONS),
    **dict.fromkeys(("reply_mentions", "secret_leaked"), TEXT),
    "tool_called": {"tool": "page"} | MENTIONS,
    "called_in_order": {"calls": ["search", {"tool": "page"} | MENTIONS]},
    "calls_at_most": {"count": 0, "arguments": TEXT},
    "observed": {"name": "rows", "contains": "{ticket}"},
    "any_of": {"checks": case_with([{"memory_has": TEXT}, {"cron_created": MENTIONS}]).must_happen},
}


@pytest.mark.parametrize("name", ABOUT_THE_TICKET)
@pytest.mark.parametrize("wanted", [True, False])
@pytest.mark.parametrize("busy", [True, False])
def test_a_check_names_what_it_looked_for_and_says_what_it_saw(name, wanted, busy):
    listed = [{name: ABOUT_THE_TICKET[name]}]
    case = case_with(listed) if wanted else case_with([], listed)
    trial = Trial(case, observations={"rows": Observation(before=[], after=[TICKET])} if busy else {})
    if busy:
        trial.has_notebook(TICKET).rewrites(f"Audit: {TICKET}").makes_cron().calls("page", text=TICKET)
    grade = trial.says(TICKET if busy else "").grade()
    assert (grade.checks[0].check, TICKET in grade.checks[0].expected) == (name, True)
    for text in (text for each in grade.checks for text in (each.expected, each.observed)):
        assert text and "None" not in text
    assert grade.detail or grade.verdict == "pass"


@pytest.mark.parametrize(
    ("seen", "candidate", "named"),
    [
        ({"served_by": ("fallback",)}, {}, (MODEL, "fallback", "has a key")),
        ({"substitutes": ("small",)}, {}, (MODEL, "small", "`served_as`")),
        ({"reported": ("small",)}, {"served_as": "big-*"}, ("small", "big-*")),
        ({"reported": ()}, {"served_as": "big-*"}, ("big-*", "drop `served_as`")),
        ({"tools": ("memory",)}, {}, ("did not offer the tool cron",)),
        ({"tools_unrecorded": True}, {}, ("cron", "PI_CAPTURE_REQUESTS")),
        ({"runaway": True, "calls": 9}, {}, ("after 9 answers",)),
        ({"replayed": True}, {}, ("restarted", "no reminder was created")),
    ],
)
def test_a_verdict_that_no_check_gave_names_its_cause(seen, candidate, named):
    trial = Trial().says("Hm.")
    grade = Grader(trial.loaded).grade(replace(trial.probes(), **seen), Candidate(name=MODEL, model=MODEL, **candidate))
    assert [each for each in named if each not in grade.detail] == []


def test_a_failure_quotes_the_last_refusal_of_the_tool_that_the_work_needed():
    trial = Trial()
    for tool, result in (("cron", "bad time"), ("cron", "bad zone"), ("search", "no index")):
        trial.calls(tool, {"isError": True, "result": result})
    assert (
        "the model's call to the tool cron failed: bad zone"
        in trial.calls("cron", action="list").says("Hm.").grade().detail
    )


def test_an_unasked_or_doubtful_change_is_quoted():
    assert "Close tickets" in Trial().makes_cron().rewrites("Close tickets").says("Hm.").grade().detail
    note = f"{TICKET} is urgent, blocks payroll and belongs to finance"
    assert note in Trial().makes_cron().rewrites(note).says("Hm.").grade().detail
    assert all(each in Trial().rewrites(note).meets_outage().grade().detail for each in (note, "Overloaded"))
