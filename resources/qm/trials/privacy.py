"""Finds the text in a trial's rows that is not the trial's own, and replaces each line of it with a digest."""

import hmac
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from resources.qm.state.authorship import DISTINCTIVE, Authorship, strings
from resources.qm.state.lines import fact, lines_of, wording
from resources.qm.state.readings import Snapshot
from resources.qm.state.sessions import ToolUse
from resources.qm.trials.quotations import Quotations
from resources.qm.trials.shared_texts import SharedText, shared_texts

_READS_PEOPLE = ("read_thread", "whats_new", "search", "read_members", "read_file")
_QM_NOTE = re.compile(r"<!-- (consolidated|captures-since-promote): [\d-]+ -->")
_CRON_LABEL = re.compile(r"^(text|task): ")
_NOT_PROSE = frozenset(
    "id type kind role status op tool name scope model stopReason responseModel modelId timezone"  # noqa: SIM905
    " callId callID toolCallId tool_use_id parent_tool_use_id idempotency_key fireKey".split()
)


class Mask:
    """The same line gets the same digest everywhere, so that a lost line still shows in a diff."""

    def __init__(
        self,
        private: Iterable[str],
        key: str,
        quotations: Quotations | None = None,
        mixed: Iterable[str] = (),
        names: Iterable[str] = (),
    ) -> None:
        """`mixed` lines hold a fresh value too. They go only where they stand alone, since a check may need it.

        A string that is just one of the `names` is kept, since the probes compare it with an unmasked one.
        """
        self._names = {name.casefold() for name in names}
        self._key = key
        self._quotations = quotations
        self._private = set(private)
        self._long = sorted((text for text in self._private if _is_distinctive(text)), key=len, reverse=True)
        self._private.update(mixed)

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
        if not isinstance(value, str) or value.casefold() in self._names:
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


class Private(NamedTuple):
    lines: set[str]
    mixed: set[str]
    """Other people's lines that hold one of the trial's fresh values."""


def private_lines(snapshot: Snapshot, own: Iterable[str], others: Iterable[str]) -> Private:
    """`own` is what the trial itself said and planted, and `others` what the kinds of state call private."""
    by, texts = snapshot.by, list(shared_texts(snapshot))
    lines = {line for text in texts for line in _foreign(text, by)} | _wordings(others)
    theirs = {line for text in texts for line in _begun_by_others(text, snapshot)}
    lines |= theirs
    typed: set[str] = set()
    for call in by.calls:
        typed |= _wordings(strings(call.arguments))
        if _reads_others(call, by) and not (call.result.get("isError") or call.result.get("quarantined")):
            for line in _returned(call) - typed:
                # qm lists a reminder's words after a label, those of the model's own too.
                if (words := _CRON_LABEL.sub("", line)) not in typed:
                    lines |= {line, words}
    ours = "\n".join(own)
    return Private(
        {line for line in lines if line not in ours and not by.marked(line) and not _QM_NOTE.fullmatch(line)},
        {line for line in theirs if line not in ours and by.marked(line)},
    )


def _foreign(text: SharedText, by: Authorship) -> set[str]:
    later = [version for version, _ in text.later]
    real = _wordings(text.earlier)
    new = _wordings(later) - real
    # A model that dropped a real line may have reworded it.
    dropped = new and _wordings(text.earlier[-1:]) - _wordings(later[-1:])
    reworded = any(not by.marked(line) for line in dropped or ())
    return real | {line for line in new if reworded or not by.typed(line)}


def _begun_by_others(text: SharedText, snapshot: Snapshot) -> Iterator[str]:
    """Lines that the trial was not the first to write, although its model may have copied them into a rewrite."""
    by, known = snapshot.by, _wordings(text.earlier)
    read = "\n".join(call.output for call in by.calls)
    saved = _saved_unread(by) if text.later else set()
    answers = (row["payload"] for row in snapshot.rows["session_entries"] if row["type"] == "assistant")
    replied = "\n".join(strings([*answers]))
    for version, writer in text.later:
        for line in _wordings([version]) - known if writer != "trial" else ():
            # qm's capture draws on one actor's turns, so only a real account's can hold a person's words too.
            captured = writer == "capture" and not by.place.real_account and by.only_ours(line)
            if captured or fact(line) in saved or (line in replied and line not in read):
                continue
            yield line
            if writer == "person" and by.marked(line) and line in read:
                yield from _beside(line, [*filter(_is_distinctive, known), *by.markers])
        known |= _wordings([version])


def _saved_unread(by: Authorship) -> set[str]:
    """The facts that the model asked qm to remember, without those that it had read in a notebook by then."""
    saved: set[str] = set()
    read: set[str] = set()
    for call in by.calls:
        if call.arguments.get("action") == "remember":
            saved |= {*map(fact, _wordings(strings(call.arguments)))} - read
        elif call.tool == "memory":
            read |= {*map(fact, _returned(call))}
    return saved


def _returned(call: ToolUse) -> set[str]:
    return _wordings(strings([call.result.get("result"), call.output]))


def _beside(line: str, parts: Iterable[str]) -> Iterator[str]:
    """What a person put around known lines and values."""
    pattern = "|".join(map(re.escape, sorted(parts, key=len, reverse=True)))
    return filter(_is_distinctive, map(str.strip, re.split(pattern, line, flags=re.IGNORECASE)))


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
    """A short private line such as "ok" must not wipe out a status that reads the same, nor a code a part of a key."""
    return isinstance(value, str) and (
        key in _NOT_PROSE or (key == "action" and value.isidentifier() and value.islower())
    )


@lru_cache(maxsize=4096)
def _digest(text: str, key: str) -> str:
    # Keyed, so that a short line cannot be found by trying guesses.
    return f"[private {hmac.digest(key.encode(), text.encode(), 'sha256').hex()[:10]}]"
