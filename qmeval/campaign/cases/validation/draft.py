"""A case as far as it could be read, so that one mistake in a file does not hide the others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from qmeval.campaign.cases.case import Case
from qmeval.campaign.cases.check_lists import LISTS, CheckLists, Listed
from qmeval.campaign.cases.values import GIVEN, fresh_values, texts
from qmeval.campaign.checks.check import Check, filled
from qmeval.files.document import Document, Place
from qmeval.files.placeholders import fill_all
from qmeval.files.problems import Problem, closest

_STAND_INS = {"id": "unnamed", "instruction": "Nothing."}


@dataclass(frozen=True)
class Draft:
    document: Document
    case: Case
    checks: CheckLists
    unread: frozenset[str]
    """The top-level keys that had errors. The case has defaults in their place, which no rule may judge."""
    row: int = 0
    """Counted from 0. The checks are this row's."""
    origins: Sequence[str] = ()
    """Each row's file and line."""

    def row_name(self, index: int) -> str:
        return f"row {index + 1}" + (f" ({self.origins[index]})" if self.origins else "")

    def has(self, *keys: str) -> bool:
        return self.unread.isdisjoint(keys)

    @property
    def has_all_checks(self) -> bool:
        return self.has(*LISTS, "instruction") and not self.checks.problems

    @property
    def listed(self) -> list[Listed]:
        """With each `any_of` as its parts."""
        return [part for each in self.checks.listed for part in each.opened]

    @property
    def wanted(self) -> list[Listed]:
        return [each for each in self.listed if each.wanted]

    def by_language(self) -> list[list[Listed]]:
        """The checks that one trial must satisfy, which differ by language where a turn has its own."""
        listed = self.checks.listed
        langs = self.case.instruction if any(each.turn for each in listed) else [None]
        return [[each for each in listed if each.lang in (None, lang)] for lang in langs]

    def said(self) -> Iterator[tuple[Place, str]]:
        """What the turns say, without their checks and attachments."""
        return (each for each in self.texts("instruction") if {*LISTS, "attach"}.isdisjoint(each[0]))

    def shown(self) -> Iterator[tuple[Place, str]]:
        """All else that a model can see."""
        yield from self.texts("initial_state", "history")
        yield from (each for each in self.texts("instruction") if "attach" in each[0])

    def texts(self, *keys: str) -> Iterator[tuple[Place, str]]:
        """Every text under these top-level keys, as it was typed."""
        for key in keys:
            yield from texts(self.document.data.get(key), (key,))

    @cached_property
    def values(self) -> dict[str, str]:
        """Values such as a trial would have."""
        given = {name: f"the-{name}-of-a-trial" for name in GIVEN}
        return self.case.cells(self.row + 1) | given | fresh_values(self.case.fresh, seed=0)

    @cached_property
    def planted(self) -> dict[str, str]:
        """The initial state's text, filled in, by the kind of state that holds it."""
        state = fill_all(self.case.initial_state.model_dump(), self.values)
        return {
            "memory": "\n".join(state["memory"]),
            "standing_order": state["standing_order"] or "",
            "guidance": state["guidance"] or "",
            "cron": "\n".join(f"{cron['title'] or ''} {cron['text']}" for cron in state["crons"]),
        }

    def filled(self, check: Check) -> Check:
        return filled(check, self.values)

    def error(self, place: Place, message: str, suggestion: str) -> Problem:
        return self.document.problem(place, message, suggestion)

    def warning(self, place: Place, message: str, suggestion: str) -> Problem:
        return self.document.problem(place, message, suggestion, warning=True)


def salvage(data: dict[str, Any]) -> tuple[Case, frozenset[str]]:
    """The case without the top-level keys that have errors, and those keys."""
    unread = {meant for key in data if key not in Case.model_fields and (meant := closest(key, Case.model_fields))}
    data = {key: value for key, value in data.items() if key in Case.model_fields}
    while True:
        try:
            return Case.model_validate(data), frozenset(unread)
        except ValidationError as error:
            keys = {str(each["loc"][0]) for each in error.errors()}
            unread |= keys
            data = {key: value for key, value in data.items() if key not in keys}
            data |= {key: value for key, value in _STAND_INS.items() if key in keys}
