"""What each kind of state is called: in a change, in a sentence, and in a case's `initial_state`."""

from typing import Literal, Self

from pydantic import Field, model_validator

from qmeval.files.clock_times import ClockTime
from qmeval.files.durations import Duration
from qmeval.files.forms import CronExpression, Form, Many, Text, TimeZone, exactly_one

ChangeKind = Literal[
    "cron", "memory", "org_memory", "personal_memory", "standing_order", "guidance", "message", "observed"
]
"""A new kind takes the name of qm's tool that writes it, so that a case which asks for the call allows the change."""

PLACES: dict[str, str] = {
    "cron": "reminders",
    "memory": "the conversation's notebook",
    "org_memory": "the organisation's notebook",
    "personal_memory": "the person's own notebook",
    "standing_order": "the channel's standing order",
    "guidance": "the conversation's guidance",
    "message": "messages",
    "observed": "what the case's own queries read",
}
"""Each kind of change, as a sentence names it."""

THINGS: dict[str, str] = {"cron": "a reminder"}
"""One of a kind whose things are created, changed and cancelled."""


class PlantedCron(Form):
    text: Text = Field(description="What the cron says or does when it fires.")
    title: Text | None = Field(None, description="Its title in qm's list of crons.")
    fires_in: Duration | None = Field(None, description="For a one-off: how long after planting it fires.")
    fires_at: ClockTime | None = Field(None, description="For a one-off: when it fires, such as tomorrow 09:00.")
    schedule: CronExpression | None = Field(None, description="For a recurring cron: a cron expression.")
    timezone: TimeZone | None = Field(None, description="The zone of `fires_at` or `schedule`. Default: the case's.")

    @model_validator(mode="after")
    def _once_or_recurring(self) -> Self:
        exactly_one(self, "fires_at", "fires_in", "schedule")
        return self


class PlantedSql(Form):
    run: Text = Field(description="A statement run on qm's database before the first turn.")
    undo: Text = Field(description="The statement that takes it back. It may be run more than once.")


class InitialState(Form):
    memory: Many[Text] = Field((), description="Facts in the channel's notebook.")
    crons: Many[PlantedCron] = Field((), description="Reminders and scheduled tasks.")
    standing_order: Text | None = Field(None, description="The channel's standing order.")
    guidance: Text | None = Field(None, description="The conversation's guidance.")
    sql: Many[PlantedSql] = Field((), description="Your own statements, each with its undo.")
