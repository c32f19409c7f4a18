"""`qmeval review`"""

import getpass
from typing import TYPE_CHECKING, Annotated

import typer

from pipeline.cli.options import CampaignArgument, JsonOption, ResultsOption, open_results
from qmeval.errors import InputError

if TYPE_CHECKING:
    from qmeval.campaign.grades.grade import Overrule
    from qmeval.campaign.records.results import Campaign, Results


def review(
    campaign: CampaignArgument = None,
    trial: Annotated[
        list[str] | None, typer.Option("--trial", metavar="TRIAL", help="Review only this trial. Repeatable.")
    ] = None,
    note: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Record this note on each --trial, and ask nothing.")
    ] = None,
    overrule: Annotated[
        str | None, typer.Option(metavar="pass|fail", help="Give each --trial this verdict. Needs --note.")
    ] = None,
    by: Annotated[str | None, typer.Option(metavar="NAME", help="Who is reviewing. [default: your login]")] = None,
    results: ResultsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Read each failure, each unjudged trial and a pass of each risky case, and record a note on it.

    Only --overrule changes a verdict. With --json nothing is asked: it prints the notes so far and what is unread.
    """
    from pipeline.regrading import refresh_one
    from pipeline.terminal import review as dialogue
    from pipeline.terminal.json_output import print_json
    from qmeval.campaign.grades.grade import reviews_of, stored_grades
    from qmeval.campaign.records.lineage import lineage
    from qmeval.campaign.scorecards.reviews import record_overrules, record_review, to_review
    from qmeval.campaign.scorecards.scorecard import read_scorecard

    verdict = None if overrule is None else _verdict(overrule)
    if verdict and (note is None or not trial):
        raise InputError("--overrule needs --trial, and a --note that says why. Both are kept with the verdict.")
    if note is not None and not trial:
        raise InputError("--note needs --trial, to say which trial it is about. `qmeval review --json` lists them.")
    if note is not None and not note.strip():
        raise InputError("--note is empty. Write what you found.")
    store = open_results(results)
    folder, named = _named(store, trial, campaign) if trial else (store.find(campaign), [])
    refresh_one(folder)
    if folder.plan.extends and not named:
        # A note is kept with its trial, so the campaigns are read one at a time.
        card = read_scorecard(folder)
        folder = next((each for each in reversed(lineage(folder)) if to_review(each, card)), folder)
    grades = list(stored_grades(folder, named)) if named else to_review(folder, read_scorecard(folder))
    try:
        if verdict and note:
            record_overrules(folder, grades, verdict, note, _reviewer(by))
        elif note is not None:
            for grade in grades:
                record_review(folder, grade.id, note, _reviewer(by))
        elif not as_json:
            dialogue.ask_for_notes(folder, grades, _reviewer(by))
    finally:  # After Ctrl-C too, the scorecard must show the notes that were taken.
        refresh_one(folder)
    unread = to_review(folder, read_scorecard(folder))
    if as_json:
        print_json({"campaign": folder.id, "reviews": list(reviews_of(folder)), "unread": dialogue.outlines(unread)})
    else:
        if verdict:
            dialogue.print_overruled(stored_grades(folder, named), read_scorecard(folder))
        dialogue.print_standing(folder, unread)


def _verdict(typed: str) -> "Overrule":
    word = typed.strip().lower()
    if word not in ("pass", "fail"):
        raise InputError(f"--overrule takes pass or fail, not `{typed[:40]}`.")
    return "pass" if word == "pass" else "fail"


def _named(store: "Results", wanted: list[str], campaign: str | None) -> tuple["Campaign", list[str]]:
    """The whole ids of these trials, and the one campaign that they are in."""
    from qmeval.audit.retraction import find_trial

    found = [find_trial(store, each) for each in wanted]
    folder = store.find(campaign) if campaign else found[0][0]
    for home, trial in found:
        if home != folder:
            raise InputError(f"Trial {trial} is in campaign {home.id}, not {folder.id}. Review one campaign at a time.")
    return folder, [trial for _, trial in found]


def _reviewer(name: str | None) -> str:
    try:
        name = getpass.getuser() if name is None else name.strip()
    except (KeyError, OSError):  # A container's user may have no name.
        name = ""
    if not name:
        raise InputError("A note needs a name. Say who is reviewing with --by.")
    return name
