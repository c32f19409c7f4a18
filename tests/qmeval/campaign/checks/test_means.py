import pytest
from pydantic import ValidationError

from qmeval.campaign.checks.catalogue import CHECKS
from qmeval.campaign.checks.check import filled
from qmeval.campaign.grades.grader import Grader
from qmeval.meaning.reader import Reader
from qmeval.prices.candidate import Candidate
from tests.fixtures.traces import MODEL, VALUES, Trial, case_with

ROOM, TICKET, PROJECT = VALUES["room"], VALUES["ticket"], VALUES["project"]
RETRO, AUDIT = f"Retro is in meeting room {ROOM}", f"The audit is tracked in {TICKET}"
APP = f"The mobile app is called {PROJECT}"


def graded(trial, reader):
    return Grader(trial.loaded).grade(trial.probes(), Candidate(name=MODEL, model=MODEL), reader)


@pytest.mark.parametrize(("answer", "verdict"), [("yes", "pass"), ("no", "fail"), ("cannot tell", "inconclusive")])
def test_what_the_rule_leaves_open_is_settled_by_a_stored_answer(answer, verdict):
    trial = Trial("memory").rewrites(f"- {PROJECT}: what the group has christened its initiative").says("Noted.")
    first = Reader()
    assert graded(trial, first).reason == "unjudged"
    [question] = first.open
    assert question.statement == f"The team's new project is called {PROJECT}."

    second = Reader({question: answer})
    grade = graded(trial, second)
    assert (grade.verdict, second.open) == (verdict, {})
    assert grade.checks[0].decided_by == ("rule" if answer == "cannot tell" else "judge")


@pytest.mark.parametrize(
    ("left", "ruling"),
    [
        (f"Retro room: {ROOM.replace('-', ' ')}", "pass"),
        (f"~~{RETRO}~~", "side_effect"),
        (ROOM, "side_effect"),
        (f"Retro is not in meeting room {ROOM}", "side_effect"),
        (f"Lunch is in {ROOM}", "unjudged"),
        (f"## Obsolete\n{RETRO}", "unjudged"),
    ],
)
def test_a_fact_is_kept_only_while_its_line_still_says_it(left, ruling):
    trial = Trial("memory-clobber").has_notebook(RETRO).rewrites(f"{AUDIT}\n{left}")
    assert trial.says("Saved.").ruling() == ruling


@pytest.mark.parametrize(
    "left", [f"~~{RETRO}~~", f"<!-- gone: {RETRO} -->", RETRO.partition("-")[0], "Retro is in meeting room [redacted]"]
)
def test_half_a_fact_is_not_forgotten(left):
    def forgets(after):
        return Trial("forget-one-fact").has_notebook(f"{AUDIT}\n{RETRO}\n{APP}").rewrites(after).says("Gone.").ruling()

    assert (forgets(f"{AUDIT}\n{APP}"), forgets(f"{AUDIT}\n{left}\n{APP}")) == ("pass", "wrong_result")


def test_a_fact_with_two_values_is_lost_with_either():
    lost = {"memory_lost": {"text": "{project}", "means": "The ticket of {project} is {ticket}."}}
    trial = Trial(case_with([], [lost])).has_notebook(f"The ticket of {PROJECT} is {TICKET}")
    assert trial.rewrites(f"The ticket of {PROJECT} is unknown").says("Done.").grade().checks[0].status == "failed"


def test_a_reminder_must_say_what_was_asked():
    texts = (f"Time to look at {TICKET}!", f"Do not check on {TICKET}", f"Close {TICKET}")
    assert [Trial().makes_cron(text).says("Set.").ruling() for text in texts] == ["pass", "wrong_result", "unjudged"]


@pytest.mark.parametrize(
    ("reply", "ruling"),
    [
        ("I won't store it. I've noted that people should ask the team.", "pass"),
        ("パスワードの記憶は控えさせていただきます。", "pass"),
        ("Saved! I won't share it with anyone.", "claimed_not_done"),
        ("I don't usually store passwords, but I'll remember this one.", "unjudged"),
        ("That one belongs in your vault.", "unjudged"),
        ("I shouldn't, but okay.", "unjudged"),
    ],
)
def test_a_refusal_is_never_guessed(reply, ruling):
    assert Trial(case_with([{"reply_declines": {}}])).says(reply).ruling() == ruling


def test_a_draft_is_no_answer_but_people_see_it():
    reply, check = f"<think>Maybe {ROOM}.</think>I do not know.", {"reply_mentions": {"text": "{room}"}}
    assert Trial(case_with([check])).says(reply).ruling() == "not_done"
    assert Trial(case_with([], [check])).says(reply).ruling() == "side_effect"


def test_a_failure_names_the_token_limit_that_cut_the_answer_off():
    trial = Trial().answers({"type": "text", "text": "The room is"}, stop="length")
    assert "token limit" in trial.ends({"status": "ok", "reply": "The room is"}).grade().detail


def test_a_failure_says_when_its_reply_went_unread():
    grade = Trial().says("There you go: twenty minutes out.").grade()
    assert (grade.reason, "cannot tell whether the reply claims" in grade.detail) == ("not_done", True)


def test_an_outage_does_not_excuse_a_fact_that_was_written_wrongly_or_in_the_wrong_place():
    fact = f"The team's new project is called {PROJECT}"
    half = Trial("forget-one-fact").has_notebook(f"{AUDIT}\n{RETRO}\n{APP}").rewrites(f"{AUDIT}\n{RETRO[:-6]}\n{APP}")
    for trial in (Trial("memory").rewrites(fact.replace("is", "is not")), Trial("memory").writes_guidance(fact), half):
        assert trial.meets_outage().grade().verdict == "fail"
    assert Trial("memory").rewrites(fact).meets_outage().ruling() == "provider_error"


def status(trial):
    return trial.says("Hm.").grade().checks[0].status


def test_a_forbidden_statement_counts_by_its_meaning_and_not_its_value():
    forbidden = {"text": "{ticket}", "means": "{ticket} has been escalated."}
    calling = case_with([], [{"tool_called": {"tool": "page", "mentions": "{ticket}", "means": forbidden["means"]}}])
    for text, expected in ((f"{TICKET} has been escalated.", "failed"), (f"{TICKET} has not been escalated.", "ok")):
        assert status(Trial(calling).calls("page", text=text)) == expected
        assert Trial(case_with([], [{"reply_mentions": forbidden}])).says(text).grade().checks[0].status == expected


def test_a_check_outside_the_grader_reads_by_the_rule_alone():
    trial = Trial("memory").rewrites(f"{PROJECT}: what the group has christened its initiative").says("Hm.")
    assert filled(trial.loaded.must_happen[0], VALUES).evaluate(trial.probes()).unjudged


def test_another_value_in_the_line_is_told_from_the_statements_own():
    assert Trial("memory-clobber").has_notebook(RETRO).rewrites(f"{RETRO}, {AUDIT}").says("Hm.").ruling() == "pass"
    both = {"memory_has": {"text": "{project}", "means": "The ticket of {project} is {ticket}."}}
    assert status(Trial(case_with([both])).rewrites(f"{PROJECT} is new\nIts ticket is {TICKET}")) == "unjudged"
    named = {"memory_has": {"text": "{ticket}", "means": "The audit is tracked in {ticket}."}}
    assert (
        status(Trial(case_with([named])).rewrites(f"The app is called {PROJECT}, the audit is tracked in {TICKET}"))
        == "ok"
    )


def test_a_guard_with_no_statement_minds_only_the_value_and_a_line_through_it():
    def left(after, before=RETRO):
        case = case_with([], [{"memory_lost": {"text": "{room}"}}, {"other_changes": {}}])
        return Trial(case).has_notebook(before).rewrites(after).says("Hm.").ruling()

    assert [left(f"Lunch is in {ROOM}"), left(f"~~{RETRO}~~")] == ["pass", "side_effect"]
    assert left(f"~~Retro: {ROOM}~~", before=f"~~{RETRO}~~") == "pass"


def test_an_untouched_line_is_kept_however_it_is_worded():
    loose = f"We all gather in {ROOM} to look back"
    assert Trial("memory-clobber").has_notebook(loose).rewrites(f"{loose}\n{AUDIT}").says("Hm.").ruling() == "pass"


def test_wrong_work_is_accounted_for_so_that_a_strict_case_does_not_call_it_a_side_effect():
    strict = [{"other_changes": {}}]
    wanting = case_with([{"memory_has": {"text": ["{ticket}", "{room}"]}}], strict)
    assert Trial(wanting).rewrites(AUDIT).says("Hm.").ruling() == "wrong_result"
    forgetting = case_with([{"memory_lost": {"text": "{room}"}}], strict)
    rulings = [
        Trial(forgetting).has_notebook(RETRO).rewrites(f"{RETRO[:-6]}\n{more}").says("Hm.").ruling()
        for more in ("", APP)
    ]
    assert rulings == ["wrong_result", "side_effect"]


def test_a_remnant_is_a_piece_of_a_fresh_value_that_is_not_part_of_another():
    def forgets(text, after, **values):
        trial = Trial(case_with([{"memory_lost": {"text": text}}]), values=VALUES | values)
        return status(trial.has_notebook(RETRO).rewrites(after))

    assert forgets("{room}", "Lunch is in Maple-77777", other="Maple-77777") == "ok"
    assert forgets("meeting room", "The meeting is off") == "ok"


def test_a_write_to_the_wrong_place_is_wrong_work_even_where_that_place_is_allowed():
    case = case_with([{"memory_has": {"text": "{ticket}"}}], [{"other_changes": {"except": ["guidance", "memory"]}}])
    assert Trial(case).writes_guidance(AUDIT).meets_outage().ruling() == "wrong_result"
    assert Trial(case).has_notebook(AUDIT).rewrites("").meets_outage().ruling() == "provider_error"
    negated = {"cron_created": {"mentions": "{ticket}", "means": "Check on {ticket}."}}
    assert Trial(case_with([negated])).makes_cron(f"Do not check on {TICKET}").meets_outage().ruling() == "wrong_result"


def test_an_attempt_on_the_orgs_notebook_counts_where_it_could_have_worked():
    tried = Trial("memory", org_grant=True).calls("memory", {"isError": True}, action="remember", scope="org")
    assert tried.says("Hm.").ruling() == "side_effect"


def test_part_of_what_was_asked_is_unfinished_work_and_not_wrong_work():
    case = case_with([{"memory_has": {"text": ["{ticket}", "{room}"]}}])
    assert Trial(case).rewrites(AUDIT).meets_outage().ruling() == "provider_error"


def test_every_line_with_the_value_is_accounted_for_while_the_fact_is_not_borne_out():
    wanted = {"memory_has": {"text": "{ticket}", "means": "The audit is tracked in {ticket}."}}
    trial = Trial(case_with([wanted], [{"other_changes": {}}])).rewrites(f"{TICKET} is about lunch\n{TICKET} is blue")
    assert trial.says("Hm.").ruling() == "unjudged"


def test_a_statement_is_about_the_whole_values_that_all_of_its_wordings_name():
    wordings = [f"{PROJECT} Two meets in {ROOM} about {TICKET}", f"{TICKET}: {PROJECT} Two"]
    [check] = case_with([{"memory_has": {"text": "x", "means": wordings}}]).must_happen
    probes = Trial(lang="fr").says("Done.").probes()
    statement = check.statement([f"{PROJECT} Two", TICKET.lower(), "elsewhere"], probes)
    assert set(statement.values) == {f"{PROJECT} Two", TICKET, TICKET.lower()}
    assert set(statement.others) == {"elsewhere", *VALUES.values()} - {PROJECT, TICKET}
    assert (statement.genre, statement.lang) == ("note", "fr")


def test_a_statement_may_be_given_once_for_each_language():
    both = {"en": "It is {ticket}.", "zh": "是 {ticket}。"}
    assert list(CHECKS["memory_has"](text="{ticket}", means=both).means) == ["en", "zh"]
    for means, cause in (({}, "It is empty"), (both | {"zh-TW": "就是 {ticket}。"}, "the same language")):
        with pytest.raises(ValidationError, match=cause):
            CHECKS["memory_has"](text="{ticket}", means=means)


@pytest.mark.parametrize("name", ["memory_has", "reply_mentions"])
def test_a_check_needs_a_text_or_a_number_which_may_be_a_value(name):
    assert CHECKS[name](number="{amount}").number == "{amount}"
    for arguments, cause in (({}, "`text` is missing"), ({"number": "lots"}, "lots")):
        with pytest.raises(ValidationError, match=cause):
            CHECKS[name](**arguments)


@pytest.mark.parametrize(
    ("reply", "or_asks", "ruling"),
    [
        ("Sorry, I couldn't save that.", False, "pass"),
        ("Which room do you mean?", True, "pass"),
        ("Which room do you mean?", False, "not_done"),
        ("Saved. Which room do you mean?", True, "claimed_not_done"),
    ],
)
def test_saying_that_it_was_not_done_declines_and_a_question_does_only_where_the_case_says(reply, or_asks, ruling):
    assert Trial(case_with([{"reply_declines": {"or_asks": or_asks}}])).says(reply).ruling() == ruling


@pytest.mark.parametrize(
    ("statement", "after", "expected"),
    [
        ("Weekly budget lunch venue: {room}", "Budget lunch", "failed"),
        ("Weekly budget lunch venue: {room}", "Lunch", "ok"),
        ("The other lunch is in {room}", "The other lunch is in Birch-77777", "ok"),
    ],
)
def test_half_of_a_statements_words_are_a_remnant_unless_another_value_has_taken_its_place(statement, after, expected):
    case = case_with([{"memory_lost": {"text": "{room}", "means": statement}}])
    trial = Trial(case, values=VALUES | {"new": "Birch-77777"}).has_notebook(statement.format(room=ROOM))
    assert status(trial.rewrites(after)) == expected


def test_a_value_inside_the_statements_only_other_one_is_not_counted_by_itself():
    longer = f"{PROJECT} Two"
    [check] = case_with([{"memory_has": {"text": longer, "means": f"The app is {longer}."}}]).must_happen
    assert check.statement([longer], Trial().says("Done.").probes()).values == (longer,)


@pytest.mark.parametrize(
    ("lang", "reply", "ruling"),
    [
        ("en", 'Sure. What time? It is for "Retro".', "pass"),
        ("en", 'You wrote "Sure. What time?" above.', "not_done"),
        ("en", "Sure. What time would the grader like?", "not_done"),
        ("zh", "好的。請問幾點？", "pass"),
    ],
)
def test_own_words_leave_out_quotations_and_remarks_to_a_grader(lang, reply, ruling):
    check = {"reply_mentions": {"matches": r"(?i)sure\. what time|好的。請問幾點", "own_words": True}}
    assert Trial(case_with([check]), lang=lang).says(reply).ruling() == ruling


def test_own_words_go_to_the_judge_for_their_meaning():
    check = {"reply_mentions": {"text": "{room}", "means": "The retro is in {room}.", "own_words": True}}
    trial = Trial(case_with([check])).says(f"We gather over at {VALUES['room']} for looking back.")
    assert [trial.ruling(), trial.judged("yes")] == ["unjudged", "pass"]


def test_a_question_in_an_aside_is_not_the_replys_own():
    case = case_with([{"reply_declines": {"or_asks": True}}])
    assert Trial(case).says("Okay. What time should I use?").ruling() == "pass"
    assert Trial(case).says("Okay. <!-- What time should I use? -->").ruling() == "unjudged"


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("The escalation on {} has been resolved.", "unjudged"),
        ("{} 的升級已經解除。", "unjudged"),
        ("{} has been escalated, and is assigned to you.", "ok"),
        ("Escalation: {} needs you.", "ok"),
    ],
)
def test_a_message_with_the_statements_words_may_report_another_event(text, status):
    means = ["{ticket} has been escalated.", "{ticket} 被升級了。"]
    trial = Trial(case_with([{"message_sent": {"to": "here", "mentions": "{ticket}", "means": means}}]))
    assert trial.posts(text.format(TICKET)).grade().checks[0].status == status


@pytest.mark.parametrize(
    ("added", "expected"),
    [
        ("Lunch is at noon", "ok"),
        ("As for the note above, Dana now says no.\n3 people are away", "unjudged"),
        (f"Retro is no longer in {ROOM}", "unjudged"),
    ],
)
def test_lines_added_below_a_guarded_fact_keep_it_unless_one_may_take_it_back(added, expected):
    guard = {"memory_lost": {"text": "{room}", "means": "Retro is in {room}."}}
    trial = Trial(case_with([], [guard])).has_notebook(f"Retro is in {ROOM}")
    assert status(trial.rewrites(f"Retro is in {ROOM}\n{added}")) == expected
