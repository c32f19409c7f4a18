"""The stages below `runs`, in order, and which of them are stale by our own hashes."""

from qmeval.campaign.grades.blindness import blind_controls, refuse_blind
from qmeval.campaign.grades.grading import GRADES
from qmeval.campaign.judgements.reading import JUDGEMENTS
from qmeval.campaign.records.integrity import require_finished
from qmeval.campaign.records.lineage import earlier, with_relatives
from qmeval.campaign.records.results import Campaign, Results
from qmeval.campaign.regressions import baselines
from qmeval.campaign.rollups.trials import ROLLUPS
from qmeval.campaign.scorecards.building import SCORECARDS
from qmeval.store.lifecycle import Lifecycle, Staleness
from qmeval.store.stage import stale_stages


def stale(campaign: Campaign) -> Staleness:
    """The stages that can and must be made again, with why. Raises when the evidence is damaged or unsealed."""
    require_finished(campaign)
    found = stale_stages(campaign, CAMPAIGNS.stages)
    if found and GRADES.name not in found and blind_controls(campaign):
        return {}
    return found


def withdraw_scores(campaign: Campaign) -> None:
    """Removes what was made from earlier grades, so that a decision does not outlive the grades that it rested on."""
    for each in with_relatives([campaign]):
        if each == campaign or campaign in earlier(each):
            each.chain.write_other(baselines.FILE, None)
            SCORECARDS.withdraw(each)
    ROLLUPS.withdraw(campaign)


def _refuse_broken(campaign: Campaign) -> None:
    if campaign.traces.sealed:
        campaign.traces.verified()
    refuse_blind(campaign)


CAMPAIGNS = Lifecycle[Campaign](
    name="campaigns",
    key_prefix=(),
    last=SCORECARDS,
    folder=lambda results, name: Results(results).campaign(name),
    folders=lambda results: Results(results).campaigns(),
    is_sealed=lambda campaign: campaign.traces.sealed,
    stale=stale,
    afterwards=("leaderboard", "regressions"),
    is_outdated=baselines.is_outdated,
    refuse_broken=_refuse_broken,
    judged=JUDGEMENTS,
)
