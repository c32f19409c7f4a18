from msgspec.structs import replace

from qmeval.audit.explanation import explain_trial
from qmeval.campaign.probes.observations import Layer
from qmeval.report.story import tell
from qmeval.report.text import BRIEF, WHOLE
from tests.fixtures.campaigns import scored
from tests.fixtures.traces import VALUES


def explained(tmp_path, case, move):
    campaign, _ = scored(tmp_path, {"demo-a": {case: "M"}}, moves={"M": lambda trial, model: move(trial)})
    return explain_trial(campaign, "campaign-0-1")


def test_each_turn_has_its_own_calls_changes_and_reply(tmp_path):
    def asks_first(trial):
        trial.turns[0] = replace(trial.says("When?").turns[0], crons=[])
        return trial.makes_cron().says("I have set it.")

    first, second = tell(explained(tmp_path, "ask-for-time", asks_first), 0, WHOLE).turns

    assert (first.calls, first.state, first.reply) == ([], [], ["When?"])
    assert ([call.name for call in second.calls], second.reply) == (["cron"], ["", "I have set it.", ""])
    [(_, [(sign, line)])] = second.state
    assert (sign, VALUES["ticket"] in line, "Asia/Taipei, 20m" in line) == ("+", True, True)


def test_a_cancelled_reminder_is_shown_as_removed(tmp_path):
    def cancels(trial):
        return trial.has_cron("c1", "Call Bob", survives=False).calls("cron", action="delete", id="c1").says("Gone.")

    [(_, [(sign, line)])] = tell(explained(tmp_path, "cancel-reminder", cancels), 0, WHOLE).state

    assert (sign, line.startswith('"Call Bob"'), line.endswith("It was cancelled.")) == ("-", True, True)


def test_a_brief_page_keeps_the_lost_line_of_a_long_notebook_and_counts_the_calls_left_out(tmp_path):
    def busy(trial):
        for _ in range(15):
            trial.calls("memory", action="read")
        return trial.says("Hm.")

    told, lines = explained(tmp_path, "memory", busy), [f"Fact {number}" for number in range(500)]
    layer = Layer(before="\n".join(lines), after="\n".join(lines[:250] + lines[251:]))
    story = tell(replace(told, probes=replace(told.probes, layers={"memory": layer})), 0, BRIEF)

    assert (len(story.turns[0].calls), story.turns[0].more_calls) == (12, 3)
    assert ("-", "Fact 250") in story.state[0][1]
    assert ("…", "244 more lines stayed as they were.") in story.state[0][1]
