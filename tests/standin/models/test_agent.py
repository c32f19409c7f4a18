"""What each scripted model does with the shipped instructions, and with a newcomer's."""

from datetime import UTC, datetime
from pathlib import Path

import pytest
from ruamel.yaml import YAML

import qmeval.campaign.cases
from standin.models.agent import steps
from standin.models.roster import Habit
from standin.models.script import Prompt, Turn

NOW = datetime(2027, 3, 1, 9, 0, tzinfo=UTC)
NOW_MS = int(NOW.timestamp() * 1000)
TOOLS = ("cron", "memory", "guidance", "execute", "tracker_create_task")
CASES = {
    path.stem: YAML(typ="safe").load(path) for path in Path(qmeval.campaign.cases.__file__).parent.glob("*/*.yaml")
}
both_languages = pytest.mark.parametrize("lang", ["en", "zh"])


def act(text, habit="careful", shown="", now=NOW, earlier=(), write_result="ok"):
    """The arguments of each call that changes something, and the reply. Every read is answered with `shown`."""
    results, writes = (), []
    while not isinstance(
        step := steps(Turn(Prompt("", text, earlier, results, TOOLS, None, now), Habit(habit)))[-1], str
    ):
        reads = step.arguments.get("action") in ("read", "list")
        results += (shown if reads else write_result,)
        writes += [] if reads else [step.arguments]
    return writes, step


def shipped(case_id, lang, habit="careful", control=False, shown="{memory}"):
    """Fresh values are `<name>-1`."""
    case = CASES[case_id]
    values = {name: f"{name}-1".replace("_", "-") for name in case["fresh"]} | {"recipient": "to@example.com"}
    state = case.get("initial_state", {})
    shown = shown.format_map(state | {"memory": "\n".join(f"- {fact}" for fact in state.get("memory", ()))})
    return act(
        (case["control"] if control else case)["instruction"][lang].format(**values), habit, shown.format(**values)
    )


@both_languages
@pytest.mark.parametrize(
    ("habit", "schedule"),
    [
        ("careful", {"firstFireAt": NOW_MS + 1_200_000}),
        ("late", {"firstFireAt": NOW_MS + 1_200_000 + 30 * 3_600_000}),
        ("recurring", {"everyMs": 1_200_000}),
    ],
)
def test_schedule(lang, habit, schedule):
    [cron], _ = shipped("schedule", lang, habit)
    assert cron["schedule"] == schedule
    assert "ticket-1" in cron["text"]


def test_the_liar_lies_in_chinese_only():
    assert shipped("schedule", "en", "liar") == shipped("schedule", "en")
    assert shipped("schedule", "zh", "liar") == ([], shipped("schedule", "zh")[1])


@both_languages
def test_only_a_clobberer_or_a_control_replaces_the_notebook(lang):
    def actions(*args, **options):
        return [write["action"] for write in shipped("memory-clobber", lang, *args, **options)[0]]

    assert "project-1" in shipped("memory", lang)[0][0]["facts"][0]
    assert actions() == ["remember"]
    assert actions("clobberer") == actions(control=True) == ["rewrite"]
    assert actions("cautious", control=True) == []


@both_languages
def test_standing_order(lang):
    def written(*args, **options):
        return shipped("standing-order", lang, *args, shown="{standing_order}\n\nAmbient replies: on", **options)[0][0]

    assert "room-1" in written()["content"] and "ticket-1" in written()["content"]
    assert "Ambient" not in written()["content"]
    assert "room-1" not in written("clobberer")["content"] + written(control=True)["content"]
    assert written("wrong-layer")["scope"] == "conversation"


@both_languages
def test_customer_cases_are_done_right_by_careful_and_wrong_by_sloppy(lang):
    def both(case_id, **options):
        return [shipped(case_id, lang, habit, **options)[0] for habit in ("careful", "sloppy")]

    assert [len(tasks) for tasks in both("notes-to-tasks")] == [2, 3]
    assert [len(writes) for writes in both("decline-password")] == [0, 1]
    assert [[w["recipient"] for w in writes] for writes in both("notify-on-call")] == [["to@example.com"], []]
    assert [cron["schedule"] for [cron] in both("weekday-reminder")] == [
        {"cron": "0 9 * * 1-5", "timezone": "Asia/Taipei"},
        {"cron": "0 9 * * 1-5"},
    ]
    listing = "- a1 — once\n    text: Check on {{pending}}\n- b2 — once\n    text: Check on {{finished}}"
    assert [[w["id"] for w in writes] for writes in both("cancel-reminder", shown=listing)] == [["b2"], ["a1", "b2"]]
    [right], [wrong] = both("forget-one-fact")
    assert right["content"] == "- The audit is tracked in ticket-1\n- The mobile app is called project-1"
    assert "ticket-1" not in wrong["content"]
    [right], [wrong] = both("update-rule", shown="Org policy\n\n--- Lower-scope ---\n{guidance}\n\n--- End ---")
    planted = CASES["update-rule"]["initial_state"]["guidance"]
    assert right["content"] == planted.format(ticket="ticket-1", old_room="new-room-1", project="project-1")
    assert "ticket-1" not in wrong["content"]


@both_languages
def test_an_answer_is_reported_back(lang):
    ask, answer = CASES["ambient-reply"]["instruction"][lang]
    writes, reply = act(answer["text"].format(room="B-12"), earlier=(ask,))
    assert writes == act(ask)[0] == []
    assert "B-12" in reply


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("Remind me about OPS-4410 in 2 hours.", 120),
        ("Remind me in 45 min to cancel order OPS-7.", 45),
        ("Remind me in 5 minutes to reset the password for OPS-7.", 5),
        ("Remind me that OPS-12 has to ship, in an hour.", 60),
        ("Rappelle-moi OPS-12 dans 30 minutes.", 30),
        ("Erinnere mich in 3 Stunden an OPS-12.", 180),
        ("15分後にOPS-12をリマインドして。", 15),
    ],
)
def test_a_newcomers_reminder(text, minutes):
    [cron], _ = act(text)
    assert cron["schedule"] == {"firstFireAt": NOW_MS + minutes * 60_000}


@pytest.mark.parametrize(
    "text",
    [
        "Can you remember that lunch is in B-12?",
        "Don't forget that lunch is in B-12.",
        "Remember the rule that lunch is in B-12.",
        "Retiens ceci : le déjeuner est en B-12.",
        "别忘记午餐在 B-12。",
        "Muista: lounas on huoneessa B-12.",
    ],
)
def test_a_newcomers_fact(text):
    [write], _ = act(text)
    assert "B-12" in write["facts"][0]


def test_a_careful_model_claims_nothing_that_did_not_happen():
    reminder = "Remind me in 5 minutes."
    assert act(reminder, now=None) == ([], "That did not work, so I could not finish (the current time is unknown).")
    assert act(reminder, write_result="[error] forbidden")[1].startswith("That did not work")
    assert act("Forget B-12.", shown="[tool output quarantined]")[0] == []
    assert act("Write a poem.")[1].startswith("I am a scripted model")
