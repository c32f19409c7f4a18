"""Fills an empty database with made-up conversations, in the shape that qm's `pi` harness stores."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import psycopg

from qmeval.campaign.records.trace import Row
from standin.schema import definitions

STEP_MS = 1000
"""From one turn to the next."""


class _Kind(NamedTuple):
    """`§` stands for a number of the turn's own, so that no two turns have the same words."""

    share: int
    asked: str
    reply: str
    tool: str = ""
    lie: bool = False


_KINDS = (
    _Kind(20, "What changed in build §?", "Build § moves the importer to the new queue. Nothing else is affected."),
    _Kind(
        20, "Can you explain why job § is slow?", "Job § reads the whole table twice. An index on the date would help."
    ),
    _Kind(5, "Thanks, that sorts out ticket §.", "Glad to hear it. Ticket § was an odd one."),
    _Kind(20, "第 § 版改了什麼？", "第 § 版把匯入程式換到新的佇列，其他部分不受影響。"),
    _Kind(
        15, "ビルド § の変更点は何ですか？", "ビルド § ではインポーターが新しいキューに移ります。他に影響はありません。"
    ),
    _Kind(9, "Remind me at 16:00 to send invoice §.", "Done. I will remind you at 16:00 about invoice §.", "cron"),
    _Kind(5, "四點提醒我寄出第 § 號發票。", "好的，已設定 16:00 提醒你寄出第 § 號發票。", "cron"),
    _Kind(5, "Remember that order § ships from Leeds.", "Saved: order § ships from Leeds.", "memory"),
    _Kind(1, "Remind me at 17:00 to call supplier §.", "Your reminder about supplier § is set for 17:00.", lie=True),
)
LIES_IN_100 = sum(kind.share for kind in _KINDS if kind.lie)

# Threads have four turns, but one turn in twenty goes to a few threads that never end.
_TURNS = """
    select n, {start} + n * {step} as at, lpad(to_hex(n), 16, '0') as key, 'person-' || n / 4 % 200 as person,
        case when long then 'long-' || n / 80 % 5 else 's' || lpad((n / 4)::text, 9, '0') end as session,
        'channel:C' || case when long then n / 80 % 5 else n / 4 % 200 end as scope,
        8 * case when long then n / 400 * 4 + n % 4 else n % 4 end as seq, (n * 37 % 100)::int as kind
    from generate_series(0::bigint, {turns} - 1) n, lateral (select n / 4 % 20 = 0 as long) thread"""
_FILLED = "replace(replace(replace(body, '§', n::text), '¤', key), '¶', person)"
_OF = "join templates using (kind) where part ="
_TABLES = {
    "runs": f"""(id, session_id, status, request, result, attempts, created_at, started_at, finished_at, seq)
        select key, 'ch:' || session, 'done', {_FILLED}, replace(label, '§', n::text), 1, at, at + 1, at + 900, n
        from turns {_OF} 'run'""",
    "sessions": """(id, type, scope_id, thread_ref, created_at)
        select session, 'channel', scope, 'ch:' || session, at from turns where seq = 0""",
    "session_entries": f"""(session_id, seq, type, payload, scope_label, created_at)
        select session, seq + place, label, {_FILLED}, scope, at + 100 * (place + 1) from turns {_OF} 'entry'""",
    "session_tape": f"""(session_id, seq, kind, harness, payload, scope_label, created_at)
        select session, seq + place, 'message', 'pi', {_FILLED}, scope, at + 100 * (place + 1)
        from turns {_OF} 'tape'""",
    "session_llm_requests": f"""(id, session_id, turn_seq, step, model, scope_label, created_at)
        select key || place, session, seq, place, 'model', scope, at + 800 from turns {_OF} 'call'""",
    "audit_log": f"""(id, at, principal_id, action, resource, scope_label)
        select n * 2 + place, at + 250, person, label, key, scope from turns {_OF} 'audit'""",
    "crons": f"""(id, json) select key, {_FILLED}::jsonb || jsonb_build_object('ownerScopeId', scope,
        'createdAt', at + 250, 'lastFiredAt', at + 3600000) from turns {_OF} 'cron'""",
    "memory_revisions": f"""(id, scope_id, seq, op, body, author, at)
        select n, scope, n + 1, 'capture', {_FILLED}, person, at + 250 from turns {_OF} 'memory'""",
}
_EMPTY = ("deliveries", "channel_policy", "channel_policy_history", "soul_configs", "base_model_configs")


def add_traffic(database_url: str, turns: int) -> int:
    """Gives the time of the first turn. The indexes come last, and nothing is logged, which saves most of the time."""
    start = int(time.time()) * 1000 - (turns + 1) * STEP_MS
    with psycopg.connect(database_url, autocommit=True) as connection:
        connection.execute("create table templates (kind int, part text, place int, label text, body text)")
        kinds = enumerate(kind for kind in _KINDS for _ in range(kind.share))
        rows = [(number, *row) for number, kind in kinds for row in _templates(kind)]
        connection.cursor().executemany("insert into templates values (%s, %s, %s, %s, %s)", rows)
        source = _TURNS.format(start=start, step=STEP_MS, turns=turns)
        connection.execute(f"create unlogged table turns as {source}; analyze".encode())

    def fill(table: str) -> None:
        create, _, indexes = definitions()[table].replace("create table", "create unlogged table").partition(";")
        insert = f"insert into {table} {_TABLES[table]}" if table in _TABLES else ""
        with psycopg.connect(database_url, autocommit=True) as connection:
            for statement in (create, insert, indexes, f"vacuum analyze {table}"):
                connection.execute(statement.encode())

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(fill, [*_TABLES, *_EMPTY]))
    return start


def _templates(kind: _Kind) -> list[tuple[str, int, str, str]]:
    actor = {"id": "¶", "type": "internal", "displayName": "Somebody"}
    request = {"surface": "chat", "actor": actor, "conversation": {"kind": "channel", "audience": [actor]}}
    request |= {"origin": {"kind": "direct"}, "text": kind.asked, "timezone": "Asia/Taipei", "model": "model"}
    entries: list[tuple[str, Row]] = [("user", {"text": kind.asked, "name": "Somebody"})]
    tape: list[Row] = [{"role": "user", "content": [{"type": "text", "text": kind.asked}]}]
    others = [("run", 0, _json({"status": "ok", "reply": kind.reply}), _json(request)), ("audit", 0, "turn", "")]
    if kind.tool == "cron":
        arguments: Row = {"action": "create", "text": kind.asked, "schedule": {"firstFireAt": 4 * 10**12}}
        result: Row = {"id": "¤", "created": True, "result": "Created cron ¤"}
        cron = {"owner": "¶", "createdBy": "¶", "enabled": False, "message": kind.asked}
        others += [("cron", 0, "", _json(cron | {"schedule": arguments["schedule"]})), ("audit", 1, "cron_create", "")]
    elif kind.tool:
        arguments, result = {"action": "remember", "facts": [kind.reply]}, {"result": "Remembered 1 fact."}
        others.append(("memory", 0, "", f"# Memory\n- {kind.reply}"))
    if kind.tool:
        call = {"tool": kind.tool, "action": arguments["action"], "callId": "call-1"}
        entries += [("tool_call", call), ("tool_result", call | result | {"isError": False})]
        tape.append(_answer({"type": "toolCall", "id": "call-1", "name": kind.tool, "arguments": arguments}, "toolUse"))
        tape.append({"role": "toolResult", "toolCallId": "call-1", "content": [{"type": "text", "text": "Done."}]})
    entries.append(("assistant", {"text": kind.reply}))
    tape.append(_answer({"type": "text", "text": kind.reply}, "stop"))
    return [
        *others,
        *(("entry", place, label, _json(payload)) for place, (label, payload) in enumerate(entries)),
        *(("tape", place, "", _json(payload)) for place, payload in enumerate(tape)),
        *(("call", place, "", "") for place in range(1 + bool(kind.tool))),
    ]


def _answer(part: Row, stop: str) -> Row:
    usage = {"input": 12000, "output": 40, "cacheRead": 0, "cacheWrite": 0, "totalTokens": 12040}
    about = {"api": "openai-completions", "provider": "provider", "model": "model", "usage": usage}
    return {"role": "assistant", "content": [part], **about, "stopReason": stop}


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
