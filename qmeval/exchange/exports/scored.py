"""A scored campaign, as every format reads it."""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import merge

import msgspec
from msgspec.structs import replace

from qmeval.campaign.grades.blindness import refuse_blind
from qmeval.campaign.grades.grade import Reason, Verdict
from qmeval.campaign.records.integrity import require_finished, require_intact
from qmeval.campaign.records.lineage import earlier
from qmeval.campaign.records.plan import Surface
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.rollups.queries import TRIALS_FILE
from qmeval.campaign.scorecards.advice import with_current_advice
from qmeval.campaign.scorecards.scorecard import Scorecard, read_scorecard
from qmeval.campaign.scorecards.settling import with_whole_commands
from qmeval.store import parquet

SCRIPTED = "A scripted model, with made-up prices. That says nothing of any real model."
IMPORTED = "Imported from the Node harness, which kept scores and no evidence."


class TrialRow(msgspec.Struct, frozen=True, gc=False):
    """A row of the `trials` view. The order is that of the CSV's columns."""

    campaign: str
    trial: str
    candidate: str
    model: str
    case_id: str
    lang: str
    surface: Surface
    slot: int
    attempt: int
    control: bool
    counted: bool
    verdict: Verdict
    reason: Reason | None
    disagrees: bool
    reply: str
    observed: str
    detail: str
    drift_s: float | None
    turn_s: float | None
    retried: bool
    concurrency: int
    turns: int
    calls: int | None
    input_tokens: int | None
    output_tokens: int | None
    cache_read_tokens: int | None
    cache_write_tokens: int | None
    cost_usd: float | None
    list_cost_usd: float | None
    started_at: str | None
    harness: str | None
    route: str | None
    deployment: str


@dataclass(frozen=True)
class Scored:
    campaign: Campaign
    card: Scorecard

    def trials(self) -> Iterator[TrialRow]:
        """Streamed, by slot and then by attempt."""
        rows = parquet.read_rows(self.campaign.path / TRIALS_FILE, TrialRow)
        # The Node harness recorded neither, and the stored time is that of the import.
        return (replace(row, calls=None, started_at=None) for row in rows) if self.card.imported else rows

    def all_trials(self) -> Iterator[TrialRow]:
        """With those of the campaigns that it extends, in the same order."""
        older = (parquet.read_rows(each.path / TRIALS_FILE, TrialRow) for each in earlier(self.campaign))
        return merge(*older, self.trials(), key=lambda trial: trial.slot)

    def label(self, candidate: str) -> str:
        """What must be said wherever this candidate's results go."""
        card = self.card
        return " ".join(filter(None, [IMPORTED * card.imported, card.label, SCRIPTED * card.score(candidate).scripted]))


def open_scored(campaign: Campaign) -> Scored:
    """Refuses what is unfinished, damaged or blind: a file would lose that warning on its way to the reader."""
    for each in (campaign, *earlier(campaign)):
        require_finished(each)
        require_intact(each, *each.stages())
    if campaign.manifest("grades") and not campaign.manifest("scorecards"):
        refuse_blind(campaign)
    return Scored(campaign, with_whole_commands(with_current_advice(campaign, read_scorecard(campaign))))
