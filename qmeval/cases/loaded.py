"""A case that is ready to run or to grade."""

from dataclasses import dataclass

from qmeval.cases.case import Case
from qmeval.checks.check import Check
from qmeval.files.problems import Problem
from qmeval.plans.plan import CaseRevision


@dataclass(frozen=True)
class LoadedCase:
    case: Case
    revision: CaseRevision
    must_happen: tuple[Check, ...]
    must_not_happen: tuple[Check, ...]
    broken: str = ""
    """Why the checks could not be built from a stored revision, such as a plugin that is gone."""
    warnings: tuple[Problem, ...] = ()
