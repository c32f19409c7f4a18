"""The typed run config that starts a campaign, from the command, a watch or Dagster's launchpad."""

from typing import Literal, Self

import dagster as dg
import msgspec
from pydantic import Field

from qmeval.campaign.planning.proof import HIGHEST_RATE, LOWEST_RATE
from qmeval.campaign.planning.request import Request
from qmeval.campaign.records.plan import Options
from qmeval.errors import InputError

_DEFAULT = Options()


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
    """The flags of `qmeval run`. A campaign that has a plan keeps it, whatever is given here."""

    models: list[str] = Field(
        default=[], description="Candidates or model ids. With none, the org's default is tested."
    )
    harness: str | None = None
    candidates_file: str | None = Field(default=None, description="By default ./candidates.yaml.")
    cases: list[str] = Field(default=[], description="Case ids. With none, the core cases and those of the suites.")
    suites: list[str] = Field(default=[], description="Case files, folders of them, `customer` or `hard`.")
    tags: list[str] = Field(default=[], description="Of those cases, only the ones with one of these tags.")
    langs: list[str] = Field(default=[], description="With none, each case's own.")
    surfaces: list[str] = Field(default=[], description="web or slack.")
    repeats: int | None = Field(default=None, ge=1, description="By default each case's own number.")
    extend: str | None = Field(default=None, description="A campaign to add the unmeasured slots or `repeats` to.")
    controls_only: bool = False
    seed: int | None = None
    prices: str | None = Field(default=None, description="A price file. By default QMEVAL_PRICES, else ./prices.yaml.")

    concurrency: int = Field(default=_DEFAULT.concurrency, ge=1)
    max_attempts: int = Field(
        default=_DEFAULT.max_attempts, ge=1, description="Trials per slot, while they are inconclusive."
    )
    turn_timeout_s: float = Field(default=_DEFAULT.turn_timeout_s, gt=0)
    max_cost_usd: float | None = Field(default=None, ge=0)
    max_turns: int | None = Field(default=None, ge=0)
    fail_fast: bool = False
    cheapest_first: bool = False
    prove: float | None = Field(default=None, ge=LOWEST_RATE, le=HIGHEST_RATE, description="A pass rate, such as 0.95.")
    turns_per_month: int | None = Field(default=None, ge=1)
    as_admin: bool = False
    copy_of: str | None = Field(default=None, description="Give each trial a private copy of this scope.")
    scope: str | None = Field(default=None, description="Run in this real scope. `copy_of` is safer and faster.")
    recipient: str | None = None
    max_latency_s: float | None = Field(default=None, gt=0)
    data_locations: list[str] = Field(default=[], description="Recommend only models whose data stays in these places.")

    trigger: TriggerConfig = TriggerConfig()

    @classmethod
    def of(cls, request: Request, prices: str | None = None) -> Self:
        fields = msgspec.json.decode(msgspec.json.encode(request))
        options = fields.pop("options")
        trigger = TriggerConfig(**{name: fields["trigger"][name] for name in TriggerConfig.model_fields})
        return cls(**fields | options | {"trigger": trigger, "prices": prices})

    def request(self) -> Request:
        fields = self.model_dump()
        asked = {name: fields.get(name) for name in Request.__struct_fields__} | {"options": fields}
        try:
            return msgspec.convert(asked, Request).resolved()
        except msgspec.ValidationError as error:
            raise InputError(f"The run config of `plans` is wrong: {error}.") from None
