"""The scorecard: made again when anything above it changes, or a person reviews a trial."""

from collections import Counter
from pathlib import Path

from qmeval.cases.revisions import current_cases
from qmeval.cases.suites import core_ids
from qmeval.lineage.blindness import refuse_blind
from qmeval.scoring import scorecard
from qmeval.scoring.building import build_scorecard
from qmeval.scoring.facts import read_facts
from qmeval.scoring.reviews import reviews_of
from qmeval.stages.stage import Stage
from qmeval.store import formats
from qmeval.store.campaign import Campaign
from qmeval.store.code import code_hash
from qmeval.traces.decisions import run_decisions


def _inputs(campaign: Campaign) -> dict[str, str]:
    cases = current_cases(campaign).cases
    return {
        "grades": campaign.version("grades"),
        "rollups": campaign.version("rollups"),
        **{f"bar of {name}": loaded.revision.bar_hash for name, loaded in cases.items()},
        "list of core cases": formats.digest(core_ids()),
        "reviews": formats.digest(list(reviews_of(campaign))),
        "run decisions": formats.digest(list(run_decisions(campaign.path))),
        "scoring code": code_hash("scoring"),
    }


def _build(campaign: Campaign, draft: Path) -> dict[str, int]:
    refuse_blind(campaign)
    card = build_scorecard(read_facts(campaign, current_cases(campaign)))
    formats.write_json(draft / scorecard.FILE, card)
    return {"passed": 0, "ruled_out": 0, "undecided": 0} | Counter(str(score.decision) for score in card.candidates)


SCORECARDS = Stage("scorecards", _inputs, _build)
