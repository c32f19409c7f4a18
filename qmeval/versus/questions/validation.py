"""What can be wrong in a question file beyond its shape."""

from collections.abc import Collection, Iterator

from qmeval.files.document import Document, Place
from qmeval.files.problems import Problem, did_you_mean
from qmeval.versus.questions.question import Question
from qmeval.versus.reading.text import UnparseableError, as_label, fold


def label_problems(question: Question, document: Document) -> Iterator[Problem]:
    yield from _option_problems(question, document)
    labels = question.asked.labels
    written: list[tuple[Place, str]] = [(("cases", at, "label"), case.label) for at, case in enumerate(question.cases)]
    written += [(("rule", at, "answer"), line.answer) for at, line in enumerate(question.rule)]
    for place, label in written if labels else ():
        try:
            as_label(label, labels)
        except UnparseableError:
            yield document.problem(place, f"`{label}` is not an answer to this question.", did_you_mean(label, labels))
    first: dict[str, int] = {}
    for at, case in enumerate(question.cases):
        if first.setdefault(case.id, at) != at:
            line = document.line(("cases", first[case.id], "id"))
            yield document.problem(("cases", at, "id"), f"The case `{case.id}` is also on line {line}.", "Rename one.")


def rule_problems(question: Question, document: Document, signals: Collection[str]) -> Iterator[Problem]:
    last = len(question.rule) - 1
    for at, line in enumerate(question.rule):
        for signal in line.signals:
            if signal not in signals:
                yield document.problem(("rule", at), f"No detector gives `{signal}`.", did_you_mean(signal, signals))
        if at < last and not line.signals:
            yield document.problem(("rule", at), "This line always holds, so none below is reached.", "Put it last.")
        if at == last and line.signals:
            advice = "End it with a line that has only `answer`."
            yield document.problem(("rule", at), "The rule has no answer when no line holds.", advice)


def _option_problems(question: Question, document: Document) -> Iterator[Problem]:
    options = question.options
    if question.kind == "situation" and options and set(options) != {"yes", "no"}:
        yield document.problem(("options",), "A situation's options are `yes` and `no`.", "Describe both, or neither.")
    if question.kind == "choice" and len(options) < 2:
        yield document.problem(("options",), "A choice needs two or more `options`.", "Write `label: description`.")
    if len({fold(label) for label in options}) < len(options):
        yield document.problem(("options",), "Two options differ only in case.", "Rename one.")
