"""A case as far as it could be read, so that one mistake in a file does not hide the others."""

from collections.abc import Iterator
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

    def has(self, *keys: str) -> bool:
        return self.unread.isdisjoint(keys)

    @property
    def has_all_checks(self) -> bool:
        return self.has(*LISTS) and not self.checks.problems

    @property
    def listed(self) -> list[Listed]:
        return [*self.checks.must_happen, *self.checks.must_not_happen]

    def texts(self, *keys: str) -> Iterator[tuple[Place, str]]:
        """Every text under these top-level keys, as it was typed."""
        for key in keys:
            yield from texts(self.document.data.get(key), (key,))

    @cached_property
    def values(self) -> dict[str, str]:
        """Values such as a trial would have."""
        return {name: f"the-{name}-of-a-trial" for name in GIVEN} | fresh_values(self.case.fresh, seed=0)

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
