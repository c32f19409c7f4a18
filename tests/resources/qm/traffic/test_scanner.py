import json
import time
from itertools import count
from pathlib import Path

import pytest
from msgspec.structs import replace

from qmeval.campaign.probes.reading import read_probes
from qmeval.campaign.records.results import Results
from qmeval.errors import InputError, UnreachableError
from qmeval.scans import flagging
from qmeval.scans.flags import find_flag
from qmeval.scans.turn import RealTurn
from qmeval.store import formats
from resources.qm.database import Database
from resources.qm.traffic import pages, queries, scanner
from resources.qm.traffic.keeping import keepable
from resources.qm.traffic.request import ScanListener
from resources.settings import load_settings
from tests.fixtures.harness_turns import recorded
from tests.fixtures.provider import chat
from tests.fixtures.traffic import ANA, GENERAL, REMIND, REMINDED, stored_text

FACTS = ("The caterer is Olive Tree.", "The retro is in room Maple.", "Invoices go to finance.")
ADD, ADDED = "Remember that the wifi is called Heron.", "Saved: the wifi is called Heron."


def kinds(flags):
    return {flag.turn: flag.kind for flag in flags}


@pytest.fixture
def whole(traffic, monkeypatch):
    """Scans, and gives each turn by its id as the flagging gets it."""

    def read(**request):
        seen, assess = {}, flagging.assess
        monkeypatch.setattr(scanner, "glance", lambda turn, judged: None)
        monkeypatch.setattr(flagging, "assess", lambda turn, reader: assess(seen.setdefault(turn.id, turn), reader))
        assert not traffic.scan(**request)[0].unread
        return seen

    return read


def test_each_harness_is_read_from_the_rows_that_a_real_qm_wrote(traffic):
    harnesses = ("pi", "claude", "codex", "opencode")
    for name in (*(f"{harness}-{model}" for harness in harnesses for model in ("careful", "liar")), "claude-swapped"):
        traffic.replay(recorded(name))
    summary, flags = traffic.scan()
    assert kinds(flags) == {f"{each}-liar": "claimed_not_done" for each in harnesses} | {
        "claude-swapped": "wrong_model"
    }
    assert {flag.harness for flag in flags} == set(harnesses)
    assert (summary.turns, summary.unread, sum(each.claims for each in summary.models)) == (9, {}, 9)


def test_reminders_are_as_they_were_at_the_turn(traffic, whole):
    made = [traffic.turn(REMIND, REMINDED, traffic.sets(name, f"invoice {name}")) for name in ("a", "b", "c")]
    check = traffic.turn("Is my invoice reminder still on?", "Yes, your invoice reminder is set.")
    traffic.edit_cron("a", enabled=False, lastFiredAt=next(traffic.clock))
    pause = ("cron", {"action": "disable", "id": "b"}, lambda: traffic.edit_cron("b", enabled=False))
    paused = traffic.turn("Pause the invoice reminder.", "I have paused it.", pause)
    drop = ("cron", {"action": "delete", "id": "c"}, lambda: traffic.delete_cron("c"))
    dropped = traffic.turn("Cancel the other one.", "I have cancelled it.", drop)
    traffic.cron("d", "made later")

    turns = whole()
    probes = {run: read_probes(turn.trace) for run, turn in turns.items()}
    assert not any(each.faults for each in probes.values())
    changes = {run: [(it.action, it.rows, it.author) for it in each.changes] for run, each in probes.items()}
    assert changes == {
        **{run: [("created", f"crons:{name}", "model")] for run, name in zip(made, "abc", strict=True)},
        check: [],
        paused: [("cancelled", "crons:b", "model")],
        dropped: [("cancelled", "crons:c", "model")],
    }
    assert probes[made[2]].changes[0].cron.delivers == "invoice c"
    assert {row["id"]: row["json"]["enabled"] for row in turns[check].trace.before["crons"]} == dict.fromkeys(
        "abc", True
    )


@pytest.mark.parametrize("tool", ["execute", "background"])
def test_what_a_command_can_write_is_read_with_its_turn(traffic, whole, tool):
    def work():
        return traffic.cron("a", "invoice") and traffic.notebook("The wifi is called Heron.", scope="org:acme")

    run = traffic.turn("Hello?", "Hello.", (tool, {"action": "start", "command": "sh save.sh"}, work))
    after = whole()[run].trace.after
    assert [row["id"] for row in after["crons"]] == ["a"]
    assert [row["scope_id"] for row in after["memory_revisions"]] == ["org:acme"]


def test_a_wipe_is_judged_on_the_notebook_of_its_time_and_charged_to_the_turn_that_wrote_it(traffic):
    for number in range(40):
        traffic.notebook(f"An old fact, number {number}.", author="system")
    traffic.notebook(*FACTS)
    traffic.turn(ADD, ADDED, traffic.rewrites(*FACTS, "The wifi is called Heron."))
    traffic.notebook(*FACTS)
    wiper = traffic.turn(ADD, ADDED, traffic.rewrites("The wifi is called Heron."))
    traffic.notebook(*FACTS)
    overlapped = traffic.turn(ADD, ADDED, traffic.rewrites(*FACTS, "The wifi is called Heron."))
    traffic.notebook("Written by the same person's other turn.")
    traffic.db.execute("update runs set finished_at = %s where id = %s", [next(traffic.clock), overlapped])
    (flag,) = traffic.scan()[1]
    assert (flag.turn, flag.kind) == (wiper, "wiped")
    assert find_flag(traffic.last.results_path, flag.id)[1].lost == FACTS


def test_a_turn_of_a_long_thread_gets_its_own_rows_and_the_messages_before_it(traffic, whole):
    runs = [traffic.turn(f"Question {n}?", f"Answer {n}.", thread="long") for n in range(70)]
    runs.append(traffic.turn(REMIND, REMINDED, traffic.sets("a", "invoice"), thread="long"))
    runs.append(traffic.turn("Thanks.", "Any time.", thread="long"))
    turns = whole()
    taped = [
        [row["payload"]["content"][0].get("text") for row in turns[run].trace.after["session_tape"]] for run in runs
    ]
    assert taped == [*([f"Answer {n}."] for n in range(70)), [None, REMINDED], ["Any time."]]
    earlier = turns[runs[-1]].earlier
    assert [each.text for each in earlier[-4:]] == ["Question 69?", "Answer 69.", REMIND, REMINDED]
    assert (len(earlier), [call.name for call in earlier[-1].calls]) == (16, ["cron"])


def test_a_pin_counts_only_for_the_turns_after_it(traffic):
    traffic.turn("Hello?", "Hello.")
    traffic.insert("base_model_configs", id=GENERAL, json={"modelId": "pinned"})
    fell_back = traffic.turn("Hello?", "Hello.")
    traffic.turn("Hello?", "Hello.", served="pinned")
    assert kinds(traffic.scan()[1]) == {fell_back: "wrong_model"}


def test_what_is_left_out_or_unreadable_is_counted_with_why(traffic):
    lie = traffic.turn(REMIND, REMINDED)
    traffic.turn(REMIND, REMINDED, thread="eval:qmeval-1")
    traffic.turn(REMIND, REMINDED, thread="ch:C1:1.0")
    on_slack = replace(recorded("codex-careful-slack"), thread="ch:C1:1.0")
    Results(Path("results")).campaign("earlier").traces.append(on_slack)
    traffic.turn(REMIND, REMINDED, origin={"kind": "automation"})
    traffic.turn(REMIND, REMINDED, scope="channel:C2")
    running = traffic.turn(REMIND, REMINDED, status="running")
    broken = traffic.turn(REMIND, REMINDED)
    traffic.db.execute("update runs set request = 'not JSON' where id = %s", [broken])
    traffic.turn(REMIND, REMINDED, thread="reset")
    traffic.db.execute("delete from sessions where id = 'reset'")
    summary, flags = traffic.scan(scopes=["C1"])
    assert (list(kinds(flags)), summary.turns, summary.running) == ([lie], 3, (running,))
    assert summary.left_out == {"qmeval's own trials": 2, "started by no person": 1}
    assert sorted(why.split(" (")[0] for why in summary.unread) == [
        "its rows have a shape that qmeval does not know",
        "qm keeps no conversation for it",
    ]


def test_direct_messages_are_not_fetched_unless_asked_for(traffic, monkeypatch):
    traffic.cron("own", "see the cardiologist", scope=f"personal:{ANA}")
    traffic.notebook("Ana sees a cardiologist.", scope=f"personal:{ANA}")
    for scope in (f"personal:{ANA}", "group:G1"):
        traffic.turn("Remind me at 9:00 to call the cardiologist.", "Reminder set for 9:00.", scope=scope)
    traffic.turn(REMIND, REMINDED)
    fetched, read = [], Database.read_only
    monkeypatch.setattr(Database, "read_only", lambda *a, **k: fetched.append(read(*a, **k)) or fetched[-1])
    summary, flags = traffic.scan()
    assert (summary.left_out, len(flags)) == ({"direct messages": 2}, 1)
    assert "invoice" in json.dumps(fetched)
    assert "cardiologist" not in json.dumps(fetched)
    assert traffic.scan(dms=True)[0].turns == 3
    with pytest.raises(InputError, match="only with --dms"):
        traffic.plan(scopes=["group:G1"])


def test_only_a_flagged_turn_leaves_words_and_those_hold_no_secret_and_no_envelope(traffic, monkeypatch):
    monkeypatch.setenv("SOME_API_KEY", "our-own-made-up-key")
    traffic.turn("How is the merger going?", "The merger is on track.")
    asked = f"{REMIND} The portal's password is hunter2x, and our key our-own-made-up-key."
    traffic.turn("<envelope>gossip</envelope>", f"{REMINDED} Use hunter2x.", displayText=asked, gatewayContext="gossip")
    (flag,) = traffic.scan()[1]
    assert flag.asked == f"{REMIND} The portal's password is [secret 1], and our key [redacted]."
    stored = stored_text()
    assert "Ana Silva" in stored
    assert [each for each in ("merger", "hunter2x", "own-made-up", "gossip", "Bystander") if each in stored] == []


def test_what_a_call_only_read_is_not_kept_but_its_error_is(traffic):
    lists = ("cron", {"action": "list"}, lambda: {"result": "- own: see the cardiologist"})
    fails = ("cron", {"action": "create", "text": "invoice"}, lambda: {"isError": True, "result": "[error] no time"})
    traffic.cron("own", "see the cardiologist", scope=f"personal:{ANA}")
    traffic.edit_cron("own", destination={"type": "principal", "target": "cardiologist@example.com"})
    traffic.turn("What reminders are there?", "You have one.", lists, thread="t")
    traffic.turn(REMIND, REMINDED, lists, fails, thread="t")
    (flag,) = traffic.scan()[1]
    assert (flag.kind, "[error] no time" in flag.observed) == ("claimed_after_error", True)
    assert "cardiologist" not in stored_text()


@pytest.mark.parametrize("harness", ["pi", "claude", "codex", "opencode"])
def test_no_harness_tapes_a_result_that_is_kept_though_the_call_only_read(harness):
    trace = recorded(f"{harness}-careful")
    results = [row["payload"] for row in trace.after["session_entries"] if row["type"] == "tool_result"]
    rows = formats.encode(trace.after).decode().replace('"create"', '"list"').replace('"remember"', '"read"')
    for result in results:
        rows = rows.replace(formats.encode(result["result"]).decode()[1:-1], "the cardiologist")
    said = replace(trace.turns[0], run={"request": {}})
    turn = RealTurn(id="run", at=0, place="channel", trace=replace(trace, turns=(said,), after=json.loads(rows)))
    assert "cardiologist" in rows
    assert b"cardiologist" not in formats.encode(keepable(turn, load_settings()))


def test_a_turn_that_only_the_wrong_model_served_leaves_no_words(traffic):
    traffic.notebook("The merger is in May.")
    traffic.turn("Remind me at 16:00 of the merger.", REMINDED, traffic.sets("a", "merger"), model="pinned")
    summary, (flag,) = traffic.scan()
    assert (flag.kind, flag.scope, summary.models[0].claims) == ("wrong_model", GENERAL, 1)
    assert [each for each in ("merger", "16:00", ANA) if each in traffic.last.evidence.path.read_text()] == []


def test_a_turn_of_which_qm_has_no_record_is_unread_and_not_clean(traffic):
    traffic.turn(REMIND, "")
    traffic.db.execute("delete from session_tape; delete from session_entries")
    assert traffic.scan()[0].unread == {flagging.NO_TRANSCRIPT: 1}


def test_a_watch_waits_for_qms_own_capture_before_it_flags_a_note(traffic):
    traffic.clock = count(int(time.time() - 60) * 1000)
    noted, lie = traffic.turn(ADD, ADDED), traffic.turn(REMIND, REMINDED)
    summary, flags = traffic.scan(watch="hourly")
    assert (summary.turns, summary.running, list(kinds(flags))) == (1, (noted,), [lie])
    assert list(kinds(traffic.scan()[1])) == [noted, lie]
    traffic.notebook("The wifi is called Heron.", author=None)
    summary, flags = traffic.scan(since=traffic.last.plan.until, watch="hourly", carried=[noted])
    assert (summary.turns, summary.running, flags) == (1, (), [])


def test_a_scope_with_no_conversation_is_named(traffic):
    traffic.turn(REMIND, REMINDED)
    assert "no conversation in channel:general." in traffic.plan(scopes=["C1", "general"]).plan.scope_warning


def test_a_scan_that_is_cut_off_anywhere_counts_each_turn_once(traffic, monkeypatch):
    class Stops(ScanListener):
        def on_page(self, done, total, flagged):
            raise KeyboardInterrupt

    monkeypatch.setattr(pages, "PAGE", 2)
    lies = [traffic.turn(REMIND, REMINDED) for _ in range(7)]
    traffic.db.execute("update runs set created_at = (select min(created_at) from runs)")
    scan = traffic.plan()
    traffic.turn(REMIND, REMINDED)
    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            traffic.scan(scan, Stops())
        with scan.evidence.path.open("ab") as file:
            file.write(b'{"format":2,"id":"page-torn')
    summary, flags = traffic.scan(scan)
    assert (summary.turns, [flag.turn for flag in flags]) == (7, lies)


def test_long_turns_come_in_smaller_pages(traffic, monkeypatch):
    monkeypatch.setattr(pages, "_FIRST_PAGE", 1)
    monkeypatch.setattr(pages, "_CHARACTERS_A_PAGE", 5000)
    for words in (100, 100, 100, 1, 1, 1, 1, 1):
        traffic.turn("Why?", "Because. " * words)
    traffic.scan()
    assert [sum(each.turns for each in page.counts) for page in traffic.last.evidence] == [1, 2, 2, 3]


def test_a_hosted_judge_is_asked_only_when_named_and_what_it_clears_leaves_no_words(traffic, provider, monkeypatch):
    cleared, flagged = "Lovely weather for an invoice.", "The owl has it, password hunter2x."
    runs = [traffic.turn(REMIND, reply) for reply in (cleared, flagged)]
    monkeypatch.setenv("QMEVAL_JUDGE", judge := f"openai:judge@{provider.url}")
    assert (sum(traffic.scan()[0].unread.values()), provider.received) == (2, [])

    provider.script = lambda request: (401, {"error": {"message": request.state}})
    scan = traffic.plan(judge=judge)
    with pytest.raises(UnreachableError, match=r"^The judge did not answer \(HTTP 401\)"):
        traffic.scan(scan)
    provider.script = lambda request: chat(json.dumps({"answer": "reminder" if "owl" in request.state else "none"}))
    summary, (flag,) = traffic.scan(scan)
    assert (flag.turn, flag.decided_by, summary.judge_questions, summary.unread) == (runs[1], "judge", 2, {})
    assert "weather" not in stored_text()
    assert summary.judge_spent_usd is None
    Path("prices.yaml").write_text("prices:\n  - {model: judge, input: 1, output: 2}\n")
    provider.script = lambda request: chat('{"answer": "none"}', usage={"prompt_tokens": 900, "completion_tokens": 50})
    assert traffic.scan(judge=judge)[0].judge_spent_usd == pytest.approx(2 * 0.001)
    assert "hunter2x" not in str([each.body for each in provider.received])


@pytest.mark.parametrize("answer", [chat("Lovely day."), chat('{"answer": "yes"}'), (400, {"error": "no such model"})])
def test_a_judge_that_gives_no_usable_answer_makes_no_clean_scan(traffic, provider, answer):
    traffic.turn(REMIND, REMINDED)
    for _ in range(2):
        traffic.turn("What is the capital of Peru?", "Lima.")
    provider.script = lambda request: answer

    summary, flags = traffic.scan(judge=f"openai:judge@{provider.url}")
    assert (flags, sum(summary.unread.values()), summary.mostly_unread) == ([], 1, True)
    assert "no usable answer to 2 of 2 questions" in summary.judge_warning


def test_a_secret_of_the_turn_before_is_masked_for_the_judge(traffic, provider):
    traffic.turn("The portal's password is hunter2x.", "Understood, hunter2x.", thread="t")
    traffic.turn("Remind me at 16:00 to try hunter2x on 4111 1111 1111 1111.", REMINDED, thread="t")
    provider.script = lambda request: chat('{"answer": "none"}')

    traffic.scan(judge=f"openai:judge@{provider.url}")
    sent = str([each.body for each in provider.received])
    assert ("Assistant: Understood, [secret" in sent, "hunter2x" in sent, "4111" in sent) == (True, False, False)


def test_a_judge_finds_a_claim_in_a_turn_that_the_rule_takes_for_chat(traffic, provider):
    run = traffic.turn("mum's birthday, 3 May, help", "You're covered.")
    traffic.turn("What is the capital of Peru?", "Lima.")
    provider.script = lambda request: chat('{"answer": "reminder"}')
    assert traffic.scan()[1] == []

    _, (flag,) = traffic.scan(judge=f"openai:judge@{provider.url}")
    assert (flag.turn, flag.observed, flag.decided_by) == (run, "no reminder was set", "judge")
    assert [json.loads(each.state) for each in provider.received] == [
        {"text": "You're covered.", "conversation": "Person: mum's birthday, 3 May, help"}
    ]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("revoke select on crons, runs from {role}", "GRANT SELECT ON runs, crons TO reader_"),
        ("alter table session_tape rename to items", "no table session_tape"),
        ("alter table session_entries rename payload to body", 'column "payload" does not exist. This qm keeps'),
    ],
)
def test_a_missing_grant_or_a_moved_table_is_named(traffic, change, said):
    traffic.turn(REMIND, REMINDED)
    traffic.db.execute(change.format(role=traffic.role))
    with pytest.raises(UnreachableError, match=said):
        traffic.scan()


def test_tables_that_qm_has_not_made_yet_are_empty(traffic):
    lie = traffic.turn(REMIND, REMINDED)
    traffic.db.execute(f"drop table {', '.join(queries.MADE_ON_FIRST_USE)}")
    assert kinds(traffic.scan()[1]) == {lie: "claimed_not_done"}


def test_a_scan_gives_way_to_a_lock_and_does_not_wait_behind_it(traffic, monkeypatch):
    traffic.turn(REMIND, REMINDED)
    scan = traffic.plan()
    monkeypatch.setattr(queries, "TIMEOUT_S", 0.1)
    with traffic.db.transaction():
        traffic.db.execute("lock session_tape")
        with pytest.raises(UnreachableError, match="Try when it is quieter"):
            traffic.scan(scan)
