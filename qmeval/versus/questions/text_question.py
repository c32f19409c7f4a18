"""A question about plain texts: the team's own prompt, cases in a list or a CSV file, and a rule on the text."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from qmeval.answers.asking import YES_NO, AskedQuestion, Kind
from qmeval.answers.text import UnparseableError, as_label, fold
from qmeval.campaign.cases.rows import MAX_ROWS, read_rows
from qmeval.files.document import Document
from qmeval.files.forms import Form, Text
from qmeval.files.inert_text import cut
from qmeval.files.problems import Problem, ProblemsError, did_you_mean, raise_errors
from qmeval.files.text import read_text
from qmeval.files.yaml_file import MAX_BYTES, parse
from qmeval.meaning.patterns import PlainPattern, is_found
from qmeval.store.formats import digest
from qmeval.versus.plan import PlannedCase
from qmeval.versus.questions.question import Name
from qmeval.versus.questions.rule import UserCodeError, load_function

_SLOT = re.compile(r"\{+ *[^\W\d][\w.]* *\}+")
_SHORT_LABELS = {"y": "yes", "1": "yes", "n": "no", "0": "no"}


class Match(Form):
    """One line of a rule. Without `matches` it always holds."""

    matches: PlainPattern | None = None
    answer: Text


class TextCase(Form):
    text: Text
    label: Text
    id: Text | None = None
    why: str = ""


class Columns(Form):
    """What the CSV file calls each part of a case."""

    text: Text = "text"
    label: Text = "label"
    id: Text = "id"
    why: Text = "why"


def _as_lines(rule: object) -> object:
    return [{"matches": rule, "answer": "yes"}, {"answer": "no"}] if isinstance(rule, str) else rule


def _as_options(options: object) -> object:
    if isinstance(options, list) and all(isinstance(label, str) for label in options):
        return {label: label for label in options}
    return options


class TextQuestion(Form):
    id: Name
    prompt: Text
    options: Annotated[dict[Text, Text], BeforeValidator(_as_options)] = Field(default_factory=dict)
    rule: Annotated[tuple[Match, ...], BeforeValidator(_as_lines)] = ()
    rule_function: str | None = None
    columns: Columns = Field(default_factory=Columns)

    @field_validator("prompt")
    @classmethod
    def _has_no_slot(cls, prompt: str) -> str:
        if slot := _SLOT.search(prompt):
            raise ValueError(
                f"`{slot[0][:40]}` would not be filled in. Remove it: the text follows as its own message."
            )
        return prompt

    @field_validator("options")
    @classmethod
    def _can_be_told_apart(cls, options: dict[str, str]) -> dict[str, str]:
        if len(options) == 1 or len(set(map(fold, options))) < len(options):
            raise ValueError("There must be two or more, which differ in more than case. Leave them out for yes or no.")
        folded = {fold(label): words for label, words in options.items()}
        return folded if folded.keys() == set(YES_NO) else options

    @model_validator(mode="after")
    def _has_one_rule(self) -> Self:
        if bool(self.rule) == bool(self.rule_function):
            raise ValueError("Give either `rule`, a regular expression, or `rule_function: rules.py:decide`.")
        return self

    @property
    def asked(self) -> AskedQuestion:
        kind: Kind = "situation" if self.options.keys() <= set(YES_NO) else "choice"
        return AskedQuestion(id=self.id, kind=kind, text=self.prompt, options=dict(self.options), own_prompt=True)


class _WithList(TextQuestion):
    cases: Annotated[list[TextCase], Field(min_length=1, max_length=MAX_ROWS)]


class _WithFile(TextQuestion):
    cases: Text


class _Written(NamedTuple):
    """A case and where it stands. A row of a file may lack any part."""

    file: Path
    line: int
    text: str = ""
    label: str = ""
    id: str | None = None
    why: str = ""

    @property
    def name(self) -> str:
        """Never the row's number, which a sort or an added row would change."""
        opening = "-".join(re.findall(r"\w+", self.text[:200].lower()))[:24].rstrip("-")
        return self.id or f"{opening}-{digest(self.text)[:6]}".lstrip("-")

    def problem(self, message: str, suggestion: str) -> Problem:
        return Problem(str(self.file), self.line, message, suggestion)


class LabelledTexts(NamedTuple):
    asked: AskedQuestion
    cases: tuple[PlannedCase, ...]
    rule: Callable[[str], str]
    """Raises `ProblemsError`."""


def is_about_texts(document: Document) -> bool:
    """By any key that only this form has, so that a mistake in another is explained in this form's terms."""
    data = document.data if isinstance(document.data, dict) else {}
    cases = data.get("cases")
    listed = [case for case in cases if isinstance(case, dict)] if isinstance(cases, list) else []
    if any("timeline" in case for case in listed):
        return False
    return "prompt" in data or isinstance(cases, str) or any("text" in case for case in listed)


def read_texts(document: Document, results: Path | None = None) -> LabelledTexts:
    """Raises `ProblemsError`. No code is run from the `results` folder."""
    question, written = _parsed(document)
    labels = question.asked.labels
    raise_errors([*_rule_problems(question, document), *_label_problems(written, labels), *_case_problems(written)])
    rule = _rule_of(question, document, results)
    cases = tuple(
        PlannedCase(
            id=case.name,
            pair=None,
            label=_label(case.label, labels) or case.label,
            why=case.why,
            rule_answer=rule(case.text),
            text=case.text,
            signals=(),
            timeline_hash=digest(case.text),
        )
        for case in written
    )
    return LabelledTexts(question.asked, cases, rule)


def _parsed(document: Document) -> tuple[TextQuestion, list[_Written]]:
    if isinstance(document.data.get("cases"), str):
        with_file, problems = parse(document, _WithFile)
        if with_file is not None:
            return with_file, _from_file(with_file, document)
    else:
        with_list, problems = parse(document, _WithList)
        if with_list is not None:
            cases = enumerate(with_list.cases)
            return with_list, [
                _Written(document.path, document.line(("cases", at)), **dict(case)) for at, case in cases
            ]
    raise ProblemsError(problems)


def _from_file(question: _WithFile, document: Document) -> list[_Written]:
    path = document.path.parent / question.cases
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises under a folder that we may not enter.
        advice = "Name a CSV file from the question's own folder."
        raise ProblemsError([document.problem(("cases",), f"There is no file {path}.", advice)])
    columns: dict[str, str] = dict(question.columns)
    needed = [columns[part] for part in columns if part in {"text", "label", *question.columns.model_fields_set}]
    advice = "Name the columns in its first row, or give their names in the question: `columns: {text: A, label: B}`."
    rows, lines = read_rows(read_text(path, max_bytes=MAX_BYTES), path, needed, advice)
    filled = dict.fromkeys(name for row in rows for name in row)
    if missing := [name for name in needed if name not in filled]:
        message = f"{path.name} has nothing in a column `{missing[0]}`, only in: {', '.join(filled)}."
        raise ProblemsError([document.problem(("cases",), message, advice)])
    return [
        _Written(path, line, **{part: row[name] for part, name in columns.items() if name in row})
        for row, line in zip(rows, lines, strict=True)
    ]


def _label(written: object, labels: Sequence[str]) -> str | None:
    try:
        return as_label(_SHORT_LABELS.get(fold(str(written)), written) if labels == YES_NO else written, labels)
    except UnparseableError:
        return None


def _not_an_answer(label: str, labels: Sequence[str]) -> tuple[str, str]:
    others = " Other answers go under `options`." if labels == YES_NO else ""
    return f"`{cut(label, 40)}` is not an answer to this question.", did_you_mean(label, labels) + others


def _label_problems(cases: Sequence[_Written], labels: Sequence[str]) -> Iterator[Problem]:
    """One for each wrong label, however many rows have it."""
    wrong: dict[str, list[_Written]] = {}
    for case in cases:
        if _label(case.label, labels) is None:
            wrong.setdefault(case.label, []).append(case)
    for label, (first, *more) in wrong.items():
        message, advice = _not_an_answer(label, labels) if label else ("The label is empty.", "Fill it in.")
        also = f" Also on line {cut(', '.join(str(case.line) for case in more), 60)}." if more else ""
        yield first.problem(message + also, advice)


def _case_problems(cases: Sequence[_Written]) -> Iterator[Problem]:
    by_text, by_name = dict[str, _Written](), dict[str, _Written]()
    for case in cases:
        if not case.text:
            yield case.problem("The text is empty.", "Fill it in, or remove the row.")
        elif (first := by_text.setdefault(case.text, case)) is not case:
            yield case.problem(f"The same text is on line {first.line}, and would count twice.", "Keep one.")
        elif (first := by_name.setdefault(case.name, case)) is not case:
            yield case.problem(f"The case `{cut(case.name, 40)}` is also on line {first.line}.", "Rename one.")


def _rule_problems(question: TextQuestion, document: Document) -> Iterator[Problem]:
    labels, last = question.asked.labels, len(question.rule) - 1
    if isinstance(document.data.get("rule"), str) and labels != YES_NO:
        advice = "Write a list of `{matches: …, answer: …}`, and end it with a line that has only `answer`."
        yield document.problem(("rule",), "One expression can only answer yes or no.", advice)
        return
    for at, line in enumerate(question.rule):
        if _label(line.answer, labels) is None:
            yield document.problem(("rule", at, "answer"), *_not_an_answer(line.answer, labels))
        if at < last and line.matches is None:
            yield document.problem(("rule", at), "This line always holds, so none below is reached.", "Put it last.")
        if at == last and line.matches is not None:
            advice = "End it with a line that has only `answer`."
            yield document.problem(("rule", at), "The rule has no answer when no line holds.", advice)


def _rule_of(question: TextQuestion, document: Document, results: Path | None) -> Callable[[str], str]:
    labels, reference = question.asked.labels, question.rule_function

    def by_lines(text: str) -> object:
        return next(line.answer for line in question.rule if line.matches is None or is_found(line.matches, text))

    def refusal(message: str) -> ProblemsError:
        return ProblemsError([document.problem(("rule_function" if reference else "rule",), message)])

    try:
        decide = load_function(reference, document.path.parent, results) if reference else by_lines
    except UserCodeError as error:
        raise refusal(str(error)) from None

    @cache
    def rule(text: str) -> str:
        on_this = f"On the text {cut(text, 40)!r}"
        try:
            answer = decide(text)
        except (UserCodeError, TimeoutError) as error:
            raise refusal(f"{on_this}, {str(error).rstrip('.')}.") from None
        if (label := _label(answer, labels)) is None:
            raise refusal(f"{on_this}, `{reference}` returned {cut(repr(answer), 40)}, not one of {', '.join(labels)}.")
        return label

    return rule
