"""Tries the judge on a few labelled cases, before anything rests on it."""

import json

from qmeval.answers.asking import Target
from qmeval.campaign.judgements.log import RawJudgement, judge_name
from qmeval.campaign.judgements.prompt import ASKED
from qmeval.errors import QmevalError
from qmeval.meaning.questions import Question
from qmeval.versus.questions.loading import JUDGE_QUESTIONS, load_questions
from resources.judges.asking import ask
from resources.judges.choosing import choose_judge
from resources.qm.doctor.finding import Finding, from_error
from resources.settings import Settings

# The files open with a pair in each language.
_FIRST = 6


def check_judge(settings: Settings, named: str | None) -> Finding:
    try:
        judge = choose_judge(settings, named)
    except QmevalError as error:
        return from_error("judge", error)
    if judge is None:
        return Finding(
            "judge", "skipped", "No judge is set up, so a trial with an unclear note or reply stays unjudged."
        )
    cases = {each.id: each.cases[:_FIRST] for each in load_questions([JUDGE_QUESTIONS])}
    labels = {
        Question(kind=kind, **json.loads(case.text)): case.label for kind in ASKED for case in cases.get(kind, ())
    }
    answers: list[RawJudgement] = []
    ask(judge, settings, list(labels), answers.append)
    return _finding(judge, answers, labels)


def _finding(judge: Target, answers: list[RawJudgement], labels: dict[Question, str]) -> Finding:
    name = judge_name(judge)
    if failure := next((each.heard.problem for each in answers if each.heard.status == "provider_error"), None):
        return Finding("judge", "failed", f"{name} could not be asked: {failure}", "Check its name, address and key.")
    right = sum(each.heard.answer == labels[each.question] for each in answers)
    unsure = sum(each.heard.answer == "cannot tell" for each in answers)
    wrong = len(answers) - right - unsure
    detail = f"{name} on {len(answers)} model-labelled cases: {right} right, {wrong} wrong, {unsure} undecided."
    if not wrong and right >= 2 * unsure:
        return Finding("judge", "ok", detail)
    remedy = "Measure it with `qmeval versus --questions judge`, or choose another."
    return Finding("judge", "failed" if 4 * wrong >= len(answers) else "warning", detail, remedy)
