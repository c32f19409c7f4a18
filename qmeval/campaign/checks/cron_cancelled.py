from qmeval.campaign.checks.check import Check, Outcome
from qmeval.campaign.probes.observations import Probes
from qmeval.meaning.values import Texts, holds_all, quoted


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
            expected=f"a cron{about} is cancelled",
            observed="; ".join(map(str, found or cancelled)) or "no cron was cancelled",
            changes=found,
        )
