"""What qm's database tells about the org: its id, its budget and its people."""

import math
import time

import msgspec

from qmeval.errors import InputError
from resources.qm.database import Database
from resources.settings import Settings

_DEFAULT_WINDOW_MS = 86_400_000


class Budget(msgspec.Struct, frozen=True):
    """qm's own estimate, which is not a cost. The limit is only in qm's environment, so it may be unknown."""

    spent_usd: float
    limit_usd: float | None
    window_ms: int

    @property
    def left_usd(self) -> float | None:
        return None if self.limit_usd is None else max(self.limit_usd - self.spent_usd, 0)


class Person(msgspec.Struct, frozen=True):
    id: str
    name: str
    slack_id: str | None


def stored_org_id(db: Database) -> str | None:
    """The org that the database belongs to."""
    for sql in (
        "select json->>'orgId' as org from deployment_identity where id = 'singleton'",
        "select distinct substr(scope_id, 5) as org from admin_grants where scope_id like 'org:%'",
    ):
        if len(found := db.rows_if_present(sql)) == 1 and found[0]["org"]:
            return str(found[0]["org"])
    return None


def find_org_id(settings: Settings, db: Database) -> str:
    return (
        settings.org_id or stored_org_id(db) or settings.require("ORG_ID", "because the database does not name the org")
    )


def org_budget(settings: Settings, db: Database) -> Budget:
    window_ms = int(_number(settings, "BUDGET_WINDOW_MS") or _DEFAULT_WINDOW_MS)
    spent = db.rows_if_present(
        "select coalesce(sum(usd), 0) as usd from budget_spend where principal_id = '@org' and at >= %s",
        [int(time.time() * 1000) - window_ms],
    )
    return Budget(float(spent[0]["usd"]) if spent else 0.0, _number(settings, "ORG_BUDGET_USD_PER_WINDOW"), window_ms)


def find_people(db: Database, who: str) -> list[Person]:
    """Those with exactly this id, Slack id or name. qm also takes a part of a name, which could reach anybody."""
    found = db.rows_if_present(
        "select distinct principal_id as id, display_name as name, slack_id from directory_members"
        " where lower(%s) in (lower(principal_id), lower(display_name), lower(slack_id)) order by 1",
        [who.strip().removeprefix("@")],
    )
    return msgspec.convert(found, list[Person])


def _number(settings: Settings, name: str) -> float | None:
    if not (entries := settings.entries(name)):
        return None
    try:
        number = float(entries[0].value)
    except ValueError:
        number = math.nan
    if not 0 <= number < math.inf:
        raise InputError(f"{name} (from {entries[0].origin}) must be a plain number, such as 25 or 0.5.")
    return number
