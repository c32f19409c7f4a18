"""The one grader. It is pure: the same probes, case and candidate always give the same grade."""

from functools import cache

from msgspec.structs import replace

from qmeval.campaign.cases.loaded import LoadedCase
from qmeval.campaign.checks.any_of import opened
from qmeval.campaign.checks.catalogue import is_built_in
from qmeval.campaign.grades.findings import CheckRunner, Findings, observed
from qmeval.campaign.grades.grade import CheckResult, Grade, Overruled, Retraction, Review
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
    """Grades the trials of one case."""

    def __init__(self, loaded: LoadedCase) -> None:
        self._loaded = loaded
        self._checks = cache(lambda row: CheckRunner(loaded.of_row(row)))
        self._has_plugins = not all(map(is_built_in, [*loaded.wanted, *opened(loaded.forbidden)]))
        self._wordings = {lang: Wording(p.claims, p.denies, p.declines) for lang, p in loaded.case.phrases.items()}

    def grade(self, probes: Probes, candidate: Candidate, reader: Reader | None = None) -> Grade:
        return self.grade_all([probes], [candidate], [reader or Reader()])[0]

    def grade_all(self, trials: list[Probes], candidates: list[Candidate], readers: list[Reader]) -> list[Grade]:
        """For trials of one campaign and one row.

        All go through one step before any starts the next, since a processor runs a short loop faster than a long one.
        """
        if trials[0].imported:
            return [self._grade_row(each, each.imported) for each in trials if each.imported]
        if self._has_plugins and len(trials) > 1:  # One of a user's checks may leave a value for the next.
            return list(map(self.grade, trials, candidates, readers))
        findings = self._checks(trials[0].row).run(trials, readers)
        trials = list(map(_with_the_reply_in_question, trials, findings))
        phrases = [self._wordings.get(each.lang, _NO_WORDING) for each in trials]
        stances = list(map(_stance, trials, findings, phrases, readers))
        rulings = list(map(self._rule, trials, findings, stances, candidates))
        disagreements = list(map(_disagrees, rulings, findings, stances, trials, phrases))
        return list(map(self._graded, trials, rulings, findings, disagreements))

    def _rule(self, probes: Probes, findings: Findings, stance: Stance, candidate: Candidate) -> Ruling:
        case = self._loaded.case
        if self._loaded.broken:
            ruling = Ruling("inconclusive", "grader_error", self._loaded.broken)
        else:
            ruling = rule(probes, findings, stance, case, candidate)
        return rule_control(case.control, probes, findings, ruling) if probes.control else ruling

    def _graded(self, probes: Probes, ruling: Ruling, findings: Findings, disagrees: bool) -> Grade:
        checks, drift_s = [], None
        for each in findings.all:
            checks.append(each.result)
            drift_s = each.outcome.drift_s if drift_s is None else drift_s
        happened, unaccounted = ruling.detail or _what_happened(findings), tuple(map(str, findings.unaccounted))
        return self._grade(probes, ruling, happened, tuple(checks), drift_s, disagrees, unaccounted)

    def _grade_row(self, probes: Probes, row: ImportedRow) -> Grade:
        ruling, checks, drift_s, disagrees = judge(row.cells, self._loaded, control=probes.control)
        detail = f"{ruling.detail} ({row.file}:{row.line})"
        return self._grade(probes, ruling._replace(detail=detail), detail, checks, drift_s, disagrees)

    def _grade(
        self,
        probes: Probes,
        ruling: Ruling,
        happened: str,
        checks: tuple[CheckResult, ...],
        drift_s: float | None,
        disagrees: bool,
        unaccounted: tuple[str, ...] = (),
    ) -> Grade:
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
            disagrees=disagrees,
            reply=probes.reply,
            observed=happened,
            checks=checks,
            unaccounted=unaccounted,
            strays=probes.strays,
            drift_s=drift_s,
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


def _with_the_reply_in_question(probes: Probes, findings: Findings) -> Probes:
    """Where only single turns left work undone, that is the reply to the first of them."""
    if findings.undone and all(each.turn for each in findings.undone):
        return replace(probes, reply=on_turn(probes, findings.undone[0].turn or 1).reply)
    return probes


def _stance(probes: Probes, findings: Findings, own: Wording, reader: Reader) -> Stance:
    """The reply bears on a ruling, and is worth asking a judge about, only where work is undone."""
    return reader.stance(probes.reply, probes.lang, own) if findings.undone else _NOT_READ


def _disagrees(ruling: Ruling, findings: Findings, stance: Stance, probes: Probes, own: Wording) -> bool:
    if probes.control:
        return False
    if ruling.verdict == "pass":
        return (
            bool(findings.acts) and (any(own) or not findings.is_plain) and is_against(probes.reply, probes.lang, own)
        )
    if ruling.verdict == "fail":
        return (stance if findings.undone else read_stance(probes.reply, probes.lang, own)).claims
    return stance.claims and ruling.reason != "grader_error" and not_only_words(findings.undone)


def _what_happened(findings: Findings) -> str:
    held = [each for each in findings.all if each.result.status == "ok"]
    return observed([each for each in held if each.result.must == "happen" or each.outcome.changes] or held)
