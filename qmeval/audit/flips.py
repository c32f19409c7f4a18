"""What a regrade changed: the verdicts and decisions that flipped, and why."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from qmeval.campaign.grades.grade import CheckResult, Reason, Verdict
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.scorecards.scorecard import Decision, Scorecard, read_scorecard
from qmeval.errors import InputError
from qmeval.store import formats, parquet
from qmeval.store.folder import Manifest

_FLIPS = """
SELECT new.id, new.candidate, new."case", new.lang, new.control, old.verdict, old.reason, new.verdict, new.reason,
       CASE WHEN new.reason = 'retracted' THEN 'it was retracted'
       WHEN new.overruled IS NOT NULL THEN 'a person overruled it' ELSE coalesce(nullif(concat_ws(', ',
           CASE WHEN old.checks_hash != new.checks_hash THEN 'the checks of ' || new."case" || ' changed' END,
           CASE WHEN old.grader_code != new.grader_code THEN 'the grader''s code changed' END,
           CASE WHEN old.probe_code != new.probe_code THEN 'the code that reads traces changed' END), ''),
           'a check answered differently') END,
       old.checks, new.checks, new.detail
FROM read_parquet({old}) old POSITIONAL JOIN read_parquet({new}) new
WHERE old.verdict != new.verdict OR old.reason IS DISTINCT FROM new.reason
"""


class VerdictFlip(msgspec.Struct, frozen=True, gc=False):
    trial: str
    model: str
    case: str
    lang: str
    control: bool
    was: Verdict
    was_reason: Reason | None
    now: Verdict
    now_reason: Reason | None
    why: str


class Grounds(NamedTuple):
    """What a verdict that flipped rests on. Few are ever shown, so the checks stay JSON until then."""

    was: str
    now: str
    detail: str

    def checks(self) -> tuple[list[CheckResult], list[CheckResult]]:
        return formats.decode(self.was, list[CheckResult]), formats.decode(self.now, list[CheckResult])


class DecisionFlip(msgspec.Struct, frozen=True):
    model: str
    was: Decision
    now: Decision
    why: str


@dataclass(frozen=True)
class Before:
    """How a campaign stood before it was regraded."""

    campaign: Campaign
    grades: Manifest | None
    card: Scorecard | None

    @staticmethod
    def of(campaign: Campaign) -> "Before":
        return Before(campaign, campaign.manifest("grades"), _card(campaign))

    def verdict_flips(self) -> Iterator[tuple[VerdictFlip, Grounds]]:
        """Both files list the same sealed traces in the same order, so they are compared row by row, as a stream."""
        if kept := self._kept():
            old, new = (parquet.file_literal(each.path / "grades.parquet") for each in (kept, self.campaign))
            with parquet.cursor() as database:
                cursor = database.execute(_FLIPS.format(old=old, new=new))
                while batch := cursor.fetchmany(2048):
                    yield from ((VerdictFlip(*row[:-3]), Grounds(*row[-3:])) for row in batch)

    def decision_flips(self) -> list[DecisionFlip]:
        card = _card(self.campaign)
        now = {score.name: (score.decision, score.reason) for score in card.candidates} if card else {}
        unscored: tuple[Decision, str] = ("undecided", "The campaign has no scorecard any more.")
        flips = [
            DecisionFlip(score.name, score.decision, *now.get(score.name, unscored))
            for score in (self.card.candidates if self.card else ())
        ]
        return [flip for flip in flips if flip.was != flip.now]

    def _kept(self) -> Campaign | None:
        """Where the earlier grades are now. None if they were not replaced, or were too damaged to keep."""
        if self.grades == self.campaign.manifest("grades"):
            return None
        history = self.campaign.history("grades")
        return next((Campaign(folder.path) for manifest, folder in history if manifest == self.grades), None)


def _card(campaign: Campaign) -> Scorecard | None:
    if campaign.manifest("scorecards") and not campaign.damage("scorecards"):
        with suppress(InputError):
            return read_scorecard(campaign)
    return None
