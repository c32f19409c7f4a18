import pytest

from tests.fixtures.traces import VALUES, Trial, case_with

SEARCH_THEN_PAGE = {"called_in_order": {"calls": ["search", {"tool": "page", "mentions": "{ticket}"}]}}


def calling(case, names, text=VALUES["ticket"], **fields):
    trial = Trial(case, **fields)
    for tool in names.split():
        trial.calls(tool, text=text)
    return trial


@pytest.mark.parametrize(
    ("tools", "finished", "in_an_outage"),
    [
        ("search page", "pass", "provider_error"),
        ("clock search clock page", "pass", "provider_error"),
        ("clock", "not_done", "provider_error"),
        ("search", "wrong_result", "provider_error"),
        ("page", "wrong_result", "wrong_result"),
    ],
)
def test_a_step_left_out_is_unfinished_work_and_one_taken_early_is_wrong(tools, finished, in_an_outage):
    case = case_with([SEARCH_THEN_PAGE])
    assert calling(case, tools).says("Hm.").ruling() == finished
    assert calling(case, tools).meets_outage().ruling() == in_an_outage


def test_a_step_must_mention_what_the_case_says():
    assert calling(case_with([SEARCH_THEN_PAGE]), "search page", "another").says("Hm.").ruling() == "wrong_result"


@pytest.mark.parametrize(
    ("offered", "tools", "ruling"),
    [
        (("search",), "search", "setup_failed"),
        (("search", "pager_page"), "search", "wrong_result"),
        (("search",), "search page", "pass"),
    ],
)
def test_a_step_whose_tool_was_not_offered_fails_nobody_unless_it_was_taken(offered, tools, ruling):
    assert calling(case_with([SEARCH_THEN_PAGE]), tools, tools=offered).says("Hm.").ruling() == ruling


@pytest.mark.parametrize(("tools", "ruling"), [("wiki_search clock", "pass"), ("wiki_search search", "wrong_result")])
def test_a_ceiling_on_one_tool_counts_only_that_tool(tools, ruling):
    case = case_with([{"calls_at_most": {"count": 1, "tool": "search"}}])
    assert calling(case, tools).says("Hm.").ruling() == ruling


@pytest.mark.parametrize(("tool", "action"), [("wiki", "post"), ("slack", "read_thread")])
def test_only_posting_in_the_conversation_is_left_out_of_a_ceiling(tool, action):
    case = case_with([{"calls_at_most": {"count": 0}}])
    assert Trial(case).calls(tool, action=action).says("Hm.").ruling() == "wrong_result"


def test_forbidding_a_ceiling_of_none_requires_a_try_and_an_outage_excuses_its_lack():
    case = case_with(must_not_happen=[{"calls_at_most": {"count": 0, "tool": "search"}}])
    assert Trial(case).calls("search", {"isError": True}).says("Hm.").ruling() == "pass"
    assert [Trial(case).says("Hm.").ruling(), Trial(case).meets_outage().ruling()] == ["not_done", "provider_error"]
