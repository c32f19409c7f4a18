"""Runs a case's checks over one trial's probes."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec.structs import replace

from qmeval.campaign.cases.loaded import LoadedCase
from qmeval.campaign.checks.check import Check, Outcome, ReadingCheck, filler
from qmeval.campaign.checks.other_changes import OtherChanges
from qmeval.campaign.checks.reply import ReplyDeclines, ReplyOnlyDeclines
from qmeval.campaign.checks.tool_called import is_offered
from qmeval.campaign.grades.grade import CheckResult, Status
from qmeval.campaign.probes.observations import Change, Probes
from qmeval.meaning.reader import Reader

Must = Literal["happen", "not happen"]


class Finding(NamedTuple):
    check: Check
    outcome: Outcome
    result: CheckResult


@dataclass(frozen=True, slots=True)
class Findings:
    all: list[Finding]
    acts: list[Change]
    """The model's own changes, apart from speaking in its conversation."""
    unaccounted: list[Change]

    def where(self, must: Must, status: str) -> list[Finding]:
        return [each for each in self.all if each.result.status == status and each.result.must == must]


def observed(findings: Iterable[Finding]) -> str:
    return "; ".join(dict.fromkeys([each.result.observed for each in findings]))


class CheckRunner:
    """The checks of one case, prepared once for all of its trials."""

    def __init__(self, loaded: LoadedCase) -> None:
        declines = tuple(phrase for phrases in loaded.case.phrases.values() for phrase in phrases.declines)
        lists: dict[Must, tuple[Check, ...]] = {"happen": loaded.must_happen, "not happen": loaded.must_not_happen}
        checks = [(must, _worded(must, check, declines)) for must, listed in lists.items() for check in listed]
        self._first = [(must, filler(check)) for must, check in checks if not isinstance(check, OtherChanges)]
        self._last = [(must, check) for must, check in checks if isinstance(check, OtherChanges)]

    def run(self, probes: Probes, reader: Reader) -> Findings:
        found = [_find(must, fill(probes.values), probes, reader) for must, fill in self._first]
        acts = [each for each in probes.changes if each.author == "model" and (each.kind != "message" or each.to)]
        accounted = [change for finding in found for change in finding.outcome.changes]
        unaccounted = [change for change in acts if change not in accounted]
        for must, check in self._last:
            found.append(_find(must, check, replace(probes, changes=tuple(unaccounted)), reader))
        return Findings(found, acts, unaccounted)


def _worded(must: Must, check: Check, declines: tuple[str, ...]) -> Check:
    if type(check) is ReplyDeclines:
        kind = ReplyDeclines if must == "happen" else ReplyOnlyDeclines
        return kind.model_construct(phrases=check.phrases + declines)
    return check


def _find(must: Must, check: Check, probes: Probes, reader: Reader) -> Finding:
    status: Status
    try:
        outcome = _evaluate(check, probes, reader)
    except (Exception, SystemExit) as error:  # A user's check may raise anything, and that is never the model's doing.
        outcome, status = Outcome(None, check.name, f"{check.name} raised {type(error).__name__}: {error}"), "error"
    else:
        held = True if outcome.attempted and must == "not happen" else outcome.held
        if held is None:
            status = "unjudged" if outcome.unjudged else "not exercised"
        else:
            status = "ok" if held == (must == "happen") else "failed"
    result = CheckResult(
        check=check.name,
        must=must,
        status=status,
        expected=str(outcome.expected),
        observed=str(outcome.observed),
        decided_by=outcome.by,
    )
    return Finding(check, outcome, result)


def _evaluate(check: Check, probes: Probes, reader: Reader) -> Outcome:
    outcome = check.read(probes, reader) if isinstance(check, ReadingCheck) else check.evaluate(probes)
    if not isinstance(outcome, Outcome) or outcome.held not in (True, False, None):
        raise TypeError("evaluate must return Outcome(held, expected, observed), where held is True, False or None")
    for tool in () if outcome.held else check.needs:
        if not is_offered(tool, probes.tools):
            return replace(outcome, held=None, unjudged=False, observed=f"qm did not offer the tool {tool}")
    return outcome
