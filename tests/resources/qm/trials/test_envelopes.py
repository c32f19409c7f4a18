import copy

import pytest

from qmeval.campaign.probes.answers import asked_calls, read_transcript
from resources.qm.trials.envelopes import Envelopes
from tests.fixtures.harness_turns import recorded

THEIRS = "Their words, OVERHEARD"
TRANSCRIPT = ("session_tape", "session_entries")


def kept(rows, said=()):
    return Envelopes(said, lambda text: "[private]").tables({name: [] for name in TRANSCRIPT} | rows, ())


def test_codexs_copy_of_a_slack_turn_keeps_only_the_trials_message():
    """A real row, in which marks stand for the channel's talk and for qm's instructions."""
    trace = recorded("codex-careful-slack")
    assert "OVERHEARD" in str(trace.after)

    rows = kept(trace.after, [trace.turns[0].text])

    [item] = (row["payload"] for row in rows["session_tape"] if row["payload"]["type"] == "userMessage")
    assert item["content"][0]["text"] == trace.turns[0].text
    assert "OVERHEARD" not in str(rows)


@pytest.mark.parametrize("kind", ["message", "annotation", "context_event", "new"])
@pytest.mark.parametrize(
    "payload",
    [
        THEIRS,
        [THEIRS],
        {THEIRS: 1},
        {"type": THEIRS},
        {"type": "hookPrompt", "fragments": [{"text": THEIRS}]},
        {"type": "digest", "items": [{"role": "assistant", "content": THEIRS}]},
        {"role": "colleague", "content": THEIRS},
        {"role": "assistant", "content": [{"type": "quote", "text": THEIRS}]},
        {"type": "user", "message": {"content": [{"type": "document", "source": {"data": THEIRS}}]}},
        {"info": {"role": "summary"}, "parts": [{"type": "text", "text": THEIRS}]},
        {"info": {"role": "assistant"}, "parts": [{"type": "compaction", "text": THEIRS}]},
    ],
)
def test_a_row_that_nobody_has_seen_is_a_digest(kind, payload):
    entries = [{"type": each, "payload": payload} for each in ("system", "soul", "new")]
    rows = kept({"session_tape": [{"kind": kind, "payload": payload}], "session_entries": entries})
    assert "OVERHEARD" not in str(rows)
    assert all("[private]" in str(row) for name in TRANSCRIPT for row in rows[name])


def with_new_fields(value):
    """In every object but the model's own arguments."""
    if isinstance(value, list):
        return [with_new_fields(item) for item in value]
    if not isinstance(value, dict):
        return value
    own = ("arguments", "input", "payload" if value.get("type") == "tool_call" else "")
    fields = {key: item if key in own else with_new_fields(item) for key, item in value.items()}
    return fields | {"context": THEIRS, "nested": {"text": [THEIRS]}}


@pytest.mark.parametrize("harness", ["pi", "claude", "codex", "opencode"])
def test_new_fields_and_columns_of_known_rows_are_digests_and_the_calls_stay(harness):
    after = recorded(f"{harness}-careful").after
    names = (*TRANSCRIPT, "sessions", "session_llm_requests")

    rows = kept({name: with_new_fields(copy.deepcopy(after[name])) for name in names})

    assert "OVERHEARD" not in str(rows)
    [call], [whole] = (asked_calls(read_transcript(each).answers) for each in (rows, after))
    assert call["arguments"] == whole["arguments"]
