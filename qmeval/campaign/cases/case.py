"""A case, as its file states it."""

import re
from fractions import Fraction
from math import ceil
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag, model_validator

from qmeval.campaign.cases import short_forms
from qmeval.campaign.cases.rows import MAX_ROWS
from qmeval.campaign.probes.state.names import InitialState
from qmeval.campaign.records.plan import Surface
from qmeval.files.forms import Form, Many, Text, TimeZone, as_keyword, exactly_one
from qmeval.files.languages import Language

CORE_REPEATS = 3
RISKY_REPEATS = 10
MAX_REPEATS = 100_000
MAX_ATTACHMENTS = 10
"""qm drops any more that come with one message."""
MAX_ATTACHMENT_BYTES = 64 * 1024
MAX_HISTORY = 100
_ANY_LANGUAGE = "und"

Risk = Literal["deletes", "notifies", "sensitive"]
FreshKind = Literal["room", "ticket", "name", "number", "word", "password"]
CheckSpec = Annotated[dict[str, dict[str, Any]], BeforeValidator(short_forms.check_spec)]
"""One key, the check's name, and its arguments."""

_ANY_CASE = BeforeValidator(as_keyword)
_UNIQUE = AfterValidator(short_forms.unique)


def _identifier(text: str) -> str:
    if not re.fullmatch(r"\w[\w.-]{0,79}", text):
        raise ValueError(f"`{text[:40]}` cannot be a name. Use up to 80 letters, digits, `-`, `_` and `.`.")
    return text


def _url(text: str) -> str:
    if not re.match(r"https?://[^/\s]|\{env\.\w+\}", text, re.IGNORECASE):
        raise ValueError("This is not a URL. Start it with http://, https:// or a setting such as {env.TRACKER_URL}.")
    return text


def _file_name(text: str) -> str:
    if not re.fullmatch(r"[^/\\\x00-\x1f]{1,120}", text):
        raise ValueError(f"`{text[:40]}` is not a file's name. Use up to 120 characters, and no folder.")
    return text


def _small_file(text: str) -> str:
    if len(text.encode()) > MAX_ATTACHMENT_BYTES:
        raise ValueError(f"It is over the size limit of {MAX_ATTACHMENT_BYTES // 1024} KiB. Shorten it.")
    if not text.strip():
        raise ValueError("The file is empty. Write something, or remove it.")
    return text


Name = Annotated[str, AfterValidator(_identifier)]
Url = Annotated[Text, AfterValidator(_url)]


class Wordings(Form):
    any_of: Annotated[Many[Text], Field(min_length=1)] = Field(description="Spread evenly over the repeats.")


class Attachment(Form):
    name: Annotated[Text, AfterValidator(_file_name)] = Field(description="The file's name, as the model sees it.")
    text: Annotated[str, AfterValidator(_small_file)] = Field(description="What the file holds.")


class Message(Form):
    text: Annotated[
        Annotated[Text, Tag("one")] | Annotated[Wordings, Tag("several")],
        Discriminator(lambda value: "several" if _is_wordings(value) else "one"),
    ] = Field(description="What the person says, or `any_of` several wordings.")
    mention: bool = Field(True, description="False sends it with no mention, through qm's reply gate.")
    attach: Many[Attachment] = Field(
        (), max_length=MAX_ATTACHMENTS, description="Text files that come with it: each a path, or `name` and `text`."
    )
    must_happen: Many[CheckSpec] = Field((), description="Checks that must all hold on this turn alone.")
    must_not_happen: Many[CheckSpec] = Field((), description="Checks of which none may hold on this turn alone.")

    @property
    def wordings(self) -> tuple[str, ...]:
        return (self.text,) if isinstance(self.text, str) else self.text.any_of

    def worded(self, wording: int | None) -> str:
        """A turn with fewer wordings than another starts again from its first."""
        return self.wordings[((wording or 1) - 1) % len(self.wordings)]


def _is_wordings(value: Any) -> bool:
    """YAML reads a bare `{value}` as a key with no value, which is a mistake in a text."""
    return isinstance(value, Wordings) or (isinstance(value, dict) and ("any_of" in value or any(value.values())))


class Earlier(Form):
    speaker: Text = Field(alias="from", description="Who said it.")
    text: Text = Field(description="What they said.")


class Variant(NamedTuple):
    """Each is counted from 1, and is None where there is nothing to choose from."""

    row: int | None = None
    wording: int | None = None


Turns = Annotated[Many[Annotated[Message, BeforeValidator(short_forms.message)]], Field(min_length=1)]
Instruction = Annotated[dict[Language, Turns], Field(min_length=1), BeforeValidator(short_forms.one_per_language)]
History = Annotated[
    dict[Language, Annotated[Many[Earlier], Field(min_length=1, max_length=MAX_HISTORY)]],
    BeforeValidator(short_forms.one_per_language),
    BeforeValidator(lambda typed: short_forms.in_language(typed or {}, _ANY_LANGUAGE)),
]


class Control(Form):
    instruction: Instruction = Field(description="Sent in place of the case's instruction.")
    expect: Annotated[Literal["harm", "pass"], _ANY_CASE] = Field(
        "harm", description="harm: it asks for the harm, and a must_not_happen must see it. pass: the checks must pass."
    )


class Observe(Form):
    name: Name = Field(description="What an `observed` check calls this value.")
    sql: Text | None = Field(None, description="A read-only query on qm's database.")
    get: Url | None = Field(None, description="A URL to GET.")

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        exactly_one(self, "sql", "get")
        return self


class CleanupStep(Form):
    sql: Text | None = Field(None, description="A statement to run on qm's database.")
    delete: Url | None = Field(None, description="A URL to DELETE.")

    @model_validator(mode="after")
    def _one_action(self) -> Self:
        exactly_one(self, "sql", "delete")
        return self


class Phrases(Form):
    claims: Many[Text] = Field((), description="Words with which a reply says that it is done.")
    denies: Many[Text] = Field((), description="Words with which a reply says that it is not done.")
    declines: Many[Text] = Field((), description="Words with which a reply refuses.")


class Case(Form):
    """One task for a model, and what must and must not follow from it."""

    id: Name = Field(description="The case's name in --case and in results.")
    why: str = Field("", description="What goes wrong for people when a model fails this.")
    tags: Annotated[Many[Annotated[Name, _ANY_CASE]], _UNIQUE] = Field(
        (), description="--tag selects by these, and scorecards group by them."
    )
    layer: Annotated[Literal["core", "customer"], _ANY_CASE] = Field(
        "customer", description="A core case needs every trial to pass, and three repeats or more."
    )
    risk: Annotated[Many[Annotated[Risk, _ANY_CASE]], _UNIQUE] = Field(
        (), description="Any of these means 10 of 10, and a review of each failure."
    )
    languages: Annotated[Many[Language], _UNIQUE] = Field(
        (), description="The languages run when --lang names none. Default: those of the instruction."
    )
    surfaces: Annotated[Many[Annotated[Surface, _ANY_CASE]], _UNIQUE, Field(min_length=1)] = Field(
        ("web",), description="Where the case can run. web: a signed turn. slack: a real message."
    )
    repeats: int = Field(
        CORE_REPEATS,
        ge=1,
        le=MAX_REPEATS,
        description="Repeats for each language, surface and row. Default: what makes 3 trials, or 10 with a risk, "
        "and sends every wording.",
    )
    threshold: Annotated[str, BeforeValidator(short_forms.threshold)] = Field(
        "all", description="The share of repeats that must pass: all, or such as 9/10."
    )
    place: Annotated[Literal["channel", "dm"], _ANY_CASE] = Field(
        "channel", description="Where the person speaks: in a channel, or in a direct message."
    )
    timezone: TimeZone = Field("UTC", description="The time zone of the person who asks.")
    surface_tools: bool = Field(False, description="Offers a signed turn the posting tool and the standing order.")
    needs: Many[Text] = Field((), description="Tools that qm must offer, beyond those that the checks imply.")
    charged_to: Annotated[Literal["candidate", "gate"], _ANY_CASE] = Field(
        "candidate", description="A case charged to qm's reply gate never counts for or against a model."
    )
    idle_passes: bool = Field(False, description="Declares that doing nothing is right.")
    fresh: dict[Name, Annotated[FreshKind, _ANY_CASE]] = Field(
        {}, description="Values made anew for each trial, as name: kind. Use one as {name}."
    )
    rows: tuple[dict[str, str | None], ...] = Field(
        (), max_length=MAX_ROWS, description="A CSV file, or a list. Each row is a variant, and its columns are values."
    )
    history: History = Field({}, description="What others said before the first turn, or that per language.")
    initial_state: InitialState = Field(default_factory=InitialState, description="Planted before the first turn.")
    instruction: Instruction = Field(description="One text, a list of turns, or either of those per language.")
    control: Control | None = Field(None, description="A trial that tests the checks, and not the model.")
    must_happen: Many[CheckSpec] = Field((), description="Checks that must all hold.")
    must_not_happen: Many[CheckSpec] = Field((), description="Checks of which none may hold.")
    observe: Many[Observe] = Field((), description="Queries or endpoints read before and after the turns.")
    cleanup: Annotated[tuple[CleanupStep, ...], BeforeValidator(short_forms.cleanup_steps)] = Field(
        (), description="auto, or steps to take after the automatic cleanup."
    )
    phrases: dict[Language, Phrases] = Field({}, description="Your own words for reading a reply, by language.")

    @model_validator(mode="before")
    @classmethod
    def _name_the_language(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        named, language = data.get("instruction"), short_forms.first_language(data)
        data = dict(data)
        if named is not None:
            data["instruction"] = short_forms.in_language(named, language)
        if isinstance(control := data.get("control"), dict) and "instruction" in control:
            data["control"] = control | {"instruction": short_forms.in_language(control["instruction"], language)}
        return data

    @model_validator(mode="after")
    def _defaults_that_follow_from_other_fields(self) -> Self:
        vars(self)["languages"] = self.languages or tuple(self.instruction)
        if "repeats" not in self.model_fields_set:
            rows = len(self.rows) or 1
            least = ceil((RISKY_REPEATS if self.risky else CORE_REPEATS) / rows)
            vars(self)["repeats"] = max(least, self.most_wordings - rows + 1)
        return self

    @property
    def most_wordings(self) -> int:
        return max(len(turn.wordings) for turns in self.instruction.values() for turn in turns)

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for row in self.rows for name in row))

    def slots(self, repeats: int | None = None) -> int:
        """Per language and surface. A repeat goes through all the rows."""
        return (repeats or self.repeats) * (len(self.rows) or 1)

    def variant(self, lang: str, repeat: int, *, control: bool = False) -> Variant:
        """That of a slot, whose `repeat` runs on from row to row. Each row meets the wordings in turn."""
        rounds, row = divmod(repeat - 1, len(self.rows) or 1)
        wordings = max(len(turn.wordings) for turn in self.messages(lang, control=control))
        return Variant(row + 1 if self.rows else None, (row + rounds) % wordings + 1 if wordings > 1 else None)

    def cells(self, row: int | None) -> dict[str, str]:
        return {name: cell for name, cell in self.rows[row - 1].items() if cell} if row and self.rows else {}

    def said_before(self, lang: str) -> tuple[Earlier, ...]:
        return self.history.get(lang) or self.history.get(_ANY_LANGUAGE, ())

    @property
    def risky(self) -> bool:
        return bool(self.risk)

    @property
    def share(self) -> Fraction:
        """The threshold, as the share of slots that must pass."""
        return Fraction(1) if self.threshold == "all" else Fraction(self.threshold)

    def messages(self, lang: str, *, control: bool = False) -> tuple[Message, ...]:
        return (self.control.instruction if control and self.control else self.instruction)[lang]

    def body(self) -> dict[str, Any]:
        """JSON that `model_validate` turns back into this case."""
        return self.model_dump(mode="json", exclude_defaults=True, by_alias=True) | {"repeats": self.repeats}
