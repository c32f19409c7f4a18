"""What a campaign would send and write. It connects to nothing."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from qmeval.campaign.planning.proof import likely_slots
from qmeval.campaign.records.plan import Plan, Slot
from qmeval.campaign.records.trace import Row
from qmeval.store.formats import digest
from resources.qm.state.catalogue import PLANTED
from resources.qm.surfaces.slack import message_body
from resources.qm.surfaces.web import turn_body
from resources.qm.trials.script import Cast, Script, Scripts
from resources.settings import Settings


class TrialPreview(NamedTuple):
    slot: Slot
    scope: str
    actor: str
    turns: tuple[Row, ...]
    """The bodies as they would be sent. A real trial has other ids and fresh values."""
    writes: tuple[str, ...]


def preview(plan: Plan, settings: Settings) -> list[TrialPreview]:
    scripts = _sample_scripts(plan, settings, likely_slots(plan))
    return [_preview(script, settings.bot_user_id or "QM_BOT_USER_ID") for script in scripts]


def uses_real_memory(plan: Plan, settings: Settings) -> bool:
    """Whether any trial may write to a notebook that people use. One repeat speaks for the others."""
    kinds = {(slot.case, slot.lang, slot.surface, slot.control): slot for slot in likely_slots(plan)}
    scripts = _sample_scripts(plan, settings, kinds.values())
    return any(script.intent.place.shared and script.uses_memory for script in scripts)


def _sample_scripts(plan: Plan, settings: Settings, slots: Iterable[Slot]) -> Iterator[Script]:
    cast = Cast(
        org=settings.org_id or plan.deployment.org,
        admin=settings.admin or "<QM_ACTOR>",
        slack_actor="<the owner of QM_SLACK_USER_TOKEN>",
        slack_channel=settings.slack_channel or "<QM_SLACK_CHANNEL>",
        recipients=(plan.options.recipient or settings.recipient or "<QMEVAL_RECIPIENT>",),
    )
    scripts = Scripts(plan)
    return (scripts.new(digest([plan.seed, slot.id])[:12], slot, 1, cast, 0) for slot in slots)


def _preview(script: Script, bot_user_id: str) -> TrialPreview:
    place = script.intent.place
    turns = (
        message_body(script, index, bot_user_id, "<the first message>" if index else None)
        if script.on_slack
        else turn_body(script, index)
        for index in range(len(script.messages))
    )
    return TrialPreview(script.intent.slot, place.scope, place.actor, tuple(turns), tuple(_writes(script)))


def _writes(script: Script) -> list[str]:
    state, model = script.state, script.candidate.model
    source = script.options.copy_of
    writes = [f"a private copy of the notebook, guidance and standing order of {source}"] * bool(source)
    writes += [line for kind in PLANTED for line in kind.preview(state)]
    writes += [f"an attached file: {name}" for message in script.messages for name in message.attached]
    writes += [f"the channel's pin, set to {model}"] * bool(script.on_slack and model)
    writes += [f"a message to {name}, which cannot be unsent" for name in script.intent.recipients[:1]]
    writes += ["whatever the model writes to the org's notebook"] * script.options.as_admin
    writes += ["qm's own late memory capture, which `qmeval sweep` removes"] * script.uses_memory
    return writes
