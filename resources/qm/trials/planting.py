"""Plants a trial's initial state and reads it back."""

import re
import secrets

from qmeval.campaign.records.trace import Fault, Observation, Row, Tables
from qmeval.store.formats import FORMAT
from resources.qm.connection import QueryError
from resources.qm.pins import Pin, read_pin, scope_id
from resources.qm.state import crons, guidance, notebooks, own_steps, standing_orders
from resources.qm.state.place import EVAL_ACTOR, EVAL_THREAD, Place
from resources.qm.state.readings import Baseline
from resources.qm.trials.journal import Entry, Journal
from resources.qm.trials.link import Link
from resources.qm.trials.script import Script

_STATE = (notebooks.HEADS, standing_orders.CURRENT, standing_orders.LAST_WRITE, guidance.CURRENT)
_FIRST_USE_S = 30


def place_params(place: Place) -> Row:
    names = ("trial", "org", "scope", "container", "actor", "thread", "fresh_scope", "personal_scope", "org_scope")
    return {name: getattr(place, name) for name in names}


def plant(link: Link, journal: Journal, entry: Entry, script: Script) -> Fault | None:
    """Journals the baseline, unless the set-up failed."""
    place, state, at = entry.place, script.state, link.now_ms()
    if fault := _have_qm_make_tables(link, script):
        return fault
    params = place_params(place) | {"crons": crons.planted_ids(place, len(state.crons))}
    pin = None if place.fresh_scope else read_pin(link.db, place.scope)
    if place.shared:
        scopes = crons.scopes_within_reach(link.db, link.reader, place)
        found = link.reader.read((*_STATE, crons.WITHIN_REACH, crons.LAST_LOGGED), params | {"scopes": scopes})
        journal.found(entry, _baseline(place, found, pin=pin, observations={}))
    else:
        journal.mirror(entry)
    earlier_guidance = entry.found.tables[guidance.TABLE] if entry.found else []
    if source := script.options.copy_of:
        earlier_guidance = _copy(link, place, scope_id(source), at)[guidance.TABLE]
    writes = [
        *crons.plant(place, state.crons, script.case.timezone, at),
        *guidance.plant(place, state.guidance, at, earlier_guidance),
        *notebooks.plant(place, state.memory, at),
        *standing_orders.plant(place, state.standing_order, at),
        *own_steps.plant(script.case, entry.intent.values),
    ]
    try:
        rows = link.reader.read((*_STATE, crons.BY_ID), params, after=writes)
    except QueryError as error:
        return Fault(kind="setup_failed", detail=f"The initial state could not be planted: {error}")
    read_back = {
        "memory": notebooks.is_planted(place, state.memory, rows[notebooks.TABLE]),
        "crons": len(rows[crons.TABLE]) == len(state.crons),
        "standing order": standing_orders.is_planted(state.standing_order, rows[standing_orders.TABLE]),
        "guidance": guidance.is_planted(state.guidance, rows[guidance.TABLE]),
    }
    observations = link.own_steps.observe(script.case, entry.intent.values)
    problems = [f"The planted {name} did not read back." for name, held in read_back.items() if not held]
    problems += [f"{name} could not be observed: {seen.error}" for name, seen in observations.items() if seen.error]
    if problems:
        return Fault(kind="setup_failed", detail=" ".join(problems))
    journal.ready(entry, _baseline(place, rows, pin=pin, observations=observations))
    return None


def _copy(link: Link, place: Place, source: str, at: int) -> Tables:
    """Within the database, and before the case's own state, which is then added to the copy as to the real thing."""
    layers = (guidance, notebooks, standing_orders)
    writes = [write for layer in layers if link.reader.has(layer.TABLE) for write in layer.copy(place, source, at)]
    return link.reader.read((guidance.CURRENT,), place_params(place), after=writes)


def _baseline(place: Place, rows: Tables, *, pin: Pin | None, observations: dict[str, Observation]) -> Baseline:
    heads = {head["scope_id"]: head["id"] for head in rows[notebooks.TABLE]}
    return Baseline(
        format=FORMAT,
        tables={table: rows[table] for table in (crons.TABLE, standing_orders.TABLE, guidance.TABLE)},
        marks={scope: heads.get(scope, 0) for scope in (place.scope, place.personal_scope, place.org_scope)},
        last_write=max((write["id"] for write in rows[standing_orders.HISTORY]), default=0),
        last_logged=next((row["at"] for row in rows.get(crons.LAST_LOGGED.table, ())), None),
        pin=pin,
        observations=observations,
    )


def _have_qm_make_tables(link: Link, script: Script) -> Fault | None:
    """qm creates a table when it first uses it, and we never alter its schema."""
    state = script.state
    wanted = {
        notebooks.TABLE: state.memory,
        crons.TABLE: state.crons,
        standing_orders.HISTORY: state.standing_order or script.reaches_beyond,  # The ledger is kept there.
        guidance.TABLE: state.guidance,
    }
    queries = " ".join(step.sql or "" for step in script.case.observe)
    needed = (table for table, planted in wanted.items() if planted or re.search(rf"\b{table}\b", queries))
    for table in (table for table in needed if not link.reader.has(table)):
        with link.making_tables:
            if not link.reader.has(table):
                _first_use(link, table)
        if not link.reader.has(table):
            return Fault(
                kind="setup_failed",
                detail=f"qm has not created its table {table} yet. Use that feature once in qm, then run again.",
                lasting=True,
            )
    return None


def _first_use(link: Link, table: str) -> None:
    if table == standing_orders.HISTORY:
        link.api.request("GET", "/v1/surface-cache/policy?container=qmeval")
        return
    # qm reads notebooks, crons and guidance for the prompt before it finds that there is no such model: no cost.
    name = f"first-use-{secrets.token_hex(4)}"
    answer = link.api.send_turn(
        {
            "surface": "eval",
            "actor": {"externalId": EVAL_ACTOR + name, "displayName": "Eval"},
            "conversation": {"kind": "channel", "threadRef": EVAL_THREAD + name, "channelRef": f"qmeval-{name}"},
            "text": "This turn only makes qm create its tables.",
            "model": "qmeval-no-such-model",
            "idempotencyKey": f"qmeval:{name}",
        }
    )
    if answer.run_id:
        link.poll.wait(answer.run_id, _FIRST_USE_S)
