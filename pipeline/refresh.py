"""Makes stale stages again, through Dagster, which is imported only when there is work for it."""

from qmeval.campaign.grades.blindness import refuse_blind
from qmeval.campaign.graph import stale
from qmeval.campaign.records.integrity import require_finished
from qmeval.campaign.records.results import Campaign, Results
from qmeval.campaign.regressions.baselines import is_outdated
from qmeval.campaign.rollups.leaderboard import LEADERBOARD
from qmeval.store.folder import Folder


def refresh_one(campaign: Campaign) -> None:
    """Brings one campaign up to date, and its regressions and the leaderboard with it."""
    require_finished(campaign)
    if stages := stale(campaign):
        remake(campaign, [*stages, LEADERBOARD.name])
    if refresh_regressions(campaign):
        refresh_leaderboard(Results(campaign.results_path))
    refuse_blind(campaign)


def remake(campaign: Campaign, stages: list[str]) -> None:
    from pipeline.campaigns import materialize_campaign

    materialize_campaign(campaign, only=stages)


def refresh_regressions(campaign: Campaign) -> bool:
    """Whether they had to be made again. That regrades the baselines, so the leaderboard may be stale afterwards."""
    judged = Results(campaign.results_path).campaign(campaign.plan.trigger.confirms or campaign.id)
    if outdated := is_outdated(judged):
        remake(judged, ["regressions"])
    return outdated


def refresh_leaderboard(results: Results) -> None:
    if LEADERBOARD.staleness(Folder(results.path)):
        from pipeline.campaigns import materialize_leaderboard

        materialize_leaderboard(results)
