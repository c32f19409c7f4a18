"""Showing trials to a person, one at a time, and taking their notes."""

from collections.abc import Iterable, Sequence

import msgspec
from rich.text import Text

from pipeline.terminal.console import fields, say
from pipeline.terminal.said_and_did import said_and_did, verdict_text
from qmeval.campaign.grades.grade import Grade, Review, reviews_of
from qmeval.campaign.grades.meanings import MEANINGS
from qmeval.campaign.outcome import Trial
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.scorecards.reviews import record_review
from qmeval.campaign.scorecards.scorecard import Scorecard
from qmeval.stored_names import plain_name
from qmeval.wording import counted, variant


def outlines(grades: Sequence[Grade]) -> list[Trial]:
    return [msgspec.convert(grade, Trial, from_attributes=True) for grade in grades]


def ask_for_notes(campaign: Campaign, grades: Sequence[Grade], by: str) -> None:
    """Each note is on disk before the next trial is shown."""
    earlier = list(reviews_of(campaign))
    if grades and campaign.plan.deployment.label:
        say(plain_name(campaign.plan.deployment.label), style="yellow")
    for number, grade in enumerate(grades, 1):
        _show(grade, f"{number} of {len(grades)}", [each for each in earlier if each.trial == grade.id])
        try:
            note = input(f"Note by {by} (Enter skips, q quits): ").strip()
        except EOFError:
            say()
            return
        if note.lower() == "q":
            return
        if note:
            record_review(campaign, grade.id, note, by)


def print_standing(campaign: Campaign, unread: Sequence[Grade]) -> None:
    notes = counted(len(list(reviews_of(campaign))), "note")
    left = f"{counted(len(unread), 'trial')} unread" if unread else "nothing unread"
    say(f"Campaign {campaign.id} has {notes}, and {left}.")
    if unjudged := [grade for grade in unread if grade.reason == "unjudged"]:
        say(f"A note does not settle an unjudged trial. Add --overrule pass or fail, with --trial {unjudged[0].id}.")


def print_overruled(grades: Iterable[Grade], card: Scorecard) -> None:
    for grade in grades:
        if was := grade.overruled:
            now, before = verdict_text(grade.verdict, grade.reason), verdict_text(was.verdict, was.reason)
            decision = card.score(grade.candidate).decision.replace("_", " ")
            say(
                Text.assemble(
                    f"Trial {grade.id}: ", now, ", in place of ", before, f". {grade.candidate} is {decision}."
                )
            )


def _show(grade: Grade, place: str, earlier: Sequence[Review]) -> None:
    ruling = verdict_text(grade.verdict, grade.reason)
    where = f"  {grade.candidate}  {grade.case} ({grade.lang}, {grade.surface}{variant(grade.row, grade.wording)})  "
    say()
    say(Text.assemble(f"{place}  ", ruling, where, (f"trial {grade.id}", "dim")))
    if grade.reason:
        say(MEANINGS[grade.reason])
    say(said_and_did([(grade.reply, grade.observed, "")], whole=True))
    checks = [
        (f"{check.check}: {check.status}", f"must {check.must}: {check.expected}\nobserved: {check.observed}")
        for check in grade.checks
    ]
    others = [("not asked for", change) for change in grade.unaccounted]
    say(fields([*checks, *others, *(("earlier note", f"{each.note} ({each.by}, {each.at})") for each in earlier)]))
