"""Checks of qm's version, and of those of its own settings that change what a trial can show."""

from collections.abc import Iterator

from resources.qm.database import Database
from resources.qm.doctor.finding import Finding
from resources.settings import Settings

KNOWN_COMMIT = "e4f9288"
_LATER_TABLES = ("qm_schema_migrations", "items", "memory_facts", "cron_fires")
_OFF = ("0", "false", "no", "off")
_SETTINGS = (
    ("MEMORY_CAPTURE", ("off",), "no turn can write to memory, so cases that ask for that cannot be measured"),
    ("MEMORY_RECALL", ("off",), "a model sees a planted fact only if it reads its notebook"),
    ("HARNESS_SECURITY_POSTURE", ("strict",), "every tool call waits for approval, so such trials are inconclusive"),
    ("BACKGROUND_WORK_ENABLED", _OFF, "this process runs no queued turn, so trials time out unless another does"),
    ("PI_CAPTURE_REQUESTS", _OFF, "qm does not record a turn's tools, so a model may be failed for lacking one"),
    ("SESSION_STORE", ("memory",), "no transcript reaches the database, so every trial is inconclusive"),
)
_SCRATCH_MARKS = """select 1 from (select body from memory_revisions order by id desc limit 50) recent
    where body like '%%<!-- captures-since-promote:%%' limit 1"""


def check_version(db: Database) -> Finding:
    """qm reports no version, so a later one is known by tables that ours lacks."""
    later = sorted(db.tables().intersection(_LATER_TABLES))
    if not later:
        return Finding("version", "ok", f"The database shows no sign of a qm later than {KNOWN_COMMIT}.")
    detail = f"This qm is newer than {KNOWN_COMMIT}, the last that qmeval knows: it has {', '.join(later)}."
    return Finding("version", "warning", detail, "Trials whose state cannot be read will be inconclusive.")


def is_set(settings: Settings, name: str, *values: str) -> bool:
    """qm's API does not show its settings, so they are known only where ours include its environment file."""
    return (settings.value(name) or "").strip().lower() in values


def check_qm_settings(settings: Settings) -> Iterator[Finding]:
    for name, values, effect in _SETTINGS:
        if is_set(settings, name, *values):
            detail = f"With {name}={settings.value(name)}, {effect}."
            yield Finding("qm settings", "warning", detail, "To avoid that, evaluate on a deployment without it.")


def check_scratch_log(settings: Settings, db: Database) -> Iterator[Finding]:
    if is_set(settings, "MEMORY_STRATEGY", "scratch-promote") or db.rows_if_present(_SCRATCH_MARKS, []):
        detail = (
            "With MEMORY_STRATEGY=scratch-promote, qm saves facts to a file that qmeval cannot clean. A trial's facts "
            "stay in a real channel or account for 14 days, and qm may promote them to its notebook."
        )
        yield Finding("qm settings", "warning", detail, "Keep to made-up scopes and actors, or use --copy-of.")
