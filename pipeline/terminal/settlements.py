"""The commands that would settle what is undecided, in a form that can be pasted."""

import dataclasses

from msgspec.structs import replace

from pipeline.terminal.console import say, say_indented
from qmeval.campaign.outcome import Outcome
from qmeval.campaign.scorecards.scorecard import Settlement
from qmeval.campaign.scorecards.settling import with_flags
from resources.local_settings import results_flag


def to_paste(outcome: Outcome) -> Outcome:
    """A stored command cannot name its results folder, which may be moved."""
    flag = results_flag(outcome.campaign.results_path)
    if card := outcome.card:
        scores = (it.advising(with_flags(it.settlement, flag)) if it.settlement else it for it in card.candidates)
        card = replace(card, candidates=tuple(scores))
    advice = outcome.settlement and with_flags(outcome.settlement, flag)
    return dataclasses.replace(outcome, card=card, settlement=advice)


def print_settlement(advice: Settlement, indent: int = 2) -> None:
    say_indented(advice.text.removesuffix(f" `{advice.command}`"), indent, style="yellow")
    say(" " * (indent + 2) + advice.command, wrap=False)
