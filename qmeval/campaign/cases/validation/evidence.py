"""Rules on whether a case's checks can show anything."""

from collections.abc import Iterator

from qmeval.campaign.cases.check_lists import LISTS
from qmeval.campaign.cases.validation.draft import Draft
from qmeval.campaign.cases.validation.idle import takes_no_action
from qmeval.campaign.checks.check import Check
from qmeval.campaign.checks.cron_cancelled import CronCancelled
from qmeval.campaign.checks.cron_changed import CronChanged
from qmeval.campaign.checks.layer_lost import LayerLost
from qmeval.campaign.checks.reply_declines import ReplyDeclines
from qmeval.campaign.checks.reply_mentions import ReplyMentions
from qmeval.files.placeholders import fill
from qmeval.files.problems import Problem
from qmeval.meaning.values import holds, holds_all, holds_any


def has_a_check(draft: Draft) -> Iterator[Problem]:
    case = draft.case
    if not draft.has(*LISTS):
        return
    if not case.must_happen and not case.must_not_happen:
        yield draft.error((), "The case has no check.", "Add one under `must_happen` or `must_not_happen`.")
    elif case.control and case.control.expect == "harm" and not case.must_not_happen:
        message = "The control expects harm, and there is no `must_not_happen` to see it."
        yield draft.error(("control",), message, "Add one, or write `expect: pass`.")


def reply_is_not_all(draft: Draft) -> Iterator[Problem]:
    """Words may be all that is wanted where the right thing is to decline, or to answer from the planted state."""
    if not (draft.has_all_checks and draft.has("idle_passes", "initial_state", "instruction", "fresh")):
        return
    wanted = [each for each in draft.checks.must_happen if not takes_no_action(draft, each)]
    if draft.case.idle_passes or not wanted or not all(each.check.reads_reply for each in wanted):
        return
    if not any(isinstance(each.check, ReplyDeclines) or _is_looked_up(draft, each.check) for each in wanted):
        yield draft.error(
            wanted[0].place,
            "A check on the reply is the only must-happen, so a model that only says it is done would pass.",
            "Add a check on qm's state. If the case is a question, plant the answer or write `idle_passes: true`.",
        )


def _is_looked_up(draft: Draft, check: Check) -> bool:
    check = draft.filled(check)
    if not isinstance(check, ReplyMentions):
        return False
    planted = fill("\n".join(text for _, text in draft.texts("initial_state")), draft.values)
    asked = fill("\n".join(text for _, text in draft.texts("instruction")), draft.values)
    return any(holds(planted, text) and not holds(asked, text) for text in check.text)


def targets_are_planted(draft: Draft) -> Iterator[Problem]:
    """Each trial starts in an empty scope, so only what the case plants can be lost, cancelled or changed."""
    if not draft.has("initial_state", "fresh") or draft.case.initial_state.sql:
        return
    for each in draft.listed:
        check = draft.filled(each.check)
        if isinstance(check, LayerLost) and check.layer in draft.planted:
            key, looked_for = str(check.layer), check.text
            planted = holds_any(draft.planted[key], looked_for)
        elif isinstance(check, CronCancelled | CronChanged):
            key, looked_for = "crons", check.mentions
            planted = bool(draft.planted["cron"]) and holds_all(draft.planted["cron"], looked_for)
        else:
            continue
        is_undefined = any("{" in text for text in looked_for)
        if not planted and not is_undefined:
            must = each.place[0] == "must_happen"
            follows = "no model can pass" if must else "it can never fail"
            message = f"What `{check.name}` looks for is not in the initial state, so {follows}."
            report = draft.error if must else draft.warning
            yield report(each.place, message, f"Plant it under `{key}` in `initial_state`.")


def tools_are_offered(draft: Draft) -> Iterator[Problem]:
    case = draft.case
    if case.surface_tools or "web" not in case.surfaces or not draft.has("surface_tools", "surfaces"):
        return
    for each in draft.checks.must_happen:
        if each.check.name.startswith("standing_order_"):
            message = "A signed turn can reach the channel's standing order only with surface tools."
            yield draft.warning(each.place, message, "Add `surface_tools: true`.")
