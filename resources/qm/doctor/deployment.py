"""Checks of qm's version, and of those of its own settings that change what a trial can show."""

from collections.abc import Iterator

from resources.qm.database import Database
from resources.qm.doctor.finding import Finding, Status
from resources.settings import Settings

KNOWN_COMMIT = "e4f9288"
_LATER_TABLES = ("qm_schema_migrations", "items", "memory_facts", "cron_fires")
_OFF = ("0", "false", "no", "off")
_SETTINGS = (
    ("MEMORY_CAPTURE", ("off",), "no turn can write to memory, so cases that ask for that cannot be measured"),
    ("MEMORY_RECALL", ("off",), "a model sees a planted fact only if it reads its notebook"),
    ("HARNESS_SECURITY_POSTURE", ("strict",), "every tool call waits for approval, so such trials are inconclusive"),
    ("BACKGROUND_WORK_ENABLED", _OFF, "this process runs no queued turn, so trials time out unless another does"),
    ("PI_CAPTURE_REQUESTS", _OFF, "qm does not record a turn's tools, so a model that calls none may be inconclusive"),
    ("SESSION_STORE", ("memory",), "no transcript reaches the database, so every trial is inconclusive"),
)
# Only scratch-promote writes a count with no author, and it never writes a capture. The later of the two tells.
_LAST_SAVE = """select op from (select * from memory_revisions order by id desc limit 50) recent
    where (op = 'capture' and not starts_with(coalesce(author, ''), 'qmeval:'))
       or (author is null and body like '%%<!-- captures-since-promote:%%')
    order by id desc limit 1"""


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


def check_scratch_log(settings: Settings, db: Database, status: Status = "warning") -> Iterator[Finding]:
    if is_set(settings, "MEMORY_STRATEGY", "scratch-promote") or (
        not settings.value("MEMORY_STRATEGY")
        and any(row["op"] != "capture" for row in db.rows_if_present(_LAST_SAVE, []))
    ):
        detail = (
            "With MEMORY_STRATEGY=scratch-promote, qm saves facts to a file that qmeval cannot clean and may promote "
            "them to real memory, so no turn that can use memory is sent with --scope, with --as-admin or on Slack."
        )
        remedy = "Use --copy-of. If qm has another strategy by now, set MEMORY_STRATEGY to it here too."
        yield Finding("qm settings", status, detail, remedy)
