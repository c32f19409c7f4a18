"""A case that an idle agent passes measures nothing. The real checks are run on such a trial to find out."""

from collections.abc import Iterator
from typing import Any, get_args

from qmeval.campaign.cases.check_lists import Listed
from qmeval.campaign.cases.validation.draft import Draft
from qmeval.campaign.checks.catalogue import CHECKS
from qmeval.campaign.checks.observed import Observed
from qmeval.campaign.probes.observations import Layer, LayerName, Probes
from qmeval.campaign.records.trace import Observation
from qmeval.files.problems import Problem

_A_MOMENT = 1_800_000_000_000
# What the case's own queries would find is not known here, so they are tried finding nothing and finding something.
_FINDINGS: tuple[Any, ...] = ([], [{"value": "unchanged"}])


def does_not_pass(draft: Draft) -> Iterator[Problem]:
    if not (draft.listed and draft.has_all_checks and draft.has("idle_passes", "initial_state", "observe", "fresh")):
        return
    passes = []
    for found in _FINDINGS:
        probes, satisfied = _idle_probes(draft, found), []
        for each in draft.listed:
            try:
                satisfied.append(_is_satisfied(draft, each, probes))
            except (Exception, SystemExit) as error:
                message = f"`{each.check.name}` raised {type(error).__name__} on a trial in which nothing happened."
                yield draft.warning(each.place, message, "Such a trial would be a grader error, and not a fail.")
                return
        passes.append(all(satisfied))
    if draft.case.idle_passes:
        return
    place = ("must_happen",) if draft.checks.must_happen else ("must_not_happen",)
    advice = "Add a must-happen that takes an action, or write `idle_passes: true` if doing nothing is right."
    if all(passes):
        yield draft.error(place, "An idle agent, which does and says nothing, would pass this case.", advice)
    elif passes[0] and not draft.case.initial_state.sql:
        yield draft.warning(place, "An idle agent would pass this case if `observe` finds nothing.", advice)


def takes_no_action(draft: Draft, listed: Listed) -> bool:
    """Whether a built-in check is satisfied by the planted state alone."""
    tried = (_is_satisfied(draft, listed, _idle_probes(draft, found)) for found in _FINDINGS)
    return listed.check.name in CHECKS and all(tried)


def _is_satisfied(draft: Draft, listed: Listed, probes: Probes) -> bool:
    if isinstance(listed.check, Observed) and listed.check.source not in probes.observations:
        return False  # Reported by name elsewhere.
    held = draft.filled(listed.check).evaluate(probes).held
    return bool(held) == (listed.place[0] == "must_happen")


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
        layers={name: Layer(before=text, after=text) for name, text in texts.items()},
        observations={each.name: Observation(before=found, after=found) for each in draft.case.observe},
        started_at=_A_MOMENT,
        asked_at=_A_MOMENT,
        ended_at=_A_MOMENT,
    )
