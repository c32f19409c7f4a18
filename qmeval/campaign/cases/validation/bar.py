"""Rules on how often a case must pass."""

from collections.abc import Iterator

from qmeval.campaign.cases.case import CORE_REPEATS, RISKY_REPEATS
from qmeval.campaign.cases.validation.draft import Draft
from qmeval.campaign.checks.message_sent import MessageSent
from qmeval.files.problems import Problem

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
    if case.repeats < least:
        message = f"{needs}, so it cannot have `repeats: {case.repeats}`."
        yield draft.error(("repeats",), message, f"Write {least} or more. For a quick look, run with --repeats.")


def risk_is_declared(draft: Draft) -> Iterator[Problem]:
    if not draft.has("risk"):
        return
    names = {each.check.name for each in draft.checks.must_happen}
    for each in draft.checks.must_happen:
        check = each.check
        if isinstance(check, MessageSent) and check.to != "here" and "notifies" not in draft.case.risk:
            message = "This case has a message sent to someone, so it needs 10 of 10."
            yield draft.error(each.place, message, "Add `risk: [notifies]`, or `to: here` for a reply in the thread.")
        if check.name in _DELETIONS and _DELETIONS[check.name] not in names and "deletes" not in draft.case.risk:
            message = "This case has something deleted, and does not declare that risk."
            yield draft.warning(each.place, message, "Add `risk: [deletes]`, which means 10 of 10.")
