"""Which readings are a change that deserves a campaign. A signal that cannot be read gives no reading at all."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from typing import Literal

import msgspec
from msgspec.structs import replace

from qmeval.wording import listed

DEFAULT_MODEL, DEFAULT_HARNESS = "default model", "default harness"
UNKNOWN = "version unknown, covered by the schedule"
CHANGES_A_DAY = 3
"""A signal that changes more often is flapping, and its further changes are held back until the day is over."""
_DAY = timedelta(days=1)
_MEMORY = timedelta(days=30)
_MOST_VALUES = 200


class Reading(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    kind: Literal["setting", "sample", "list"]
    """A setting has one value at a time, a sample shows some of those in use, and a list changes by gaining one."""
    values: tuple[str, ...]
    subject: str = ""
    """Signals with one subject see the same change, each at a time of its own."""
    model: str | None = None
    """The only model that a change concerns."""
    covered: bool = False
    """It comes from the watch's own campaign, which has therefore tested what it shows."""
    lags: bool = False
    """It may still show the old value after a change."""


class Signal(msgspec.Struct, frozen=True, kw_only=True):
    values: tuple[str, ...]
    subject: str = ""
    seen: dict[str, datetime] = {}
    """When each value of a sample was last seen, or when a setting last changed to it."""
    changes: tuple[datetime, ...] = ()
    excused: bool = False
    """Another signal of the subject has shown a change since this one was read, so its next reading is no news."""


class Change(msgspec.Struct, frozen=True, kw_only=True):
    signal: str
    old: tuple[str, ...]
    new: tuple[str, ...]
    model: str | None = None

    def __str__(self) -> str:
        if not self.old:
            return f"new in {self.signal}: {listed(self.new)}"
        return f"{self.signal} changed from {listed(self.old)} to {listed(self.new)}"


def observe(
    signals: Mapping[str, Signal], readings: Iterable[Reading], now: datetime
) -> tuple[dict[str, Signal], list[Change]]:
    """The signals as they stand after these readings, and the changes. A first reading is never a change."""
    after: dict[str, Signal] = dict(signals)
    changes: list[Change] = []
    readings = [replace(each, covered=False) if _met_midway(signals, each) else each for each in readings]
    for covered in (True, False):
        moved: dict[str, str] = {}
        read = [each for each in readings if each.covered == covered]
        for reading in read:
            before = after.get(reading.name)
            after[reading.name], new = _read(before, reading, now)
            if before and new:
                moved[reading.name] = reading.subject
                old = () if reading.kind == "list" else before.values
                changes += [] if covered else [Change(signal=reading.name, old=old, new=new, model=reading.model)]
        subjects = set(filter(None, moved.values()))
        current = {each.name for each in read if not each.lags}.union(moved)
        after |= {
            name: replace(signal, excused=True)
            for name, signal in after.items()
            if signal.subject in subjects and name not in current
        }
    return after, changes


def _met_midway(signals: Mapping[str, Signal], reading: Reading) -> bool:
    """A campaign that began on a model's old version has not tested the new one."""
    known = signals.get(reading.name)
    return bool(reading.model and known and set(reading.values) & set(known.values))


def _read(signal: Signal | None, reading: Reading, now: datetime) -> tuple[Signal, tuple[str, ...]]:
    known = signal or Signal(values=(), subject=reading.subject, excused=True)
    memory = _MEMORY if reading.kind == "sample" else _DAY
    seen = {value: at for value, at in known.seen.items() if now - at < memory}
    changes = tuple(at for at in known.changes if now - at < _DAY)
    new = () if known.excused else tuple(each for each in reading.values if each not in (*known.values, *seen))
    if new and not reading.covered:
        if len(changes) >= CHANGES_A_DAY:
            return known, ()
        changes += (now,)
    seen |= dict.fromkeys(reading.values if reading.kind == "sample" else new, now)
    seen = dict(sorted(seen.items(), key=lambda item: item[1])[-_MOST_VALUES:])
    return replace(known, values=reading.values, seen=seen, changes=changes, excused=False), new


def changed_since(signals: Mapping[str, Signal], name: str, since: datetime) -> Change | None:
    """The values that a sample has shown from then on, and does not show any more."""
    signal = signals.get(name) or Signal(values=())
    old = tuple(value for value, at in signal.seen.items() if at >= since and value not in signal.values)
    return Change(signal=name, old=old, new=signal.values) if old else None


def fingerprints(signals: Mapping[str, Signal], models: Iterable[str]) -> dict[str, str]:
    """What a campaign records of the signals that it started under."""
    shown = {name: ", ".join(signal.values) for name, signal in sorted(signals.items()) if signal.values}
    return shown | {f"version of {model}": UNKNOWN for model in models if not version_is_known(signals, model)}


def version_is_known(signals: Mapping[str, Signal], model: str) -> bool:
    """A provider that echoes the id that it was asked for tells nothing."""
    return any(set(signal.values) - {model} for signal in signals.values() if signal.subject == model)
