"""What each trial was about to do, synced before it does it, so that a later command can finish or undo it."""

import contextlib
import shutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from qmeval.campaign.records.plan import Slot
from qmeval.store import formats
from qmeval.store.lines import Lines
from resources.qm.pins import Pin
from resources.qm.state.place import Place
from resources.qm.state.readings import Baseline

FILE_NAME = "journal.jsonl"

_HELD = "held"


class Intent(msgspec.Struct, frozen=True, kw_only=True):
    place: Place
    slot: Slot
    attempt: int
    values: dict[str, str]
    recipients: tuple[str, ...] = ()
    started_at: int


class Undone(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    watch_until: int | None
    """Until when qm may still write because of the trial. None when nothing more can come."""
    marks: dict[str, int] = {}
    fired_crons: list[str] = []
    failed_runs: list[str] = []
    doubts: list[str] = []
    """What could not be put right for certain. Every sweep names it, until qm is done with the trial."""


class _Step(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: int
    trial: str
    intent: Intent | None = None
    before: Baseline | None = None
    abandoned: bool = False
    pin: Pin | None = None
    posting: int | None = None
    posted: str | None = None
    undone: Undone | None = None


@dataclass
class Entry:
    """All that the journal knows about one trial."""

    intent: Intent
    found: Baseline | None = None
    """A shared place before anything was planted."""
    before: Baseline | None = None
    """Once the initial state is planted. No turn is sent without it."""
    pin: Pin | None = None
    posting: int = -1
    """The last turn that may have been posted to Slack."""
    posts: list[str] = field(default_factory=list)
    undone: Undone | None = None

    @property
    def id(self) -> str:
        return self.intent.place.trial

    @property
    def place(self) -> Place:
        place = self.intent.place
        return msgspec.structs.replace(place, thread=f"ch:{place.container}:{self.posts[0]}") if self.posts else place

    @property
    def settled(self) -> bool:
        return self.undone is not None and self.undone.watch_until is None


def forget_journal(campaign_path: Path) -> None:
    """For a campaign whose deployment is gone for good, so that there is nothing left to sweep."""
    (campaign_path / FILE_NAME).unlink(missing_ok=True)
    shutil.rmtree(campaign_path / _HELD, ignore_errors=True)


class Journal:
    """People's own text is never in the journal's file. It is held beside it, until the trial is undone.

    Each step goes to memory and to the mirror even if the disk refuses it, so that undoing never depends on the disk.
    """

    def __init__(
        self,
        campaign_path: Path | None,
        mirror: Callable[[Entry], None] = lambda _: None,
        entries: Iterable[Entry] = (),
    ) -> None:
        """With no path, only the mirror keeps it."""
        self._path = campaign_path
        self._steps = Lines(campaign_path / FILE_NAME, _Step) if campaign_path else None
        self.mirror = mirror
        self.entries = {entry.id: entry for entry in entries}
        for step in self._steps or ():
            self._apply(step)
        if campaign_path:
            for entry in self.entries.values():
                if entry.place.holds_real_text and not entry.undone:
                    entry.found = _read_held(campaign_path, entry, "found")
                    entry.before = _read_held(campaign_path, entry, "before")

    def begin(self, intent: Intent) -> Entry:
        step = _Step(format=formats.FORMAT, trial=intent.place.trial, intent=intent)
        self._append(step)
        self._apply(step)
        return self.entries[step.trial]

    def found(self, entry: Entry, baseline: Baseline) -> None:
        entry.found = baseline
        self._hold(entry, "found", baseline)

    def ready(self, entry: Entry, baseline: Baseline) -> None:
        if entry.place.holds_real_text:
            entry.before = baseline
            self._hold(entry, "before", baseline)
        else:
            self._record(_Step(format=formats.FORMAT, trial=entry.id, before=baseline))

    def abandon(self, entry: Entry) -> None:
        """Comes before undoing a trial that sent nothing, or a resume could send its turn with nothing planted."""
        if entry.place.holds_real_text:
            self._let_go(entry, "before")
            entry.before = None
        elif entry.before:
            self._record(_Step(format=formats.FORMAT, trial=entry.id, abandoned=True))

    def pinning(self, entry: Entry, pin: Pin) -> None:
        self._record(_Step(format=formats.FORMAT, trial=entry.id, pin=pin))

    def posting(self, entry: Entry, turn: int) -> None:
        self._record(_Step(format=formats.FORMAT, trial=entry.id, posting=turn))

    def posted(self, entry: Entry, ts: str) -> None:
        self._record(_Step(format=formats.FORMAT, trial=entry.id, posted=ts))

    def undone(self, undone: Undone, entry: Entry) -> None:
        self._record(_Step(format=formats.FORMAT, trial=entry.id, undone=undone))
        if entry.place.holds_real_text:
            self._let_go(entry, "before", "found")

    def settle(self, entries: Iterable[Entry]) -> None:
        """qm is done with them. The marks stay, for a capture that comes later than it should."""
        over = {entry.id: Undone(watch_until=None, marks=entry.undone.marks) for entry in entries if entry.undone}
        self._record(*(_Step(format=formats.FORMAT, trial=trial, undone=undone) for trial, undone in over.items()))

    def tidy(self) -> None:
        """Removes what is no longer needed, a killed process's drafts included. Call it with no trial running."""
        if self._path and all(entry.undone for entry in self.entries.values()):
            shutil.rmtree(self._path / _HELD, ignore_errors=True)
            if all(entry.settled for entry in self.entries.values()):
                with formats.writing(self._path / FILE_NAME):
                    (self._path / FILE_NAME).unlink(missing_ok=True)

    def _record(self, *steps: _Step) -> None:
        for step in steps:
            self._apply(step)
        try:
            for step in steps:
                self.mirror(self.entries[step.trial])
        finally:
            self._append(*steps)

    def _append(self, *steps: _Step) -> None:
        if steps and self._steps:
            self._steps.append(*steps)

    def _apply(self, step: _Step) -> None:
        if step.intent:
            self.entries[step.trial] = Entry(step.intent)
        entry = self.entries[step.trial]
        entry.before = None if step.abandoned else step.before or entry.before
        entry.pin = step.pin or entry.pin
        if step.posting is not None:
            entry.posting = step.posting
        if step.posted:
            entry.posts.append(step.posted)
        if step.undone:
            entry.undone, entry.found, entry.before = step.undone, None, None

    def _hold(self, entry: Entry, name: str, baseline: Baseline) -> None:
        self.mirror(entry)
        if self._path:
            with formats.writing(self._path / _HELD):
                (self._path / _HELD).mkdir(mode=0o700, exist_ok=True)
            formats.write_json(_held_path(self._path, entry, name), baseline)

    def _let_go(self, entry: Entry, *names: str) -> None:
        if self._path:
            with formats.writing(self._path / _HELD):
                for name in names:
                    _held_path(self._path, entry, name).unlink(missing_ok=True)


def _held_path(campaign_path: Path, entry: Entry, name: str) -> Path:
    return campaign_path / _HELD / f"{entry.id}-{name}.json"


def _read_held(campaign_path: Path, entry: Entry, name: str) -> Baseline | None:
    with contextlib.suppress(FileNotFoundError):
        return formats.read_json(_held_path(campaign_path, entry, name), Baseline)
    return None
