"""A scope's pinned model. Written by SQL, since qm's own route needs an admin and, in production, a second secret."""

from typing import Any

from qmeval.errors import InputError
from resources.qm.database import Database

Pin = dict[str, Any]
"""The row's JSON, kept whole so that fields we do not know are restored too."""

_TRIAL = "qmevalTrial"
_KINDS = ("channel", "personal", "group", "team", "org")
# First, as in qm: the other order can deadlock with qm's own write.
_RAISE_VERSION = (
    "insert into durable_map_versions (tbl, v) values ('base_model_configs', 1)"
    " on conflict (tbl) do update set v = durable_map_versions.v + 1"
)


def scope_id(ref: str) -> str:
    """A bare reference is a channel's."""
    ref = ref.strip()
    kind, colon, rest = ref.partition(":")
    if not colon:
        kind, rest = "channel", ref
    if kind not in _KINDS or not rest or rest.startswith("#") or any(character.isspace() for character in rest):
        raise InputError(
            f"{ref!r} is not a scope. Give a channel's id (C0123ABCD, not its #name), channel:REF or personal:EMAIL."
        )
    return f"{kind}:{rest}"


def read_pin(db: Database, scope: str) -> Pin | None:
    found = db.rows_if_present("select json from base_model_configs where id = %s", [scope])
    return found[0]["json"] if found else None


def new_pin(db: Database, scope: str, model: str, harness: str) -> Pin:
    """The pin as qm would write it. qm validates none of it, and serves the org's default if it is wrong."""
    org = db.rows_if_present("select json->'revision' as revision from base_model_configs where id like 'org:%'")
    revision = org[0]["revision"] if org else None
    return {"scopeId": scope, "harnessId": harness, "modelId": model, "orgRevision": revision or 0}


def passing_pin(pin: Pin, found: Pin | None) -> Pin:
    """A trial's pin, which carries the one to restore. So it also differs from any that an admin sets meanwhile."""
    return pin | {_TRIAL: {"pinned": pin, "earlier": real_pin(found)}}


def real_pin(found: Pin | None) -> Pin | None:
    """Sees through the pin that a killed trial left, whose journal may be in another results folder."""
    if not found or _TRIAL not in found:
        return found
    # One of qm's routes keeps the fields that it does not know when an admin changes the model.
    plain = {key: value for key, value in found.items() if key != _TRIAL}
    return found[_TRIAL]["earlier"] if plain == found[_TRIAL]["pinned"] else plain


def write_pin(db: Database, scope: str, pin: Pin) -> None:
    write = (
        "insert into base_model_configs (id, json) values (%s, %s) on conflict (id) do update set json = excluded.json"
    )
    db.transaction([(_RAISE_VERSION, None), (write, [scope, pin])])


def restore_pin(db: Database, scope: str, *, ours: Pin, earlier: Pin | None) -> bool:
    """Puts back the earlier pin, unless somebody has changed ours. Gives whether the scope is now as it was."""
    if read_pin(db, scope) == ours:
        action = "update base_model_configs set json = %(earlier)s" if earlier else "delete from base_model_configs"
        restore = f"{action} where id = %(scope)s and json = %(ours)s::jsonb"
        db.transaction([(_RAISE_VERSION, None), (restore, {"scope": scope, "ours": ours, "earlier": earlier})])
    return read_pin(db, scope) == earlier
