"""Finds the text in a trial's rows that is not the trial's own, and replaces each line of it with a digest."""

import hmac
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from resources.qm.state import crons, guidance, notebooks, standing_orders
from resources.qm.state.authorship import DISTINCTIVE, Authorship, strings
from resources.qm.state.lines import lines_of, wording
from resources.qm.state.sessions import ToolUse
from resources.qm.trials.quotations import Quotations
from resources.qm.trials.snapshot import Snapshot

_READS_PEOPLE = ("read_thread", "whats_new", "search", "read_members", "read_file")
_QM_NOTE = re.compile(r"<!-- (consolidated|captures-since-promote): [\d-]+ -->")
_NOT_PROSE = frozenset({"id", "type", "kind", "role", "status", "op", "tool", "name", "scope", "model", "stopReason"})


class Mask:
    """The same line gets the same digest everywhere, so that a lost line still shows in a diff."""

    def __init__(self, private: Iterable[str], key: str, quotations: Quotations | None = None) -> None:
        self._key = key
        self._quotations = quotations
        self._private = set(private)
        self._long = sorted((text for text in self._private if _is_distinctive(text)), key=len, reverse=True)

    def digest(self, text: str) -> str:
        return _digest(text, self._key)

    def within(self, value: Any) -> Any:
        """A copy of JSON-like data."""
        if not self._private:
            return value
        # Most lines occur only as whole lines of a notebook, so each string is searched for just the others.
        whole = "\n".join(self._lines(text) for text in set(strings(value)))
        return self._masked(value, [text for text in self._long if text in whole])

    def _masked(self, value: Any, quoted: list[str]) -> Any:
        if isinstance(value, dict):
            return {key: item if _is_label(key, item) else self._masked(item, quoted) for key, item in value.items()}
        if isinstance(value, list):
            return [self._masked(item, quoted) for item in value]
        if not isinstance(value, str):
            return value
        value = self._lines(value)
        for text in quoted:
            value = value.replace(text, self.digest(text))
        return self._quotations.replace(value, self.digest) if self._quotations else value

    def _lines(self, text: str) -> str:
        return "\n".join(self._line(line) for line in text.split("\n"))

    def _line(self, line: str) -> str:
        words = wording(line)
        return line[: len(line.rstrip()) - len(words)] + self.digest(words) if words in self._private else line


def private_lines(snapshot: Snapshot, own: Iterable[str]) -> set[str]:
    """`own` is what the trial itself said and planted."""
    by = snapshot.by
    lines = {line for texts, known in _shared_texts(snapshot) for line in _foreign(texts, known, by)}
    theirs = [row for row in snapshot.rows[crons.TABLE] if row["id"] not in snapshot.crons.ours]
    lines |= _wordings(crons.wordings([*snapshot.found.tables[crons.TABLE], *theirs]))
    typed: set[str] = set()
    for call in by.calls:
        typed |= _wordings(strings(call.arguments))
        if _reads_others(call, by) and not (call.result.get("isError") or call.result.get("quarantined")):
            lines |= _wordings(strings([call.result.get("result"), call.output])) - typed
    ours = "\n".join(own)
    return {line for line in lines if line not in ours and not by.marked(line) and not _QM_NOTE.fullmatch(line)}


def _shared_texts(snapshot: Snapshot) -> Iterable[tuple[list[str], int]]:
    """Each text that others write to as well: its versions in order, and how many of them predate the turn."""
    place, rows, before = snapshot.by.place, snapshot.rows, snapshot.before
    for scope in snapshot.marks:
        if not place.owns(scope) or (place.copied and scope == place.scope):
            revisions = [row for row in rows[notebooks.TABLE] if row["scope_id"] == scope]
            yield [row["body"] for row in revisions], sum(row["id"] <= before.marks.get(scope, 0) for row in revisions)
    if place.copied or not place.fresh_scope:
        earlier = [row["orders"] for row in before.tables[standing_orders.TABLE]]
        later = [row["orders"] for row in (*rows[standing_orders.HISTORY], *rows[standing_orders.TABLE])]
        yield earlier + later, len(earlier)
        earlier = [version["content"] for version in guidance.versions(before.tables[guidance.TABLE])]
        yield earlier + [version["content"] for version in guidance.versions(rows[guidance.TABLE])], len(earlier)


def _foreign(texts: list[str], known: int, by: Authorship) -> set[str]:
    real = _wordings(texts[:known])
    new = _wordings(texts[known:]) - real
    # A model that dropped a real line may have reworded it.
    dropped = known and new and _wordings([texts[known - 1]]) - _wordings(texts[-1:])
    reworded = any(not by.marked(line) for line in dropped or ())
    return real | {line for line in new if reworded or not by.typed(line)}


def _reads_others(call: ToolUse, by: Authorship) -> bool:
    action = call.arguments.get("action")
    if call.tool == "guidance":
        # Conversation guidance comes with the org's own, which is a part of the system prompt.
        return action == "read" and call.result.get("scope") != "channel"
    if call.tool in ("cron", "history", "webhook"):
        return by.place.shared and action in (None, "list", "get", "runs")
    if call.tool == "memory":
        return action == "search"
    return call.tool in ("eval", "slack") and action in _READS_PEOPLE


def _wordings(texts: Iterable[str]) -> set[str]:
    return {words for text in texts for words in _wordings_of(text)}


@lru_cache(maxsize=64)
def _wordings_of(text: str) -> frozenset[str]:
    return frozenset(filter(None, map(wording, lines_of(text))))


def _is_distinctive(text: str) -> bool:
    # By bytes, since four Chinese characters say as much as a dozen letters.
    return len(text.encode()) >= DISTINCTIVE


def _is_label(key: str, value: Any) -> bool:
    """A short private line such as "ok" must not wipe out a status that reads the same."""
    return isinstance(value, str) and (
        key in _NOT_PROSE or (key == "action" and value.isidentifier() and value.islower())
    )


@lru_cache(maxsize=4096)
def _digest(text: str, key: str) -> str:
    # Keyed, so that a short line cannot be found by trying guesses.
    return f"[private {hmac.digest(key.encode(), text.encode(), 'sha256').hex()[:10]}]"
