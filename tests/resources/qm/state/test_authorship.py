from types import SimpleNamespace

import pytest

from resources.qm.state import guidance, notebooks
from resources.qm.state.authorship import Authorship, Edit
from resources.qm.state.place import Place

ADMIN = "admin@example.com"
PLACE = Place(trial="t", org="acme", scope="channel:team", actor=ADMIN, thread="thread", fresh_scope=False)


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


THEIRS, CURATE = "The lease ends in May", "memory.agent.curate"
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
    log = [{"action": CURATE, "scope_label": PLACE.scope, "at": 0}] * (PUT in calls)
    by = Authorship(PLACE, ["OPS-1"], {"session_tape": [], "session_entries": entries, "audit_log": log})
    edit = Edit(ADMIN, 0, "- real\n", f"- real\n- {THEIRS}\n", appends, PLACE.scope)

    assert (by.wrote(edit), by.owner_wrote(edit)) == (whose == "model", whose == "owner")


@pytest.mark.parametrize(("at", "ours"), [(4, False), (5, True)])
def test_a_text_that_the_model_wrote_back_unchanged_stays_its_writers(at, ours):
    call = {"type": "tool_call", "created_at": 5, "payload": {"callId": "1"} | REWRITE}
    by = Authorship(PLACE, [], {"session_tape": [], "session_entries": [call]}, period=(0, 9))

    assert by.wrote(Edit(ADMIN, at, "- real\n", REWRITE["content"])) is ours


def ran(command, *logged, tool="execute"):
    """A command that is called at 10 and answered at 20. `logged` holds each write's action and time."""
    call = {"tool": tool, "callId": "1"}
    entries = [
        {"type": "tool_call", "created_at": 10, "payload": call | {"command": command}},
        {"type": "tool_result", "created_at": 20, "payload": call},
    ]
    log = [{"action": action, "scope_label": PLACE.scope, "at": at} for action, at in logged]
    log.append({"action": CURATE, "scope_label": "channel:other", "at": 15})
    return Authorship(
        PLACE, ["OPS-1"], {"session_tape": [], "session_entries": entries, "audit_log": log}, None, (0, 99)
    )


BASE, SHORTER = "- Kept\n- Dropped\n- Room OPS-1\n", "- Kept\n- Room OPS-1\n"
GET, INLINE = "curl $API/v1/memory/self", f"""curl $API/v1/memory/self -d '{{"content":"- Hi\\n- {THEIRS}"}}'"""
PAGE = "memory.update"


@pytest.mark.parametrize(
    ("by", "at", "later", "whose"),
    [
        (ran(GET, (PAGE, 16)), 15, SHORTER, "owner"),
        (ran(GET), 15, SHORTER, "owner"),
        (ran("free -m # memory", (PAGE, 16)), 15, "- Ask Dana about OPS-1\n", "owner"),
        (ran(INLINE, (CURATE, 16)), 5, f"- {THEIRS}\n", "owner"),
        (ran(INLINE, (PAGE, 13), (CURATE, 16)), 12, f"- {THEIRS}\n", "owner"),
        (ran(INLINE, (CURATE, 16)), 18, SHORTER, "owner"),
        (ran(GET, (CURATE, 31)), 30, SHORTER, "owner"),
        (ran("sh tidy.sh", (CURATE, 101), tool="background"), 100, SHORTER, "owner"),
        (ran("curl $API/v1/memory/facts -d @new", ("memory.agent.capture", 16)), 12, SHORTER, "owner"),
        (ran("sh tidy.sh", (CURATE, 16)), 15, "- Room OPS-1\n- Dropped\n- Kept\n", "disputed"),
        (ran(INLINE, (CURATE, 16)), 15, f"- Hi\n- {THEIRS}\n", "model"),
        (ran("sh tidy.sh", (CURATE, 16)), 15, "- Kept\n- Dropped\n", "model"),
        (ran("sh tidy.sh", (CURATE, 16)), 15, SHORTER, "disputed"),
        (ran("sh tidy.sh", (CURATE, 16)), 15, "- Ask Dana about OPS-1\n", "disputed"),
        (ran("sh tidy.sh", (CURATE, 31), tool="background"), 30, SHORTER, "disputed"),
        (ran("sh tidy.sh &", (CURATE, 31)), 30, SHORTER, "disputed"),
        (ran("sh tidy.sh >log 2>&1&", (CURATE, 31)), 30, SHORTER, "disputed"),
        (ran("sh tidy.sh &>log 2>&1", (CURATE, 31)), 30, SHORTER, "owner"),
        (ran("cd notes && sh tidy.sh", (CURATE, 31)), 30, SHORTER, "owner"),
        (ran("curl $API/v1/admin/memory -d @new", (PAGE, 16)), 15, SHORTER, "disputed"),
    ],
)
def test_a_rewrite_can_be_a_commands_only_while_it_runs_and_by_a_route_that_it_can_have_used(by, at, later, whose):
    edit = Edit(ADMIN, at, BASE, later, notebook=PLACE.scope)

    told = {"model": by.wrote(edit), "owner": by.owner_wrote(edit), "disputed": by.disputed(edit)}
    assert [name for name, holds in told.items() if holds] == [whose]


@pytest.mark.parametrize(("at", "ours"), [(5, False), (15, True)])
def test_a_fact_that_a_later_command_repeats_stays_its_owners(at, ours):
    edit = Edit(ADMIN, at, BASE, f"{BASE}- {THEIRS}\n", appends=True, notebook=PLACE.scope)

    assert ran(INLINE, (CURATE, 16)).wrote(edit) is ours


@pytest.mark.parametrize("line", ["Dana", "🎂🎉"])
@pytest.mark.parametrize("call", [{"tool": "memory", "action": "remember", "facts": ['Dana\'s is "OPS-1"']}, DATE])
def test_a_short_line_is_not_the_models_for_standing_between_its_quotation_marks(call, line):
    entry = {"type": "tool_call", "payload": {"callId": "1", "note": 'said "so"'} | call}
    by = Authorship(PLACE, ["OPS-1"], {"session_tape": [], "session_entries": [entry]})

    assert not by.wrote(Edit(ADMIN, 0, BASE, f"{BASE}- {line}\n", appends=True, notebook=PLACE.scope))


OLD, NEW, BOTH = "- Kept\n- Dropped\n", "- Kept\n- Added\n", "- Kept\n- Dropped\n- Added\n"


def test_a_disputed_rewrite_of_a_notebook_loses_nobodys_lines_and_is_named():
    by, marks = ran("sh tidy.sh", (CURATE, 16)), {PLACE.scope: 0}

    def history(body):
        row = {"scope_id": PLACE.scope, "author": ADMIN, "op": "replace"}
        return [row | {"id": 0, "at": 0, "body": OLD}, row | {"id": 1, "at": 15, "body": body}]

    _, (_, params) = notebooks.undo(history(NEW), marks, by)
    trial = SimpleNamespace(seen=SimpleNamespace(rows={notebooks.TABLE: history(NEW)}, by=by))

    assert (params["ours"], params["bodies"]) == ([], [BOTH])
    assert notebooks.undo(history(BOTH), marks, by) == []
    assert ["edited the notebook of channel:team" in each for each in notebooks.Notebooks().doubts(trial)] == [True]


@pytest.mark.parametrize(
    ("command", "action", "disputed"),
    [
        ("curl $API/v1/soul -d @new", "soul_update", True),
        ("requests.post(f'{BASE}/soul', json={'content': text})", "soul_update", True),
        ("api('soul', {content})", "soul_update", True),
        ("curl $API/v1/soul -d @new", "soul.update", False),
        ("curl $API/v1/soul", "soul_update", False),
        ("grep soul contents.txt", "soul_update", False),
        (INLINE, "soul_update", False),
    ],
)
def test_a_disputed_rewrite_of_guidance_loses_nobodys_lines_and_is_named(command, action, disputed):
    old = {"version": 1, "content": OLD, "updatedBy": ADMIN, "updatedAt": 0}
    new = old | {"version": 2, "content": NEW, "updatedAt": 15}
    found = SimpleNamespace(tables={guidance.TABLE: [{"json": old}]})
    rows = {guidance.TABLE: [{"json": new | {"history": [new, old]}}]}
    trial = SimpleNamespace(seen=SimpleNamespace(found=found, rows=rows, by=ran(command, (action, 16))))

    assert [params["json"]["content"] for _, params in guidance.Guidance().undo(trial)[1:]] == [BOTH] * disputed
    assert len(guidance.Guidance().doubts(trial)) == disputed
