"""Fills qm's large tables with a year of other people's rows."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psycopg

from standin.options import ORG_ID
from standin.schema import create_tables

_YEAR_MS = 365 * 86_400_000
# Serial ids are negative, since the history comes before the rows that are already there.
_ROWS = """
    select n, n - {rows} as serial, md5(n::text) as key, md5((n / 10)::text) as session, n % 10 as seq,
           'channel:C' || n % 500 as scope, 'person-' || n % 200 as person, {now} - {step} * ({rows} - n) as at,
           'Some words of an earlier conversation, number ' || n as words, '{org}' as org
    from generate_series(0::bigint, {rows} - 1) n"""

LARGE_TABLES = {
    "runs": "(id, session_id, status, request, idempotency_key, created_at, finished_at, seq)"
    " select key, session, 'done', words, key, at, at, serial",
    "sessions": "(id, type, scope_id, thread_ref, created_at) select key, 'channel', scope, 'ch:' || key, at",
    "session_entries": "(session_id, seq, type, payload, scope_label, created_at)"
    " select session, seq, case when seq = 0 then 'user' else 'assistant' end, words, scope, at",
    "session_tape": "(session_id, seq, kind, payload, scope_label, created_at)"
    " select session, seq, 'message', words, scope, at",
    "session_llm_requests": "(id, session_id, step, model, scope_label, created_at)"
    " select key, session, seq, 'model', scope, at",
    "llm_prompt_envelopes": "(hash, body, created_at) select key, words, at",
    "turn_metrics": "(id, ts, scope_label, session_id, run_id, status, total_ms)"
    " select serial, at, scope, session, key, 'ok', 1",
    "error_events": "(id, ts, scope_label, category, code, message, session_id)"
    " select serial, at, scope, 'turn', 'failed', words, session",
    "audit_log": "(id, at, principal_id, action, resource, scope_label) select serial, at, person, 'turn', key, scope",
    "budget_spend": "(id, principal_id, at, usd) select serial, case when seq < 5 then '@org' else person end, at, 0",
    "memory_revisions": "(id, scope_id, seq, op, body, author, at) select serial,"
    " case when seq = 0 then 'org:' || org else scope end, serial, 'capture', words, person, at",
    "channel_policy_history": "(id, org_id, container, orders, created_at) select serial, org, scope, words, at",
    "channel_messages": "(org_id, container, ts, sub, text, created_at) select org, scope, key, session, words, at",
    "crons": "(id, json) select left(key, 16),"
    " jsonb_build_object('owner', person, 'ownerScopeId', scope, 'message', words)",
    "cron_fire_log": "(cron_id, fire_key, fired_at, json) select left(session, 16), key, at, '{}'",
    "deliveries": "(id, idempotency_key, destination, text, created_at, delivered_at, provenance)"
    " select key, 'cron:' || left(key, 16) || ':' || at, '{}', words, at, at,"
    " jsonb_build_object('sourceThreadRef', session, 'sourceSessionId', session)",
}


def add_history(database_url: str, rows: int) -> None:
    with psycopg.connect(database_url) as connection:
        create_tables(connection)
    source = _ROWS.format(rows=rows, now=int(time.time() - 3600) * 1000, step=_YEAR_MS // rows, org=ORG_ID)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(partial(_fill, database_url, source), LARGE_TABLES))


def _fill(database_url: str, source: str, table: str) -> None:
    with psycopg.connect(database_url, autocommit=True) as connection:
        connection.execute(f"insert into {table} {LARGE_TABLES[table]} from ({source}) history".encode())
        connection.execute(f"analyze {table}".encode())
