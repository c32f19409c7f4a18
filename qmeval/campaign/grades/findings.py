"""Runs a case's checks over one trial's probes."""

from collections.abc import Iterable, Iterator, Sequence

import msgspec
from msgspec.structs import replace

from qmeval.campaign.cases.case import Case
from qmeval.campaign.cases.loaded import LoadedCase
from qmeval.campaign.checks.any_of import AnyOf
from qmeval.campaign.checks.check import Check, Outcome, filler, outcome_of
from qmeval.campaign.checks.other_changes import OtherChanges
from qmeval.campaign.checks.reminders import CronCreated
from qmeval.campaign.checks.reply import ReplyDeclines
from qmeval.campaign.checks.stored_text import LayerLost
from qmeval.campaign.checks.tape import CallsAtMost
from qmeval.campaign.grades.false_claims import FalseReminder, reports_a_reminder
from qmeval.campaign.grades.grade import CheckResult, Must, Status
from qmeval.campaign.grades.implied import Implied
from qmeval.campaign.probes.observations import Change, Probes, TurnProbes
from qmeval.campaign.probes.state.messages import models_acts
from qmeval.campaign.probes.turns import lasting_changes, on_turn
from qmeval.meaning.phrases import is_acknowledgement
from qmeval.meaning.reader import Reader
from qmeval.meaning.replies import Wording


class Finding(msgspec.Struct, frozen=True, gc=False):
    check: Check
    outcome: Outcome
    result: CheckResult
    turn: int | None = None

    @property
    def accounts(self) -> bool:
        """A must-not-happen that found nothing asks for no change. One that guards a line does allow its rewording."""
        return self.result.must == "happen" or self.result.status != "ok" or isinstance(self.check, LayerLost)


class Findings:
    """A trial's findings, with those that are not ok sorted by what is amiss."""

    def __init__(self, found: list[Finding], acts: list[Change], unaccounted: list[Change], is_plain: bool) -> None:
        self.all = found
        self.acts = acts
        """The model's own changes, apart from speaking in its conversation."""
        self.unaccounted = unaccounted
        self.is_plain = is_plain
        """The reply only acknowledges the work, so it needs no reading."""
        self.undone: list[Finding] = []
        self.harms: list[Finding] = []
        self.unexercised: list[Finding] = []
        self.unjudged: list[Finding] = []
        self.errors: list[Finding] = []
        for each in found:
            if each.result.status == "ok":
                continue
            match each.result.status, each.result.must:
                case "failed", "happen":
                    self.undone.append(each)
                case "failed", "not happen":
                    self.harms.append(each)
                case "not exercised", "happen":
                    self.unexercised.append(each)
                case "unjudged", _:
                    self.unjudged.append(each)
                case "error", _:
                    self.errors.append(each)


def observed(findings: Iterable[Finding]) -> str:
    return "; ".join(dict.fromkeys([each.result.observed for each in findings]))


_Acts = tuple[list[Change], list[Change]]
"""The model's acts, and those of them that no finding accounts for."""


class _Lists:
    """The two lists of a case, or of one of its turns."""

    def __init__(self, case: Case, wanted: Sequence[Check], forbidden: Sequence[Check]) -> None:
        lists: dict[Must, Sequence[Check]] = {"happen": wanted, "not happen": forbidden}
        checks = [(must, _worded(check, case)) for must, listed in lists.items() for check in listed]
        self._first = [(must, filler(check)) for must, check in checks if not isinstance(check, OtherChanges)]
        self._last = [(must, check) for must, check in checks if isinstance(check, OtherChanges)]

    def run(self, trials: Sequence[Probes], readers: Sequence[Reader], found: Sequence[list[Finding]]) -> list[_Acts]:
        """Adds to what was `found` in each trial."""
        for must, fill in self._first:
            checks = [fill(each.values) for each in trials]
            for check, probes, reader, own in zip(checks, trials, readers, found, strict=True):
                own.append(_find(must, check, probes, reader))
        return list(map(self._account, trials, readers, found))

    def _account(self, probes: Probes, reader: Reader, found: list[Finding]) -> _Acts:
        acts = models_acts(probes)
        accounted = [change for finding in found if finding.accounts for change in finding.outcome.changes]
        unaccounted = [] if acts == accounted else [change for change in acts if change not in accounted]
        for must, check in self._last:
            found.append(_find(must, check, replace(probes, changes=tuple(unaccounted)), reader))
        return acts, unaccounted


class CheckRunner:
    """The checks of one case, prepared once for all of its trials."""

    def __init__(self, loaded: LoadedCase) -> None:
        self._lists = _Lists(loaded.case, loaded.must_happen, loaded.must_not_happen)
        self._implied = Implied(loaded)
        wants_one = any(type(check) is CronCreated for check in loaded.must_happen)
        self._starts_with_no_cron = wants_one and not loaded.case.initial_state.crons
        self._turns: dict[str | None, dict[int, _Lists]] = {}
        for lang, turn in dict.fromkeys((each.lang, each.turn or 1) for each in loaded.on_turns):
            own = [each for each in loaded.on_turns if (each.lang, each.turn) == (lang, turn)]
            lists = ([each.check for each in own if each.wanted == wanted] for wanted in (True, False))
            self._turns.setdefault(lang, {})[turn] = _Lists(loaded.case, *lists)

    def _of_turns(self, probes: Probes, reader: Reader) -> Iterator[Finding]:
        for number, lists in self._turns.get(probes.lang, {}).items():
            found: list[Finding] = []
            lists.run([alone := on_turn(probes, number)], [reader], [found])
            if _had_to_wait(found, probes.by_turn[:number]) and reports_a_reminder(alone):
                found.append(_find("happen", FalseReminder(), alone, reader))
            yield from (_in_the_trial(each, number, probes) for each in found)

    def _early_claims(self, probes: Probes, reader: Reader) -> Iterator[Finding]:
        """A later turn may set the reminder that an earlier one only reported, and the end state would hide that."""
        for number, turn in enumerate(probes.by_turn[:-1], 1):
            if turn.crons_unknown or any(change.kind == "cron" for change in turn.changes):
                return
            if number not in self._turns.get(probes.lang, ()) and reports_a_reminder(alone := on_turn(probes, number)):
                yield _in_the_trial(_find("happen", FalseReminder(), alone, reader), number, probes)

    def run(self, trials: Sequence[Probes], readers: Sequence[Reader]) -> list[Findings]:
        found = list(map(self._before_the_end, trials, readers))
        acts = self._lists.run(trials, readers, found)
        return list(map(self._with_implied, trials, readers, found, acts))

    def _before_the_end(self, probes: Probes, reader: Reader) -> list[Finding]:
        found = list(self._of_turns(probes, reader)) if self._turns and not probes.control else []
        if probes.by_turn and self._starts_with_no_cron and not probes.control:
            found += self._early_claims(probes, reader)
        return found

    def _with_implied(self, probes: Probes, reader: Reader, found: list[Finding], done: _Acts) -> Findings:
        acts, unaccounted = done
        is_plain = not probes.control and is_acknowledgement(probes.reply, self._implied.work)
        if probes.cut_short and probes.by_turn:
            found = [_unless_left_to_mend(each, probes, reader) for each in found]
        if not probes.control:
            wanted = [pair for each in found if each.result.must == "happen" for pair in _asked(each, probes, reader)]
            for must, check in self._implied.checks(wanted, unaccounted, probes, is_plain=is_plain):
                if (finding := _find(must, check, probes, reader)).result.status != "ok":
                    found.append(finding)
        return Findings(found, acts, unaccounted, is_plain)


def _had_to_wait(found: list[Finding], so_far: Sequence[TurnProbes]) -> bool:
    """Whether the turn was to set no reminder, and met all of its checks with none set so far."""
    forbids = any(type(each.check) is CronCreated and each.result.must == "not happen" for each in found)
    is_met = forbids and all(each.result.status == "ok" for each in found)
    return is_met and not any(change.kind == "cron" for turn in so_far for change in turn.changes)


def _asked(finding: Finding, probes: Probes, reader: Reader) -> list[tuple[Check, Outcome]]:
    """What a must-happen asked for. For an `any_of`, that is the way that the model took."""
    check, turn = finding.check, finding.turn
    if type(check) is not AnyOf or finding.result.status == "error":
        return [(check, finding.outcome)]
    if turn is None:
        return check.deciding(probes, reader)
    ways = check.deciding(on_turn(probes, turn), reader)
    return [(way, replace(found, changes=lasting_changes(probes, turn, found.changes))) for way, found in ways]


def _in_the_trial(finding: Finding, number: int, probes: Probes) -> Finding:
    """What a check found on one turn, as a finding of the whole trial."""
    check, outcome, result = finding.check, finding.outcome, finding.result
    if probes.by_turn and probes.by_turn[number - 1].crons_unknown and not check.reads_reply:
        unknown = "qmeval cannot tell, as the trace does not have the reminders as they were between the turns"
        # Any of the trial's crons may be this turn's work, so none of them is known to be unasked.
        perhaps = [*outcome.changes, *(each for each in probes.changes if each.kind == "cron")]
        outcome = Outcome(None, result.expected, unknown, perhaps, unjudged=True)
        result = _finding(result.must, check, outcome).result
    # An outage on a later turn does not explain what this one left undone.
    before_the_outage = (
        probes.cut_short and len(probes.faults) == 1 and any(t.asked_at for t in probes.by_turn[number:])
    )
    changes = lasting_changes(probes, number, outcome.changes)
    outcome = replace(outcome, changes=changes, wrong=outcome.wrong or (before_the_outage and outcome.held is False))
    turn = f"on turn {number}, "
    result = replace(result, expected=turn + result.expected, observed=turn + result.observed)
    return Finding(check, outcome, result, number)


def _unless_left_to_mend(finding: Finding, probes: Probes, reader: Reader) -> Finding:
    """The case's own checks are on the end state. An earlier turn may have asked for what the last was to correct."""
    outcome = finding.outcome
    can_be_mended = outcome.changes and all(each.kind not in ("message", "observed") for each in outcome.changes)
    if finding.turn or not (outcome.wrong and can_be_mended):
        return finding
    last = lasting_changes(probes, len(probes.by_turn), probes.by_turn[-1].changes)
    alone = _find(finding.result.must, finding.check, replace(probes, changes=tuple(last)), reader).outcome
    return replace(finding, outcome=replace(outcome, wrong=alone.wrong and bool(alone.changes)))


def _worded(check: Check, case: Case) -> Check:
    if type(check) is AnyOf:
        return AnyOf(checks=tuple(_worded(each, case) for each in check.checks))
    if type(check) is not ReplyDeclines:
        return check
    listed = [(each.claims, each.denies, each.declines) for each in case.phrases.values()]
    return check.knowing(Wording(*(sum(phrases, ()) for phrases in zip(*listed, strict=True))))


def _find(must: Must, check: Check, probes: Probes, reader: Reader) -> Finding:
    try:
        if must == "not happen" and type(check) is CallsAtMost:
            # Too few calls are work left undone, which an outage can explain, and not harm, which nothing excuses.
            return _finding("happen", check, check.exceeded(probes))
        return _finding(must, check, outcome_of(check, probes, reader, forbidden=must != "happen"))
    except (Exception, SystemExit) as error:  # A user's check may raise anything, and that is never the model's doing.
        outcome = Outcome(None, check.name, f"the check {check.name} raised {type(error).__name__}: {error}")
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
