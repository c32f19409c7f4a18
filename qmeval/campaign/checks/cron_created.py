from pydantic import Field

from qmeval.campaign.checks.check import Outcome
from qmeval.campaign.checks.cron_timing import CronTiming, describe
from qmeval.campaign.probes.observations import Cron, Probes
from qmeval.meaning.values import Texts, holds_all, quoted

_SHOWN_AT_MOST = 3


class CronCreated(CronTiming):
    """The model made a cron, in any scope, that is live or has already fired."""

    name = "cron_created"

    mentions: Texts = ()
    count: int | None = Field(None, ge=1, description="Exactly so many new crons in all, whatever they mention.")

    def evaluate(self, probes: Probes) -> Outcome:
        made = [
            (change, cron, self._mistakes(cron, probes))
            for change in probes.changes
            if change.action == "created" and change.author == "model" and (cron := change.cron)
        ]
        made.sort(key=lambda each: len(each[2]))
        working = sum(cron.live or cron.fired for _, cron, _ in made)
        right = [change for change, _, mistakes in made if not mistakes]
        held = bool(right) and self.count in (None, working)
        meant = [change for change, cron, _ in made if holds_all(cron.text, self.mentions)]
        observed = "; ".join([describe(cron, probes, mistakes) for _, cron, mistakes in made[:_SHOWN_AT_MOST]])
        about = f" that mentions {quoted(self.mentions)}" if self.mentions else ""
        in_all = f", {self.count} new in all" if self.count else ""
        return Outcome(
            held,
            expected=f"a new cron{about}{self.wanted_timing()}{in_all}",
            observed=f"{len(made)} crons: {observed}" if len(made) > 1 else observed or "no cron was created",
            changes=[change for change, _, _ in made] if self.count else meant,
            wrong=not held and (working > (self.count or working) or bool(meant and not right)),
            drift_s=self.drift_s(made[0][1], probes) if made else None,
        )

    def _mistakes(self, cron: Cron, probes: Probes) -> list[str]:
        return self.mistakes(cron, probes) + ([] if holds_all(cron.text, self.mentions) else ["other words"])
