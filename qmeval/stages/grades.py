"""Probes to grades. Earlier grades are kept."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from qmeval.cases.revisions import current_cases
from qmeval.grading.grade import Grade
from qmeval.grading.grader import Grader, grader_code, retracted
from qmeval.stages.stage import Stage
from qmeval.store import parquet
from qmeval.store.campaign import Campaign
from qmeval.store.formats import digest


def _inputs(campaign: Campaign) -> dict[str, str]:
    campaign.traces.verified()
    cases = current_cases(campaign).cases
    inputs = {
        "probes": campaign.version("probes"),
        "grader code": grader_code(),
        "retractions": digest(list(campaign.retractions)),
    } | {f"checks of {case_id}": loaded.revision.checks_hash for case_id, loaded in cases.items()}
    # Grades made with a plugin stay fresh when it goes. Grades made without it go stale when it returns.
    made = campaign.manifest("grades")
    if made and made.inputs == inputs and not campaign.damage("grades"):
        return inputs
    return inputs | {f"plugin of {case_id}": "missing" for case_id, loaded in cases.items() if loaded.broken}


def _grades(campaign: Campaign, counts: Counter[str]) -> Iterator[Grade]:
    cases = current_cases(campaign).cases
    retractions = {retraction.trial: retraction for retraction in campaign.retractions}

    @cache
    def grader(case: str, candidate: str) -> Grader:
        return Grader(cases[case], campaign.plan.candidate(candidate))

    for probes in campaign.probes():
        grade = grader(probes.case, probes.candidate).grade(probes)
        if grade.id in retractions:
            grade = retracted(grade, retractions[grade.id])
        counts["controls" if grade.control else grade.verdict] += 1
        counts["blind controls"] += grade.reason == "detector_blind"
        yield grade


def _build(campaign: Campaign, draft: Path) -> dict[str, int]:
    counts = Counter(dict.fromkeys(("pass", "fail", "inconclusive", "controls", "blind controls"), 0))
    parquet.write_rows(draft / "grades.parquet", Grade, _grades(campaign, counts))
    return dict(counts)


GRADES = Stage("grades", _inputs, _build, keeps_history=True)
