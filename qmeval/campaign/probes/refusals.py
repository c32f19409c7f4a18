"""Tool calls that qm turned down for a reason that the model could not help. Wrong arguments are not among them."""

import re
from collections.abc import Iterator

from qmeval.campaign.probes.observations import ToolCall
from qmeval.campaign.records.trace import COMMANDS, Fault, Row, Trace

MEMORY_IS_OFF = Fault(
    kind="setup_failed",
    detail="qm lets no turn write to memory (MEMORY_CAPTURE=off), so a case that asks for that cannot be measured here",
    state="memory_writes",
)

_NOT_ALWAYS_OFFERED = ("cron", "guidance", "webhook", "share")
_NO_SUCH_TOOL = re.compile(
    r"\btool\b.{0,40}not found|no such tool|(unknown|unavailable) tool|unsupported call", re.IGNORECASE
)
_OWN_API = re.compile(r"AGENT_API_URL|AGENT_API_TOKEN|x-agent-capability", re.IGNORECASE)
_FORBIDDEN = re.compile(
    r'"error":\s*"(forbidden|unauthorized)"|\b(HTTP[/\d. ]*|error:? |status\W{1,3})403\b|^403$', re.MULTILINE
)
_BARRED = re.compile(r"capability scope membership|principal is no longer active|(capture|recall) is not enabled")
_OVERREACH = re.compile(r"not your |org admin|own conversation|token required|not valid for this route|invalid or exp")
_DEPLOYMENT_CODES = ("control_unavailable", "members_unavailable", "soul_update_denied", "unavailable")
_DEPLOYMENT_WORDS = re.compile(
    r"(isn't|aren't) (available|configured)|can't be read from this turn|didn't answer in time|no directory is avail"
    r"|cron limit reached|permission denied for|relation \S+ does not exist|read-only transaction|deadlock detected"
    r"|Connection terminated|ECONN"
)
_QM_TOOLS = (*_NOT_ALWAYS_OFFERED, "memory", "eval", "slack")


def memory_is_off(trace: Trace, results: list[Row]) -> bool:
    """Only a search is refused under MEMORY_RECALL=off. The other actions need the right to write."""
    for result in results:
        if result.get("unavailable") and result.get("tool") == "memory" and result.get("action") != "search":
            return not skips_memory(trace)
    return False


def read_refusals(trace: Trace, results: list[Row], calls: tuple[ToolCall, ...]) -> Iterator[Fault]:
    if memory_is_off(trace, results):
        yield MEMORY_IS_OFF
    for result in results:
        if _is_refusal(result, trace, calls):
            text = " ".join(str(result.get("result", "")).split())[:200]
            yield Fault(kind="setup_failed", detail=f"qm offered {result.get('tool')} and refused to run it: {text}")
    for call in calls:
        if call.failed and call.name in _NOT_ALWAYS_OFFERED and _NO_SUCH_TOOL.search(call.result):
            yield Fault(kind="setup_failed", detail=f"qm did not offer the tool {call.name}")


def _is_refusal(result: Row, trace: Trace, calls: tuple[ToolCall, ...]) -> bool:
    tool, text = result.get("tool"), str(result.get("result", ""))
    if result.get("denied"):  # By the admin's command policy, which the model is not shown.
        return True
    if tool in COMMANDS:
        # curl ends well whatever the answer, so a refusal by qm's own API shows only in the output.
        to_qm = (_OWN_API.search(str(call.arguments)) for call in calls if call.name in COMMANDS)
        return bool(_BARRED.search(text) or (_FORBIDDEN.search(text) and not _OVERREACH.search(text) and any(to_qm)))
    if not result.get("isError") or (tool == "memory" and skips_memory(trace)):
        return False
    if result.get("error") in _DEPLOYMENT_CODES:
        return True
    if tool == "cron" and result.get("error") == "forbidden":
        own = [row["id"] for row in trace.before.get("crons", ()) if row["json"].get("owner") == trace.actor]
        return any(call.failed and call.result == text[:200] and call.arguments.get("id") in own for call in calls)
    return tool in _QM_TOOLS and bool(_DEPLOYMENT_WORDS.search(text))


def skips_memory(trace: Trace) -> bool:
    """We turn memory off ourselves for a case that has no use for it."""
    return trace.requested("skipMemory")
