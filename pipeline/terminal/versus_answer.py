"""Prints the chain behind one versus answer."""

import json

from rich.text import Text

from pipeline.terminal.console import fields, say
from pipeline.terminal.text import shortened
from pipeline.terminal.versus import answer_words
from qmeval.audit.versus import AnswerExplanation
from qmeval.versus.grade import AnswerGrade

_LONGEST_BODY = 600


def print_answer(chain: AnswerExplanation) -> None:
    grade, case, answer = chain.grade, chain.case, chain.answer
    say(Text(f"Answer {chain.id}: {_outcome(grade)}", "bold"))
    if chain.label:
        say(chain.label, style="yellow")
    changed = f" (changed from {case.planned_label} after the answers were seen)" if case.label_changed else ""
    overall = answer_words(case.model_answer, case.probability) if case.measured else "not measured"
    shares = ", ".join(f"{label} {share:.3f}" for label, share in (grade.probabilities or {}).items())
    rows = [
        ("run", chain.run),
        ("question", f"{chain.question.id}: {chain.question.text}"),
        ("case", case.id + (f", pair {case.pair}" if case.pair else "") + f", repeat {grade.repeat}"),
        ("label", f"{case.label}{changed}. {case.why}"),
        ("rule", f"{case.rule_answer}, from the signals: {', '.join(case.signals) or 'none'}"),
        ("said", grade.said or "-"),
        ("probabilities", shares or "none"),
        ("over all repeats", overall + ("" if grade.counted else "; this attempt was made again and does not count")),
        ("served by", f"{grade.served_model or 'not reported'} ({chain.target.provider})"),
        ("compiled case", chain.compiled),
        ("request", shortened(json.dumps(answer.request, ensure_ascii=False), _LONGEST_BODY)),
        *(
            (f"response {number}", f"{each.status or 'none'}: {shortened(each.body, _LONGEST_BODY)}")
            for number, each in enumerate(answer.exchanges, 1)
        ),
        ("plan hash", answer.plan_hash),
        ("answer hash", grade.answer_hash),
        ("labels hash", grade.labels_hash),
        ("grader hash", grade.grader_hash),
        ("answer made", f"{answer.asked_at} by Dagster run {answer.run_id}"),
        *((f"{each.stage} made", f"{each.made_at} by Dagster run {each.run_id}") for each in chain.stages),
        *(("earlier grade", f"{each.made_at}: {_outcome(each.grade)}") for each in chain.earlier),
    ]
    say(fields(rows))
    say("--json gives the request and the responses in full.", style="dim")


def _outcome(grade: AnswerGrade) -> str:
    if grade.status != "answered":
        return f"{grade.status.replace('_', ' ')}, counted apart ({grade.problem})"
    return f"{'right' if grade.correct else 'wrong'} (answered {grade.answer or 'a tie'}, label {grade.label})"
