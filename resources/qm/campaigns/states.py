"""The kinds of state that each case needs, and those that cannot be measured on this deployment."""

from collections.abc import Collection, Mapping

from qmeval.campaign.cases.loaded import LoadedCase
from qmeval.campaign.checks.message_sent import MessageSent
from qmeval.campaign.probes.refusals import MEMORY_IS_OFF
from qmeval.campaign.records.trace import Fault
from resources.qm.doctor.deployment import is_set
from resources.qm.doctor.round_trip import round_trips
from resources.qm.trials.link import Link


def states_needed(loaded: LoadedCase) -> frozenset[str]:
    """A kind of state has the name of the tool that writes it."""
    case, planted, checks = loaded.case, loaded.case.initial_state, (*loaded.wanted, *loaded.forbidden)
    also = {
        "memory": planted.memory,
        "memory_writes": any("memory" in check.needs for check in loaded.wanted),
        "cron": planted.crons,
        "guidance": planted.guidance or planted.standing_order,
        "message": case.surface_tools or any(isinstance(check, MessageSent) for check in checks),
    }
    tools = (tool for check in checks for tool in check.needs)
    return frozenset([*case.needs, *tools, *(state for state, needed in also.items() if needed)])


def unmeasurable(link: Link, cases: Mapping[str, LoadedCase], planned: Collection[str]) -> dict[str, Fault]:
    """By case, the fault that its trial gets in place of a paid turn."""
    needs = {name: states_needed(cases[name]) for name in planned}
    faults = [
        Fault(kind="unreadable_state", detail=finding.sentence, state=state)
        for state, finding in round_trips(link.api, link.db, link.org, set().union(*needs.values()))
        if finding.status == "failed"
    ]
    faults += [MEMORY_IS_OFF] if is_set(link.settings, "MEMORY_CAPTURE", "off") else []
    return {name: fault for fault in reversed(faults) for name in needs if fault.state in needs[name]}
