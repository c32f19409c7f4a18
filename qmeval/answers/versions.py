"""What a provider's responses show of the version behind a model id."""

import json
import re
from typing import Any

from qmeval.answers.exchange import Exchange

# A date in any order, or a serial number such as 002.
_SNAPSHOT = r"(-latest|[-@](\d{3}|\d\d-\d\d)[\d-]*)?"


def named(exchange: Exchange, field: str) -> list[str]:
    """A reply's `model` or `system_fingerprint`. An error may repeat the id that was asked for, which is no version."""
    value = None if exchange.failed(None) else exchange.envelope.get(field)
    return [value] if value and isinstance(value, str) else []


def snapshots(exchange: Exchange, model: str) -> list[str] | None:
    """The model's own entry in a model list and its dated snapshots, or None if the response is not such a list.

    `created` is left out: some hosts give the time of the request.
    """
    if exchange.failed(None) or (entries := _entries(exchange.body)) is None:
        return None
    # Google lists `models/ID` and takes either form.
    own = re.compile(f"(models/)?{re.escape(model.removeprefix('models/').removesuffix('-latest'))}{_SNAPSHOT}")
    found = []
    for entry in entries:
        fields = entry if isinstance(entry, dict) else {"id": entry}
        name = fields.get("id") or fields.get("name")
        if isinstance(name, str) and own.fullmatch(name):
            more = (str(fields[key]) for key in ("canonical_slug", "created_at") if fields.get(key))
            found.append(" ".join([name, *more]))
    return sorted(found)


def _entries(body: str) -> list[Any] | None:
    try:
        listing = json.loads(body)
    except (ValueError, RecursionError):
        return None
    match listing:
        case list(entries) | {"data": list(entries)} | {"models": list(entries)}:
            return entries
    return None
