"""Plants a trial's initial state and reads it back."""

import re
import secrets

from msgspec.structs import replace

from qmeval.campaign.records.trace import Fault, Observation, Row, Tables
from qmeval.store.formats import FORMAT
from resources.qm.connection import QueryError
from resources.qm.pins import Pin, read_pin, scope_id
from resources.qm.state import crons, notebooks, standing_orders
from resources.qm.state.catalogue import KINDS, PLANTED
from resources.qm.state.kind import Kind, Setup
from resources.qm.state.place import EVAL_ACTOR, EVAL_THREAD, Place
from resources.qm.state.reader import Write
from resources.qm.state.readings import Baseline
from resources.qm.trials.journal import Entry, Journal
from resources.qm.trials.link import Link
from resources.qm.trials.script import Script

_FOUND = tuple(lookup for kind in KINDS for lookup in kind.found)
_BEFORE = tuple(lookup for kind in KINDS for lookup in kind.before)
_HELD = [each.table for each in _BEFORE if each.table not in (notebooks.TABLE, standing_orders.HISTORY)]
"""The tables whose rows a baseline holds. Of the other two, it holds marks."""
_FIRST_USE_S = 30


def place_params(place: Place) -> Row:
    names = ("trial", "org", "scope", "container", "actor", "thread", "fresh_scope", "personal_scope", "org_scope")
    return {name: getattr(place, name) for name in names}


def or_nothing(baseline: Baseline | None) -> Baseline:
    """With every table, although the journal may have no baseline, or one from before qmeval knew a kind."""
    baseline = baseline or Baseline(format=FORMAT)
    return replace(baseline, tables={table: [] for table in _HELD} | baseline.tables)


def plant(link: Link, journal: Journal, entry: Entry, script: Script) -> Fault | None:
    """Journals the baseline, unless the set-up failed."""
    place = entry.place
    setup = Setup(link.db, link.reader, place, script.case, entry.intent.values, script.state, link.now_ms())
    if fault := _have_qm_make_tables(link, script):
        return fault
    pin = None if place.fresh_scope else read_pin(link.db, place.scope)
    params = place_params(place) | {name: value for kind in KINDS for name, value in kind.params(setup).items()}
    if place.shared:
        journal.found(entry, _baseline(place, link.reader.read(_FOUND, params), pin=pin, observations={}))
    else:
        journal.mirror(entry)
    earlier = entry.found.tables if entry.found else {}
    if source := script.options.copy_of:
        earlier = link.reader.read(_BEFORE, params, after=_copy(setup, scope_id(source)))
    writes = [write for kind in KINDS for write in kind.plant(setup, earlier)]
    try:
        rows = link.reader.read(_BEFORE, params, after=writes)
    except QueryError as error:
        return Fault(kind="setup_failed", detail=f"The initial state could not be planted: {error}")
    observations = link.own_steps.observe(script.case, entry.intent.values)
    problems = [f"The planted {kind.name} did not read back." for kind in PLANTED if not kind.is_planted(setup, rows)]
    problems += [f"{name} could not be observed: {seen.error}" for name, seen in observations.items() if seen.error]
    if problems:
        return Fault(kind="setup_failed", detail=" ".join(problems))
    journal.ready(entry, _baseline(place, rows, pin=pin, observations=observations))
    return None


def _copy(setup: Setup, source: str) -> list[Write]:
    """Within the database, and before the case's own state, which is then added to the copy as to the real thing."""
    copies = ((kind.table, kind.copy(setup.place, source, setup.at)) for kind in KINDS)
    return [write for table, writes in copies if writes and setup.reader.has(table) for write in writes]


def _baseline(place: Place, rows: Tables, *, pin: Pin | None, observations: dict[str, Observation]) -> Baseline:
    heads = {head["scope_id"]: head["id"] for head in rows[notebooks.TABLE]}
    return Baseline(
        format=FORMAT,
        tables={table: rows[table] for table in _HELD},
        marks={scope: heads.get(scope, 0) for scope in (place.scope, place.personal_scope, place.org_scope)},
        last_write=max((write["id"] for write in rows[standing_orders.HISTORY]), default=0),
        last_logged=next((row["at"] for row in rows.get(crons.LAST_LOGGED.table, ())), None),
        pin=pin,
        observations=observations,
    )


def _have_qm_make_tables(link: Link, script: Script) -> Fault | None:
    """qm creates a table when it first uses it, and we never alter its schema."""
    queries = " ".join(step.sql or "" for step in script.case.observe)
    for kind in PLANTED:
        table = kind.planted_in
        has_the_ledger = table == standing_orders.HISTORY and script.reaches_beyond
        needed = table and (kind.planted(script.state) or has_the_ledger or re.search(rf"\b{table}\b", queries))
        if not needed or link.reader.has(table):
            continue
        with link.making_tables:
            if not link.reader.has(table):
                _first_use(link, kind)
        if not link.reader.has(table):
            return Fault(
                kind="setup_failed",
                detail=f"qm has not created its table {table} yet. Use that feature once in qm, then run again.",
                lasting=True,
            )
    return None


def _first_use(link: Link, kind: Kind) -> None:
    if kind.first_use:
        link.api.request("GET", kind.first_use)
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
