"""Rules on where a case is set and how it varies: its place, history, attachments, wordings and rows."""

from collections.abc import Iterator
from datetime import UTC, datetime

from qmeval.campaign.cases.check_lists import LISTS
from qmeval.campaign.cases.short_forms import typed_turns
from qmeval.campaign.cases.validation.draft import Draft
from qmeval.campaign.cases.values import GIVEN, TEMPLATED, names_in
from qmeval.campaign.checks.reminders import CronTiming
from qmeval.files.clock_times import written_date
from qmeval.files.document import Place
from qmeval.files.problems import Problem


def fit_the_surface(draft: Draft) -> Iterator[Problem]:
    """On Slack a trial is one account's messages in one channel."""
    case = draft.case
    if "slack" not in case.surfaces:
        return
    places: list[Place] = [(key,) for key, used in (("place", case.place == "dm"), ("history", case.history)) if used]
    places += [(*place, "attach") for place, _, _, turn in typed_turns(draft.document.data) if turn.get("attach")]
    for place in places:
        yield draft.error(place, f"`{place[-1]}` works only in a signed turn.", "Take `slack` out of `surfaces`.")


def fit_a_direct_message(draft: Draft) -> Iterator[Problem]:
    case = draft.case
    if case.place != "dm":
        return
    unmentioned = not all(turn.mention for turns in case.instruction.values() for turn in turns)
    lacking: list[tuple[object, Place, str]] = [
        (case.surface_tools, ("surface_tools",), "posting tool"),
        (case.initial_state.standing_order, ("initial_state", "standing_order"), "standing order"),
        (unmentioned or case.charged_to == "gate", ("instruction",), "reply gate"),
        *((each.check.name.startswith("standing_order_"), each.place, "standing order") for each in draft.wanted),
    ]
    for used, place, what in lacking:
        if used:
            yield draft.error(place, f"A direct message has no {what}.", "Remove it, or write `place: channel`.")


def languages_are_alike(draft: Draft) -> Iterator[Problem]:
    case = draft.case
    if not draft.has("instruction", "languages", "history"):
        return
    for lang in case.instruction if case.history else ():
        if not case.said_before(lang):
            yield draft.error(("history",), f"There is no history in `{lang}`.", f"Add `{lang}:` under `history`.")
    on_turns = [each for each in draft.checks.listed if each.turn]
    checked = {each.lang for each in on_turns}
    for lang in case.instruction if on_turns else ():
        if lang not in checked:
            message = f"A turn's checks hold in its own language only, and `{lang}` has none."
            yield draft.warning(on_turns[0].place, message, f"Give the turns of `{lang}` the same.")


def control_has_no_checks(draft: Draft) -> Iterator[Problem]:
    for place, _, _, turn in typed_turns(draft.document.data, control=True):
        for key in (key for key in LISTS if turn.get(key)):
            yield draft.error((*place, key), "A control's turn takes no checks.", "Use the case's own lists.")


def wordings_are_all_sent(draft: Draft) -> Iterator[Problem]:
    case = draft.case
    if draft.has("repeats", "rows") and (most := case.most_wordings) > case.repeats + max(len(case.rows) - 1, 0):
        message = f"With `repeats: {case.repeats}`, some of the {most} wordings are never sent."
        yield draft.warning(("repeats",), message, f"Write {most} or more, or leave `repeats` out.")


def dates_are_ahead(draft: Draft) -> Iterator[Problem]:
    """Only a warning, since a campaign that ran before the date must still be regraded."""
    for each in draft.wanted:
        day = written_date(each.check.fires_at or "") if isinstance(each.check, CronTiming) else None
        # Yesterday is still today in some zone.
        if day and (datetime.now(UTC).date() - day).days > 1:
            message = f"{day} has passed, so every new trial would be `setup_failed`."
            yield draft.warning((*each.place, "fires_at"), message, "Write a later date, or `tomorrow 09:00`.")


def rows_are_whole(draft: Draft) -> Iterator[Problem]:
    case = draft.case
    if not case.rows:
        return
    used = names_in([draft.document.data.get(key) for key in TEMPLATED]).intersection(case.columns)
    for name in sorted(used.intersection([*case.fresh, *GIVEN])):
        yield draft.error(("rows",), f"`{{{name}}}` is both a column and a value of the trial.", "Rename the column.")
    if not used:
        yield draft.error(("rows",), "The case uses no column, so its rows would be alike.", "Use one as {column}.")
    gaps = ((index, name) for index, row in enumerate(case.rows) for name in sorted(used) if not row.get(name))
    if gap := next(gaps, None):
        message = f"There is no `{gap[1]}` in {draft.row_name(gap[0])}."
        yield draft.error(("rows", gap[0]), message, "Fill the cell in, or remove the row.")
