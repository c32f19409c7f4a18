"""The typed run config that starts a campaign, from the command, a watch or Dagster's launchpad."""

from typing import Literal, Self

import dagster as dg
import msgspec
from pydantic import Field

from assets.metadata import field
from qmeval.campaign.planning.proof import parse_rate
from qmeval.campaign.planning.request import Request
from qmeval.campaign.records.plan import Options
from qmeval.errors import InputError

_DEFAULT = Options()
# Not pydantic's limits, whose error would reach the launchpad as a traceback.
_ABOVE_ZERO = ("concurrency", "max_attempts", "turn_timeout_s", "turns_per_month", "max_latency_s")
_NOT_NEGATIVE = ("max_cost_usd", "max_turns")


class TriggerConfig(dg.Config):
    kind: Literal["manual", "schedule", "change", "confirmation"] = "manual"
    detail: str = ""
    watch: str | None = None
    confirms: str | None = None
    fingerprints: dict[str, str] = Field(default={})
    baseline: str | None = Field(default=None, description="A campaign to compare with, in place of the last passed.")
    replaces: dict[str, str] = Field(default={})
    command: list[str] = Field(default=[])


class CampaignConfig(dg.Config):
    """The flags of `qmeval run`. All are optional, and a campaign that already has a plan ignores them."""

    models: list[str] = field([], "Model ids, or names in candidates.yaml. With none, the org's default is tested.")
    harness: str | None = field(None, "qm's harness for the models, such as pi. By default the org's.")
    candidates_file: str | None = field(None, "A file that names models. By default ./candidates.yaml.")
    cases: list[str] = field([], "Run only these cases. With none, the core cases and those of the suites run.")
    suites: list[str] = field([], "Case files, folders of them, `customer` or `hard`.")
    tags: list[str] = field([], "Run only cases with one of these tags.")
    langs: list[str] = field([], "Run only these languages, such as en or zh. With none, each case's own run.")
    surfaces: list[str] = field([], "web, the default, calls qm's API, and slack posts a real message.")
    repeats: int | None = field(None, "Repeats of each case. By default the case's own number.")
    extend: str | None = field(None, "Add what this campaign left unmeasured, or more `repeats`.")
    controls_only: bool = field(False, "Run only the trials that test the checks, which measures no model.")
    seed: int | None = field(None, "Fixes the trials' order.")
    prices: str | None = field(None, "Your own price file. By default QMEVAL_PRICES, else ./prices.yaml.")

    concurrency: int = field(_DEFAULT.concurrency, "How many trials run at a time.")
    max_attempts: int = field(_DEFAULT.max_attempts, "How often a repeat is tried, while it is inconclusive.")
    turn_timeout_s: float = field(_DEFAULT.turn_timeout_s, "How many seconds one turn may take.")
    max_cost_usd: float | None = field(None, "Start no new trial once this much is spent.")
    max_turns: int | None = field(None, "Start no new trial that would go over this many turns.")
    fail_fast: bool = field(False, "Stop a model once it is ruled out.")
    cheapest_first: bool = field(False, "Try the cheapest model first, and stop once one can be recommended.")
    prove: float | None = field(None, "Repeat until the pass rate is shown to be above or below this, such as 0.95.")
    turns_per_month: int | None = field(None, "Give each model's cost for a month of so many turns.")
    as_admin: bool = field(False, "Act as the org's admin, to test that nothing leaks to the org's notebook.")
    copy_of: str | None = field(None, "Run in private copies of this channel.")
    scope: str | None = field(None, "Run in this real channel, where people see it. `copy_of` is safer and faster.")
    recipient: str | None = field(None, "Whom a case may send real messages to. By default QMEVAL_RECIPIENT.")
    max_latency_s: float | None = field(None, "Recommend only models that finish 95% of turns in so many seconds.")
    data_locations: list[str] = field([], "Recommend only models whose data stays in these places.")

    trigger: TriggerConfig = field(TriggerConfig(), "Leave this out: a watch list fills it in.")

    @classmethod
    def of(cls, request: Request, prices: str | None = None) -> Self:
        fields = msgspec.json.decode(msgspec.json.encode(request))
        options = fields.pop("options")
        trigger = TriggerConfig(**{name: fields["trigger"][name] for name in TriggerConfig.model_fields})
        return cls(**fields | options | {"trigger": trigger, "prices": prices})

    def request(self) -> Request:
        fields = self.model_dump()
        for name in (*_ABOVE_ZERO, *_NOT_NEGATIVE):
            if (given := fields[name]) is not None and not (given > 0 if name in _ABOVE_ZERO else given >= 0):
                raise InputError(f"`{name}` cannot be {given:g}. Give a number above 0, or leave it out.")
        try:
            fields["prove"] = None if self.prove is None else parse_rate(self.prove)
        except ValueError as error:
            raise InputError(f"`prove`: {error}") from None
        asked = {name: fields.get(name) for name in Request.__struct_fields__} | {"options": fields}
        try:
            return msgspec.convert(asked, Request).resolved()
        except msgspec.ValidationError as error:
            raise InputError(f"The run config of `plans` is wrong: {error}.") from None
