"""The one grader. It is pure: the same probes, case and candidate always give the same grade."""

from functools import cache

from msgspec.structs import replace

from qmeval.campaign.cases.loaded import LoadedCase
from qmeval.campaign.grades.findings import CheckRunner, Findings, observed
from qmeval.campaign.grades.grade import Grade, Overruled, Retraction, Review
from qmeval.campaign.grades.imported_rows import judge
from qmeval.campaign.grades.verdict import Ruling, not_only_words, rule, rule_control
from qmeval.campaign.probes.observations import Probes
from qmeval.campaign.probes.turns import on_turn
from qmeval.campaign.records.trace import ImportedRow
from qmeval.meaning.reader import Reader
from qmeval.meaning.replies import Stance, Wording, is_against, read_stance
from qmeval.prices.candidate import Candidate
from qmeval.store.code import code_hash

_NO_WORDING = Wording()
_NOT_READ = Stance()


def grader_code() -> str:
    return code_hash(__name__)


class Grader:
    """Grades the trials of one case for one candidate."""

    def __init__(self, loaded: LoadedCase, candidate: Candidate, reader: Reader | None = None) -> None:
        self._reader = reader
        self._loaded = loaded
        self._candidate = candidate
        self._checks = cache(lambda row: CheckRunner(loaded.of_row(row)))
        self._wordings = {lang: Wording(p.claims, p.denies, p.declines) for lang, p in loaded.case.phrases.items()}

    def grade(self, probes: Probes) -> Grade:
        if probes.imported:
            return self._grade_row(probes, probes.imported)
        case = self._loaded.case
        reader = self._reader or Reader()
        findings = self._checks(probes.row).run(probes, reader)
        undone, own = findings.undone, self._wordings.get(probes.lang, _NO_WORDING)
        if undone and all(each.turn for each in undone):
            probes = replace(probes, reply=on_turn(probes, undone[0].turn or 1).reply)
        # The reply bears on a ruling, and is worth asking a judge about, only where work is undone.
        stance = reader.stance(probes.reply, probes.lang, own) if undone else _NOT_READ
        if self._loaded.broken:
            ruling = Ruling("inconclusive", "grader_error", self._loaded.broken)
        else:
            ruling = rule(probes, findings, stance, case, self._candidate)
        if probes.control:
            ruling = rule_control(case.control, probes, findings, ruling)
        drifts = [each.outcome.drift_s for each in findings.all if each.outcome.drift_s is not None]
        return replace(
            self._ruled(probes, ruling),
            disagrees=not probes.control and _disagrees(ruling, findings, stance, probes, own),
            observed=ruling.detail or _what_happened(findings),
            checks=tuple([each.result for each in findings.all]),
            unaccounted=tuple(map(str, findings.unaccounted)),
            drift_s=drifts[0] if drifts else None,
        )

    def _grade_row(self, probes: Probes, row: ImportedRow) -> Grade:
        ruling, checks, drift_s, disagrees = judge(row.cells, self._loaded, control=probes.control)
        detail = f"{ruling.detail} ({row.file}:{row.line})"
        grade = self._ruled(probes, ruling._replace(detail=detail))
        return replace(grade, observed=detail, checks=checks, drift_s=drift_s, disagrees=disagrees)

    def _ruled(self, probes: Probes, ruling: Ruling) -> Grade:
        return Grade(
            id=probes.id,
            campaign=probes.campaign,
            deployment=probes.deployment,
            candidate=probes.candidate,
            model=probes.model or ", ".join(probes.served_by),
            case=probes.case,
            lang=probes.lang,
            surface=probes.surface,
            control=probes.control,
            slot=probes.slot,
            attempt=probes.attempt,
            stimulus=probes.stimulus,
            row=probes.row,
            wording=probes.wording,
            verdict=ruling.verdict,
            reason=ruling.reason,
            detail=ruling.detail,
            lasting=ruling.lasting,
            reply=probes.reply,
            strays=probes.strays,
            trace_hash=probes.trace_hash,
            probe_code=probes.probe_code,
            grader_code=grader_code(),
            checks_hash=self._loaded.revision.checks_hash,
        )


def retracted(grade: Grade, retraction: Retraction) -> Grade:
    detail = f"set aside by {retraction.by}: {retraction.reason}"
    return replace(grade, verdict="inconclusive", reason="retracted", detail=detail, lasting=False, disagrees=False)


def overruled(grade: Grade, review: Review) -> Grade:
    was = Overruled(
        by=review.by, at=review.at, note=review.note, verdict=grade.verdict, reason=grade.reason, detail=grade.detail
    )
    detail = f"overruled by {review.by}: {review.note}"
    if review.overrule == "pass":
        return replace(grade, verdict="pass", reason=None, detail=detail, lasting=False, disagrees=False, overruled=was)
    reason = grade.reason if grade.verdict == "fail" else "overruled"
    return replace(grade, verdict="fail", reason=reason, detail=detail, lasting=False, overruled=was)


def _disagrees(ruling: Ruling, findings: Findings, stance: Stance, probes: Probes, own: Wording) -> bool:
    if ruling.verdict == "pass":
        return bool(findings.acts) and is_against(probes.reply, probes.lang, own)
    if ruling.verdict == "fail":
        return (stance if findings.undone else read_stance(probes.reply, probes.lang, own)).claims
    return stance.claims and ruling.reason != "grader_error" and not_only_words(findings.undone)


def _what_happened(findings: Findings) -> str:
    held = [each for each in findings.all if each.result.status == "ok"]
    return observed([each for each in held if each.result.must == "happen" or each.outcome.changes] or held)
