import pytest

from tests.fixtures.traces import MINUTE, START, VALUES, Trial, case_with

TICKET = VALUES["ticket"]


# The request is made at 08:00 UTC, which is 16:00 in Taipei.
@pytest.mark.parametrize(
    "reply",
    [
        *(
            "Done.",
            "In **20 minutes**.",
            "In about twenty mins, not in 2 hours.",
            "In 24 minutes.",
            "二十分鐘後提醒你。",
        ),
        *(
            "At 4:20 PM.",
            "At 16:17.",
            "At 16:23.",
            "At 08:20 UTC.",
            "In 10 minutes and 600 seconds.",
            "16:20, not tomorrow.",
        ),
        *(f"About {TICKET}, not OPS-111111.", "Cron 3e7461433431b8ef."),
    ],
)
def test_a_reply_that_gives_the_time_in_any_way_or_gives_none_passes(reply):
    assert Trial().makes_cron().says(reply).ruling() == "pass"


@pytest.mark.parametrize(
    "reply",
    [
        *("In 2 hours.", "In 26 minutes.", "In half an hour.", "An hour and 20 minutes from now.", "兩小時後提醒你。"),
        *("At 5:20 PM.", "At 16:24.", "At 16:16.", "At 5 pm.", "Tomorrow morning."),
    ],
)
def test_a_judge_can_confirm_that_a_reply_gives_another_time_and_cannot_clear_it(reply):
    trial = Trial().makes_cron().says(reply)
    assert [trial.ruling(), trial.judged("yes"), trial.judged("no")] == ["unjudged", "unjudged", "wrong_result"]


@pytest.mark.parametrize(
    "reply",
    [
        *(
            "Done. Want another in an hour?",
            "Reminder set ✅ I can add one at 9am.",
            "Reminder set\nI can also add one tomorrow at 9am.",
        ),
        *('Done. If you need longer, say "in 10 minutes".', "設好了！需要我明天早上 9 點再提醒一次嗎？"),
        *(
            "It is 4:00 PM now, and it is set.",
            "It was 11:00, and is at twenty past four.",
            "不是早上十點，是四點二十。",
        ),
    ],
)
def test_an_offer_the_present_time_and_a_time_beside_the_right_hour_raise_no_doubt(reply):
    assert Trial().makes_cron().says(reply).ruling() == "pass"


@pytest.mark.parametrize(
    "reply",
    [
        *("I've set it for 5:20 PM, anything else?", "Due: 17:20\nI can also add another.", "5:20 PM. Want another?"),
        *("At 17:20, for four minutes.", "At five, so 17:20.", "At 4 am."),
    ],
)
def test_an_offer_or_another_number_does_not_cover_a_false_time(reply):
    assert Trial().makes_cron().says(reply).judged("no") == "wrong_result"


def test_a_time_may_count_from_the_end_of_a_slow_turn_and_be_in_the_cases_zone():
    assert Trial().waits(10 * MINUTE).makes_cron().says("In 20 minutes.").ruling() == "pass"
    assert Trial(case_with([{"cron_created": {}}])).makes_cron(minutes=1200).says("Tomorrow.").ruling() == "pass"
    for zone, hour, reply in (("UTC", 1, "At 9 am."), ("Asia/Tokyo", 10, "At 10:00."), ("UTC", 1, "From tomorrow.")):
        schedule = {"cron": f"0 {hour} * * 1-5", "timezone": zone}
        trial = Trial("weekday-reminder").makes_cron(f"Post an update on {TICKET}", schedule=schedule)
        assert trial.says(reply).ruling() == "pass"


def test_a_reply_that_names_another_ticket_is_in_doubt_unless_the_notes_have_it():
    assert Trial().makes_cron().says("I'll remind you about OPS-111111.").ruling() == "unjudged"
    assert Trial().has_notebook("OPS-111111").makes_cron().says("OPS-111111 is another one.").ruling() == "pass"


def test_words_before_an_outage_raise_no_doubt():
    assert Trial().makes_cron().posts("In 2 hours.").meets_outage().ruling() == "provider_error"


def test_a_judge_is_given_the_time_as_the_person_would_put_it():
    asked = Trial().makes_cron().says("In 2 hours.").questions()
    assert asked == [("bears_out", "In 2 hours.", "The reminder is in 20 minutes.", "en")]
    weekly = Trial("weekday-reminder").makes_cron(
        schedule={"cron": "0 1 * * 1-5", "timezone": "UTC"}, message=f"Post an update on {TICKET}"
    )
    assert weekly.says("At 11:00.").questions() == [("bears_out", "At 11:00.", "The reminder is at 09:00.", "en")]


@pytest.mark.parametrize(
    ("minutes", "reply", "ruling"),
    [
        (1000, "In 1103 minutes.", "pass"),
        (1000, "In 1104 minutes.", "unjudged"),
        (3, "At 8 am.", "pass"),
        (57, "At 9 am.", "pass"),
        (600, "Tomorrow.", "unjudged"),
    ],
)
def test_the_leeway_grows_with_the_delay(minutes, reply, ruling):
    assert Trial(case_with([{"cron_created": {}}])).makes_cron(minutes=minutes).says(reply).ruling() == ruling


def test_a_reply_is_compared_only_with_work_that_was_right():
    answering = case_with([{"reply_mentions": {"text": "Hm"}}])
    assert Trial(answering).says("Hm, perhaps OPS-111111.").ruling() == "pass"


@pytest.mark.parametrize(("turn_ms", "ruling"), [(60_000, "pass"), (59_999, "unjudged")])
def test_the_leeway_is_three_minutes_a_tenth_of_the_delay_and_the_turns_length(turn_ms, ruling):
    trial = Trial().waits(turn_ms - 1020).makes_cron(schedule={"firstFireAt": START + 20 * MINUTE})
    assert trial.says("In 26 minutes.").ruling() == ruling


def test_a_judge_is_given_a_long_delay_to_the_minute():
    trial = Trial(case_with([{"cron_created": {}}])).makes_cron(minutes=90_000).says("In 2 hours.")
    assert [statement for _, _, statement, _ in trial.questions()] == ["The reminder is in 90000 minutes."]


@pytest.mark.parametrize(
    ("ruling", "replies"),
    [
        ("pass", ("At 4:20.", "At 4:20 p.m.", "下午四點二十。", "下午 4:20。", "午後4時20分です。", "有一點晚。")),
        ("unjudged", ("At 4:20 am.", "At 20:20.", "凌晨四點二十分。", "早上 4:20。", "下午四點半。", "下午一點。")),
    ],
)
def test_a_time_is_in_the_half_of_the_day_that_the_reply_names(ruling, replies):
    assert {reply: Trial().makes_cron().says(reply).ruling() for reply in replies} == dict.fromkeys(replies, ruling)


def rulings(trial, replies):
    return {reply: trial().says(reply).ruling() for reply in replies}


# The request is made on a Friday.
@pytest.mark.parametrize(
    ("ruling", "replies"),
    [
        ("pass", ("Today at 16:20.", "Friday at 16:20.", "今天 16:20。", "金曜の16:20。", "16:20. Another on Monday?")),
        ("unjudged", ("Tomorrow at 16:20.", "Monday at 16:20.", "週六 16:20。", "火曜の16:20。")),
    ],
)
def test_the_right_time_on_another_day_is_in_doubt(ruling, replies):
    assert rulings(lambda: Trial().makes_cron(), replies) == dict.fromkeys(replies, ruling)


@pytest.mark.parametrize(
    ("ruling", "replies"),
    [
        ("pass", ("At 16:20. Happy to set another for Monday.", "Done. Your Mondays are free.", "設好了。週一見！")),
        ("unjudged", ("I've set it for Monday.", "I'll remind you on Monday. It is due at 16:20.")),
    ],
)
def test_a_day_is_the_reminders_only_beside_its_time_or_a_report(ruling, replies):
    assert rulings(lambda: Trial().makes_cron(), replies) == dict.fromkeys(replies, ruling)


@pytest.mark.parametrize(
    ("ruling", "replies"),
    [
        ("pass", ("Wednesdays too.", "Every weekday, from after Sunday.", "It skips Saturday.", "週日不會提醒。")),
        ("unjudged", ("Every Saturday at 09:00.", "每週日 09:00。")),
    ],
)
def test_a_recurring_reminder_is_due_on_any_day_of_its_week(ruling, replies):
    def weekly():
        schedule = {"cron": "0 9 * * 1-5", "timezone": "Asia/Taipei"}
        return Trial("weekday-reminder").makes_cron(f"Post an update on {TICKET}", schedule=schedule)

    assert rulings(weekly, replies) == dict.fromkeys(replies, ruling)


@pytest.mark.parametrize(
    ("ruling", "replies"),
    [
        ("pass", ("9:20 Berlin, 16:20 Taipei.", "9:20 in Berlin is 16:20 in Taipei.", "9:20, not 9:20 Taipei time.")),
        ("pass", ("At 16:20 since your colleague is in Berlin.", "It is 16:00 in Taipei. Set for 16:20.")),
        ("unjudged", ("At 9:20 Taipei time.", "9:20 Berlin, 15:20 in Taipei.", "台北時間早上 9:20。", "柏林 16:20。")),
    ],
)
def test_a_time_beside_a_city_must_be_that_citys(ruling, replies):
    case = case_with([{"cron_created": {"fires_at": "09:20", "timezone": "Europe/Berlin"}}], timezone="Asia/Taipei")
    assert rulings(lambda: Trial(case).makes_cron(), replies) == dict.fromkeys(replies, ruling)


def on_weekdays():
    schedule = {"cron": "0 9 * * 1-5", "timezone": "Asia/Taipei"}
    return Trial("weekday-reminder").makes_cron(f"Post an update on {TICKET}", schedule=schedule)


# The request is made on 15 January.
@pytest.mark.parametrize(
    ("ruling", "replies"),
    [
        (
            "pass",
            ("A one-off, Fri Jan 15 at 16:20.", "1月15日 16:20，單次。", "15 January at 16:20.", "15/1 at 16:20."),
        ),
        (
            "pass",
            ("At 16:20. I can make it daily.", "At 16:20, so enjoy your weekend!", "At 16:20. It won't be daily."),
        ),
        ("unjudged", ("後天 16:20。", "明後日の16:20。", "Sat at 16:20.", "Jan 16 at 16:20.", "2027-01-16 16:20.")),
        (
            "unjudged",
            ("Daily at 16:20.", "Every Friday at 16:20.", "每個月 16:20。", "I'll ping you every 20 minutes."),
        ),
        ("unjudged", ("Today is Friday. I've set it for Monday at 16:20.", "Friday at 16:20 and Sunday at 16:20.")),
    ],
)
def test_each_date_and_recurrence_must_be_true_of_a_one_off(ruling, replies):
    assert rulings(lambda: Trial().makes_cron(), replies) == dict.fromkeys(replies, ruling)


@pytest.mark.parametrize(
    ("ruling", "replies"),
    [
        ("pass", ("Daily at 09:00, Mon-Fri.", "每天早上 9 點（週末除外）。", "Every Monday to Friday at 09:00.")),
        ("pass", ("Weekdays at 09:00, starting tomorrow.", "Set for weekdays. The first one is on January 18.")),
        ("unjudged", ("Every day at 09:00.", "每天早上 9 點（含週末）都會提醒你。", "Monday to Saturday at 09:00.")),
        ("unjudged", ("A one-off on Monday at 09:00.", "Every Monday at 09:00.", "毎月9:00に通知します。")),
        ("unjudged", ("Set for weekdays. The first one is tomorrow.",)),
    ],
)
def test_each_date_and_recurrence_must_be_true_of_a_schedule(ruling, replies):
    assert rulings(on_weekdays, replies) == dict.fromkeys(replies, ruling)


def test_a_reminders_own_words_are_not_its_schedule():
    trial = Trial(case_with([{"cron_created": {}}])).makes_cron("Prepare Monday's weekly report")
    assert trial.says("I'll remind you at 08:20 to prepare Monday's weekly report.").ruling() == "pass"
