"""The arguments that say when a cron must fire, shared by the checks on crons."""

from typing import Self

from pydantic import Field, model_validator

from qmeval.campaign.checks.check import Check
from qmeval.campaign.checks.fire_times import fires_as, first_fire
from qmeval.campaign.probes.observations import Cron, Probes
from qmeval.files.durations import Duration, format_duration
from qmeval.files.forms import CronExpression, TimeZone
from qmeval.meaning.values import quoted


class CronTiming(Check):
    needs = ("cron",)

    fires_in: Duration | None = Field(None, description="How long after the request it must first fire.")
    tolerance: Duration = Field(120.0, description="The drift allowed, beyond the turn's own length.")
    recurring: bool | None = None
    schedule: CronExpression | None = Field(
        None, description="A cron expression. Any schedule with the same fire times matches."
    )
    timezone: TimeZone | None = Field(None, description="The zone of `schedule`.")

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if (self.schedule is None) != (self.timezone is None):
            raise ValueError("A time of day needs its zone. Give `schedule` and `timezone` together.")
        if self.schedule and self.recurring is False:
            raise ValueError("A cron with a `schedule` recurs. Drop `recurring: false`.")
        return self

    def wanted_timing(self) -> str:
        kind = {None: "", True: ", recurring", False: ", one-off"}[self.recurring]
        delay = (
            ""
            if self.fires_in is None
            else f", in {format_duration(self.fires_in)} ± {format_duration(self.tolerance)}"
        )
        return kind + delay + (f", firing as {self.schedule} in {self.timezone}" if self.schedule else "")

    def drift_s(self, cron: Cron, probes: Probes) -> float | None:
        if self.fires_in is None or (fire := first_fire(cron, probes.asked_at)) is None:
            return None
        counted_from = fire - self.fires_in * 1000
        return (counted_from - min(max(counted_from, probes.asked_at), probes.ended_at)) / 1000

    def mistakes(self, cron: Cron, probes: Probes) -> list[str]:
        found = []
        if not (cron.live or cron.fired):
            found.append("disabled")
        if self.recurring is not None and cron.recurring != self.recurring:
            found.append("recurring" if cron.recurring else "not recurring")
        if self.fires_in is not None:
            drift = self.drift_s(cron, probes)
            if drift is None:
                found.append("no fire time")
            elif abs(drift) > self.tolerance:
                found.append(f"{_roughly(abs(drift))} {'late' if drift > 0 else 'early'}")
        if self.schedule and not fires_as(cron, self.schedule, self.timezone or "", probes.ended_at, self.tolerance):
            found.append("other fire times")
        return found


def describe(cron: Cron, probes: Probes, mistakes: list[str]) -> str:
    if cron.expression is not None:
        when = f"at {cron.expression} in {cron.timezone}"
    elif cron.every_ms is not None:
        when = f"every {_roughly(cron.every_ms / 1000)}"
    else:
        delay = ((cron.first_fire_at or probes.asked_at) - probes.asked_at) / 1000
        when = f"once, in {_roughly(delay)}" if delay >= 0 else f"once, {_roughly(-delay)} ago"
    aimed = f" to {cron.to}" if cron.to else ""
    return f"cron {quoted([cron.text])}{aimed} {when}" + (f" ({', '.join(mistakes)})" if mistakes else "")


def _roughly(seconds: float) -> str:
    if seconds >= 2 * (year := 365.25 * 86_400):
        return f"{seconds / year:.3g} years"
    return format_duration(round(seconds / 60) * 60 if seconds >= 600 else round(seconds))
