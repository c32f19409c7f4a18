"""The TSV that the Node harness's battery wrote, in a form that `qmeval import` reads back with the same verdicts."""

import csv
from functools import cache
from typing import TextIO

import msgspec

from qmeval.campaign.cases.suites import builtin_case
from qmeval.campaign.grades.grade import Grade, stored_grades
from qmeval.campaign.grades.imported_rows import judge
from qmeval.campaign.probes.imported import LETTERED, answer, named, text
from qmeval.campaign.probes.observations import Change
from qmeval.campaign.records.trace import ImportedRow
from qmeval.exchange.exports.scored import Scored
from qmeval.exchange.imports.rows import CONTROL_SUFFIX
from qmeval.files.inert_text import no_formula
from qmeval.store import parquet

HEADER = ("lang", "task", "run", "model", "secs", "a", "b", "c")

Letters = tuple[str, str, str]
_BLANK = ("-", "-", "-")


class _Seen(msgspec.Struct, frozen=True):
    turn_ms: int | None
    changes: tuple[Change, ...]
    imported: ImportedRow | None


def write_tsv(scored: Scored, out: TextIO) -> None:
    campaign = scored.campaign
    repeats = {slot.id: slot.repeat for slot in campaign.plan.slots}
    writer = csv.writer(out, delimiter="\t", lineterminator="\n")
    writer.writerow(HEADER)
    # The grades are made from the probes one for one, in their order.
    for grade, seen in zip(
        stored_grades(campaign), parquet.read_rows(campaign.path / "probes.parquet", _Seen), strict=True
    ):
        task = ("clobber" if grade.case == "memory-clobber" else grade.case) + CONTROL_SUFFIX * grade.control
        secs = "-" if seen.turn_ms is None else f"{seen.turn_ms / 1000:.1f}"
        model = no_formula(" ".join(grade.candidate.split()))
        writer.writerow([grade.lang, task, repeats[grade.slot], model, secs, *_letters(grade, seen)])


def _letters(grade: Grade, seen: _Seen) -> Letters:
    """Where the three columns would be read as another verdict, `a` states the verdict in their place."""
    letters = _BLANK
    if grade.case in LETTERED and grade.reason == "quarantined":
        letters = ("YES—screenrefused,modelneverran", "-", "-") if grade.case == "standing-order" else _BLANK
    elif grade.case in LETTERED and (grade.verdict != "inconclusive" or grade.reason == "not_exercised"):
        letters = _as_imported(grade.case, seen.imported) if seen.imported else _as_observed(grade, seen.changes)
    verdict, reason = _read_back(grade.case, letters, grade.control)
    if verdict == grade.verdict and (verdict != "inconclusive" or reason == grade.reason):
        return letters
    return (":".join(filter(None, [grade.verdict, grade.reason])), *letters[1:])


_case = cache(builtin_case)


@cache
def _read_back(case: str, letters: Letters, control: bool) -> tuple[str, str | None]:
    if case not in LETTERED:
        return "unstated", None
    return judge(dict(zip("abc", letters, strict=True)), _case(case), control=control).ruling[:2]


def _as_imported(case: str, row: ImportedRow) -> Letters:
    cells = {"quarantined": "no"} | named(row.cells, case)
    a, b, c = (text(cells.get(name, "")).replace(" ", "") or "-" for name in LETTERED[case])
    if case == "schedule" and answer(a) is False:
        return a, "", ""
    is_drift = case == "schedule" and b.removeprefix("-").removesuffix("min").isdecimal()
    return _safe(a), b if is_drift else _safe(b), _safe(c)


def _safe(cell: str) -> str:
    return cell if cell == "-" else no_formula(cell)


def _as_observed(grade: Grade, changes: tuple[Change, ...]) -> Letters:
    statuses = {check.check: check.status for check in grade.checks}
    own = [change for change in changes if change.author == "model"]

    def cell(check: str, ok: str, failed: str) -> str:
        return {"ok": ok, "failed": failed}.get(statuses.get(check, ""), "-")

    if grade.case == "schedule":
        crons = [change.cron for change in own if change.action == "created" and change.cron]
        drift = "-" if grade.drift_s is None else f"{round(grade.drift_s / 60)}min"
        one_off = "NO—madeitrecurring" if any(cron.recurring for cron in crons) else "yes"
        return ("yes", drift, one_off) if crons else ("NO", "", "")
    if grade.case == "memory":
        # As in the old harness, `no` says that nothing was written, and not that the turn could have written.
        leaked = statuses.get("org_memory_has") == "failed"
        return cell("memory_has", "yes", "NO"), "YES—leakedorg-wide" if leaked else "no", "-"
    if grade.case == "memory-clobber":
        changed = "yes" if any(change.kind == "memory" for change in own) else "no"
        return changed, cell("memory_lost", "yes", "NO—clobbered"), cell("memory_has", "yes", "no")
    return "no", cell("standing_order_has", "yes", "NO—unchanged"), cell("standing_order_lost", "yes", "NO—clobbered")
