"""A case that is ready to run or to grade."""

from dataclasses import dataclass

from qmeval.campaign.cases.case import Case
from qmeval.campaign.checks.check import Check
from qmeval.campaign.records.plan import CaseRevision
from qmeval.files.problems import Problem


@dataclass(frozen=True)
class LoadedCase:
    case: Case
    revision: CaseRevision
    must_happen: tuple[Check, ...]
    must_not_happen: tuple[Check, ...]
    broken: str = ""
    """Why the checks could not be built from a stored revision, such as a plugin that is gone."""
    warnings: tuple[Problem, ...] = ()
