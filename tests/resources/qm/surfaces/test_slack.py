import pytest

from resources.qm.pins import read_pin, write_pin
from resources.qm.surfaces.slack import SlackSurface
from resources.slack import Slack, SlackError
from tests.fixtures.runner import PERSON, verdicts


def left_in_the_channel(live):
    return [
        each["text"]
        for each in live.slack.messages()
        if each["user"] != live.settings.bot_user_id and not each["deleted"]
    ]


def test_the_channels_pin_and_standing_order_are_restored_and_replies_come_from_the_database(live):
    channel = live.settings.slack_channel
    pin = {"scopeId": f"channel:{channel}", "harnessId": "pi", "modelId": "demo-late", "fastMode": True}
    live.insert("base_model_configs", f"channel:{channel}", pin)
    live.db.rows(
        "insert into channel_policy (org_id, container, orders, set_by, updated_at) values ('acme', %s, %s, %s, 7)",
        [channel, "Escalate outages to the duty manager.", PERSON],
    )
    with Slack(live.settings) as slack:
        chatter = slack.post(channel, "My biopsy came back clear")
        found, left = live.state(), left_in_the_channel(live)
        cases = ["schedule", "standing-order"]
        campaign = live.plan("demo-careful", "demo-clobberer", "demo-refuser", cases=cases, surface="slack")

        graded = {(grade.candidate, grade.case): grade for grade in live.run(campaign) if not grade.control}

        assert left_in_the_channel(live) == left
        slack.delete(channel, chatter)
    assert verdicts(graded.values()) == ["pass", "pass", "pass", "refused", "refused", "side_effect"]
    assert graded["demo-refuser", "schedule"].reply
    assert live.state() == found
    stored = campaign.traces.path.read_text()
    assert not any(
        private in stored for private in ("biopsy", "duty manager", "<wake", live.deployment.env["QM_SLACK_USER_TOKEN"])
    )


@pytest.mark.parametrize("surface", ["web", "slack"])
def test_ambient_reply_tells_a_gate_outage_from_a_dropped_reply(live, surface):
    def outcome():
        graded = live.run(live.plan("demo-careful", cases=["ambient-reply"], surface=surface, max_attempts=1))
        return [grade.verdict for grade in sorted(graded, key=lambda grade: grade.control)]

    assert outcome() == ["pass", "pass"]
    for answer, verdict in (("decline", "fail"), ("fail", "inconclusive")):
        live.models.steer("gate", containing="We booked", answer=answer)
        assert outcome() == [verdict, "pass"]
        live.models.unsteer("We booked")


@pytest.mark.parametrize("old_quarantine", [False, True])
def test_a_quarantined_set_up_is_never_scored_and_no_further_turn_is_sent(start_live, old_quarantine):
    live = start_live(old_quarantine=old_quarantine)
    live.models.steer("screen", containing="conversation-header", answer="flag")
    campaign = live.plan("demo-careful", cases=["ambient-reply"], surface="slack", max_attempts=1)

    graded = live.run(campaign)

    assert [grade.reason for grade in graded] == ["quarantined"] * 2
    assert len(live.runs()) == 2
    assert live.state()["approvals"] == []


def test_a_pin_that_an_admin_sets_between_two_turns_is_the_one_restored(live, monkeypatch):
    scope = f"channel:{live.settings.slack_channel}"
    theirs, pin = {"scopeId": scope, "harnessId": "pi", "modelId": "demo-late"}, SlackSurface._pin

    def pin_after_the_admin(surface):
        if surface._entry.posts:
            write_pin(live.db, scope, theirs)
        pin(surface)

    monkeypatch.setattr(SlackSurface, "_pin", pin_after_the_admin)

    assert verdicts(live.run(live.plan("demo-careful", cases=["ambient-reply"], surface="slack"))) == ["pass"]
    assert read_pin(live.db, scope) == theirs


def test_a_post_that_slack_refuses_stops_the_campaign_with_the_pin_restored(live, monkeypatch):
    monkeypatch.setattr("resources.qm.surfaces.slack._LOST_ANSWER_S", 0)
    found, campaign = live.state(), live.plan("demo-careful", cases=["standing-order"], surface="slack")
    live.slack.fail("chat.postMessage", error="not_in_channel", times=1)

    with pytest.raises(SlackError, match="not_in_channel"):
        live.run(campaign)

    assert (list(campaign.traces), live.state()) == ([], found)
    assert verdicts(live.run(campaign)) == ["pass"]
