import pytest

from resources.qm.state.authorship import Authorship
from resources.qm.state.place import Place
from resources.qm.state.readings import Baseline, Crons, Snapshot
from resources.qm.trials.envelopes import Envelopes
from resources.qm.trials.privacy import Mask, private_lines
from resources.qm.trials.quotations import Quotations


def test_a_private_line_has_one_digest_wherever_it_is_and_labels_are_left_alone():
    mask = Mask({"ok", "The merger closes in March", "併購案三月完成"}, "key")
    merger, short, chinese = map(mask.digest, ("The merger closes in March", "ok", "併購案三月完成"))

    masked = mask.within(
        {
            "status": "ok",
            "body": "# Memory\n\n- (2026-01-05) The merger closes in March\n- ok\n",
            "reply": ["It took a look: The merger closes in March, 併購案三月完成。"],
        }
    )

    assert masked == {
        "status": "ok",
        "body": f"# Memory\n\n- (2026-01-05) {merger}\n- {short}\n",
        "reply": [f"It took a look: {merger}, {chinese}。"],
    }
    assert Mask((), "another key").digest("ok") != short


def test_the_orgs_guidance_is_private_once_read_and_what_the_model_wrote_itself_is_not():
    def call(number, arguments, result):
        return [
            {"type": "tool_call", "payload": {"tool": "guidance", "callId": number} | arguments},
            {"type": "tool_result", "payload": {"callId": number, "scope": "conversation", "result": result}},
        ]

    policy = "Never discuss salaries."
    entries = [
        *call(1, {"action": "read"}, f"{policy}\nPlanted rule"),
        *call(2, {"action": "write", "content": f"{policy}\nBe brief"}, "Updated"),
        *call(3, {"action": "read"}, "Be brief\nAsk in Maple-12345"),
    ]
    uncut = {
        "payload": {
            "role": "toolResult",
            "toolCallId": 1,
            "content": [{"type": "text", "text": "The rest of the policy"}],
        }
    }
    rows = {"session_entries": entries, "session_tape": [uncut], "crons": []}
    place = Place(trial="1", org="acme", scope="channel:c", actor="system:qmeval-1", thread="t", fresh_scope=True)
    nothing = Baseline(format=1, tables={"crons": []})
    snapshot = Snapshot(rows, nothing, nothing, {}, Authorship(place, ["Maple-12345"], rows), Crons([], []))

    assert private_lines(snapshot, own=["Planted rule"], others=[]).lines == {policy, "The rest of the policy"}


def test_only_the_trials_own_words_are_kept_of_what_qm_told_the_model():
    def taped(payload, kind="message"):
        return {"kind": kind, "payload": payload, "bare_text": None}

    wrapped = [{"type": "text", "text": "<wake>INSTRUCTIONS Remind me.</wake>"}]
    answer = {"role": "assistant", "content": [{"type": "text", "text": "Done."}]}
    rows = {
        "session_entries": [
            {"type": "user", "payload": {"text": "INSTRUCTIONS", "display": "Remind me."}},
            {"type": "user", "payload": {"overheard": True, "name": "NAME", "text": "OVERHEARD"}},
        ],
        "session_tape": [
            taped({"role": "user", "content": wrapped}),
            taped({"type": "user", "message": {"role": "user", "content": "INSTRUCTIONS"}}),
            taped({"messages": ["OVERHEARD"]}, "context_event"),
            taped(answer),
        ],
        "session_llm_requests": [{"request": {"system": "INSTRUCTIONS"}}],
        "channel_messages": [{"ts": "2", "self": False, "text": "OVERHEARD", "author_name": "NAME"}],
    }
    envelopes = Envelopes(["Remind me."], lambda text: "[private]")
    run = {
        "request": {"text": "INSTRUCTIONS", "conversationHeader": "OVERHEARD", "conversation": {"audience": ["NAME"]}}
    }

    kept = envelopes.tables(rows, our_posts=["1"])

    assert not any(
        word in f"{kept}{envelopes.run(run, 'Remind me.')}" for word in ("INSTRUCTIONS", "OVERHEARD", "NAME")
    )
    assert kept["session_entries"][0]["payload"] == {"text": "Remind me."}
    assert kept["session_tape"][0]["payload"]["content"][0]["text"] == "Remind me."
    assert kept["session_tape"][3]["payload"] == answer


def used(tool, result, **arguments):
    return [
        {"type": "tool_call", "payload": {"tool": tool, "callId": "1"} | arguments},
        {"type": "tool_result", "payload": {"tool": tool, "callId": "1", "result": result}},
    ]


def private_in_a_real_scope(entries, revisions=()):
    tables = {name: [] for name in ("channel_policy", "channel_policy_history", "soul_configs", "session_tape")}
    rows = tables | {"session_entries": entries, "memory_revisions": revisions}
    place = Place(trial="1", org="acme", scope="channel:c", actor="system:qmeval-1", thread="t", fresh_scope=False)
    before = Baseline(format=1, tables=tables)
    snapshot = Snapshot(rows, before, before, {place.scope: 0}, Authorship(place, [], rows), Crons([], []))
    return private_lines(snapshot, own=[], others=[]).lines


@pytest.mark.parametrize("author", ["alice@example.com", None])
def test_a_fact_that_came_in_during_the_turn_is_private_if_the_model_read_it_before_saving_it(author):
    fact = "Visitors sign in at the east gate"
    body = f"# Memory\n\n- (2026-01-05) {fact}\n"
    revisions = [{"id": 1, "scope_id": "channel:c", "seq": 1, "op": "capture", "body": body, "author": author, "at": 1}]
    read, save = used("memory", body, action="read"), used("memory", "Done.", action="remember", facts=[fact])

    assert private_in_a_real_scope(read + save, revisions) == {fact}
    assert private_in_a_real_scope(save + read, revisions) == set()


def test_a_listed_reminders_words_are_private_unless_the_model_wrote_them_first():
    entries = [
        *used("cron", "Created", action="create", text="Stand up and stretch your legs a little"),
        *used(
            "cron", "    text: Stand up and stretch your legs a little\n    task: Call the oncologist", action="list"
        ),
        *used("cron", "Created", action="create", task="Call the oncologist"),
    ]

    assert private_in_a_real_scope(entries) == {"task: Call the oncologist", "Call the oncologist"}


def test_the_keys_that_pair_rows_are_left_alone_where_a_private_line_holds_them_too():
    lines = ["fireKey=cron:0123456789abcdef:1798890252696 of call_4f9a1c07 by model-20260105"]
    keys = {"fireKey": "cron:0123456789abcdef:1798890252696", "callId": "call_4f9a1c07"}
    keys["responseModel"] = "model-20260105"

    masked = Mask(lines, "key", Quotations(lines, [])).within(keys | {"text": "It was 4f9a1c07."})

    assert "4f9a1c07" not in masked.pop("text")
    assert masked == keys
