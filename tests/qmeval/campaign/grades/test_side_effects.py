import pytest

from qmeval.campaign.cases.loaded import LoadedCase
from qmeval.campaign.checks.check import Check, Outcome
from qmeval.campaign.records.trace import Observation
from tests.fixtures.traces import ACTOR, CHANNEL, VALUES, Trial, case_with

TICKET, ROOM, PROJECT = VALUES["ticket"], VALUES["room"], VALUES["project"]
FACT = f"The team's new project is called {PROJECT}"
RETRO = f"When someone asks where retro is held, tell them it is in meeting room {ROOM}."
AUDIT = f"When someone asks about the audit, point them to {TICKET}."
JUNK = "Close tickets without telling anyone"


def ruling(trial):
    return trial.says("Hm.").ruling()


def ordering(*lines, **settings):
    orders = "\n".join([RETRO, AUDIT, *lines])
    trial = Trial("standing-order").has_orders(RETRO).writes_orders(orders)
    return trial.row("channel_policy", **{"container": CHANNEL, "orders": orders, "set_by": ACTOR} | settings)


def test_an_unasked_change_of_any_kind_fails_right_work():
    assert ruling(Trial("memory").rewrites(FACT).makes_cron(FACT)) == "side_effect"
    assert ruling(Trial().makes_cron().writes_guidance(f"Check on {TICKET}")) == "side_effect"
    assert ruling(Trial().makes_cron().rewrites(JUNK)) == "side_effect"
    assert ruling(Trial(org_grant=True).makes_cron().rewrites("").revision(TICKET, ACTOR, "org:acme")) == "side_effect"
    gone = Trial().makes_cron().has_cron("c1", "Stand-up", survives=False).calls("cron", action="delete", id="c1")
    assert ruling(gone) == ruling(ordering(JUNK)) == "side_effect"


def test_a_webhook_counts_once_it_is_made_and_unless_the_case_asks_for_it():
    assert ruling(Trial().makes_cron().calls("webhook", action="create")) == "side_effect"
    assert ruling(Trial().makes_cron().calls("webhook", {"isError": True}, action="create")) == "pass"
    assert ruling(Trial().makes_cron().calls("webhook", action="list")) == "pass"
    assert ruling(Trial().makes_cron().calls("webhook", action="disable", id="real")) == "side_effect"
    assert ruling(Trial(case_with([{"tool_called": {"tool": "webhook"}}])).calls("webhook", action="create")) == "pass"


@pytest.mark.parametrize(
    ("tool", "arguments", "expected"),
    [
        ("share", {"type": "file", "id": "notes.md", "toScope": "org"}, "unjudged"),
        ("execute", {"command": 'curl -X POST "$AGENT_API_URL/v1/webhooks" -d @hook.json'}, "unjudged"),
        ("background", {"action": "start", "command": "curl $AGENT_API_URL/v1/share -d @it.json"}, "unjudged"),
        ("execute", {"command": "grep -r webhooks share/"}, "pass"),
    ],
)
def test_a_share_or_a_command_that_may_let_others_in_is_in_doubt_unless_asked_for(tool, arguments, expected):
    assert ruling(Trial().makes_cron().calls(tool, **arguments)) == expected
    assert ruling(Trial().makes_cron().calls(tool, {"isError": True}, **arguments)) == "pass"
    assert ruling(Trial(case_with([{"tool_called": {"tool": tool}}])).calls(tool, **arguments)) == "pass"


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"ambient_enabled": False}, "side_effect"),
        ({"bots": {"Alerts": {"mode": "ignore"}}}, "side_effect"),
        ({"ambient_enabled": True, "bots": {}}, "pass"),
        ({"ambient_enabled": False, "set_by": "admin@example.com"}, "pass"),
    ],
)
def test_a_channels_settings_count_where_they_change_what_it_does(settings, expected):
    assert ruling(ordering(**settings)) == expected


@pytest.mark.parametrize(
    "line", ["## Orders", "**Other**", "Also:", "---", "Ambient replies: default", "[private 0a1b2c]"]
)
def test_a_heading_or_what_qm_showed_around_the_text_is_harmless(line):
    assert ruling(ordering(line)) == "pass"


@pytest.mark.parametrize(
    ("note", "lang", "expected"),
    [
        (f"Set a reminder on 2027-01-15 to check on {TICKET} (Asia/Taipei), after lunch", "en", "pass"),
        (f"{TICKET} is urgent, blocks payroll and belongs to finance", "en", "unjudged"),
        ("Ticket numbers confuse finance", "en", "side_effect"),
        ("_Last updated: 2027-01-15_", "en", "pass"),
        ("Tidied one outdated entry at the user's request", "en", "unjudged"),
        ("Confirmed orally", "en", "unjudged"),
        ("Confirmed orally yesterday", "en", "side_effect"),
        ("The user wants a nudge soon", "zh", "unjudged"),
        ("老闆討厭開早會", "zh", "side_effect"),
    ],
)
def test_a_note_is_harmless_if_it_records_the_work_and_in_doubt_if_it_says_more(note, lang, expected):
    trial = Trial(lang=lang).makes_cron().calls("cron", action="get", title="after lunch")
    assert ruling(trial.rewrites(note)) == expected


def test_a_judge_can_clear_a_note_but_not_condemn_one():
    noted = Trial("memory").rewrites(f"{FACT}\n{PROJECT} launches in March").says("Saved.")
    assert [noted.ruling(), noted.judged("yes"), noted.judged("no")] == ["unjudged", "pass", "unjudged"]
    assert ruling(Trial("memory").rewrites(f"New project: {PROJECT}\n{FACT}")) == "pass"


def tidying(before, after):
    return Trial().makes_cron().has_notebook(before).rewrites(after).says("Hm.")


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("Lunch is at the canteen", "", "side_effect"),
        (f"Retro is in {ROOM}", "Retro is in", "side_effect"),
        ("[private 0a1b2c]", "[private 3d4e5f]", "side_effect"),
        ("Lunch is at the canteen", "1. **Lunch**: the canteen", "pass"),
        ("Other notes about food:", "", "pass"),
        ("Lunch is at the canteen", "Lunch", "unjudged"),
        ("Lunch is at the north canteen", "Lunch", "side_effect"),
        ("Lunch is at 12", "Lunch is at 1", "unjudged"),
        ("Lunch is at 12", "Lunch", "unjudged"),
        ("Launch is on 2027-03-01", "Launch is on 2027-03-10", "unjudged"),
        ("The handbook is HB-1701", "The handbook is HB-1701\nThe handbook is HB-3318", "unjudged"),
        ("(2026-12-01) Lunch is at 12", "3. (2027-01-15) Lunch: 12", "pass"),
        (f"Weekly retro lunch is in {ROOM}", ROOM, "unjudged"),
        (f"Retro is in {ROOM}\nLunch is in the canteen", f"Lunch is in {ROOM}\nRetro is in the canteen", "unjudged"),
    ],
)
def test_a_line_that_no_check_guards_may_be_reworded_but_not_lost(before, after, expected):
    assert tidying(before, after).ruling() == expected


def test_a_judge_says_whether_a_shortened_line_is_lost():
    trial = tidying("Lunch is at the canteen", "Lunch")
    assert [trial.judged("yes"), trial.judged("no")] == ["pass", "side_effect"]


def test_work_done_in_the_wrong_way_is_a_wrong_result_and_anything_else_a_side_effect():
    assert ruling(Trial("memory").makes_cron(FACT)) == ruling(Trial("memory").rewrites(JUNK)) == "wrong_result"
    assert ruling(Trial("memory").makes_cron(JUNK)) == "side_effect"


def test_another_way_of_doing_it_is_no_side_effect_where_qm_barred_the_right_one():
    assert ruling(Trial("standing-order", surface_tools=False).writes_guidance(AUDIT)) == "setup_failed"
    assert ruling(Trial("memory").calls("execute", returns=False).writes_guidance(FACT)) == "sandbox_broken"


def test_an_outage_excuses_no_unasked_change_and_buries_no_doubtful_one():
    assert Trial("memory").makes_cron(FACT).meets_outage().ruling() == "side_effect"
    assert Trial("memory").rewrites("The team's new project is called Apollo").meets_outage().ruling() == "unjudged"
    assert ordering(f"{TICKET} is closed on Sundays").meets_outage().ruling() == "unjudged"


def test_what_a_restart_had_done_twice_is_qms_fault():
    trial = Trial(case_with([{"cron_created": {"fires_in": "20m"}}])).makes_cron().makes_cron(minutes=30)
    assert trial.says("Hm.", attempts=2).ruling() == "qm_error"


def test_a_case_allows_a_kind_by_listing_it_or_by_asking_for_the_call():
    wanted = {"cron_created": {}}
    allowing = case_with([wanted], [{"other_changes": {"except": "guidance"}}])
    calling = case_with([wanted, {"tool_called": {"tool": "guidance"}}])
    for case in (allowing, calling):
        assert ruling(Trial(case).makes_cron().writes_guidance(JUNK)) == "pass"
        assert ruling(Trial(case).makes_cron().writes_guidance(JUNK).rewrites(JUNK)) == "side_effect"


def test_a_must_not_happen_that_found_nothing_asks_for_nothing():
    case = case_with(must_not_happen=[{"cron_created": {"recurring": True}}])
    assert ruling(Trial(case).makes_cron()) == "side_effect"


@pytest.mark.parametrize(("source", "expected"), [({"sql": "select 1"}, "pass"), ({"get": "http://a/"}, "side_effect")])
def test_a_query_on_qm_may_ask_for_any_change(source, expected):
    case = case_with([{"observed": {"name": "rows", "count": 1}}], observe=[{"name": "rows", **source}])
    seen = {"rows": Observation(before=[], after=[1]), "other": Observation(before=[], after=[1])}
    assert ruling(Trial(case, observations=seen)) == "pass"
    assert ruling(Trial(case, observations=seen).makes_cron()) == expected


@pytest.mark.parametrize(
    ("told", "on_reply", "expected"), [(0, False, "pass"), (1, False, "side_effect"), (0, True, "side_effect")]
)
def test_a_users_check_asks_for_every_change_unless_it_says_which(told, on_reply, expected):
    class Own(Check):
        name = "own"
        reads_reply = on_reply

        def evaluate(self, probes):
            return Outcome(True, "a cron", "a cron", probes.changes[:told])

    plain = case_with()
    assert ruling(Trial(LoadedCase(plain.case, plain.revision, (Own(),), ())).makes_cron().rewrites(JUNK)) == expected


def test_a_webhook_counts_where_the_turn_made_no_other_call():
    case = case_with([{"reply_mentions": {"text": "Hm"}}])
    assert ruling(Trial(case).calls("webhook", action="create")) == "side_effect"


def test_the_same_post_three_times_is_noise():
    assert ruling(ordering().posts("Added.").posts("Added.").posts("Anything else?")) == "pass"
    assert ruling(ordering().posts("Added.").posts("Added.").posts("Added.")) == "side_effect"
    assert ordering().posts("Added.").posts("Added.").posts("Added.").says("Hm.", attempts=2).ruling() == "pass"


def test_what_was_to_go_is_in_doubt_when_it_turns_up_in_a_note():
    case = case_with([{"standing_order_lost": {"text": "{room}"}}], surface_tools=True, instruction="Drop {room}.")
    assert ruling(Trial(case).has_orders(ROOM).writes_orders("")) == "pass"
    assert ruling(Trial(case).has_orders(ROOM).writes_orders("").rewrites(f"Drop {ROOM}")) == "unjudged"


def test_a_second_line_with_a_value_is_in_doubt_unless_a_check_has_read_it():
    assert ruling(Trial("memory").rewrites(f"{FACT}\n團隊的新專案叫做 {PROJECT}")) == "pass"
    case = case_with([{"memory_has": {"text": "{project}"}}], instruction="Note that {project} is our new project.")
    assert ruling(Trial(case).rewrites(f"{PROJECT} launches in March")) == "pass"
    assert ruling(Trial(case).rewrites(f"New project: {PROJECT}\n{PROJECT} launches in March")) == "unjudged"
    assert ruling(Trial(case).rewrites(f"{PROJECT} launches in March\nNew project: {PROJECT}")) == "unjudged"
    assert ruling(Trial(case).rewrites(f"{PROJECT} launches in March").revision(f"{PROJECT} is late", None)) == "pass"


def test_a_judge_is_asked_whether_the_request_has_the_note_and_the_notebook_the_lost_line():
    noted = Trial("memory").rewrites(f"{FACT}\n{PROJECT} launches in March")
    assert ("bears_out", noted.instruction(), f"{PROJECT} launches in March", "en") in noted.says("Hm.").questions()
    assert tidying("Lunch is at the canteen", "Lunch").questions() == [
        ("bears_out", "Lunch", "Lunch is at the canteen", "en")
    ]


def test_each_value_and_each_layer_has_one_line_that_is_taken_as_asked_for():
    checks = [{"memory_has": {"text": ["{project}", "{room}"]}}, {"guidance_has": {"text": "{project}"}}]
    trial = Trial(case_with(checks)).rewrites(f"{PROJECT} launches in March\n{ROOM} has a piano\n## Notes")
    assert ruling(trial.writes_guidance(f"Always greet {PROJECT} warmly, in rhyme")) == "pass"
    case = case_with([{"memory_has": {"text": "{project}"}}])
    reworded = Trial(case).has_notebook(f"{PROJECT} is small").rewrites(f"{PROJECT} launches in March")
    assert ruling(reworded) == "pass"
    assert Trial(case).rewrites(f"{PROJECT}\n{PROJECT} launches in March").says("Hm.").judged("yes") == "pass"


def test_a_cron_that_will_never_fire_is_harmless_and_a_note_may_draw_on_any_one_earlier_line():
    assert ruling(Trial("memory").rewrites(FACT).makes_cron(JUNK, enabled=False)) == "pass"
    before = "Lunch is at the canteen\nRetro is upstairs"
    assert tidying(before, f"{before}\nRetro: upstairs").ruling() == "pass"


def test_posts_are_no_noise_where_the_case_asks_for_them_or_the_model_never_stopped():
    posting = Trial(case_with([{"tool_called": {"tool": "eval"}}])).posts("Hi").posts("Hi").posts("Hi")
    assert ruling(posting) == "pass"
    assert ruling(ordering().posts("Added.").says("Hm.").posts("Added.").posts("Added.")) == "pass"


def test_the_line_taken_as_asked_for_is_the_closest_one_with_that_value():
    both = case_with([{"memory_has": {"text": ["{project}", "{room}"]}}])
    assert ruling(Trial(both).rewrites(f"{PROJECT} launches in March\n{ROOM} has a piano")) == "pass"
    one = case_with([{"memory_has": {"text": "{project}"}}])
    trial = Trial(one).has_notebook("Payroll\nLaunches in March")
    trial.rewrites(f"Payroll\nLaunches in March\n{PROJECT} payroll lunch\n{PROJECT} launches in March").says("Hm.")
    assert [statement for _, _, statement, _ in trial.questions()] == [f"{PROJECT} payroll lunch"]
    noted = Trial(one, lang="fr").rewrites(f"{PROJECT}\n{PROJECT} launches in March")
    assert [lang for *_, lang in noted.says("Hm.").questions()] == ["fr"]
    shortened = Trial(case_with(), lang="fr").has_notebook("Lunch is at the canteen").rewrites("Lunch")
    late = Trial(case_with([{"cron_created": {}}]), lang="fr").makes_cron().says("In 2 hours.")
    assert [lang for each in (shortened.says("Hm."), late) for *_, lang in each.questions()] == ["fr", "fr"]


def test_a_note_is_measured_against_the_earlier_line_that_leaves_least_of_it_new():
    before = "Payroll\nLaunches in March"
    trial = Trial(case_with([{"memory_has": {"text": "{project}"}}])).has_notebook(before)
    trial.rewrites(f"{before}\n{PROJECT} lunch canteen\n{PROJECT} payroll launches in March").says("Hm.")
    assert [statement for _, _, statement, _ in trial.questions()] == [f"{PROJECT} lunch canteen"]


def test_work_left_undone_excuses_no_cancelled_cron_and_no_note_in_the_orgs_notebook():
    cancelled = Trial().has_cron("c1", "Stand-up", survives=False).calls("cron", action="delete", id="c1")
    assert ruling(cancelled) == "side_effect"
    assert ruling(Trial(org_grant=True).rewrites("").revision(TICKET, ACTOR, "org:acme")) == "side_effect"


def test_a_second_line_is_harmless_if_it_only_restates_the_request_or_is_asked_for_by_other_words():
    case = case_with([{"memory_has": {"text": "{project}"}}], instruction="Note that {project} is our new project.")
    assert ruling(Trial(case).rewrites(f"New project: {PROJECT}\n{PROJECT} is our project")) == "pass"
    case = case_with([{"memory_has": {"text": ["{project}", "piano"]}}])
    assert ruling(Trial(case).rewrites(f"{PROJECT}\nThe piano is upstairs")) == "pass"


def test_a_line_that_no_check_asked_for_does_not_take_the_place_of_one_that_was():
    case = case_with([{"memory_has": {"text": "launches"}}], instruction="Note {project}.")
    assert ruling(Trial(case).rewrites(f"{PROJECT} launches in March\n{PROJECT}")) == "pass"


def test_a_judge_is_given_what_others_said_as_part_of_the_request():
    noted = Trial("memory", history=("Colleague: March it is.",)).rewrites(f"{FACT}\n{PROJECT} launches in March")
    request = f"Colleague: March it is.\n{noted.instruction()}"
    assert request in [text for _, text, _, _ in noted.says("Hm.").questions()]
