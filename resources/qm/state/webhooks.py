"""Webhooks that a model made or paused of its own accord. A new one would let an outsider start turns for good."""

import re

from qmeval.campaign.records.trace import COMMANDS
from resources.qm.database import Database
from resources.qm.state.kind import Kind, Sweeping, Undoing
from resources.qm.state.leftovers import owned_rows
from resources.qm.state.reader import Lookup, Write, raise_version
from resources.qm.state.readings import Snapshot

TABLE = "webhooks"

_ALLOWED = (
    "select has_table_privilege(to_regclass('webhooks'), 'select')"
    " and has_table_privilege(to_regclass('webhooks'), 'delete') as allowed"
)
_SWITCHED_IN_A_COMMAND = re.compile(r"webhooks/([0-9a-f]{16})/(?:dis|en)able")


class Webhooks(Kind):
    rank = 80
    table = TABLE
    owned = True

    def undo(self, trial: Undoing) -> list[Write]:
        place = trial.seen.by.place
        if not (_made(trial.seen) and _removable(trial)):
            return []
        made_up = ["ownerScopeId", place.scope] if place.real_account else ["owner", place.actor]
        return [raise_version(TABLE), ("delete from webhooks where json->>%s::text = %s returning id", made_up)]

    def doubts(self, trial: Undoing) -> list[str]:
        """qm keeps no history of a webhook, and answers a request for one that it has by resuming that."""
        made = _made(trial.seen)
        return [
            f"The model may have made or resumed webhook {each}, with which an outsider can start turns as "
            f"{trial.seen.by.place.actor}. Disable it in qm, unless it is that account's own."
            for each in sorted(made if made and not _removable(trial) else ())
        ] + [
            f"The model paused or resumed somebody's webhook {each}. Ask its owner whether it should be on."
            for each in sorted(_switched(trial.seen) - made)
        ]

    def leftovers(self, db: Database) -> list[Lookup]:
        return [owned_rows(TABLE)] * _within_reach(db)

    def sweep(self, left: Sweeping) -> list[Write]:
        return [raise_version(TABLE), ("delete from webhooks where id = any(%s) returning id", [left.keys])]


def _made(seen: Snapshot) -> set[str]:
    """Only qm's log shows what a command made, and it logs a real account's own webhooks alike."""
    place, calls = seen.by.place, seen.by.calls
    asked = [call.result for call in calls if (call.tool, call.arguments.get("action")) == ("webhook", "create")]
    made = {result["id"] for result in asked if "id" in result}
    if not place.real_account or len(made) < len(asked) or seen.by.may_have_requested("webhook"):
        logged = (row for row in seen.rows["audit_log"] if row["action"] == "webhook_create")
        made |= {row["resource"] for row in logged if row["scope_label"] == place.scope}
    return made


def _switched(seen: Snapshot) -> set[str]:
    calls = seen.by.calls
    paused = {call.result["id"] for call in calls if call.tool == "webhook" and call.result.get("enabled") is False}
    commands = " ".join(str(call.arguments) for call in calls if call.tool in COMMANDS)
    return paused.union(_SWITCHED_IN_A_COMMAND.findall(commands)) if seen.by.place.shared else set()


def _removable(trial: Undoing) -> bool:
    """Whether a made-up name shows that the model's webhooks are nobody else's."""
    place = trial.seen.by.place
    return (place.fresh_scope or not place.real_account) and _within_reach(trial.db)


def _within_reach(db: Database) -> bool:
    """No case needs the table, so the database role may do without it."""
    return bool(db.rows(_ALLOWED)[0]["allowed"])
