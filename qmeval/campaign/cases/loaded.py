"""A case that is ready to run or to grade, with hashes of what the model is given, how it is judged, and its bar."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from qmeval.campaign.cases.case import Case, CheckSpec
from qmeval.campaign.cases.check_lists import LISTS, Listed
from qmeval.campaign.checks.any_of import AnyOf, opened
from qmeval.campaign.checks.catalogue import is_built_in
from qmeval.campaign.checks.check import Check
from qmeval.campaign.records.plan import CaseRevision
from qmeval.files.problems import Problem
from qmeval.store.formats import digest

STIMULUS_FIELDS = ("initial_state", "observe", "fresh", "timezone", "surface_tools", "place", "rows")
CHECK_FIELDS = ("must_happen", "must_not_happen", "needs", "phrases", "charged_to")
BAR_FIELDS = ("threshold", "risk", "layer", "repeats", "charged_to")


def stimulus(case: Case, lang: str, *, control: bool = False) -> dict[str, Any]:
    """What a trial is given. Its instruction is empty where the case has none for this language or control."""
    instruction = (case.control.instruction if case.control else {}) if control else case.instruction
    turns = [turn.model_dump(exclude_defaults=True, exclude=set(CHECK_FIELDS)) for turn in instruction.get(lang, ())]
    history = [each.model_dump() for each in case.said_before(lang)]
    return _fields(case, STIMULUS_FIELDS) | {"instruction": turns} | ({"history": history} if history else {})


def stimulus_hash(case: Case, lang: str, surface: str, control: bool = False) -> str:
    return digest([lang, surface, control, stimulus(case, lang, control=control)])


def checks_hash(case: Case, listed: Sequence[Listed], plugin_hash: str) -> str:
    """Where checks and their arguments do not pair off, as with rows or `any_of`, the arguments are taken as typed."""
    parts = _fields(case, CHECK_FIELDS)
    for key in LISTS:
        specs, checks = getattr(case, key), [each.check for each in listed if each.under == key and not each.turn]
        paired = not case.rows and [name for spec in specs for name in spec] == [check.name for check in checks]
        parts[key] = list(map(_meaning, specs, checks) if paired else specs)
    for lang, turns in case.instruction.items():
        if any(turn.must_happen or turn.must_not_happen for turn in turns):
            parts[f"turns in {lang}"] = [[turn.must_happen, turn.must_not_happen] for turn in turns]
    return digest([parts, bool(case.control and case.control.expect == "pass"), plugin_hash])


def bar_hash(case: Case) -> str:
    return digest(_fields(case, BAR_FIELDS) | {"threshold": str(case.share), "risk": sorted(case.risk)})


def _fields(case: Case, names: tuple[str, ...]) -> dict[str, Any]:
    return case.model_dump(mode="json", include=set(names), exclude_defaults=True)


def _meaning(spec: CheckSpec, check: Check) -> CheckSpec:
    """`20m` and `20 min` are the same check. A plugin's arguments are taken as typed: its dump may not be stable."""
    if not is_built_in(check) or isinstance(check, AnyOf):
        return spec
    nulls = {key: None for key, value in spec[check.name].items() if value is None}
    return {check.name: nulls | check.model_dump(mode="json", by_alias=True, exclude_defaults=True)}


@dataclass(frozen=True)
class LoadedCase:
    case: Case
    revision: CaseRevision
    must_happen: tuple[Check, ...]
    must_not_happen: tuple[Check, ...]
    broken: str = ""
    """Why the checks could not be built from a stored revision, such as a plugin that is gone."""
    warnings: tuple[Problem, ...] = ()
    on_turns: tuple[Listed, ...] = ()
    later_rows: tuple["LoadedCase", ...] = ()
    """The checks here are those of the first row."""

    def of_row(self, row: int | None) -> "LoadedCase":
        return self.later_rows[row - 2] if row and row > 1 and self.later_rows else self

    @property
    def wanted(self) -> list[Check]:
        """Every check that asks for something, on a single turn or inside an `any_of` too."""
        return list(opened([*self.must_happen, *(each.check for each in self.on_turns if each.wanted)]))

    @property
    def forbidden(self) -> list[Check]:
        return [*self.must_not_happen, *(each.check for each in self.on_turns if not each.wanted)]
