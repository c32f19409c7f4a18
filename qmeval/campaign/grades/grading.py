"""Probes to grades. Earlier grades are kept."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Set
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from qmeval.campaign.cases.loaded import LoadedCase
from qmeval.campaign.cases.revisions import current_cases
from qmeval.campaign.grades.grade import Grade, Reason, Review, Verdict, retractions_of, reviews_of
from qmeval.campaign.grades.grader import Grader, overruled, retracted
from qmeval.campaign.judgements.log import question_id
from qmeval.campaign.judgements.reading import JUDGEMENTS, stored_answers
from qmeval.campaign.probes.observations import Probes
from qmeval.campaign.probes.reading import PROBES
from qmeval.campaign.records.results import Campaign
from qmeval.meaning.questions import Question
from qmeval.meaning.reader import Reader
from qmeval.store import parquet
from qmeval.store.formats import digest
from qmeval.store.stage import Source, Stage

_MOST_QUESTIONS = 50


class _Counted(msgspec.Struct, frozen=True, gc=False):
    """As much of a grade as the manifest's counts need."""

    case: str
    control: bool
    verdict: Verdict
    reason: Reason | None


def _overrules(campaign: Campaign) -> dict[str, Review]:
    return {review.trial: review for review in reviews_of(campaign) if review.overrule}


def _peoples_decisions(campaign: Campaign) -> dict[str, str]:
    return {"retractions": digest(list(retractions_of(campaign))), "overrules": digest(_overrules(campaign))}


def _checks(campaign: Campaign) -> dict[str, str]:
    campaign.traces.verified()
    cases = current_cases(campaign).cases
    checks = {f"checks of {case_id}": loaded.revision.checks_hash for case_id, loaded in cases.items()}
    missing = {f"plugin of {case_id}": "missing" for case_id, loaded in cases.items() if loaded.broken}
    # Grades made with a plugin stay fresh when it goes. Grades made without it go stale when it returns.
    made = campaign.manifest("grades") if missing else None
    if made and made.inputs == _shared_inputs(campaign) | checks and not campaign.damage("grades"):
        return checks
    return checks | missing


def _shared_inputs(campaign: Campaign) -> dict[str, str]:
    return GRADES.inputs(campaign, apart_from="cases")


def _still_fresh(campaign: Campaign, cases: Mapping[str, LoadedCase]) -> set[str]:
    """The cases whose stored grades would come out the same, since only other cases' checks have changed."""
    made = campaign.manifest("grades")
    if made is None or campaign.damage("grades") or not _shared_inputs(campaign).items() <= made.inputs.items():
        return set()
    return {
        case_id
        for case_id, loaded in cases.items()
        if made.inputs.get(f"checks of {case_id}") == loaded.revision.checks_hash
        and not (loaded.broken or f"plugin of {case_id}" in made.inputs)
    }


def _trial_grader(campaign: Campaign, cases: Mapping[str, LoadedCase], reader: Reader) -> Callable[[Probes], Grade]:
    @cache
    def grader(case: str, candidate: str) -> Grader:
        return Grader(cases[case], campaign.plan.candidate(candidate), reader)

    def grade_trial(probes: Probes) -> Grade:
        reader.asked.clear()
        grade = grader(probes.case, probes.candidate).grade(probes)
        return replace(grade, questions=tuple(map(question_id, _for_a_judge(reader)))) if reader.asked else grade

    return grade_trial


def _for_a_judge(reader: Reader) -> list[Question]:
    """A model in a loop writes thousands of lines, each of which would cost a call. The rest stay "cannot tell"."""
    return list(dict.fromkeys(reader.asked))[:_MOST_QUESTIONS]


def questions_left(campaign: Campaign) -> list[Question]:
    """The questions that the rule leaves to a judge under today's cases, each once."""
    reader = Reader()
    grade_trial = _trial_grader(campaign, current_cases(campaign).cases, reader)
    left: dict[Question, None] = {}
    for probes in parquet.read_rows(campaign.path / "probes.parquet", Probes):
        grade_trial(probes)
        left |= dict.fromkeys(_for_a_judge(reader))
    return list(left)


def _grades(campaign: Campaign, cases: Mapping[str, LoadedCase], of_cases: Set[str]) -> Iterator[Grade]:
    retractions = {retraction.trial: retraction for retraction in retractions_of(campaign)}
    overrules = _overrules(campaign)
    grade_trial = _trial_grader(campaign, cases, Reader(stored_answers(campaign)))
    for probes in parquet.read_rows(campaign.path / "probes.parquet", Probes, ids=sorted(of_cases), by="case"):
        grade = grade_trial(probes)
        if grade.id in retractions:
            yield retracted(grade, retractions[grade.id])
        else:
            yield overruled(grade, overrules[grade.id]) if grade.id in overrules else grade


def _build(campaign: Campaign, draft: Path) -> dict[str, int]:
    counts = Counter(dict.fromkeys(("pass", "fail", "inconclusive", "controls", "blind controls"), 0))

    def count(grade: Grade | _Counted) -> Grade | parquet.Unchanged:
        counts["controls" if grade.control else grade.verdict] += 1
        counts["blind controls"] += grade.reason == "detector_blind"
        return grade if isinstance(grade, Grade) else parquet.Unchanged()

    cases, earlier = current_cases(campaign).cases, campaign.path / "grades.parquet"
    kept = _still_fresh(campaign, cases)
    fresh = _grades(campaign, cases, cases.keys() - kept)
    if kept:
        # Grades are stored in the order of the probes.
        grades = (each if each.case in kept else next(fresh) for each in parquet.read_rows(earlier, _Counted))
        parquet.rewrite_rows(draft / earlier.name, Grade, map(count, grades), earlier)
    else:
        parquet.write_rows(draft / earlier.name, Grade, map(count, fresh))
    return dict(counts)


GRADES: Stage[Campaign] = Stage(
    "grades",
    _build,
    reads=(PROBES, JUDGEMENTS, Source("cases", _checks), Source("reviews", _peoples_decisions)),
    code="grader code",
    keeps_history=True,
)
