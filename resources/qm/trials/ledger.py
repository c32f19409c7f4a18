"""A copy of the journal in qm's own database, so that a trial can be undone from any folder or machine.

Only trials that reach beyond a made-up scope are copied. All that the others make bears their name.
"""

import contextlib
import hmac
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from qmeval.campaign.records.plan import Plan
from qmeval.campaign.records.results import Campaign
from resources.qm.connection import MissingTableError
from resources.qm.database import Database
from resources.qm.state.reader import Write
from resources.qm.trials.journal import Entry, Journal
from resources.qm.trials.script import Script, Scripts
from resources.settings import Settings

# qm reads the history of standing orders only by channel, and no channel has this name.
CONTAINER = "qmeval:ledger"

_KEPT_MS = 86_400_000
"""qm's settings may delay a capture for longer than ours say, so a finished trial's fresh values are kept a day."""
_OURS = "org_id = %(org)s and container = %(container)s"
_READ = (
    f"select set_by as trial, orders from channel_policy_history where {_OURS} and session_id = any(%(states)s::text[])"
)
_DELETE = f"delete from channel_policy_history where {_OURS} and set_by = %(trial)s"
_EXPIRE = f"delete from channel_policy_history where {_OURS} and session_id = 'settled' and created_at < %(before)s"
_INSERT = (
    "insert into channel_policy_history (org_id, container, set_by, session_id, orders, created_at)"
    " values (%(org)s, %(container)s, %(trial)s, %(state)s, %(text)s, %(at)s)"
)


class _Page(msgspec.Struct, frozen=True):
    plan: Plan
    """Cut down to the trial's own case and candidate."""
    entry: Entry


class Listed(NamedTuple):
    entries: list[Entry]
    """The latest first, which is the order in which to undo them."""
    plans: dict[str, Plan]
    """By trial."""
    unreadable: list[str]
    """Trials that another signing secret or a newer qmeval wrote."""

    def script(self, entry: Entry) -> Script:
        return Scripts(self.plans[entry.id]).of(entry.intent)


class Ledger:
    def __init__(self, settings: Settings, db: Database, org: str) -> None:
        self._db = db
        self._key = settings.require("CORE_SIGNING_SECRET", "to sign what trials note in qm's database").encode()
        self._where = {"org": org, "container": CONTAINER}

    def journal_of(self, campaign: Campaign, scripts: Scripts) -> Journal:
        def mirror(entry: Entry) -> None:
            if scripts.of_entry(entry).reaches_beyond:
                self._save(campaign.plan, entry)

        journal = Journal(campaign.path, mirror)
        unheld = {
            each.id: each for each in journal.entries.values() if each.place.shared and not (each.found or each.undone)
        }
        # Without its held/ folder, a journal would take a trial for one that had planted nothing.
        for kept in self.read().entries if unheld else ():
            if entry := unheld.get(kept.id):
                entry.found, entry.before, entry.undone = kept.found, kept.before, kept.undone
        return journal

    def journal_without_folder(self, listed: Listed) -> Journal:
        return Journal(None, lambda entry: self._save(listed.plans[entry.id], entry), listed.entries)

    def read(self, *, only_open: bool = False) -> Listed:
        states = ["open"] if only_open else ["open", "undone", "settled"]
        listed = Listed([], {}, [])
        for row in self._db.rows_if_present(f"{_READ} order by created_at desc", self._where | {"states": states}):
            if page := self._verified(row["orders"]):
                listed.entries.append(page.entry)
                listed.plans[page.entry.id] = page.plan
            else:
                listed.unreadable.append(row["trial"])
        return listed

    def expire(self, now_ms: int) -> None:
        self._db.rows_if_present(_EXPIRE, self._where | {"before": now_ms - _KEPT_MS})

    def _save(self, plan: Plan, entry: Entry) -> None:
        params = self._where | {"trial": entry.id, "at": entry.intent.started_at}
        writes: list[Write] = [(_DELETE, params)]
        if not entry.settled or (entry.undone and entry.undone.marks):
            slot = entry.intent.slot
            cases = tuple(case for case in plan.cases if case.id == slot.case)
            own = replace(plan, cases=cases, candidates=(plan.candidate(slot.candidate),), slots=())
            text = msgspec.json.encode(_Page(own, entry)).decode()
            state = "settled" if entry.settled else "undone" if entry.undone else "open"
            writes.append((_INSERT, params | {"state": state, "text": f"{self._signature(text)} {text}"}))
        # Planting has qm make the table, so without it nothing was planted.
        with contextlib.suppress(MissingTableError):
            self._db.transaction(writes)

    def _verified(self, stored: str) -> _Page | None:
        """A page holds a case's cleanup steps, which a sweep runs with its own settings. So only ours are believed."""
        signature, _, text = stored.partition(" ")
        if not hmac.compare_digest(signature.encode(), self._signature(text).encode()):
            return None
        try:
            return msgspec.json.decode(text, type=_Page)
        except msgspec.DecodeError:
            return None

    def _signature(self, text: str) -> str:
        return hmac.digest(self._key, f"qmeval ledger {text}".encode(), "sha256").hex()
