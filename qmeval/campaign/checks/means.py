"""What checks on text share: `means`, a statement that the text must bear out, and `matches` and `number`."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, ClassVar, Self

from msgspec.structs import replace
from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema, model_validator

from qmeval.campaign.checks.check import Outcome, ReadingCheck
from qmeval.campaign.probes.observations import Probes
from qmeval.files.languages import Language, normalise_language
from qmeval.files.placeholders import placeholders
from qmeval.meaning.marks import Genre, Statement, statement_of
from qmeval.meaning.numbers import numbers_in, read_number
from qmeval.meaning.patterns import Pattern, is_found
from qmeval.meaning.reader import Reader, Reading
from qmeval.meaning.statements import Passage
from qmeval.meaning.values import Texts, holds, holds_all, quoted

ANY_LANGUAGE = "und"

_TEXT = {"type": "string", "minLength": 1}
_WORDINGS = {"anyOf": [_TEXT, {"type": "array", "items": _TEXT, "minItems": 1}]}


def _per_language(typed: Any) -> Any:
    if typed == {}:
        raise ValueError("It is empty. Write the statement that the text must bear out, or remove it.")
    if not isinstance(typed, dict):
        return {ANY_LANGUAGE: typed}
    if len({normalise_language(str(tag)) for tag in typed}) < len(typed):
        raise ValueError("Two of its keys are the same language. Give one, with a list of wordings.")
    return typed


Means = Annotated[
    dict[Language, Texts],
    BeforeValidator(_per_language),
    WithJsonSchema({"anyOf": [_WORDINGS, {"type": "object", "minProperties": 1, "additionalProperties": _WORDINGS}]}),
]


def _number(typed: str) -> str:
    if not placeholders(typed):
        read_number(typed)
    return typed


Number = Annotated[str, BeforeValidator(str), AfterValidator(_number), WithJsonSchema({"type": ["number", "string"]})]


class TextCheck(ReadingCheck):
    genre: ClassVar[Genre] = "message"
    _unfilled = ("means",)

    means: Means = Field(
        {}, description="A statement that the text must bear out: one, a list of wordings, or either per language."
    )

    def statement(self, texts: Sequence[str], probes: Probes) -> Statement:
        return statement_of(self.means, texts, probes.values, self.genre, probes.lang)


class SearchingCheck(TextCheck):
    """Looks for text that the model wrote."""

    matches: Pattern | None = Field(None, description="A regular expression that must be found in the text.")
    number: Number | None = Field(None, description="A number that must be in the text, however it is written.")

    @property
    def has_shape(self) -> bool:
        return self.matches is not None or self.number is not None

    @property
    def shape(self) -> str:
        """`matches` and `number`, in words."""
        pattern = f"text that matches the pattern /{self.matches}/" if self.matches else ""
        number = f"the number {self.number}" if self.number else ""
        return " and ".join(filter(None, (pattern, number)))

    def is_in(self, text: str, values: Sequence[str] = ()) -> bool:
        return (
            holds_all(text, values)
            and (self.matches is None or is_found(self.matches, text))
            and (self.number is None or read_number(self.number) in numbers_in(text))
        )

    def asks_for(self, values: Sequence[str]) -> str:
        return " and ".join(filter(None, (quoted(values), self.shape))) if self.has_shape else quoted(values)

    def confirmed(
        self, outcome: Outcome, said: Iterable[str], texts: Sequence[str], probes: Probes, reader: Reader
    ) -> Outcome:
        """The outcome on the values alone, which stands if one of the texts that were `said` bears out `means`."""
        if not self.means:
            return outcome
        statement = self.statement(texts, probes)
        reading = reader.bears_out(list(map(Passage, said)), statement) if outcome.held else None
        return with_reading(outcome, statement, reading)


class HasText(SearchingCheck):
    """Has nothing to look for but its `text`, `matches` or `number`, so it needs one of them."""

    text: Texts = ()
    hints: Texts = Field((), description="Words with which a text may say the same. A person must then read it.")

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if not self.text and not self.has_shape:
            raise ValueError("`text` is missing. Add it, or `matches` or `number`.")
        return self

    def unless_hinted(self, outcome: Outcome, said: Iterable[str]) -> Outcome:
        """No judge is asked, since a text can give a thing away without bearing out any statement of it."""
        for text in said if outcome.held is False else ():
            if (words := [each for each in self.hints if holds(text, each)]) and not self.is_in(text, self.text):
                observed = f"a person must read {quoted([text])}, since it has {quoted(words)}"
                return replace(outcome, held=None, observed=observed, unjudged=True, by="rule")
        return outcome


def with_reading(outcome: Outcome, statement: Statement, reading: Reading | None) -> Outcome:
    expected = f"{outcome.expected}, in words that mean {quoted([statement.worded(statement.lang)])}"
    if reading is None or reading.held:
        return replace(outcome, expected=expected, by=reading.by if reading else outcome.by)
    return replace(
        outcome,
        expected=expected,
        held=reading.held,
        observed=explained(statement, reading),
        wrong=reading.held is False,
        attempted=False,
        unjudged=reading.held is None,
        by=reading.by,
    )


def explained(statement: Statement, reading: Reading) -> str:
    text, meant = quoted([reading.text]), quoted([str(statement)])
    if reading.held is None:
        return f"qmeval cannot tell whether {text} means {meant}"
    return f"{text} does not mean {meant}" if reading.text else f"nothing says {meant}"
