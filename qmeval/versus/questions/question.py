"""The question file as users write it, and what can be wrong in it."""

import re
from collections.abc import Collection, Iterator
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from qmeval.answers.asking import AskedQuestion, Kind
from qmeval.answers.text import UnparseableError, as_label, fold
from qmeval.files.document import Document, Place
from qmeval.files.forms import Form, Many, Text
from qmeval.files.problems import Problem, did_you_mean
from qmeval.versus.questions.compile.timeline import WrittenEvent


def _name(text: str) -> str:
    if not re.fullmatch(r"\w[\w.-]{0,79}", text):
        raise ValueError(f"`{text[:40]}` cannot be a name. Use up to 80 letters, digits, `_`, `-` and `.`.")
    return text


Name = Annotated[str, AfterValidator(_name)]


class Condition(Form):
    """One line of a rule. With none of `any`, `all` and `none` it always holds."""

    any: Many[Name] = ()
    all: Many[Name] = ()
    none: Many[Name] = ()
    answer: Text

    @property
    def signals(self) -> list[str]:
        return [*self.any, *self.all, *self.none]

    def holds(self, fired: frozenset[str]) -> bool:
        some = not self.any or not fired.isdisjoint(self.any)
        return some and fired.issuperset(self.all) and fired.isdisjoint(self.none)


class QuestionCase(Form):
    id: Name
    pair: Name | None = None
    label: Text
    why: Text
    timeline: Annotated[list[WrittenEvent], Field(min_length=1)]

    @model_validator(mode="before")
    @classmethod
    def _states_no_signals(cls, written: object) -> object:
        if isinstance(written, dict) and "signals" in written:
            raise ValueError("Signals are computed from the timeline, never written in a case. Remove `signals`.")
        return written


class Question(Form):
    id: Name
    kind: Kind
    text: Text
    options: dict[Text, Text] = Field(default_factory=dict)
    control: bool = False
    rule: tuple[Condition, ...] = ()
    rule_function: str | None = None
    compile_function: str | None = None
    cases: Annotated[list[QuestionCase], Field(min_length=1)]

    @model_validator(mode="after")
    def _has_one_rule(self) -> Self:
        if bool(self.rule) == bool(self.rule_function):
            raise ValueError("Give either `rule`, a list of conditions, or `rule_function: rules.py:decide`.")
        return self

    @property
    def asked(self) -> AskedQuestion:
        return AskedQuestion(id=self.id, kind=self.kind, text=self.text, options=dict(self.options))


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
