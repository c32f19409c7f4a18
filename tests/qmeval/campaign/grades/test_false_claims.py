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
