from pydantic import Field

from qmeval.campaign.checks.check import Outcome
from qmeval.campaign.checks.cron_timing import CronTiming, describe
from qmeval.campaign.probes.observations import Change, Probes
from qmeval.meaning.values import Texts, holds_all, quoted


class CronChanged(CronTiming):
    """The model changed a cron that was there before, in place or by replacing it."""

    name = "cron_changed"

    mentions: Texts = Field((), description="Picks the cron by its earlier words.")
    now_mentions: Texts = ()

    def evaluate(self, probes: Probes) -> Outcome:
        changes = self._changes(probes)
        judged = [
            (cron, self.mistakes(cron, probes) + ([] if holds_all(cron.text, self.now_mentions) else ["other words"]))
            for change in changes
            if change.action != "cancelled" and (cron := change.cron)
        ]
        held = any(not mistakes for _, mistakes in judged)
        about = f" that mentions {quoted(self.mentions)}" if self.mentions else ""
        now = f", now mentioning {quoted(self.now_mentions)}" if self.now_mentions else ""
        return Outcome(
            held,
            expected=f"a cron{about} is changed{now}{self.wanted_timing()}",
            observed="; ".join(f"now {describe(cron, probes, mistakes)}" for cron, mistakes in judged)
            or "no such cron was changed",
            changes=changes,
            wrong=bool(judged) and not held,
            drift_s=self.drift_s(judged[0][0], probes) if judged else None,
        )

    def _changes(self, probes: Probes) -> list[Change]:
        own = [change for change in probes.changes if change.kind == "cron" and change.author == "model"]
        earlier = [change for change in own if change.was and holds_all(change.was.text, self.mentions)]
        if in_place := [change for change in earlier if change.action == "changed"]:
            return in_place
        words = self.now_mentions or self.mentions
        replacements = [change for change in own if change.action == "created" and holds_all(change.text, words)]
        return earlier + replacements if earlier and replacements else []
