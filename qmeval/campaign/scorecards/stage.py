"""The scorecard: made again when anything above it changes, or a person reviews a trial."""

from collections import Counter
from pathlib import Path

from qmeval.campaign.cases.revisions import current_cases
from qmeval.campaign.cases.suites import core_ids
from qmeval.campaign.grades.blindness import refuse_blind
from qmeval.campaign.records.campaign import Campaign
from qmeval.campaign.records.decisions import run_decisions
from qmeval.campaign.scorecards import scorecard
from qmeval.campaign.scorecards.building import build_scorecard
from qmeval.campaign.scorecards.facts import read_facts
from qmeval.campaign.scorecards.reviews import reviews_of
from qmeval.store import formats
from qmeval.store.code import code_hash
from qmeval.store.stage import Stage


def _inputs(campaign: Campaign) -> dict[str, str]:
    cases = current_cases(campaign).cases
    return {
        "grades": campaign.version("grades"),
        "rollups": campaign.version("rollups"),
        **{f"bar of {name}": loaded.revision.bar_hash for name, loaded in cases.items()},
        "list of core cases": formats.digest(core_ids()),
        "reviews": formats.digest(list(reviews_of(campaign))),
        "run decisions": formats.digest(list(run_decisions(campaign.path))),
        "scoring code": code_hash(__name__),
    }


def _build(campaign: Campaign, draft: Path) -> dict[str, int]:
    refuse_blind(campaign)
    card = build_scorecard(read_facts(campaign, current_cases(campaign)))
    formats.write_json(draft / scorecard.FILE, card)
    return {"passed": 0, "ruled_out": 0, "undecided": 0} | Counter(str(score.decision) for score in card.candidates)


SCORECARDS = Stage("scorecards", _inputs, _build)
