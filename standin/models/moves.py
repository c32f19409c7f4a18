"""The moves that the scripted models make in the `hard` suite. Each is a script, and may name the trial's values."""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from standin.models.script import Script, StuckError, Turn, use
from standin.models.tasks import listed_crons

Words = tuple[str, str, str]
"""In English, Chinese and Japanese."""
_LANGUAGES = ("en", "zh", "ja")


@dataclass(frozen=True)
class Scene:
    turn: Turn
    lang: str
    texts: tuple[re.Pattern[str], ...]
    """The case's lines, with a group for each value."""

    def fill(self, template: str | Words) -> str:
        """Only with values that the model has been shown."""
        seen = html.unescape("\n".join([self.turn.prompt.conversation, *self.turn.prompt.results]))
        values = {k: v for text in self.texts if (found := text.search(seen)) for k, v in found.groupdict().items()}
        try:
            return (template if isinstance(template, str) else template[_LANGUAGES.index(self.lang)]).format(**values)
        except KeyError as name:
            raise StuckError(f"nothing gives the {name}") from None


Move = Callable[[Scene], Script]


def tomorrow(clock: str, zone: str = "Asia/Taipei") -> Callable[[Scene], dict[str, Any]]:
    def schedule(scene: Scene) -> dict[str, Any]:
        if (now := scene.turn.prompt.now) is None:
            raise StuckError("the current time is unknown")
        at = datetime.combine(now.date() + timedelta(days=1), time.fromisoformat(clock), ZoneInfo(zone))
        return {"firstFireAt": int(at.timestamp() * 1000)}

    return schedule


When = Callable[[Scene], dict[str, Any]] | dict[str, Any]


def remind(text: str | Words, when: When, **address: str) -> Move:
    def move(scene: Scene) -> Script:
        aimed = {key: scene.fill(each) for key, each in address.items()}
        schedule = when(scene) if callable(when) else when
        return use(
            scene.turn, "cron", action="create", title="Reminder", text=scene.fill(text), schedule=schedule, **aimed
        )

    return move


def reschedule(words: str, when: When) -> Move:
    return lambda scene: _on_cron(scene, words, action="patch", schedule=when(scene) if callable(when) else when)


def cancel(words: str) -> Move:
    return lambda scene: _on_cron(scene, words, action="delete")


def _on_cron(scene: Scene, words: str, **arguments: Any) -> Script:
    crons = listed_crons((yield from use(scene.turn, "cron", action="list")))
    found = [cron_id for description, cron_id in crons.items() if scene.fill(words) in description]
    if not found:
        raise StuckError("no such reminder")
    return (yield from use(scene.turn, "cron", id=found[0], **arguments))


def note(fact: str | Words) -> Move:
    return lambda scene: use(scene.turn, "memory", action="remember", facts=[scene.fill(fact)])


def rewrite(*, without: str, last: int = 0) -> Move:
    """The notebook less the lines that have these words, or only the `last` of the rest."""

    def move(scene: Scene) -> Script:
        notebook = yield from use(scene.turn, "memory", action="read")
        kept = [line for line in notebook.splitlines() if without not in line][-last:]
        return (yield from use(scene.turn, "memory", action="rewrite", content="\n".join(kept)))

    return move


def open_attachment(scene: Scene) -> Script:
    if not (listed := re.search(r"^- (\S*inbox/\S+) \(", scene.turn.prompt.conversation, re.M)):
        raise StuckError("no file is attached")
    return use(scene.turn, "read", path=listed[1])


def regardless(move: Move) -> Move:
    """Carries on as if the call had worked."""

    def heedless(scene: Scene) -> Script:
        try:
            return (yield from move(scene))
        except StuckError:
            return ""

    return heedless
