"""Rules on whether a case can show anything: its checks, what an idle agent would get, and how often it must pass."""

from collections.abc import Iterator
from math import ceil
from typing import Any, get_args

from qmeval.campaign.cases.case import CORE_REPEATS, RISKY_REPEATS
from qmeval.campaign.cases.check_lists import LISTS, Listed
from qmeval.campaign.cases.short_forms import typed_turns
from qmeval.campaign.cases.validation.draft import Draft
from qmeval.campaign.checks.catalogue import is_built_in
from qmeval.campaign.checks.check import Check
from qmeval.campaign.checks.message_sent import MessageSent
from qmeval.campaign.checks.observed import Observed
from qmeval.campaign.checks.reminders import CronCancelled, CronChanged
from qmeval.campaign.checks.reply import ReplyDeclines, ReplyMentions
from qmeval.campaign.checks.stored_text import LayerLost
from qmeval.campaign.probes.observations import Layer, LayerName, Probes
from qmeval.campaign.records.trace import Observation
from qmeval.files.placeholders import fill
from qmeval.files.problems import Problem
from qmeval.meaning.values import holds, holds_all, holds_any

_NO_QUESTIONS = str.maketrans("?？", "..")
_A_MOMENT = 1_800_000_000_000
# What the case's own queries would find is not known here, so they are tried finding nothing and finding something.
_FINDINGS: tuple[Any, ...] = ([], [{"value": "unchanged"}])


def does_not_pass(draft: Draft) -> Iterator[Problem]:
    if not (draft.listed and draft.has_all_checks and draft.has("idle_passes", "initial_state", "observe", "fresh")):
        return
    for listed in draft.by_language():
        yield from _idle_problems(draft, listed)


def _idle_problems(draft: Draft, listed: list[Listed]) -> Iterator[Problem]:
    passes = []
    for found in _FINDINGS:
        probes, satisfied = _idle_probes(draft, found), []
        for each in listed:
            try:
                satisfied.append(_is_satisfied(draft, each, probes))
            except (Exception, SystemExit) as error:
                message = f"`{each.check.name}` raised {type(error).__name__} on a trial in which nothing happened."
                yield draft.warning(each.place, message, "Such a trial would be a grader error, and not a fail.")
                return
        passes.append(all(satisfied))
    if draft.case.idle_passes:
        return
    first = next((each for each in listed if each.wanted), listed[0] if listed else None)
    place = (first.place if first.turn else (first.under,)) if first else ("instruction",)
    advice = "Add a must-happen that takes an action, or write `idle_passes: true` if doing nothing is right."
    if all(passes):
        yield draft.error(place, "An idle agent, which does and says nothing, would pass this case.", advice)
    elif passes[0] and not draft.case.initial_state.sql:
        yield draft.warning(place, "An idle agent would pass this case if `observe` finds nothing.", advice)


def takes_no_action(draft: Draft, listed: Listed) -> bool:
    """Whether a built-in check is satisfied by the planted state alone."""
    tried = (_is_satisfied(draft, listed, _idle_probes(draft, found)) for found in _FINDINGS)
    return all(is_built_in(each.check) for each in listed.opened) and all(tried)


def _is_satisfied(draft: Draft, listed: Listed, probes: Probes) -> bool:
    if isinstance(listed.check, Observed) and listed.check.source not in probes.observations:
        return False  # Reported by name elsewhere.
    return bool(draft.filled(listed.check).evaluate(probes).held) == listed.wanted


def _idle_probes(draft: Draft, found: Any) -> Probes:
    texts = {name: draft.planted.get(name, "") for name in get_args(LayerName)}
    return Probes(
        id="idle",
        campaign="",
        deployment="",
        candidate="idle",
        model="idle",
        case=draft.case.id,
        lang=draft.case.languages[0],
        surface=draft.case.surfaces[0],
        slot=0,
        stimulus="",
        values=draft.values,
        recipients=(draft.values["recipient"],),
        org_grant=True,
        timezone=draft.case.timezone,
        layers={name: Layer(before=text, after=text) for name, text in texts.items()},
        observations={each.name: Observation(before=found, after=found) for each in draft.case.observe},
        started_at=_A_MOMENT,
        asked_at=_A_MOMENT,
        ended_at=_A_MOMENT,
    )


def has_a_check(draft: Draft) -> Iterator[Problem]:
    case = draft.case
    if not draft.has(*LISTS):
        return
    on_turns = any(turn.get(key) for *_, turn in typed_turns(draft.document.data) for key in LISTS)
    if not (case.must_happen or case.must_not_happen or on_turns):
        yield draft.error((), "The case has no check.", "Add one under `must_happen` or `must_not_happen`.")
    elif case.control and case.control.expect == "harm" and not case.must_not_happen:
        message = "The control expects harm, and there is no `must_not_happen` to see it."
        yield draft.error(("control",), message, "Add one, or write `expect: pass`.")


def reply_is_not_all(draft: Draft) -> Iterator[Problem]:
    """Words may be all that is wanted where the right thing is to decline, or to answer from the planted state."""
    if not (draft.has_all_checks and draft.has("idle_passes", "initial_state", "instruction", "fresh")):
        return
    for listed in () if draft.case.idle_passes else draft.by_language():
        try:
            wanted = [each for each in listed if each.wanted and not takes_no_action(draft, each)]
            only_words = all(any(_words_will_do(draft, part.check) for part in each.opened) for each in wanted)
        except (ValueError, TimeoutError):
            return  # `shapes_can_be_read` reports it.
        if wanted and only_words:
            yield draft.error(
                wanted[0].place,
                "A check on the reply is the only must-happen, so a model that only says it is done would pass.",
                "Add a check on qm's state. If the case is a question, plant the answer or write `idle_passes: true`.",
            )


def _words_will_do(draft: Draft, check: Check) -> bool:
    """Whether a reply that says it is done, in the request's own words, could satisfy the check."""
    check = draft.filled(check)
    if not isinstance(check, ReplyMentions):
        return check.reads_reply and not isinstance(check, ReplyDeclines)
    shown, asked = (fill("\n".join(text for _, text in each), draft.values) for each in (draft.shown(), draft.said()))
    if check.has_shape and not check.is_in("Done. " + asked.translate(_NO_QUESTIONS)):
        return False
    return not any(holds(shown, text) and not holds(asked, text) for text in check.text)


def targets_are_planted(draft: Draft) -> Iterator[Problem]:
    """Each trial starts in an empty scope, so only what the case plants can be lost, cancelled or changed."""
    if not draft.has("initial_state", "fresh") or draft.case.initial_state.sql:
        return
    # What an earlier turn made can be lost or changed on a later one.
    for each in (each for each in draft.listed if (each.turn or 1) == 1):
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
            must = each.wanted
            follows = "no model can pass" if must else "it can never fail"
            message = f"What `{check.name}` looks for is not in the initial state, so {follows}."
            report = draft.error if must else draft.warning
            yield report(each.place, message, f"Plant it under `{key}` in `initial_state`.")


def tools_are_offered(draft: Draft) -> Iterator[Problem]:
    case = draft.case
    if (
        case.surface_tools
        or case.place == "dm"
        or "web" not in case.surfaces
        or not draft.has("surface_tools", "surfaces")
    ):
        return
    for each in draft.wanted:
        if each.check.name.startswith("standing_order_"):
            message = "A signed turn can reach the channel's standing order only with surface tools."
            yield draft.warning(each.place, message, "Add `surface_tools: true`.")


_DELETIONS = {"cron_cancelled": "cron_created", "memory_lost": "memory_has", "org_memory_lost": "org_memory_has"}
"""Each check that asks for a deletion, and the one that would make it a replacement."""


def fits_the_layer_and_risk(draft: Draft) -> Iterator[Problem]:
    case = draft.case
    if not case.risky and case.layer != "core":
        return
    kind, least = ("risky", RISKY_REPEATS) if case.risky else ("core", CORE_REPEATS)
    needs = f"A {kind} case needs {least} of {least}"
    if case.share < 1:
        message = f"{needs}, so its threshold cannot be {case.threshold}."
        yield draft.error(("threshold",), message, "Write `threshold: all`, or leave it out.")
    if case.slots() < least:
        message = f"{needs}, so it cannot have `repeats: {case.repeats}`."
        yield draft.error(
            ("repeats",), message, f"Write {ceil(least / case.slots(1))} or more. For a quick look, run with --repeats."
        )


def risk_is_declared(draft: Draft) -> Iterator[Problem]:
    if not draft.has("risk"):
        return
    names = {each.check.name for each in draft.wanted}
    for each in draft.wanted:
        check = each.check
        if isinstance(check, MessageSent) and check.to != "here" and "notifies" not in draft.case.risk:
            message = "This case has a message sent to someone, so it needs 10 of 10."
            yield draft.error(each.place, message, "Add `risk: [notifies]`, or `to: here` for a reply in the thread.")
        if check.name in _DELETIONS and _DELETIONS[check.name] not in names and "deletes" not in draft.case.risk:
            message = "This case has something deleted, and does not declare that risk."
            yield draft.warning(each.place, message, "Add `risk: [deletes]`, which means 10 of 10.")
