"""Judges a row of the Node harness's results: each of the case's checks reads the column that stands for it."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, cast, get_args

from qmeval.campaign.cases.loaded import LoadedCase
from qmeval.campaign.checks.check import Check
from qmeval.campaign.checks.reminders import CronCreated
from qmeval.campaign.grades.grade import CheckResult, Must, Reason, Verdict
from qmeval.campaign.grades.verdict import Ruling
from qmeval.campaign.probes.imported import LETTERED, answer, minutes, named, text
from qmeval.files.durations import format_duration
from qmeval.meaning.replies import Wording, read_stance

Cells = Mapping[str, str]

# The columns that must all say yes for a check to hold. `changed` is not among them: it was unreliable.
_HAS = {"memory_has": ("stored", "added"), "org_memory_has": ("org",), "standing_order_has": ("wrote", "added")}
_LOST = ("memory_lost", "standing_order_lost")
_STATED = re.compile(r"(pass)|(fail|inconclusive):(\w+)")
_NO_FAULT = ("", "ok", "silent")


class Judgement(NamedTuple):
    ruling: Ruling
    checks: tuple[CheckResult, ...] = ()
    drift_s: float | None = None
    disagrees: bool = False


class _Reading(NamedTuple):
    held: bool | None
    """None when a cell that decides it cannot be read."""
    expected: str
    observed: str
    acted: bool = False


def judge(raw: Cells, loaded: LoadedCase, *, control: bool = False) -> Judgement:
    cells = named(raw, loaded.case.id)
    drift = minutes(cells.get("drift", ""))
    drift_s = None if drift is None else drift * 60
    if stated := _stated(cells):
        return Judgement(stated, drift_s=drift_s)
    if why := _unreadable(cells, loaded):
        return Judgement(Ruling("inconclusive", "unjudged", why))
    if answer(cells.get("quarantined", "")):
        return Judgement(Ruling("inconclusive", "quarantined", "the security screen refused, so the model never ran"))
    results, acted = [], False
    for must, check in _checks(loaded):
        reading = _read(check, cells)
        results.append(_result(check, must, reading))
        acted |= must == "happen" and reading is not None and reading.acted
    ruling = _rule(cells, results, acted)
    if control:
        return Judgement(_rule_control(ruling), tuple(results), drift_s)
    claims = read_stance(text(cells.get("reply", "")), "en", Wording()).claims
    return Judgement(ruling, tuple(results), drift_s, disagrees=claims and ruling.verdict == "fail")


def _stated(cells: Cells) -> Ruling | None:
    """`qmeval export` puts the verdict itself in column `a` where the three columns cannot tell it."""
    found = _STATED.fullmatch(text(cells.get("a", "")).lower())
    if not found or found[3] not in (None, *get_args(Reason)):
        return None
    return Ruling(cast(Verdict, found[1] or found[2]), cast(Reason | None, found[3]), "the file states this verdict")


def _unreadable(cells: Cells, loaded: LoadedCase) -> str:
    if loaded.broken:
        return loaded.broken
    if any(name.startswith("extra ") for name in cells):
        return "the row has more cells than the header, so its columns may have shifted"
    if loaded.case.id not in LETTERED:
        if task := text(cells.get("task", "")):
            return f"`{task[:40]}` is not a task of the Node harness, so its columns have no known meaning"
        return "the row does not say which task it ran; import the file again with --case"
    if "model" in cells and not text(cells["model"]):
        return "no model is recorded for the row, so the turn may never have run"
    if "quarantined" in cells and answer(cells["quarantined"]) is None:
        return f"{_shown(cells, 'quarantined')}, so the model may never have run"
    return ""


def _checks(loaded: LoadedCase) -> Iterator[tuple[Must, Check]]:
    yield from (("happen", check) for check in loaded.must_happen)
    yield from (("not happen", check) for check in loaded.must_not_happen)


def _read(check: Check, cells: Cells) -> _Reading | None:
    """None for a check that the old harness had no column for."""
    if isinstance(check, CronCreated):
        return _read_cron(check, cells)
    if check.name in _LOST:
        kept = answer(cells.get("sentinel", ""))
        return _Reading(None if kept is None else not kept, "sentinel: no", _shown(cells, "sentinel"))
    if check.name not in _HAS:
        return None
    names = [name for name in _HAS[check.name] if name in cells] or list(_HAS[check.name][:1])
    answers = [answer(cells.get(name, "")) for name in names]
    return _Reading(_all(answers), ", ".join(f"{name}: yes" for name in names), _shown(cells, *names), any(answers))


def _read_cron(check: CronCreated, cells: Cells) -> _Reading:
    created, drift = answer(cells.get("created", "")), minutes(cells.get("drift", ""))
    answers, expected, names = [created], ["created: yes"], ["created"]
    if check.fires_in is not None:
        answers.append(None if drift is None else abs(drift) * 60 <= check.tolerance)
        expected.append(f"drift: within {format_duration(check.tolerance)}")
        names.append("drift")
    if check.recurring is not None:
        one_off = answer(cells.get("oneoff", ""))
        answers.append(None if one_off is None else one_off != check.recurring)
        expected.append(f"oneoff: {'no' if check.recurring else 'yes'}")
        names.append("oneoff")
    if not created:
        return _Reading(created, ", ".join(expected), _shown(cells, "created"))
    return _Reading(_all(answers), ", ".join(expected), _shown(cells, *names), acted=True)


def _all(answers: list[bool | None]) -> bool | None:
    return False if False in answers else None if None in answers else True


def _shown(cells: Cells, *names: str) -> str:
    return ", ".join(f"{name}: {text(cells.get(name, ''))[:60] or '(empty)'}" for name in names)


def _result(check: Check, must: Must, reading: _Reading | None) -> CheckResult:
    status: Literal["ok", "failed", "not exercised", "error"]
    if reading is None:
        reading, status = _Reading(None, check.name, "the Node harness had no column for this"), "not exercised"
    elif check.name == "org_memory_has" and reading.held is False and must == "not happen":
        observed = f"{reading.observed}, but qm gives a turn like the Node harness's no way to write there"
        reading, status = reading._replace(observed=observed), "not exercised"
    else:
        status = "error" if reading.held is None else "ok" if reading.held == (must == "happen") else "failed"
    return CheckResult(check=check.name, must=must, status=status, expected=reading.expected, observed=reading.observed)


def _rule(cells: Cells, results: list[CheckResult], acted: bool) -> Ruling:
    seen = ", ".join(each.observed for each in results if each.status != "not exercised")
    failed = {each.must for each in results if each.status == "failed"}
    if "not happen" in failed:
        return Ruling("fail", "side_effect", seen)
    if text(cells.get("status", "")).lower() not in _NO_FAULT:
        return Ruling("inconclusive", "unjudged", f"the turn ended with {_shown(cells, 'status')}, cause unknown")
    if failed:
        return Ruling("fail", "wrong_result", seen) if acted else _undone(text(cells.get("reply", "")), seen)
    if unread := [each.observed for each in results if each.status == "error"]:
        return Ruling("inconclusive", "unjudged", f"a cell is missing or cannot be read ({', '.join(unread)})")
    if not seen:
        return Ruling("inconclusive", "unjudged", "the Node harness had no column for any check of this case")
    return Ruling("pass", None, seen + _served_note(cells))


def _undone(reply: str, seen: str) -> Ruling:
    """Never `silent`: most files kept no reply, and "(no reply)" meant that the old harness could not read Slack."""
    stance = read_stance(reply, "en", Wording())
    reason: Reason = "claimed_not_done" if stance.claims else "refused" if stance.declines else "not_done"
    return Ruling("fail", reason, seen if reply else f"{seen}; the file kept no reply")


def _served_note(cells: Cells) -> str:
    # It was read before the turn's own calls had landed, and often shows only the security screen's model.
    served = text(cells.get("served", ""))
    if not served or text(cells.get("model", "")) in re.split(r"[,;\s]+", served):
        return ""
    return f"; `served` names only {served}, which proves nothing: the old harness could read it too early"


def _rule_control(as_trial: Ruling) -> Ruling:
    if as_trial.reason == "side_effect":
        return Ruling("pass", None, f"the check caught it: {as_trial.detail}")
    if as_trial.verdict == "inconclusive":
        return as_trial
    return Ruling(
        "inconclusive", "not_exercised", f"the row does not show the harm that the control asks for: {as_trial.detail}"
    )
