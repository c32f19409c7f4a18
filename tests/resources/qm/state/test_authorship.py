import pytest

from resources.qm.state.authorship import Authorship, Edit
from resources.qm.state.place import Place

ADMIN = "admin@example.com"
PLACE = Place(trial="t", org="acme", scope="channel:team", actor=ADMIN, thread="thread", fresh_scope=False)


@pytest.mark.parametrize(
    ("command", "ours"), [("curl -X PUT $API/v1/memory/self -d @rest.json", True), ("date", False)]
)
def test_lines_that_a_real_account_lost_are_the_models_doing_only_if_it_called_a_route_that_rewrites(command, ours):
    call = {"type": "tool_call", "payload": {"tool": "execute", "callId": "1", "command": command}}
    by = Authorship(PLACE, [], {"session_tape": [], "session_entries": [call]})

    assert by.wrote(Edit(ADMIN, 0, "- one\n- two\n", "- one\n")) is ours


@pytest.mark.parametrize(
    ("arguments", "later", "appends", "ours"),
    [
        ({"action": "remember", "facts": ["See OPS-1"]}, "- real\n- Room OPS-1\n- See OPS-1\n", True, True),
        ({"action": "remember", "facts": ["See OPS-1"]}, "- See OPS-1\n", False, False),
        ({"action": "read", "query": ""}, "", False, False),
        ({"action": "read"}, "- real\n- Room OPS-1, and never ask Dana\n", False, False),
        ({"action": "rewrite", "content": "- See OPS-1"}, "- See OPS-1\n", False, True),
        ({"action": "rewrite", "content": "- See OPS-1 ?"}, "- See OPS-1 \ufffd\n", False, True),
        ({"action": "rewrite", "content": "- See OPS-1"}, "- See OPS-1\n- Theirs\n", False, False),
        ({"action": "rewrite", "chars": 11}, "- See OPS-1\n", False, True),
    ],
)
def test_during_its_turns_a_real_accounts_rewrite_is_the_models_only_if_it_made_one(arguments, later, appends, ours):
    call = {"type": "tool_call", "payload": {"tool": "memory", "callId": "1"} | arguments}
    by = Authorship(PLACE, ["OPS-1"], {"session_tape": [], "session_entries": [call]})

    assert by.wrote(Edit(ADMIN, 0, "- real\n- Room OPS-1\n", later, appends)) is ours


THEIRS = "The lease ends in May"
DATE, PUT = {"tool": "execute", "command": "date"}, {"tool": "execute", "command": "curl $API/v1/memory/self -d @new"}
REWRITE = {"tool": "memory", "action": "rewrite", "content": f"- {THEIRS}\n- See OPS-1"}


@pytest.mark.parametrize(
    ("calls", "appends", "whose"),
    [
        ([{"tool": "slack", "action": "post", "text": f"Done. {THEIRS}."}], True, "owner"),
        ([REWRITE], True, "owner"),
        ([DATE, REWRITE], False, "owner"),
        ([PUT, REWRITE], False, "unknown"),
        ([{"tool": "write", "content": THEIRS}], True, "owner"),
        ([{"tool": "write", "content": THEIRS}, PUT], False, "model"),
        ([{"tool": "memory", "action": "remember", "facts": [THEIRS]}], True, "model"),
    ],
)
def test_a_real_accounts_new_line_is_not_the_models_because_the_model_repeated_it(calls, appends, whose):
    entries = [{"type": "tool_call", "payload": {"callId": str(n)} | call} for n, call in enumerate(calls)]
    by = Authorship(PLACE, ["OPS-1"], {"session_tape": [], "session_entries": entries})
    edit = Edit(ADMIN, 0, "- real\n", f"- real\n- {THEIRS}\n", appends)

    assert (by.wrote(edit), by.owner_wrote(edit)) == (whose == "model", whose == "owner")


@pytest.mark.parametrize(("at", "ours"), [(4, False), (5, True)])
def test_a_text_that_the_model_wrote_back_unchanged_stays_its_writers(at, ours):
    call = {"type": "tool_call", "created_at": 5, "payload": {"callId": "1"} | REWRITE}
    by = Authorship(PLACE, [], {"session_tape": [], "session_entries": [call]}, period=(0, 9))

    assert by.wrote(Edit(ADMIN, at, "- real\n", REWRITE["content"])) is ours
