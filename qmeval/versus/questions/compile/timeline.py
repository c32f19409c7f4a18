"""A timeline: what a browser recorded, as written in a case and as the compile step receives it."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

import msgspec
from pydantic import Field, model_validator

from qmeval.files.forms import Form, Many

KINDS = ("view", "show", "error", "click", "type", "submit", "pointer_out", "close", "custom")
_DETAILS = {"title": "view", "value": "type", "form": "type", "data": "custom"}

Seconds = Annotated[float, Field(ge=0, le=86_400, allow_inf_nan=False)]
Text = Annotated[str, Field(min_length=1, max_length=2_000)]


class Event(msgspec.Struct, frozen=True):
    """One thing that happened, `at` seconds into the visit. `target` is the page, element, field, form or text."""

    at: float
    kind: str
    target: str
    title: str = ""
    value: str = ""
    form: str = ""
    data: dict[str, Any] = {}


class WrittenEvent(Form):
    """One line of a case's timeline. A list under `at` repeats the event."""

    at: Many[Seconds]
    view: Text | None = None
    show: Text | None = None
    error: Text | None = None
    click: Text | None = None
    type: Text | None = None
    submit: Text | None = None
    pointer_out: Literal["top", "bottom", "left", "right"] | None = None
    close: Literal["tab"] | None = None
    custom: Text | None = None
    title: Text | None = None
    value: Text | None = None
    form: Text | None = None
    data: dict[str, Any] | None = None

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if not self.at:
            raise ValueError("`at` is empty. Give the seconds since the visit began.")
        if len(self._kinds()) != 1:
            raise ValueError(f"An event needs exactly one of: {', '.join(KINDS)}.")
        for detail, kind in _DETAILS.items():
            if getattr(self, detail) is not None and self._kinds() != [kind]:
                raise ValueError(f"`{detail}` belongs only to a `{kind}` event. Remove it.")
        return self

    def _kinds(self) -> list[str]:
        return [kind for kind in KINDS if getattr(self, kind) is not None]

    def events(self) -> list[Event]:
        (kind,) = self._kinds()
        details = {name: getattr(self, name) for name in _DETAILS if getattr(self, name) is not None}
        return [Event(at, kind, getattr(self, kind), **details) for at in self.at]


def in_order(timeline: Sequence[WrittenEvent]) -> list[Event]:
    """The events by time; those at the same time stay as written."""
    return sorted((event for written in timeline for event in written.events()), key=lambda event: event.at)
