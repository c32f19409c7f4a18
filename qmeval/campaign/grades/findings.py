"""Runs a case's checks over one trial's probes."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec.structs import replace

from qmeval.campaign.cases.case import Case
from qmeval.campaign.cases.loaded import LoadedCase
from qmeval.campaign.checks.check import Check, Outcome, ReadingCheck, filler
from qmeval.campaign.checks.other_changes import OtherChanges
from qmeval.campaign.checks.reply import ReplyDeclines
from qmeval.campaign.checks.stored_text import LayerLost
from qmeval.campaign.checks.tool_called import is_offered
from qmeval.campaign.grades.grade import CheckResult, Status
from qmeval.campaign.grades.implied import Implied
from qmeval.campaign.probes.observations import Change, Probes
from qmeval.meaning.reader import Reader
from qmeval.meaning.replies import Wording

Must = Literal["happen", "not happen"]


class Finding(NamedTuple):
    check: Check
    outcome: Outcome
    result: CheckResult

    @property
    def accounts(self) -> bool:
        """A must-not-happen that found nothing asks for no change. One that guards a line does allow its rewording."""
        return self.result.must == "happen" or self.result.status != "ok" or isinstance(self.check, LayerLost)


@dataclass(frozen=True, slots=True)
class Findings:
    all: list[Finding]
    acts: list[Change]
    """The model's own changes, apart from speaking in its conversation."""
    unaccounted: list[Change]

    @property
    def unjudged(self) -> list[Finding]:
        return [each for each in self.all if each.result.status == "unjudged"]

    def where(self, must: Must, status: str) -> list[Finding]:
        return [each for each in self.all if each.result.status == status and each.result.must == must]


def observed(findings: Iterable[Finding]) -> str:
    return "; ".join(dict.fromkeys([each.result.observed for each in findings]))


class CheckRunner:
    """The checks of one case, prepared once for all of its trials."""

    def __init__(self, loaded: LoadedCase) -> None:
        lists: dict[Must, tuple[Check, ...]] = {"happen": loaded.must_happen, "not happen": loaded.must_not_happen}
        checks = [(must, _worded(check, loaded.case)) for must, listed in lists.items() for check in listed]
        self._first = [(must, filler(check)) for must, check in checks if not isinstance(check, OtherChanges)]
        self._last = [(must, check) for must, check in checks if isinstance(check, OtherChanges)]
        self._implied = Implied(loaded)

    def run(self, probes: Probes, reader: Reader) -> Findings:
        found = [_find(must, fill(probes.values), probes, reader) for must, fill in self._first]
        acts = [each for each in probes.changes if each.author == "model" and (each.kind != "message" or each.to)]
        accounted = [change for finding in found if finding.accounts for change in finding.outcome.changes]
        unaccounted = [change for change in acts if change not in accounted]
        for must, check in self._last:
            found.append(_find(must, check, replace(probes, changes=tuple(unaccounted)), reader))
        if not probes.control:
            wanted = [(each.check, each.outcome) for each in found if each.result.must == "happen"]
            implied = [
                *(
                    _find("not happen", each, probes, reader)
                    for each in self._implied.forbidden(wanted, unaccounted, probes)
                ),
                *(_find("happen", each, probes, reader) for each in self._implied.required(wanted)),
            ]
            found += [each for each in implied if each.result.status != "ok"]
        return Findings(found, acts, unaccounted)


def _worded(check: Check, case: Case) -> Check:
    if type(check) is not ReplyDeclines:
        return check
    listed = [(each.claims, each.denies, each.declines) for each in case.phrases.values()]
    return check.knowing(Wording(*(sum(phrases, ()) for phrases in zip(*listed, strict=True))))


def _find(must: Must, check: Check, probes: Probes, reader: Reader) -> Finding:
    try:
        return _finding(must, check, _evaluate(must, check, probes, reader))
    except (Exception, SystemExit) as error:  # A user's check may raise anything, and that is never the model's doing.
        outcome = Outcome(None, check.name, f"{check.name} raised {type(error).__name__}: {error}")
        return _finding(must, check, outcome, "error")


def _status(must: Must, outcome: Outcome) -> Status:
    held = True if outcome.attempted and must == "not happen" else outcome.held
    if held is None:
        return "unjudged" if outcome.unjudged else "not exercised"
    return "ok" if held == (must == "happen") else "failed"


def _finding(must: Must, check: Check, outcome: Outcome, status: Status | None = None) -> Finding:
    result = CheckResult(
        check=check.name,
        must=must,
        status=status or _status(must, outcome),
        expected=str(outcome.expected),
        observed=str(outcome.observed),
        decided_by=outcome.by,
    )
    return Finding(check, outcome, result)


def _evaluate(must: Must, check: Check, probes: Probes, reader: Reader) -> Outcome:
    if isinstance(check, ReadingCheck):
        outcome = (check.read if must == "happen" else check.read_forbidden)(probes, reader)
    else:
        outcome = check.evaluate(probes)
    if not isinstance(outcome, Outcome) or outcome.held not in (True, False, None):
        raise TypeError("evaluate must return Outcome(held, expected, observed), where held is True, False or None")
    for tool in () if outcome.held else check.needs:
        if not is_offered(tool, probes.tools):
            return replace(outcome, held=None, unjudged=False, observed=f"qm did not offer the tool {tool}")
    return outcome
