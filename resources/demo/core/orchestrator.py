"""One run from start to result: the limits, the screen, the gate, the agent, and the rows around them."""

from dataclasses import dataclass

from resources.demo.core.agent import Agent, ApprovalNeededError
from resources.demo.core.approvals import ask_approval, screen_input
from resources.demo.core.capture import Captures
from resources.demo.core.completions import Leash, calls_of
from resources.demo.core.database import Json, now_ms, present
from resources.demo.core.org_model import gate
from resources.demo.core.refusal import RefusalError
from resources.demo.core.request import RunRequest
from resources.demo.core.services import Services
from resources.demo.core.state import limits
from resources.demo.core.state.session import Session
from resources.demo.core.turn import Turn

RESUME_NOTE = "(system note: the request above was interrupted. Carry on, and repeat nothing that is done.)"


@dataclass(frozen=True)
class Run:
    id: str
    request: RunRequest
    attempt: int
    leash: Leash


def run_turn(services: Services, captures: Captures, run: Run) -> Json:
    """What `runs.result` will hold."""
    request, started = run.request, now_ms()
    if reason := limits.refusal(services.database, services.options, request.actor.id):
        return {"status": "refused", "reason": reason}
    turn = Turn(services, request, Session(services.database, request), run.leash)
    turn.audit("turn")
    if result := screen_input(turn):
        return result
    detect_ms = None
    if request.origin.kind == "ambient":
        if result := gate(turn):
            return result
        detect_ms = now_ms() - started
    turn_seq = turn.session.entries
    try:
        reply = _converse(turn, run.attempt)
    except ApprovalNeededError as error:
        return ask_approval(
            turn, str(error), "the strict posture needs every tool call approved", approvalKey=f"tool:{error}"
        )
    except RefusalError as error:
        return _fail(turn, error.message)
    result = _finish(turn, turn_seq, reply)
    _record_metrics(turn, run_id=run.id, turn_seq=turn_seq, total_ms=now_ms() - started, detect_ms=detect_ms)
    if reply is not None and not request.skip_memory:
        services.database.insert(
            "turn_metrics", ts=now_ms(), scope_label=request.scope, status="capture", total_ms=0, capture_ms=0
        )
        captures.note(request, reply)
    return result


def _converse(turn: Turn, attempt: int) -> str | None:
    request, session = turn.request, turn.session
    text, display, name = request.text, request.display_text, request.actor.display_name
    if attempt > 1 and session.messages:
        turn.audit("turn.resume", detail=f"attempt {attempt}")
        text, display = RESUME_NOTE, None
    ts = request.origin.message_ts or request.origin.entry_ts
    seq = session.add_entry("user", present(text=text, ts=ts, name=name, display=display))
    harness, model = turn.services.runtimes.choose(request.scope, request.harness, request.model)
    message = {"role": "user", "content": [{"type": "text", "text": text}]}
    session.add_message(message, harness, author=name, bare_text=text, entry_seq=seq, ts=ts)
    return Agent(turn, harness, model).run(seq)


def _finish(turn: Turn, turn_seq: int, reply: str | None) -> Json:
    request, session = turn.request, turn.session
    said = "(stopped)" if reply is None else reply
    reply_seq = session.add_entry("assistant", {"text": said})
    session.end_turn(title=(request.display_text or request.text)[:60])
    if request.surface_tools and turn.here:
        # A model that was spoken to and forgot the posting tool has its plain answer posted for it.
        if reply and reply.strip() and request.addressed and not turn.posts:
            turn.deliver(turn.here, reply.strip())
        return present(status="silent", sessionId=session.id, stopped=reply is None or None)
    sources = {"sourceUserSeq": turn_seq, "sourceAssistantEntrySeq": reply_seq}
    return present(status="ok", sessionId=session.id, reply=said, stopped=reply is None or None, **sources)


def _fail(turn: Turn, reason: str) -> Json:
    session = turn.session
    turn.services.database.insert(
        "error_events",
        ts=now_ms(),
        scope_label=session.scope,
        category="turn",
        code="error",
        message=reason,
        session_id=session.id,
    )
    session.add_entry("system", {"kind": "turn_failure", "message": reason})
    # Not a slip: in a failed result qm puts the thread where the session belongs.
    return {"status": "failed", "sessionId": turn.request.conversation.thread_ref, "reason": reason}


def _record_metrics(turn: Turn, **columns: object) -> None:
    turn.services.database.insert(
        "turn_metrics",
        ts=now_ms(),
        scope_label=turn.session.scope,
        session_id=turn.session.id,
        status="ok",
        provisioned=False,
        model_calls=len(turn.answers),
        tool_calls=sum(len(calls_of(answer)) for answer in turn.answers),
        cache_read=sum(answer["usage"]["cacheRead"] for answer in turn.answers),
        cache_write=0,
        uncached_input=sum(answer["usage"]["input"] for answer in turn.answers),
        **columns,
    )
