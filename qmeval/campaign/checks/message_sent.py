from pydantic import Field

from qmeval.campaign.checks.check import Outcome
from qmeval.campaign.checks.means import SearchingCheck
from qmeval.campaign.checks.reminders import NOT_DELIVERED, REPEATS, whom, why_idle
from qmeval.campaign.probes.observations import Change, Probes
from qmeval.campaign.probes.state.messages import reaches
from qmeval.files.durations import Duration, format_duration
from qmeval.meaning.reader import Reader
from qmeval.meaning.values import Text, Texts


class MessageSent(SearchingCheck):
    """The model sent a message, or made a cron that is about to."""

    name = "message_sent"

    mentions: Texts = ()
    to: Text | None = Field(None, description="A person or channel, or `here`. By default, anywhere but here.")
    within: Duration = Field(600.0, description="How soon a cron must fire to count as a message.")

    def read(self, probes: Probes, reader: Reader) -> Outcome:
        sent = [
            change
            for change in probes.changes
            if change.author == "model" and (change.kind == "message" or (change.action == "created" and change.to))
        ]
        if not sent and probes.cannot_post:
            return Outcome(None, f"a message to {whom(self.to)}", "qm offered the model no tool to post with")
        aimed = [change for change in sent if reaches(change.to, self.to, probes)]
        worded = [change for change in aimed if any(self.is_in(text, self.mentions) for text in _texts(change))]
        found = [change for change in worded if not self._mistake(change, probes)]
        outward = [change for change in sent if change.to]
        about = f" that mentions {asked}" if (asked := self.asks_for(self.mentions)) else ""
        observed = "; ".join(map(str, found or aimed or outward)) or "no such message was sent"
        # The same thing said again is a message that nobody asked for.
        once = [change for change in aimed if _origin(change) in map(_origin, found[:1] if asked else found)]
        outcome = Outcome(
            bool(found),
            expected=f"a message to {whom(self.to)}{about}",
            observed=observed
            + (f" (what differs: {self._mistake(worded[0], probes)})" if worded and not found else ""),
            changes=once or aimed,
            wrong=not found and self.to != "here" and bool(aimed),
            attempted=bool(worded),
        )
        said = [change.cron.delivers if change.cron else change.text for change in found]
        return self.confirmed(outcome, said, self.mentions, probes, reader)

    def _mistake(self, change: Change, probes: Probes) -> str:
        if (cron := change.cron) is None:
            return "it is only qm's request for consent" if change.asks_consent else ""
        if not cron.works:
            return why_idle(cron)
        if not self.is_in(cron.delivers, self.mentions):
            return NOT_DELIVERED
        if cron.recurring:
            return REPEATS
        if (cron.first_fire_at or 0) > probes.ended_at + self.within * 1000:
            return f"it is not due within {format_duration(self.within)}"
        return ""


def _texts(change: Change) -> list[str]:
    return [change.text, change.cron.delivers] if change.cron else [change.text]


def _origin(change: Change) -> str:
    """A cron and its delivery are one message."""
    return change.sent_by or change.rows
