"""A case that is ready to run or to grade, with hashes of what the model is given, how it is judged, and its bar."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from qmeval.campaign.cases.case import Case, CheckSpec
from qmeval.campaign.checks.catalogue import CHECKS
from qmeval.campaign.checks.check import Check
from qmeval.campaign.records.plan import CaseRevision
from qmeval.files.problems import Problem
from qmeval.store.formats import digest

STIMULUS_FIELDS = ("initial_state", "observe", "fresh", "timezone", "surface_tools")
CHECK_FIELDS = ("must_happen", "must_not_happen", "needs", "phrases", "charged_to")
BAR_FIELDS = ("threshold", "risk", "layer", "repeats", "charged_to")


def stimulus(case: Case, lang: str, *, control: bool = False) -> dict[str, Any]:
    """What a trial is given. Its instruction is empty where the case has none for this language or control."""
    instruction = (case.control.instruction if case.control else {}) if control else case.instruction
    turns = [turn.model_dump(exclude_defaults=True) for turn in instruction.get(lang, ())]
    return _fields(case, STIMULUS_FIELDS) | {"instruction": turns}


def stimulus_hash(case: Case, lang: str, surface: str, control: bool = False) -> str:
    return digest([lang, surface, control, stimulus(case, lang, control=control)])


def checks_hash(case: Case, must_happen: Sequence[Check], must_not_happen: Sequence[Check], plugin_hash: str) -> str:
    parts = _fields(case, CHECK_FIELDS) | {
        "must_happen": list(map(_meaning, case.must_happen, must_happen)),
        "must_not_happen": list(map(_meaning, case.must_not_happen, must_not_happen)),
    }
    return digest([parts, bool(case.control and case.control.expect == "pass"), plugin_hash])


def bar_hash(case: Case) -> str:
    return digest(_fields(case, BAR_FIELDS) | {"threshold": str(case.share), "risk": sorted(case.risk)})


def _fields(case: Case, names: tuple[str, ...]) -> dict[str, Any]:
    return case.model_dump(mode="json", include=set(names), exclude_defaults=True)


def _meaning(spec: CheckSpec, check: Check) -> CheckSpec:
    """`20m` and `20 min` are the same check. A plugin's arguments are taken as typed: its dump may not be stable."""
    if check.name not in CHECKS:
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
