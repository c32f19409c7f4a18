"""The question file, as users write it."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from qmeval.files.forms import Form, Many, Text
from qmeval.versus.plan import AskedQuestion, Kind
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
