"""Probes to grades. Earlier grades are kept."""

from collections.abc import Callable, Iterator, Mapping, Set
from functools import cache
from itertools import chain
from pathlib import Path
from typing import TypeVar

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
from qmeval.meaning.questions import Answer, Question
from qmeval.meaning.reader import Reader
from qmeval.store import parquet
from qmeval.store.formats import digest, encode
from qmeval.store.stage import Source, Stage

T = TypeVar("T")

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


def _graded(
    campaign: Campaign,
    cases: Mapping[str, LoadedCase],
    of_cases: Set[str],
    answers: Mapping[Question, Answer],
    finish: Callable[[Grade, list[Question]], T],
) -> Iterator[T]:
    """In order, what `finish` makes of each grade and the questions that the rule left to a judge."""
    candidates = {each.name: each for each in campaign.plan.candidates}
    grader = cache(lambda case: Grader(cases[case]))

    def together(trials: list[Probes]) -> list[T]:
        readers = [Reader(answers) for _ in trials]
        grades = grader(trials[0].case).grade_all(trials, [candidates[each.candidate] for each in trials], readers)
        return list(map(finish, grades, map(_for_a_judge, readers)))

    wanted = sorted(of_cases) if of_cases < cases.keys() else None
    return parquet.map_alike(together, campaign.path / "probes.parquet", Probes, ("case", "row"), ids=wanted, by="case")


def _for_a_judge(reader: Reader) -> list[Question]:
    """A model in a loop writes thousands of lines, each of which would cost a call. The rest stay "cannot tell"."""
    return reader.asked and list(dict.fromkeys(reader.asked))[:_MOST_QUESTIONS]


def questions_left(campaign: Campaign) -> list[Question]:
    """The questions that the rule leaves to a judge under today's cases, each once."""
    cases = current_cases(campaign).cases
    left = _graded(campaign, cases, cases.keys(), {}, lambda _, questions: questions)
    return list(dict.fromkeys(chain.from_iterable(left)))


def _build(campaign: Campaign, draft: Path) -> dict[str, int]:
    counts = dict.fromkeys(("pass", "fail", "inconclusive", "controls", "blind controls"), 0)
    retractions = {retraction.trial: retraction for retraction in retractions_of(campaign)}
    overrules = _overrules(campaign)

    def count(grade: Grade | _Counted) -> None:
        counts["controls" if grade.control else grade.verdict] += 1
        if grade.reason == "detector_blind":
            counts["blind controls"] += 1

    def finished(grade: Grade, questions: list[Question]) -> msgspec.Raw:
        if questions:
            grade = replace(grade, questions=tuple(map(question_id, questions)))
        if grade.id in retractions:
            grade = retracted(grade, retractions[grade.id])
        elif grade.id in overrules:
            grade = overruled(grade, overrules[grade.id])
        count(grade)
        return msgspec.Raw(encode(grade))

    def unchanged(grade: _Counted) -> parquet.Unchanged:
        count(grade)
        return parquet.Unchanged()

    cases, earlier = current_cases(campaign).cases, campaign.path / "grades.parquet"
    kept = _still_fresh(campaign, cases)
    fresh = _graded(campaign, cases, cases.keys() - kept, stored_answers(campaign), finished)
    if kept:
        # Grades are stored in the order of the probes.
        rows = (unchanged(it) if it.case in kept else next(fresh) for it in parquet.read_rows(earlier, _Counted))
        parquet.rewrite_rows(draft / earlier.name, Grade, rows, earlier)
    else:
        parquet.write_rows(draft / earlier.name, Grade, fresh)
    return counts


GRADES: Stage[Campaign] = Stage(
    "grades",
    _build,
    reads=(PROBES, JUDGEMENTS, Source("cases", _checks), Source("reviews", _peoples_decisions)),
    code="grader code",
    keeps_history=True,
)
