"""qm's runs in the order in which they were queued, each with the rows that its turn added to the conversation."""

from collections.abc import Iterator, Sequence

from qmeval.campaign.records.plan import Slot
from qmeval.campaign.records.trace import Row, Trace, Turn
from qmeval.scans.scan import ScanPlan
from qmeval.scans.turn import RealTurn
from resources.qm.state.place import EVAL_THREAD
from resources.qm.state.sessions import parsed
from resources.qm.traffic.queries import Queries, TooSlowError, bisection

PAGE = 250
RUNNING, NO_CONVERSATION, OURS = "running", "qm keeps no conversation for it", "qmeval's own trials"

_FIRST_PAGE = 50
_CHARACTERS_A_PAGE = 4_000_000
_SHORT_TAPE = 64
_SLOT = Slot(id=0, candidate="", case="", lang="en", surface="web", repeat=1)
_RUN = ("id", "status", "request", "result", "attempts", "created_at", "started_at", "finished_at")
_OF_THE_TURN = ("session_entries", "session_tape", "session_llm_requests", "deliveries")

# qm's only index by time starts with the status, so each status is read by itself.
_STATUSES = "unnest('{pending,running,done,failed}'::text[]) state"
_NEXT = f"""select run.* from {_STATUSES}, lateral (
        select * from runs where status = state and (created_at, seq) > (%(at)s, %(seq)s) and created_at < %(until)s
        order by created_at, seq limit %(size)s
    ) run order by created_at, seq limit %(size)s"""
_CARRIED = "select * from runs where id = any(%(carried)s::text[])"
_ENDS = f"""select min(first.seq) as first, max(last.seq) as last, max(last.created_at) as newest from {_STATUSES}
    left join lateral (select seq from runs where status = state and created_at >= %(since)s
        and created_at < %(until)s order by created_at, seq limit 1) first on true
    left join lateral (select seq, created_at from runs where status = state and created_at >= %(since)s
        and created_at < %(until)s order by created_at desc, seq desc limit 1) last on true"""
_UNKNOWN = """select scope from unnest(%(scopes)s::text[]) scope
    where not exists (select from sessions where scope_id = scope)"""

_DURING = "created_at between r.started_at and r.finished_at"
_OWN_TAPE = "session_id = s.id"
_TAPE_FROM = bisection("session_tape", _OWN_TAPE, "created_at", "r.started_at", within=_SHORT_TAPE)
_TAPE_TO = bisection("session_tape", _OWN_TAPE, "created_at", "r.finished_at + 1", within=_SHORT_TAPE)
_SHORT = f"not exists (select from session_tape where {_OWN_TAPE} and seq > {_SHORT_TAPE})"
_SELECTS = {
    "session_entries": f"""select seq, type, payload, created_at from session_entries
        where session_id = s.id and {_DURING} and type <> 'thinking' order by seq""",
    # What qm told the model is the largest part of pi's tape, and no probe reads it.
    "session_tape": f"""select kind, harness, payload, created_at from session_tape
        where {_OWN_TAPE} and seq > tape.low and seq <= tape.high and {_DURING} and kind = 'message'
        and not starts_with(payload, '{{"role":"user"') order by seq""",
    "session_llm_requests": f"""select turn_seq, step, model, created_at from session_llm_requests
        where session_id = s.id and {_DURING} and turn_seq is not null and step >= 0 order by created_at, step""",
    "deliveries": f"""select id, idempotency_key, destination, text, provenance, created_at from deliveries
        where provenance is not null and provenance->>'sourceThreadRef' = r.session_id and {_DURING}
        order by created_at, id""",
}
# Whatever is skipped is decided before its words are selected, so they never leave the database.
_PAGE = f"""select r.id, r.seq, r.created_at, why.skipped, turn.* from ({{runs}}) r
    left join lateral (select id, type, scope_id from sessions where thread_ref = r.session_id offset 0) s on true
    cross join lateral (select case
        when %(scopes)s::text[] <> '{{{{}}}}' and s.id is not null and s.scope_id <> all(%(scopes)s::text[]) then ''
        when starts_with(r.session_id, %(eval_thread)s) then %(ours)s
        when s.type <> 'channel' and not %(dms)s then 'direct messages'
        when r.status in ('pending', 'running') then %(running)s
        when s.id is null then %(no_conversation)s
    end as skipped) why
    left join lateral (
        select r.session_id as thread, r.status, r.request, r.result, r.attempts, r.started_at, r.finished_at,
            s.id as session, s.type as place, s.scope_id as scope, {{columns}}
        from (select case when short then -1 else (select low from ({_TAPE_FROM}) bounds) end as low,
            case when short then {_SHORT_TAPE} else (select high from ({_TAPE_TO}) bounds) end as high
            from (select {_SHORT} as short offset 0) length offset 0) tape
        where why.skipped is null offset 0
    ) turn on true order by r.created_at, r.seq"""
# A pin has no time, and `qmeval pin` leaves no audit row, so Postgres's own order of writes says that it came first.
# A turn's run is written after its entries, unless the rows were restored from a dump, when that order means nothing.
_PIN = f"""select pin.json->>'modelId' as model from base_model_configs pin, lateral (
        select age(xmin) as age from session_entries where session_id = s.id and {_DURING} order by created_at limit 1
    ) entry where pin.id = s.scope_id and age(pin.xmin) > entry.age
    and entry.age > (select age(xmin) from runs where id = r.id)"""


def ends(queries: Queries, since: int, until: int) -> Row:
    """The `first` and `last` seq of the runs in a period, and when the `newest` was queued. All null if it has none."""
    return queries.rows(_ENDS, {"since": since, "until": until})[0]


def unknown_scopes(queries: Queries, scopes: Sequence[str]) -> tuple[str, ...]:
    return tuple(row["scope"] for row in queries.rows(_UNKNOWN, {"scopes": scopes}))


def read_pages(queries: Queries, plan: ScanPlan, after: tuple[int, int] | None) -> Iterator[list[Row]]:
    """From the start of the plan, or from after a run. The turns that it carries over are a page of their own."""
    selects = [f"{queries.gathered(table, select)} as {table}" for table, select in _SELECTS.items()]
    columns = ", ".join([*selects, f"{queries.gathered('base_model_configs', _PIN)} as pins"])
    params = {"scopes": plan.scopes, "dms": plan.dms, "until": plan.until, "carried": plan.carried}
    params |= {"eval_thread": EVAL_THREAD, "ours": OURS, "running": RUNNING, "no_conversation": NO_CONVERSATION}
    if after is None and plan.carried and (rows := queries.rows(_PAGE.format(runs=_CARRIED, columns=columns), params)):
        yield rows
    sql, (at, seq) = _PAGE.format(runs=_NEXT, columns=columns), max(after or (0, 0), (plan.since, -1))
    size, most = min(_FIRST_PAGE, PAGE), PAGE
    while True:
        try:
            rows = queries.rows(sql, params | {"at": at, "seq": seq, "size": size})
        except TooSlowError:
            if size == 1:
                raise
            size = most = max(size // 4, 1)
            continue
        if not rows:
            return
        at, seq = rows[-1]["created_at"], rows[-1]["seq"]
        # Turns with long tool outputs come in smaller pages.
        size = max(min(most, len(rows) * _CHARACTERS_A_PAGE // (_characters(rows) + 1)), 1)
        yield rows


def _characters(rows: list[Row]) -> int:
    tables = (row[table] or () for row in rows for table in ("session_entries", "session_tape"))
    return sum(len(each["payload"] or "") for table in tables for each in table)


def bare_turn(row: Row, plan: ScanPlan) -> RealTurn:
    """The turn with no state and no earlier messages."""
    run = parsed({column: row[column] for column in _RUN})
    request, tables = run["request"], {table: row[table] or [] for table in _OF_THE_TURN}
    for each in (*tables["session_entries"], *tables["session_tape"]):
        parsed(each)
    tables["sessions"] = [{"id": row["session"], "type": row["place"], "scope_id": row["scope"]}]
    said = Turn(
        text=_said(run, tables["session_entries"]),
        gated=origin(run) == "ambient",
        request={key: request[key] for key in ("timezone", "surfaceTools", "skipMemory") if key in request},
        run=run,
    )
    trace = Trace(
        id=run["id"],
        campaign=plan.scan,
        deployment="",
        slot=_SLOT,
        model=request.get("model") or (row["pins"] and row["pins"][0]["model"]) or "",
        harness=next((each["harness"] for each in tables["session_tape"] if each["harness"]), request.get("harness")),
        stimulus="",
        org=plan.org,
        actor=request["actor"]["id"],
        scope=row["scope"],
        thread=row["thread"],
        started_at=run["created_at"],
        turns=(said,),
        after=tables,
    )
    name = request["conversation"].get("channelName") or ""
    return RealTurn(id=run["id"], at=run["created_at"], place=row["place"], channel_name=name, trace=trace)


def origin(run: Row) -> str:
    return str((run["request"].get("origin") or {}).get("kind", "direct"))


def words_of(entry: Row) -> str:
    """Of a `user` entry. Its `text` may be qm's envelope around them."""
    return str(entry["payload"].get("display") or entry["payload"].get("text") or "")


def _said(run: Row, entries: list[Row]) -> str:
    """qm folds a message that arrives during a turn into it. After a restart the second entry is qm's own."""
    first = str(run["request"].get("displayText") or run["request"].get("text") or "")
    own = [each for each in entries if each["type"] == "user" and not each["payload"].get("overheard")]
    return "\n".join([first, *map(words_of, own[1:] if run["attempts"] <= 1 else ())])
