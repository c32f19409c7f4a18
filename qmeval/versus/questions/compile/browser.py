"""The built-in compile step: scrub, run the detectors, write a compact timeline."""

from collections.abc import Sequence
from itertools import groupby

import msgspec

from qmeval.versus.questions.compile.detectors import DETECTORS
from qmeval.versus.questions.compile.scrub import scrub, scrub_url
from qmeval.versus.questions.compile.timeline import Event

_WORDING = {
    "view": "opened {}",
    "show": 'saw "{}"',
    "error": 'got the error "{}"',
    "click": 'clicked "{}"',
    "type": 'typed in "{}"',
    "submit": 'submitted "{}"',
    "pointer_out": "moved the pointer out at the {}",
    "close": "closed the {}",
    "custom": "{}",
}


class Compiled(msgspec.Struct, frozen=True):
    """All that a handler learns of a case."""

    text: str
    signals: tuple[str, ...]


def compile_timeline(events: Sequence[Event]) -> Compiled:
    clean = _scrubbed(events)
    signals = tuple(sorted(name for name, fires in DETECTORS.items() if fires(clean)))
    lines = [_line(words, list(same)) for words, same in groupby(clean, key=_words)]
    return Compiled("\n".join([*lines, f"Signals: {', '.join(signals) or 'none'}"]), signals)


def _scrubbed(events: Sequence[Event]) -> list[Event]:
    typed: list[str] = []
    clean = []
    for event in events:
        # Names of fields and forms are the site's own words, and must still match each other afterwards.
        echoes = [] if event.kind in {"type", "submit", "pointer_out", "close"} else typed
        target = (scrub_url if event.kind == "view" else scrub)(event.target, echoes)
        clean.append(Event(event.at, event.kind, target, title=scrub(event.title, typed), form=scrub(event.form)))
        if event.value:
            typed.append(event.value)
    return clean


def _words(event: Event) -> str:
    return _WORDING[event.kind].format(event.target) + (f" ({event.title})" if event.title else "")


def _line(words: str, same: list[Event]) -> str:
    minutes, seconds = divmod(int(same[0].at), 60)
    repeats = f" {len(same)} times in {round(same[-1].at - same[0].at, 1):g}s" if len(same) > 1 else ""
    return f"{minutes}:{seconds:02} {words}{repeats}"
