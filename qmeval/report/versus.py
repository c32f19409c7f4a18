"""The versus runs that a report shows, and who won each."""

from typing import NamedTuple

from qmeval.audit.explanation import Link, made_by
from qmeval.campaign.records.results import Results
from qmeval.errors import DamagedEvidenceError, QmevalError
from qmeval.statistics import SIGNIFICANT, chance, sign_test
from qmeval.versus.grade import AnswerGrade
from qmeval.versus.plan import PlannedQuestion
from qmeval.versus.run import VersusRun, versus_runs
from qmeval.versus.scorecard import CaseScore, QuestionScore, VersusScorecard
from qmeval.versus.stages import VERSUS_RUNS
from qmeval.wording import counted, listed

_MOST_RUNS = 4


class ShownQuestion(NamedTuple):
    score: QuestionScore
    planned: PlannedQuestion
    texts: dict[str, str]
    """By case, what the model was shown."""
    differing: list[CaseScore]
    others: list[CaseScore]

    @property
    def lead(self) -> int:
        """The model's, in cases. Below zero the rule is ahead."""
        return self.score.right_model - self.score.right_rule

    @property
    def winner(self) -> str:
        if not self.score.measured:
            return "Nobody won, since the model answered no case"
        if not self.lead:
            return "The model and the rule tied"
        side, margin = "model" if self.lead > 0 else "rule", counted(abs(self.lead), "case")
        return f"The {side} won by {margin}" if self.is_sure else f"The {side} led by {margin}, perhaps by chance"

    @property
    def is_sure(self) -> bool:
        return self.score.sign_p < SIGNIFICANT


class ShownRun(NamedTuple):
    card: VersusScorecard
    questions: list[ShownQuestion]
    answers: dict[str, AnswerGrade]
    links: tuple[Link, ...]
    digest: str | None

    @property
    def winner(self) -> str:
        """By the cases right in all the questions together."""
        name, lead = self.card.model or "your handler", sum(each.lead for each in self.questions)
        if not any(each.measured for each in self.card.questions):
            return f"Nobody won, since {name} answered no case"
        verb = "tied with" if not lead else "beat" if self.sign_p < SIGNIFICANT else "led"
        who = f"{name} {verb} the rule" if lead > 0 else f"The rule {verb} {name}"
        return who + ", so far" * (not self.card.finished) + ", but that could be chance" * (verb == "led")

    @property
    def sign_p(self) -> float:
        scores = self.card.questions
        return sign_test(sum(each.only_model for each in scores), sum(each.only_rule for each in scores))

    @property
    def summary(self) -> str:
        scores = [each for each in self.card.questions if each.measured]
        if not scores:
            return ""
        model, rule = sum(each.right_model for each in scores), sum(each.right_rule for each in scores)
        gap = f", a gap that {chance(self.sign_p)}" * (model != rule)
        cases = counted(sum(each.measured for each in scores), "case")
        ways = {
            "The model led on": [each.id for each in scores if each.right_model > each.right_rule],
            "The rule led on": [each.id for each in scores if each.right_model < each.right_rule],
            "They tied on": [each.id for each in scores if each.right_model == each.right_rule],
        }
        each_question = (f"{way} {listed(ids)}." for way, ids in ways.items() if ids and len(scores) > 1)
        return " ".join([f"Of {cases}, the model got {model:,} right and the rule {rule:,}{gap}.", *each_question])


def read_run(run: VersusRun) -> ShownRun:
    run.answers_hash()
    if any(not run.manifest(stage.name) or stage.damage(run) for stage in VERSUS_RUNS.stages):
        raise DamagedEvidenceError(f"Versus run {run.id} has no whole scorecard. `qmeval show {run.id}` makes it.")
    card, grades = run.scorecard(), {grade.id: grade for grade in run.grades()}
    questions = [_question(score, run.plan.question(score.id)) for score in card.questions]
    return ShownRun(card, questions, grades, made_by(run, "answers", "versus/"), run.digest())


def _question(score: QuestionScore, planned: PlannedQuestion) -> ShownQuestion:
    differing, others = list[CaseScore](), list[CaseScore]()
    for case in score.cases:
        (differing if case.measured and case.model_answer != case.rule_answer else others).append(case)
    return ShownQuestion(score, planned, {case.id: case.text for case in planned.cases}, differing, others)


def latest_runs(results: Results) -> tuple[list[ShownRun], int]:
    """The latest run of each model on each set of questions, newest first, and how many runs that leaves out."""
    runs = versus_runs(results)
    shown: dict[object, ShownRun] = {}
    for run in reversed(runs):
        try:
            target = run.plan.target
            key = (target.provider, target.model, frozenset(each.asked.id for each in run.plan.questions))
            if key not in shown:
                shown[key] = read_run(run)
        except (QmevalError, OSError):
            continue
        if len(shown) == _MOST_RUNS:
            break
    return list(shown.values()), len(runs) - len(shown)
