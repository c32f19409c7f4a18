"""The signals that cost nothing: qm's settings, and what its latest turns left in its database."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from qmeval.campaign.probes.harnesses.known import HARNESSES, offered_tools
from qmeval.prices.candidate import Candidate
from qmeval.store.formats import digest
from qmeval.watches.signals import DEFAULT_HARNESS, DEFAULT_MODEL, Reading
from resources.qm.api import QmApi
from resources.qm.database import Database
from resources.qm.fingerprints import read_build, system_prompt
from resources.qm.runtimes import read_runtimes
from resources.qm.state.place import EVAL_THREAD

_QM = "qm itself"
_LONGEST_TURN_MS = 3_600_000
_MOST_TURNS = 300

# Each table is reached by an index. A turn in which two models answered cannot show the version of either.
_TURNS = """
with turn as (
  select session_id as thread, request, started_at, finished_at from runs
  where status = 'done' and created_at >= %(since)s - %(longest)s and finished_at > %(since)s
    and finished_at <= %(until)s
  order by created_at desc limit %(most)s
)
select turn.thread, turn.request, call.model, call.prompt_hash,
  (select array_agg(distinct case when tape.harness = 'claude' and payload !~ '"stopReason"'
                      then substring(payload from '"model": ?"([^"]+)"')
                      else coalesce(substring(payload from '"responseModel": ?"([^"]+)"'), call.model) end)
   from session_tape tape
   where tape.session_id = sessions.id and tape.kind = 'message'
     and tape.created_at between turn.started_at and turn.finished_at
     and (payload ~ '"stopReason": ?"(stop|toolUse|length)"'
       or (tape.harness = 'claude' and payload ~ '^{"type": ?"assistant".*"model": ?"'
         and payload ~ '"parent_tool_use_id": ?null' and payload !~ '"model": ?"<synthetic>"'))) as versions
from turn join sessions on sessions.thread_ref = turn.thread
cross join lateral (
  select min(model) as model, min(prompt_hash) as prompt_hash from session_llm_requests
  where session_id = sessions.id and turn_seq is not null and step >= 0
    and created_at between turn.started_at and turn.finished_at
  having count(distinct model) = 1
) call
where call.model = any(%(models)s)
"""
# The rest of a system prompt is about one conversation: its people, guidance, notebook, crons and clock.
_SHARED_SECTION = re.compile(
    r"^## (Your computer|Files|Memory|Auth|Using skills|Email|Follow-through)\n+(.+?)(?=\n\n|\Z)",
    re.MULTILINE | re.DOTALL,
)


def taped_version(model: str) -> str:
    return f"version of {model} in qm's turns"


def hidden_by_harness(candidates: Collection[Candidate], default_harness: str | None) -> set[str]:
    """The models that run only on harnesses whose tape never names a version."""
    harnesses = [(each.model, HARNESSES.get(each.harness or default_harness or "")) for each in candidates]
    shown = {model for model, harness in harnesses if harness is None or harness.names_the_model}
    return {each.model for each in candidates} - shown


def read_settings(api: QmApi, db: Database) -> list[Reading]:
    runtimes = read_runtimes(api, db)
    guidance = db.rows_if_present("select json->>'content' as text from soul_configs where id like 'org:%' order by id")
    values = [
        (DEFAULT_MODEL, runtimes.default_model, ""),
        (DEFAULT_HARNESS, runtimes.default_harness, ""),
        ("build", read_build(db), _QM),
        ("org guidance", digest(guidance)[:12] if guidance else "none", ""),
    ]
    return [Reading(name=name, kind="setting", values=(value,), subject=of) for name, value, of in values if value]


def read_turns(
    db: Database, models: Collection[str], routers: Collection[str], window_ms: tuple[int, int], *, own: bool
) -> list[Reading]:
    """From the turns that ended in the window. With `own`, the eval turns among them are the watch's own."""
    since, until = window_ms
    bounds = {"since": since, "until": until, "longest": _LONGEST_TURN_MS, "most": _MOST_TURNS}
    turns = db.rows_if_present(_TURNS, bounds | {"models": list(models)}) if models else []
    hashes = sorted({turn["prompt_hash"] for turn in turns if turn["prompt_hash"]})
    bodies = (
        db.rows_if_present("select hash, body from llm_prompt_envelopes where hash = any(%s)", [hashes])
        if hashes
        else []
    )
    envelopes = {row["hash"]: _object(row["body"]) for row in bodies}
    found: defaultdict[tuple[str, str, bool], set[str]] = defaultdict(set)
    for turn in turns:
        covered, model = own and turn["thread"].startswith(EVAL_THREAD), turn["model"]
        if model not in routers and turn["versions"]:
            found[taped_version(model), model, covered].update(turn["versions"])
        for name, value in _prompt_signals(turn, envelopes.get(turn["prompt_hash"], {})):
            found[name, _QM, covered].add(value)
    return [
        Reading(
            name=name,
            kind="sample",
            values=tuple(sorted(values)),
            subject=subject,
            model=None if subject == _QM else subject,
            covered=covered,
            lags=True,
        )
        for (name, subject, covered), values in sorted(found.items())
    ]


def _prompt_signals(turn: dict[str, Any], envelope: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Never `prompt_hash` itself, which on Anthropic's protocol differs on every turn."""
    if tools := offered_tools(envelope):
        yield f"tools of {turn['model']} ({_kind(_object(turn['request']))})", digest(tools)[:12]
    system = envelope.get("system") or system_prompt(envelope)
    if isinstance(system, list):
        system = "\n\n".join(block.get("text", "") for block in system if isinstance(block, dict))
    if system and isinstance(system, str):
        first_of_each = dict(reversed(_SHARED_SECTION.findall(system)))
        yield "system prompt", digest(json.dumps(first_of_each, sort_keys=True))[:12]


def _kind(request: dict[str, Any]) -> str:
    """qm offers each kind of turn other tools, so only turns of one kind can be compared."""
    parts = [request.get("surface"), *((request.get(key) or {}).get("kind") for key in ("conversation", "origin"))]
    flags = [flag for flag in ("surfaceTools", "readOnly", "skipMemory") if request.get(flag)]
    return ", ".join(str(part) for part in (*parts, *flags) if part)


def _object(text: str) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}
