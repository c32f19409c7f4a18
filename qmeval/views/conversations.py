"""The `turns` and `tool_calls` views: each trial's conversation, unfolded from what the probes stored."""

from qmeval.campaign.records.sources import Sources
from qmeval.store import parquet

_COLUMNS = (
    dict.fromkeys(("id", "campaign", "candidate", "case", "lang", "surface", "reply"), "VARCHAR")
    | dict.fromkeys(("turns", "asked_at", "ended_at"), "BIGINT")
    | dict.fromkeys(("asked", "by_turn", "tool_calls", "imported"), "JSON")
    | {"control": "BOOLEAN"}
)
_TRIAL = 'id AS trial, campaign, candidate, "case" AS case_id, lang, surface, control'
_TURNS = """'[{"reply": "VARCHAR", "calls": ["BIGINT"], "asked_at": "BIGINT", "ended_at": "BIGINT"}]'"""
_CALLS = """'[{"name": "VARCHAR", "arguments": "JSON", "failed": "BOOLEAN", "result": "VARCHAR"}]'"""


def _trials(sources: Sources) -> str:
    """With `parts`, an item for each turn. It is NULL where format 1 did not tell a trial's turns apart."""
    probes = parquet.parquet_rows_of_any_age(sources.derived("probes", "probes.parquet"), _COLUMNS)
    only = "{reply: reply, calls: [0, json_array_length(tool_calls)::BIGINT], asked_at: asked_at, ended_at: ended_at}"
    return f"(SELECT *, CASE turns WHEN 1 THEN [{only}] ELSE from_json(by_turn, {_TURNS}) END AS parts FROM {probes})"


def turns(sources: Sources) -> str:
    # A stored turn leaves out an empty reply, and the calls and times that it did not have.
    return f"""SELECT {_TRIAL}, turn_no, from_json(asked, '["VARCHAR"]')[turn_no] AS asked,
        CASE WHEN part IS NOT NULL THEN coalesce(part.reply, '') WHEN turn_no = turns THEN reply END AS reply,
        CASE WHEN recorded THEN coalesce(part.calls[2] - part.calls[1], 0) END AS tool_call_count,
        CASE WHEN recorded THEN epoch_ms(nullif(part.asked_at, 0)) END AS asked_at,
        CASE WHEN recorded THEN epoch_ms(nullif(part.ended_at, 0)) END AS ended_at
        FROM (SELECT *, parts[turn_no] AS part, part IS NOT NULL AND imported IS NULL AS recorded
            FROM (SELECT *, unnest(generate_series(1, turns)) AS turn_no FROM {_trials(sources)}))"""


def tool_calls(sources: Sources) -> str:
    turn = "list_position(list_transform(parts, lambda part: call_no <= part.calls[2]), true)::BIGINT"
    return f"""SELECT {_TRIAL}, {turn} AS turn_no, call_no, made.name AS tool,
        coalesce(made.arguments, '{{}}'::JSON) AS arguments, coalesce(made.failed, false) AS failed,
        coalesce(made.result, '') AS result
        FROM (SELECT *, unnest(listed) AS made, generate_subscripts(listed, 1) AS call_no
            FROM (SELECT *, from_json(tool_calls, {_CALLS}) AS listed FROM {_trials(sources)}))"""
