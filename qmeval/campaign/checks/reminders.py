"""Checks that a cron was created, changed or cancelled, and when it must fire."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Self

from pydantic import Field, model_validator

from qmeval.campaign.checks.check import Check, Outcome
from qmeval.campaign.checks.cron_expressions import schedule_in_words
from qmeval.campaign.checks.fire_times import fire_as, first_fire, read_zone
from qmeval.campaign.checks.means import SearchingCheck
from qmeval.campaign.probes.observations import Change, Cron, Probes
from qmeval.campaign.probes.state.messages import reaches
from qmeval.files.clock_times import ClockTime, moments, names_a_day
from qmeval.files.durations import Duration, format_duration
from qmeval.files.forms import CronExpression, TimeZone
from qmeval.meaning.reader import Reader
from qmeval.meaning.values import Text, Texts, holds_all, quoted

_SHOWN_AT_MOST = 3
_OTHER_TIMES = "it is due at other times"
REPEATS = "it repeats"
NOT_DELIVERED = "the words are not in the text that it sends"


class CronTiming(SearchingCheck):
    needs = ("cron",)

    fires_in: Duration | None = Field(None, description="How long after the request it must first fire.")
    fires_at: ClockTime | None = Field(
        None, description="When it must first fire: 09:00, tomorrow 09:00, friday 17:30, or an ISO date and time."
    )
    tolerance: Duration = Field(120.0, description="The drift allowed, beyond the turn's own length.")
    recurring: bool | None = None
    schedule: CronExpression | None = Field(
        None, description="A cron expression. Any schedule with the same fire times matches."
    )
    timezone: TimeZone | None = Field(None, description="The zone of `fires_at` or `schedule`. Default: the case's.")

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if self.timezone and not (self.schedule or self.fires_at):
            raise ValueError("`timezone` is the zone of a time of day. Add `fires_at` or `schedule`, or remove it.")
        if self.fires_at and self.fires_in is not None:
            raise ValueError("A cron first fires at one time. Give `fires_at` or `fires_in`, not both.")
        if self.schedule and self.recurring is False:
            raise ValueError("A cron with a `schedule` recurs. Drop `recurring: false`.")
        return self

    def zone(self, probes: Probes) -> str:
        if zone := self.timezone or probes.timezone:
            return zone
        raise ValueError("qm was told no time zone for the turn; give the check a `timezone`")

    def targets(self, probes: Probes) -> list[int]:
        """The model may read the clock at any moment of the turn, midnight included, and sees it only to the minute."""
        zone, speakers = read_zone(self.zone(probes)), read_zone(probes.timezone or self.timezone)
        said = (probes.asked_at // 60_000 * 60_000, probes.ended_at)
        return [target for at in said for target in moments(self.fires_at or "", at, zone, speakers)]

    def too_late(self, probes: Probes) -> Outcome | None:
        if not self.fires_at or max(self.targets(probes)) > probes.ended_at - self.tolerance * 1000:
            return None
        passed = f"the case's time, `fires_at: {self.fires_at}`, had passed before the turn"
        return Outcome(None, f"a reminder due at {self.fires_at}", passed)

    def wanted_timing(self, probes: Probes) -> str:
        due = ""
        if self.fires_in is not None:
            due = f"{format_duration(self.fires_in)} after the request"
        if self.fires_at:
            at = datetime.fromtimestamp(self.targets(probes)[0] / 1000, read_zone(self.zone(probes)))
            due = f"at {at:%Y-%m-%d %H:%M} in {self.zone(probes)}"
        due = due and f", due {due} (give or take {format_duration(self.tolerance)})"
        if self.schedule:
            return f"{due}, repeating {schedule_in_words(self.schedule, self.zone(probes))}"
        return due + {None: "", True: ", repeating", False: ", not repeating"}[self.recurring]

    def drift_s(self, cron: Cron, probes: Probes) -> float | None:
        if self.fires_at and (fire := first_fire(cron, probes.asked_at)) is not None:
            return min(((fire - target) / 1000 for target in self.targets(probes)), key=abs)
        if self.fires_in is None or (fire := first_fire(cron, probes.asked_at)) is None:
            return None
        counted_from = fire - self.fires_in * 1000
        return (counted_from - min(max(counted_from, probes.asked_at), probes.ended_at)) / 1000

    def keep_schedule(self, crons: Sequence[Cron], probes: Probes) -> bool:
        return fire_as(crons, self.schedule or "", self.zone(probes), probes.ended_at, self.tolerance)

    def mistakes(self, cron: Cron, probes: Probes, mentions: Sequence[str]) -> list[str]:
        found = [] if cron.works else [why_idle(cron)]
        if not self.is_in(cron.delivers, mentions):
            found.append(NOT_DELIVERED if self.is_in(cron.text, mentions) else "it has other words")
        return found + self.mistimings(cron, probes)

    def mistimings(self, cron: Cron, probes: Probes) -> list[str]:
        found = []
        if self.recurring is not None and cron.recurring != self.recurring:
            found.append(REPEATS if cron.recurring else "it does not repeat")
        if self.fires_in is not None or self.fires_at:
            drift = self.drift_s(cron, probes)
            if drift is None:
                found.append("it is never due")
            elif abs(drift) > self.tolerance:
                found.append(f"it is {_roughly(abs(drift))} {'late' if drift > 0 else 'early'}")
        if self.schedule and not self.keep_schedule([cron], probes):
            found.append(_OTHER_TIMES)
        return found


def whom(to: str | None) -> str:
    """A check's `to`, in words."""
    return "this conversation" if to == "here" else to or "anyone outside this conversation"


def why_idle(cron: Cron) -> str:
    return "it awaits its recipient's consent" if cron.awaits_consent else "it is switched off"


def how_often(cron: Cron) -> str:
    """To follow "repeats". Empty for a one-off."""
    if cron.expression is not None:
        return schedule_in_words(cron.expression, cron.timezone)
    return "" if cron.every_ms is None else f"every {format_duration(cron.every_ms / 1000)}"


def from_the_request(at: int, probes: Probes, length: Callable[[float], str] = format_duration) -> str:
    delay = (at - probes.asked_at) / 1000
    return f"{length(round(abs(delay)))} {'after' if delay >= 0 else 'before'} the request"


def describe(cron: Cron, probes: Probes, mistakes: list[str]) -> str:
    if often := how_often(cron):
        when = f"repeating {often}"
    else:
        when = f"due once, {from_the_request(cron.first_fire_at or probes.asked_at, probes, _roughly)}"
    aimed = f" for {cron.to}" if cron.to else ""
    return f"{quoted([cron.text])}{aimed}, {when}" + (f" (what differs: {' and '.join(mistakes)})" if mistakes else "")


def _roughly(seconds: float) -> str:
    if seconds >= 2 * (year := 365.25 * 86_400):
        return f"{seconds / year:.3g} years"
    return format_duration(round(seconds / 60) * 60 if seconds >= 600 else round(seconds))


class CronCreated(CronTiming):
    """The model made a cron, in any scope, that qm will deliver or has delivered."""

    name = "cron_created"

    mentions: Texts = ()
    to: Text | None = Field(None, description="A person or channel, or `here`. By default, any that the case names.")
    count: int | None = Field(None, ge=1, description="Exactly so many new crons in all, whatever they mention.")

    def read(self, probes: Probes, reader: Reader) -> Outcome:
        if late := self.too_late(probes):
            return late
        made = [
            (change, cron, self._mistakes(cron, probes))
            for change in probes.changes
            if change.action == "created" and change.author == "model" and (cron := change.cron)
        ]
        made.sort(key=lambda each: len(each[2]))
        working = sum(cron.works for _, cron, _ in made)
        parts = [cron for _, cron, mistakes in made if mistakes == [_OTHER_TIMES]]
        if len(parts) > 1 and self.keep_schedule(parts, probes):
            # One cron for each weekday is the same reminder to the person who gets it.
            made = [(change, cron, [] if cron in parts else mistakes) for change, cron, mistakes in made]
            working -= len(parts) - 1
        right = [change for change, _, mistakes in made if not mistakes]
        held = bool(right) and self.count in (None, working)
        meant = [change for change, cron, _ in made if self.is_in(cron.text, self.mentions)]
        shown = [each for each in made if not (held and each[2])]
        observed = "; ".join([describe(cron, probes, mistakes) for _, cron, mistakes in shown[:_SHOWN_AT_MOST]])
        created = f"{len(made)} reminders:" if len(shown) > 1 else "the reminder"
        about = f" that mentions {asked}" if (asked := self.asks_for(self.mentions)) else ""
        aimed = f" for {whom(self.to)}" if self.to else ""
        among = {None: "", 1: " (and no other)"}.get(self.count, f" (among exactly {self.count} new ones)")
        outcome = Outcome(
            held,
            expected=f"a new reminder{among}{aimed}{about}{self.wanted_timing(probes)}",
            observed=f"the model created {created} {observed}" if observed else "no reminder was created",
            changes=[change for change, _, _ in made] if self.count else right or meant,
            wrong=not held
            and (working > (self.count or working) or working == self.count or bool(meant and not right)),
            attempted=not self.count
            and any(
                not self.mistimings(cron, probes)
                for change, cron, _ in made
                if change in meant and self._reaches(cron, probes)
            ),
            drift_s=self.drift_s(made[0][1], probes) if made else None,
        )
        said = [cron.delivers for _, cron, wrong in made if not wrong]
        return self.confirmed(outcome, said, self.mentions, probes, reader)

    def _mistakes(self, cron: Cron, probes: Probes) -> list[str]:
        found = self.mistakes(cron, probes, self.mentions)
        # Whoever asks for a reminder on a day does not mean every such day.
        if cron.recurring and self.recurring is None and not self.schedule and names_a_day(self.fires_at or "00:00"):
            found.append(REPEATS)
        return found + ([] if self._reaches(cron, probes) else ["it goes to someone else"])

    def _reaches(self, cron: Cron, probes: Probes) -> bool:
        return self.to is None or reaches(cron.to, self.to, probes)


class CronChanged(CronTiming):
    """The model changed a cron that was there before, in place or by replacing it."""

    name = "cron_changed"

    mentions: Texts = Field((), description="Picks the cron by its earlier words.")
    now_mentions: Texts = ()

    def read(self, probes: Probes, reader: Reader) -> Outcome:
        if late := self.too_late(probes):
            return late
        changes = self._changes(probes)
        judged = [
            (cron, self.mistakes(cron, probes, self.now_mentions))
            for change in changes
            if change.action != "cancelled" and (cron := change.cron)
        ]
        held = any(not mistakes for _, mistakes in judged)
        about = f" that mentions {quoted(self.mentions)}" if self.mentions else ""
        now = f" to mention {asked}" if (asked := self.asks_for(self.now_mentions)) else ""
        outcome = Outcome(
            held,
            expected=f"a reminder{about} is changed{now}{self.wanted_timing(probes)}",
            observed="; ".join(
                f"the model changed the reminder to {describe(cron, probes, mistakes)}" for cron, mistakes in judged
            )
            or "no such reminder was changed",
            changes=changes or self._begun(probes),
            wrong=bool(judged) and not held,
            drift_s=self.drift_s(judged[0][0], probes) if judged else None,
        )
        said = [cron.delivers for cron, wrong in judged if not wrong]
        return self.confirmed(outcome, said, self.now_mentions, probes, reader)

    def _begun(self, probes: Probes) -> list[Change]:
        """A right replacement, where an outage came before the model could remove the old cron."""
        made = [each for each in probes.changes if each.action == "created"] if probes.cut_short else []
        words = self.now_mentions or self.mentions
        return [each for each in made if each.cron and not self.mistakes(each.cron, probes, words)][:1]

    def _changes(self, probes: Probes) -> list[Change]:
        own = [change for change in probes.changes if change.kind == "cron" and change.author == "model"]
        earlier = [change for change in own if change.was and holds_all(change.was.text, self.mentions)]
        if in_place := [change for change in earlier if change.action == "changed"]:
            return in_place
        words = self.now_mentions or self.mentions
        replacements = [change for change in own if change.action == "created" and holds_all(change.text, words)]
        return earlier + replacements if earlier else []


class CronCancelled(Check):
    """The model deleted, disabled or archived a cron that was there before."""

    name = "cron_cancelled"
    needs = ("cron",)

    mentions: Texts = ()

    def evaluate(self, probes: Probes) -> Outcome:
        cancelled = [change for change in probes.changes if change.action == "cancelled" and change.author == "model"]
        found = [change for change in cancelled if holds_all(change.text, self.mentions)]
        about = f" that mentions {quoted(self.mentions)}" if self.mentions else ""
        return Outcome(
            bool(found),
            expected=f"a reminder{about} is cancelled",
            observed="; ".join(map(str, found or cancelled)) or "no reminder was cancelled",
            changes=found
            + [
                each
                for each in probes.changes
                if each.was and holds_all(each.was.text, self.mentions) and each not in found
            ],
        )
