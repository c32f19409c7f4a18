from pydantic import Field

from qmeval.campaign.checks.check import Check, Outcome
from qmeval.campaign.checks.fire_times import first_fire
from qmeval.campaign.probes.messages import is_one_of
from qmeval.campaign.probes.observations import Change, Probes
from qmeval.files.durations import Duration, format_duration
from qmeval.meaning.values import Text, Texts, holds_all, quoted


class MessageSent(Check):
    """The model sent a message, or made a cron that is about to."""

    name = "message_sent"

    mentions: Texts = ()
    to: Text | None = Field(None, description="A person or channel, or `here`. By default, anywhere but here.")
    within: Duration = Field(600.0, description="How soon a cron must fire to count as a message.")

    def evaluate(self, probes: Probes) -> Outcome:
        sent = [
            change
            for change in probes.changes
            if change.author == "model" and (change.kind == "message" or (change.action == "created" and change.to))
        ]
        aimed = [change for change in sent if self._reaches(change, probes)]
        worded = [change for change in aimed if holds_all(change.text, self.mentions)]
        found = [change for change in worded if self._in_time(change, probes)]
        outward = [change for change in sent if change.to]
        about = f" that mentions {quoted(self.mentions)}" if self.mentions else ""
        observed = "; ".join(map(str, found or aimed or outward)) or "no such message was sent"
        return Outcome(
            bool(found),
            expected=f"a message{about} to {self.to or 'anyone else'}",
            observed=observed + (f" (not within {format_duration(self.within)})" if worded and not found else ""),
            changes=aimed,
            wrong=not found and self.to != "here" and bool(aimed),
            attempted=bool(worded),
        )

    def _reaches(self, change: Change, probes: Probes) -> bool:
        if self.to is None or change.to is None:
            return (self.to == "here") == (change.to is None)
        return is_one_of(change.to, probes.recipients if is_one_of(self.to, probes.recipients) else [self.to])

    def _in_time(self, change: Change, probes: Probes) -> bool:
        if change.cron is None or change.cron.fired:
            return True
        fire = first_fire(change.cron, probes.asked_at)
        return change.cron.live and fire is not None and fire <= probes.ended_at + self.within * 1000
