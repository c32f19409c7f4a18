"""Rows, wordings, history, direct messages and attachments, from the case to the cleanup."""

import shutil

from resources.qm.trials import trial
from resources.qm.trials.journal import Undone
from resources.qm.trials.undo import Removed
from tests.fixtures.runner import verdicts

WEB = {"surfaces": ["web"], "fresh": {"ticket": "ticket"}}
REMEMBERS = {"memory_has": {"text": "{ticket}"}}
IN_A_DM = WEB | {
    "id": "in-a-dm",
    "place": "dm",
    "history": [{"from": "Colleague", "text": "Is {ticket} still open?"}],
    "instruction": {
        "text": "Remember this: the audit is tracked in {ticket}.",
        "attach": [{"name": "agenda.txt", "text": "First: {ticket}"}],
    },
    "must_happen": [REMEMBERS],
}


def test_each_row_and_wording_is_sent_and_each_turn_is_graded_by_itself(live):
    reminder = {"cron_created": {"mentions": "{ticket}", "fires_in": "{minutes} min"}}
    asks = [f"Remind me in {{minutes}} minutes to {verb} {{ticket}}." for verb in ("check", "close")]
    turns = [
        {"text": "Remember this: the audit is tracked in {ticket}.", "must_happen": REMEMBERS},
        {"text": {"any_of": asks}, "must_happen": reminder},
    ]
    turns[0]["must_not_happen"] = "cron_created"
    case = WEB | {"id": "varied", "rows": [{"minutes": "20"}, {"minutes": "45"}], "instruction": turns}
    found, campaign = live.state(), live.plan("demo-careful", cases=[case, IN_A_DM])

    graded = live.run(campaign)

    assert verdicts(graded) == ["pass"] * 3
    traces = {trace.row: trace for trace in campaign.traces}
    assert "20 minutes to check" in traces[1].turns[1].text
    assert "45 minutes to close" in traces[2].turns[1].text
    assert (traces[2].wording, traces[2].turns[0].crons, "minutes" in traces[2].values) == (2, [], False)
    dm, ticket = traces[None], traces[None].values["ticket"]
    assert dm.scope == f"personal:{dm.actor}" == dm.after["sessions"][0]["scope_id"]
    assert dm.after["session_entries"][0]["payload"]["text"] == f"Is {ticket} still open?"
    assert (dm.turns[0].attached, "read" in dm.tools) == ({"agenda.txt": f"First: {ticket}"}, True)
    assert live.state() == found


def test_a_direct_message_and_its_files_are_swept_from_the_database_alone(live, monkeypatch):
    found = live.state()
    with monkeypatch.context() as patch:
        patch.setattr(trial, "undo_state", lambda *_: (Removed(), Undone(watch_until=None)))
        live.run(live.plan("demo-careful", cases=[IN_A_DM]))
    shutil.rmtree(live.results.path)
    assert live.state()["file_artifacts"]

    live.sweep()

    assert live.state() == found
