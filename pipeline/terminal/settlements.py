"""The commands that would settle what is undecided, in a form that can be pasted."""

import dataclasses

from pipeline.terminal.console import say, say_indented
from qmeval.campaign.outcome import Outcome
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.scorecards.advice import with_advice_for_the_ruled_out, with_current_advice
from qmeval.campaign.scorecards.scorecard import Scorecard, read_scorecard
from qmeval.campaign.scorecards.settling import with_flags, with_whole_commands
from qmeval.settlement import Settlement
from resources.local_settings import results_flag


def to_paste(outcome: Outcome) -> Outcome:
    """A stored command cannot name its results folder, which may be moved."""
    flag = results_flag(outcome.campaign.results_path)
    card = outcome.card and with_whole_commands(outcome.card, flag)
    advice = outcome.settlement and with_flags(outcome.settlement, flag)
    return dataclasses.replace(outcome, card=card, settlement=advice)


def to_compare(campaign: Campaign) -> Scorecard:
    """Its scorecard, with a command for every model whose comparison can be undecided."""
    card = with_advice_for_the_ruled_out(campaign, with_current_advice(campaign, read_scorecard(campaign)))
    return with_whole_commands(card, results_flag(campaign.results_path))


def print_settlement(advice: Settlement, indent: int = 2) -> None:
    say_indented(advice.text.removesuffix(f" `{advice.command}`"), indent, style="yellow")
    say(" " * (indent + 2) + advice.command, wrap=False)
