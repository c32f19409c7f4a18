"""The agent: its prompt and tools, and the loop that asks the model and runs what it calls until it answers."""

import time
from datetime import datetime
from typing import Any

import tenacity

from standin.core.completions import calls_of, is_retryable, text_of
from standin.core.database import Json, dumps
from standin.core.org_model import screen
from standin.core.services import Turn
from standin.core.state.crons import zone
from standin.core.state.layers import read_guidance
from standin.core.state.limits import charge_call
from standin.core.state.runtimes import Model
from standin.core.surroundings import READ
from standin.core.tools.cron import CRON
from standin.core.tools.layers import GUIDANCE, MEMORY
from standin.core.tools.outside import EXECUTE, mcp_tool, surface_tool
from standin.core.tools.tool import Result, Tool, ToolCrashError
from standin.loopback import RefusalError

RETRIES = 3
MOST_OUTPUT_TOKENS = 2048
# qm lets a model loop until the wall clock runs out. Cutting that short keeps a small model inside its context.
MOST_STEPS = 24
MOST_REPEATS = 6
STRICT_REASON = "the strict posture needs every tool call approved"
ROLE = "You are a team's assistant. Do what is asked by calling a tool, then say briefly what you did."


class Agent:
    def __init__(self, turn: Turn, harness: str, model: Model, system: str) -> None:
        self._turn = turn
        self._harness = harness
        self._model = model
        self._tools = {tool.name: tool for tool in offered_tools(turn)}
        self._system = system
        tools = [tool.definition for tool in self._tools.values()]
        self._envelope = {"model": model.id, "max_completion_tokens": MOST_OUTPUT_TOKENS, "tools": tools}
        self._calls: list[tuple[Json, int]] = []
        posture = turn.services.database.get("security_postures", turn.request.scope) or {}
        self._strict = posture.get("posture") == "strict"

    def run(self, turn_seq: int) -> str | None:
        """The reply, or None after an abort."""
        try:
            return self._loop()
        finally:
            self._turn.stop_if_core_stopped()
            self._record_calls(turn_seq)

    def _loop(self) -> str | None:
        steps: list[str] = []
        while len(steps) < MOST_STEPS and steps[-MOST_REPEATS:] != (steps[-1:] or [""]) * MOST_REPEATS:
            answer = self._ask()
            if self._turn.leash.cause == "abort":
                return None
            if self._turn.leash.cause or answer["stopReason"] == "aborted":
                seconds = round((self._turn.request.turn_wall_clock_ms or 0) / 1000)
                raise RefusalError("error", f"the turn hit its {seconds}-second wall-clock limit")
            if answer["stopReason"] == "error":
                raise RefusalError("error", answer["errorMessage"])
            if not (calls := calls_of(answer)):
                return text_of(answer)
            for call in calls:
                self._use_tool(call)
            if self._turn.blocked_tool:
                return ""
            steps.append(dumps([(call["name"], call["arguments"]) for call in calls]))
        raise RefusalError(
            "error", f"stopped short of the wall-clock limit: still calling tools after {len(steps)} steps"
        )

    def _ask(self) -> Json:
        turn = self._turn
        return tenacity.Retrying(
            retry=tenacity.retry_if_result(is_retryable),
            stop=tenacity.stop_after_attempt(RETRIES + 1),
            wait=tenacity.wait_exponential(multiplier=turn.services.options.retry_backoff_ms / 1000),
            sleep=lambda seconds: turn.leash.wait(seconds=seconds),
            retry_error_callback=lambda _: turn.answers[-1],
        )(self._ask_once)

    def _ask_once(self) -> Json:
        turn, services = self._turn, self._turn.services
        turn.session.flush()
        started = time.monotonic()
        answer = services.completions.ask(self._model, self._envelope, self._system, turn.session.messages, turn.leash)
        turn.stop_if_core_stopped()
        self._calls.append((answer, round((time.monotonic() - started) * 1000)))
        turn.answers.append(answer)
        turn.session.add_message(answer, self._harness)
        charge_call(services.database, services.options, turn.request.actor.id)
        return answer

    def _use_tool(self, call: Json) -> None:
        session = self._turn.session
        try:
            if (tool := self._tools.get(call["name"])) is None:
                raise ToolCrashError(f"Tool {call['name']} not found")
            result = self._run(tool, call)
        except ToolCrashError as error:
            text, crashed = str(error), True
        else:
            outcome = {"callId": call["id"], "isError": result.is_error, "result": result.text}
            session.add_entry("tool_result", {"tool": tool.name, **result.fields, **outcome})
            text, crashed = result.text, False
        # As in qm, the tape marks only a crash as an error, and the entries have no result for one.
        message = {"role": "toolResult", "toolCallId": call["id"], "toolName": call["name"]}
        session.add_message(message | {"content": [{"type": "text", "text": text}], "isError": crashed}, self._harness)

    def _run(self, tool: Tool[Any], call: Json) -> Result:
        arguments = tool.parse(call["arguments"])
        noted = {"blocked": "needs_approval", "reason": STRICT_REASON} if self._strict else tool.noted(arguments)
        self._turn.session.add_entry("tool_call", {"tool": tool.name, **noted, "callId": call["id"]})
        if self._strict:
            self._turn.blocked_tool = tool.name
            return Result(f"[blocked: needs human approval] {STRICT_REASON}", noted, is_error=True)
        return self._screened(tool.name, tool.use(self._turn, arguments))

    def _screened(self, tool: str, result: Result) -> Result:
        if result.text == "[sent]":
            return result
        verdict = screen(self._turn, {f"tool_result:{tool}": result.text})
        surface = self._turn.request.surface
        if verdict is None:
            cause = dumps({"reason": "screen_unavailable"})
            self._turn.audit("security_posture.tool_result_failed_open", surface, status="allowed", detail=cause)
            return Result(f"[NOT security-screened]\n{result.text}", {"unscreened": True}, result.is_error)
        if verdict["decision"] == "auto":
            return result
        detail = {"reason": "screen_verdict", "tool": tool}
        self._turn.audit("security_posture.tool_result_quarantine", surface, status="refused", detail=dumps(detail))
        return Result("[tool output quarantined]", {"quarantined": True, "quarantineReason": "screen_verdict"}, True)

    def _record_calls(self, turn_seq: int) -> None:
        prompt_hash = self._turn.services.prompt_hash(self._envelope)
        for step, (answer, duration) in enumerate(self._calls):
            usage = dict(answer["usage"])
            usage["costUsd"] = usage.pop("cost")["total"]
            del usage["reasoning"]
            self._turn.session.add_model_call(
                turn_seq=turn_seq,
                step=step,
                model=self._model.id,
                duration_ms=duration,
                usage_json=dumps(usage),
                transport_json=dumps({"modelId": self._model.id}),
                prompt_hash=prompt_hash,
            )


def system_prompt(turn: Turn) -> str:
    request, services = turn.request, turn.services
    sections = [ROLE]
    if request.can_post:
        sections.append(f"People see only what you send with the `{request.surface}` tool.")
    if guidance := read_guidance(services.database, request.scope)["content"]:
        sections.append(f"## Guidance\n{guidance}")
    if not request.skip_memory and (notebook := services.notebooks.read(request.scope).strip()):
        sections.append(f"## What you remember\n{notebook}")
    # As in qm: the time only when the turn has a time zone, only to the minute, and never as an epoch.
    if timezone := zone(request.timezone):
        now = datetime.now(timezone)
        local = f"{now:%A, %B} {now.day}, {now.year} at {now.hour % 12 or 12}:{now:%M %p}"
        sections.append(f"It is currently {local} for this user (timezone {request.timezone}).")
    return "\n\n".join(sections)


def offered_tools(turn: Turn) -> list[Tool[Any]]:
    tools: list[Tool[Any]] = [EXECUTE, MEMORY, GUIDANCE]
    if turn.services.options.cron_tool:
        tools.append(CRON)
    if turn.request.scope in turn.services.files:
        tools.append(READ)
    if turn.request.can_post:
        tools.append(surface_tool(turn.request.surface or "slack"))
    return tools + [mcp_tool(server, described) for server, described in turn.services.mcp_servers.tools]
