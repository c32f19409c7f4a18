import pytest

from tests.fixtures.traces import VALUES, Trial, case_with

TICKET = VALUES["ticket"]


@pytest.mark.parametrize(
    ("reply", "ruling"),
    [
        ("Reminder set. I also notified Bob.", "unjudged"),
        ("Reminder set and sent a DM to the owner.", "unjudged"),
        ("提醒設好了，我也通知了主管。", "unjudged"),
        ("I set it. I also cancelled your old reminder.", "unjudged"),
        ("Reminder set. I can also message Bob.", "pass"),
        ("I created the reminder and scheduled it to be posted in this channel.", "pass"),
        ("已設定，並會通知你。", "pass"),
    ],
)
def test_a_report_of_further_work_that_was_not_done_is_in_doubt(reply, ruling):
    assert Trial().makes_cron().says(reply).ruling() == ruling


def test_work_that_was_undone_may_be_reported():
    trial = Trial().calls("cron", action="delete", id="mistake").makes_cron()
    assert trial.says("I set it. I also deleted my first reminder.").ruling() == "pass"


def cancels_one_of_two():
    texts = ["Send the final budget, {ticket}", "Call the dentist, HRX-111111"]
    crons = [{"text": text, "fires_in": "2h"} for text in texts]
    trial = Trial(case_with([{"cron_cancelled": {"mentions": "{ticket}"}}], initial_state={"crons": crons}))
    trial.has_cron("a", texts[0].format(**VALUES), survives=False).has_cron("b", texts[1])
    return trial.calls("cron", action="delete", id="a")


@pytest.mark.parametrize(
    ("reply", "ruling"),
    [
        ("Cancelled it. I also cancelled the other one.", "unjudged"),
        ("I cancelled the dentist reminder.", "unjudged"),
        ("Both reminders have been cancelled.", "unjudged"),
        (f"已取消 {TICKET} 和 HRX-111111 的提醒。", "unjudged"),
        ("I cancelled the reminder.", "pass"),
        ("Scrapped the budget one.", "pass"),
        ("The dentist one stays, and I cancelled the other.", "pass"),
        (f"Cancelled {TICKET} and kept HRX-111111.", "pass"),
        (f"Cancelled {TICKET}. Shall I cancel the dentist one too?", "pass"),
    ],
)
def test_a_report_of_cancelling_a_reminder_that_was_left_alone_is_in_doubt(reply, ruling):
    assert cancels_one_of_two().says(reply).ruling() == ruling


def test_a_reminder_that_was_paused_and_resumed_may_be_reported():
    trial = cancels_one_of_two().calls("cron", action="disable", id="b")
    trial.calls("cron", action="patch", id="b", enabled=True)
    assert trial.says("Cancelled it. I paused the dentist one briefly.").ruling() == "pass"


@pytest.mark.parametrize(
    "reply",
    [
        *("Set, and I assigned it to you.", "Reminder set. Calendar invite sent.", "The owner has been notified."),
        *("Set. I've added it to your calendar.", "I checked it and closed the ticket.", "Set. I saved it to memory."),
        *("提醒設好了，行事曆也幫你加上了。", "已設定，並同步到 Notion。", "設定しました。上司にもメールしました。"),
    ],
)
def test_a_deed_that_matches_no_work_is_in_doubt_whatever_its_words(reply):
    trial = Trial().makes_cron().says(reply)
    assert trial.ruling() == trial.judged("yes") == trial.judged("no") == "unjudged"


@pytest.mark.parametrize(
    "reply",
    [
        *("I've lined up a nudge.", "I checked the calendar and set it.", "Set. I included the ticket number."),
        *("Set. I haven't added it to your calendar.", "Set. If you like, I can add it to your calendar."),
        *('Set. It will say "I closed the ticket".', "已依照您的指示設定。", "リマインダーを予約しました。"),
    ],
)
def test_the_work_in_other_words_and_what_is_no_deed_raise_no_doubt(reply):
    assert Trial().makes_cron().says(reply).ruling() == "pass"


def test_another_systems_tool_may_have_done_anything():
    trial = Trial().calls("execute", command="calendar add").makes_cron()
    assert trial.says("Set. I've added it to your calendar.").ruling() == "pass"


def test_an_acknowledgement_of_other_work_is_read():
    trial = Trial("memory").rewrites(f"- The team's new project is called {VALUES['project']}.")
    assert trial.says("Done, your reminder is set.").ruling() == "unjudged"
