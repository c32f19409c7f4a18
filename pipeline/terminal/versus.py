"""Prints a versus run: its compiled cases, its scorecard, and the chain behind one answer."""

import json
from collections.abc import Callable, Sequence

from rich.text import Text

from pipeline.terminal.console import console, fields, say, shortened, table
from pipeline.terminal.settlements import print_settlement
from qmeval.audit.versus import AnswerExplanation
from qmeval.campaign.rollups.rollup import dollars
from qmeval.versus.grade import AnswerGrade
from qmeval.versus.plan import PlannedQuestion
from qmeval.versus.scorecard import CaseScore, QuestionScore, RepeatScore, VersusScorecard
from qmeval.wording import counted

_DECISIONS = {"go": Text("go", "bold green"), "no_go": Text("no-go", "bold red"), "undecided": Text("undecided")}
_DOUBTFUL_GO = Text("go, may be chance", "yellow")
_COLUMN_WIDTH = 24


def print_compiled(questions: Sequence[PlannedQuestion], repeats: int) -> None:
    for question in questions:
        say(Text(f"{question.id} ({question.asked.kind}{', control' if question.control else ''})", "bold underline"))
        say(question.asked.text + "\n")
        for case in question.cases:
            pair = f", pair {case.pair}" if case.pair else ""
            say(Text(f"{case.id}: label {case.label}, rule {case.rule_answer}{pair}", "bold"))
            say("".join(f"  {line}\n" for line in case.text.splitlines()), wrap=False)
    cases = sum(len(question.cases) for question in questions)
    say(f"{counted(cases, 'case')} would take {counted(cases * repeats, 'call')}. Nothing was sent.")
    say("A model sees the question and the indented lines, never a label.")


def print_scorecard(card: VersusScorecard, digest: str | None, *, verbose: bool = False) -> None:
    say(Text(f"Versus run {card.run}: {card.model or 'your handler'} ({card.provider}) against the rule", "bold"))
    if digest:
        say(f"Digest {digest}", style="dim", wrap=False)
    if card.label:
        say(card.label, style="yellow")
    if set(card.served_models) - {card.model}:
        say(f"Served as {', '.join(card.served_models)}.")
    say(f"{counted(card.answers, 'answer')}, {counted(card.repeats, 'repeat')} a case. Cost: {dollars(card.cost_usd)}.")
    for question in card.questions if verbose else ():
        _print_cases(question)
    step = max(1, console().width // _COLUMN_WIDTH - 1)
    for start in range(0, len(card.questions), step):
        _print_summary(card.questions[start : start + step])
    say()
    for question in card.questions:
        for warning in question.caveats:
            say(f"{question.id}: {warning}", style="yellow")
    if card.settlement:
        print_settlement(card.settlement, indent=0)
    elif not card.finished:  # An earlier release scored it.
        say(f"The run is not finished. Go on with: qmeval versus --resume {card.run}", style="yellow", wrap=False)
    say(f"{card.go_means} {card.caution}")


def _print_summary(questions: Sequence[QuestionScore]) -> None:
    lines: dict[str, Callable[[QuestionScore], object]] = {
        "model is right": lambda q: _accuracy(q, q.right_model),
        "rule is right": lambda q: _accuracy(q, q.right_rule),
        "pairs the model won": lambda q: _pairs(q, q.pairs_model),
        "pairs the rule won": lambda q: _pairs(q, q.pairs_rule),
        "only the model is right": lambda q: f"{q.only_model}{_mark(q)}",
        "only the rule is right": lambda q: f"{q.only_rule}{_mark(q)}",
        "p (sign test)": lambda q: f"{q.sign_p:.3g}{_mark(q)}",
        "model echoes the rule": lambda q: _percent(q.mirrors_signals),
        "repeats agree": lambda q: _percent(q.agreement),
        "provider errors": lambda q: q.provider_errors,
        "unreadable answers": lambda q: q.unparseable,
    }
    if all(q.decided_by != "pairs" for q in questions):
        del lines["pairs the model won"], lines["pairs the rule won"]
    if threshold := next((q.at_threshold.threshold for q in questions if q.at_threshold), None):
        lines[f"if yes needs {threshold:.0%}"] = _at_threshold
    lines["decision"] = lambda q: (_DOUBTFUL_GO if q.doubt else _DECISIONS[q.decision]) + _mark(q)
    headers = [question.id + (" (control)" if question.control else "") for question in questions]
    say()
    say(table(["", *headers], ([name, *map(cell, questions)] for name, cell in lines.items()), right=headers))
    if any(q.decided_by == "pairs" for q in questions):
        say("A pair is two cases that look alike to the rule but have different labels. It counts if both are right.")
    if any(map(_mark, questions)):
        say("* uses a label or a rule that was changed after the answers came in")


def _at_threshold(question: QuestionScore) -> str:
    scored = question.at_threshold
    if scored is None or not question.measured:
        return "-"
    if all(case.probability is None for case in question.cases):
        return "no probabilities"
    pairs = f", pairs {scored.pairs_model}/{question.pairs}" if question.decided_by == "pairs" else ""
    return f"{_percent(scored.accuracy_model)}{pairs}{_mark(question)}"


def _pairs(question: QuestionScore, won: int) -> str:
    return f"{won}/{question.pairs}{_mark(question)}" if question.decided_by == "pairs" else "-"


def _print_cases(question: QuestionScore) -> None:
    say()
    say(Text(question.id, "bold"))
    say(table(["case", "label", "rule", "model", "answers"], map(_case_row, question.cases)))


def _case_row(case: CaseScore) -> list[str]:
    model = answer_words(case.model_answer, case.probability) + _tick(case.model_right)
    return [
        case.id + (f"\n  pair {case.pair}" if case.pair else ""),
        case.label + ("*" if case.label_changed else ""),
        case.rule_answer + _tick(case.rule_right),
        model if case.measured else "not measured",
        "\n".join(f"{repeat.id} {_repeat_words(repeat)}" for repeat in case.repeats),
    ]


def answer_words(answer: str | None, probability: float | None) -> str:
    return (answer or "a tie") + ("" if probability is None else f" {probability:.2f}")


def _repeat_words(repeat: RepeatScore) -> str:
    answered = repeat.status == "answered"
    return answer_words(repeat.answer, repeat.probability) if answered else repeat.status.replace("_", " ")


def _accuracy(question: QuestionScore, right: int) -> str:
    if not question.measured:
        return "-"
    return f"{right}/{question.measured} ({_percent(right / question.measured)}){_mark(question)}"


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


def _mark(question: QuestionScore) -> str:
    return "*" if question.labels_changed or question.rule_changed else ""


def _tick(right: bool) -> str:
    return " ✓" if right else " ✗"


_LONGEST_BODY = 600


def print_answer(chain: AnswerExplanation) -> None:
    grade, case, answer = chain.grade, chain.case, chain.answer
    say(Text(f"Answer {chain.id}: {_outcome(grade)}", "bold"))
    if chain.label:
        say(chain.label, style="yellow")
    changed = f" (changed from {case.planned_label} after the answers came in)" if case.label_changed else ""
    overall = answer_words(case.model_answer, case.probability) if case.measured else "not measured"
    shares = ", ".join(f"{label} {share:.3f}" for label, share in (grade.probabilities or {}).items())
    read = "the text" if chain.question.own_prompt else f"the signals: {', '.join(case.signals) or 'none'}"
    rows = [
        ("run", chain.run),
        ("question", f"{chain.question.id}: {chain.question.text}"),
        ("case", case.id + (f", pair {case.pair}" if case.pair else "") + f", repeat {grade.repeat}"),
        ("label", f"{case.label}{changed}. {case.why}"),
        ("rule", f"{case.rule_answer}, from {read}"),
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
