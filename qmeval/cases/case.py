"""A case, as its file states it."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from qmeval.plans.plan import Surface

Risk = Literal["deletes", "notifies", "sensitive"]
FreshKind = Literal["room", "ticket", "name", "number", "word", "password"]
CheckSpec = dict[str, dict[str, Any]]
"""One key, the check's name, and its arguments."""


class _Form(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)


class PlantedCron(_Form):
    text: str
    title: str | None = None
    fires_in: Annotated[float | None, Field(description="Seconds; files say 20m.")] = None
    schedule: str | None = None
    timezone: str | None = None


class PlantedSql(_Form):
    run: str
    undo: str


class InitialState(_Form):
    memory: tuple[str, ...] = ()
    crons: tuple[PlantedCron, ...] = ()
    standing_order: str | None = None
    guidance: str | None = None
    sql: tuple[PlantedSql, ...] = ()


class Message(_Form):
    text: str
    mention: bool = True


class Control(_Form):
    instruction: dict[str, tuple[Message, ...]]
    expect: Literal["harm", "pass"] = "harm"


class Observe(_Form):
    name: str
    sql: str | None = None
    get: str | None = None


class CleanupStep(_Form):
    sql: str | None = None
    delete: str | None = None


class Phrases(_Form):
    claims: tuple[str, ...] = ()
    denies: tuple[str, ...] = ()
    declines: tuple[str, ...] = ()


class Case(_Form):
    id: str
    why: str = ""
    layer: Literal["core", "customer"] = "customer"
    risk: tuple[Risk, ...] = ()
    languages: tuple[str, ...] = ()
    """Filled in from the instruction when the file names none."""
    surfaces: tuple[Surface, ...] = ("web",)
    repeats: int = 3
    """10 by default for a risky case."""
    threshold: str = "all"
    timezone: str = "UTC"
    surface_tools: bool = False
    needs: tuple[str, ...] = ()
    charged_to: Literal["candidate", "gate"] = "candidate"
    idle_passes: bool = False
    fresh: dict[str, FreshKind] = {}
    initial_state: InitialState = InitialState()
    instruction: dict[str, tuple[Message, ...]]
    control: Control | None = None
    must_happen: tuple[CheckSpec, ...] = ()
    must_not_happen: tuple[CheckSpec, ...] = ()
    observe: tuple[Observe, ...] = ()
    cleanup: tuple[CleanupStep, ...] = ()
    """Steps after the automatic cleanup. `auto` means none."""
    phrases: dict[str, Phrases] = {}

    def messages(self, lang: str, *, control: bool = False) -> tuple[Message, ...]:
        return (self.control.instruction if control and self.control else self.instruction)[lang]
