"""What the operator is told, and how it reads in Slack."""

import shlex
from collections.abc import Iterator, Sequence
from typing import Literal

import msgspec

from qmeval.campaign.grades.grade import Reason
from qmeval.campaign.grades.meanings import MEANINGS
from qmeval.campaign.outcome import labels, stored_trials
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.regressions.baselines import Judged, Place, Regression, Regressions
from qmeval.files.inert_text import cut, visible
from qmeval.store.formats import FORMAT
from qmeval.stored_names import plain_name
from qmeval.wording import listed

_CASES_IN_SLACK = 8
_CHARACTERS = 400


class Failure(msgspec.Struct, frozen=True, kw_only=True):
    """A case that fell below its threshold, with one of its failed trials."""

    model: str
    case: str
    lang: str
    surface: str
    status: str
    before: str | None
    after: str
    again: str | None
    fisher_p: float | None
    trial: str
    reason: Reason | None
    reply: str
    observed: str
    explain: str


class FlagNotice(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    kind: str
    model: str
    at: str


class Alert(msgspec.Struct, frozen=True, kw_only=True):
    """Also the body of the plain JSON webhook."""

    format: int = FORMAT
    id: str
    """The same on every attempt at delivery."""
    watch: str
    kind: Literal["regression", "undecided", "flags"]
    status: Literal["confirmed", "unconfirmed"] | None = None
    summary: str
    campaign: str | None = None
    confirmation: str | None = None
    trigger: str = ""
    notes: tuple[str, ...] = ()
    failures: tuple[Failure, ...] = ()
    command: str = ""
    scan: str | None = None
    flags: tuple[FlagNotice, ...] = ()


def regression_alert(
    watch: str, campaign: Campaign, found: Regressions, news: Sequence[Regression], notes: Sequence[str] = ()
) -> Alert:
    models = list(dict.fromkeys(each.place.candidate for each in news))
    judged = [each for each in found.candidates if each.comparison.new_candidate in models]
    changed = (
        f"{change.name} changed from {listed(cut(each, 40) for each in change.old)} "
        f"to {listed(cut(each, 40) for each in change.new)}."
        for each in judged
        for change in each.comparison.fingerprints
    )
    status: Literal["confirmed", "unconfirmed"] = (
        "confirmed" if any(each.status == "confirmed" for each in news) else "unconfirmed"
    )
    return Alert(
        id=f"{campaign.id}:regression",
        watch=watch,
        kind="regression",
        status=status,
        summary=f"Regression, {status}: {listed(models)} fell below the threshold in "
        f"{listed(f'{each.place.case} ({each.place.lang})' for each in news)}.",
        campaign=campaign.id,
        confirmation=found.confirmation,
        trigger=campaign.plan.trigger.detail,
        notes=tuple(dict.fromkeys((*labels(campaign.plan), *notes, *found.notes, *map(_baseline, judged), *changed))),
        failures=tuple(_failures(campaign, news)),
        command=_command("show", campaign.id, campaign),
    )


def _baseline(judged: Judged) -> str:
    old, new = judged.comparison.old_candidate, judged.comparison.new_candidate
    return f"Baseline of {new}: {'' if old == new else f'{old} in '}{judged.baseline or 'none'}."


def undecided_alert(watch: str, campaign: Campaign, reasons: dict[str, str]) -> Alert:
    """`reasons` are by candidate."""
    unmeasured = []
    if campaign.manifest("grades"):
        trials = stored_trials(campaign)
        unmeasured = [each for each in trials if each.candidate in reasons and each.verdict == "inconclusive"][-1:]
    return Alert(
        id=f"{campaign.id}:undecided",
        watch=watch,
        kind="undecided",
        summary=f"Undecided twice in a row: {listed(reasons)} could not be measured. This is not a regression.",
        campaign=campaign.id,
        trigger=campaign.plan.trigger.detail,
        notes=(
            *labels(campaign.plan),
            *(f"{name}: {reason}" for name, reason in reasons.items()),
            *(f"The last cause: {MEANINGS[it.reason]} {cut(it.detail, _CHARACTERS)}" for it in unmeasured if it.reason),
        ),
        command=_command("explain", unmeasured[0].id, campaign)
        if unmeasured
        else _command("show", campaign.id, campaign),
    )


def _failures(campaign: Campaign, regressions: Sequence[Regression]) -> Iterator[Failure]:
    failed = (each for each in stored_trials(campaign) if each.verdict == "fail" and not each.control)
    examples = {Place(each.candidate, each.case, each.lang, each.surface): each for each in failed}
    for regression in regressions:
        if trial := examples.get(regression.place):
            yield Failure(
                model=trial.candidate,
                case=trial.case,
                lang=trial.lang,
                surface=trial.surface,
                status=regression.status,
                before=regression.before,
                after=regression.after,
                again=regression.again,
                fisher_p=regression.fisher_p,
                trial=trial.id,
                reason=trial.reason,
                reply=cut(trial.reply, _CHARACTERS),
                observed=cut(trial.observed, _CHARACTERS),
                explain=_command("explain", trial.id, campaign),
            )


def _command(name: str, argument: str, campaign: Campaign) -> str:
    return shlex.join(["qmeval", name, argument, "--results", str(campaign.results_path)])


def slack_message(alert: Alert) -> dict[str, object]:
    """Every block is `plain_text`, in which Slack makes no mention, link or markup of what a model wrote."""
    about = [f"Started by: {alert.trigger}" if alert.trigger else "", *map(plain_name, alert.notes), alert.command]
    left_out = len(alert.failures) - _CASES_IN_SLACK
    parts = [
        f"qmeval watch {alert.watch}. {alert.summary}",
        *map(_failure_text, alert.failures[:_CASES_IN_SLACK]),
        f"And {left_out} more." if left_out > 0 else "",
        "\n".join(filter(None, about)),
    ]
    texts = [cut(_escaped(part), 2900) for part in parts if part]
    return {
        "text": "\n\n".join(texts),
        "mrkdwn": False,
        "unfurl_links": False,
        "unfurl_media": False,
        "blocks": [{"type": "section", "text": {"type": "plain_text", "text": text, "emoji": False}} for text in texts],
    }


def _failure_text(failure: Failure) -> str:
    counts = f"{failure.before or 'no baseline'} before, {failure.after} now, {failure.again or 'no result'} again"
    meaning = MEANINGS[failure.reason] if failure.reason else ""
    return (
        f"{failure.model}, {failure.case} ({failure.lang}), {failure.status}: {counts}. {meaning}\n"
        f"Said: {' '.join(failure.reply.split()) or '(nothing)'}\n"
        f"Did: {' '.join(failure.observed.split())}\n{failure.explain}"
    )


def _escaped(text: str) -> str:
    return visible(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
