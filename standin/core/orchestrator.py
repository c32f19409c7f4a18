"""One run from start to result: the limits, the screen, the gate, the agent, approvals, and the rows around them."""

from dataclasses import dataclass

from standin.core.agent import STRICT_REASON, Agent, system_prompt
from standin.core.completions import Leash, calls_of
from standin.core.database import Database, Json, digest, dumps, now_ms, present
from standin.core.org_model import Captures, gate, screen
from standin.core.request import RunRequest
from standin.core.services import Services, Turn
from standin.core.state import limits
from standin.core.state.session import Session
from standin.core.surroundings import import_overheard, receive_files
from standin.loopback import RefusalError

RESUME_NOTE = "(system note: the request above was interrupted. Carry on, and repeat nothing that is done.)"
STOPPED = "(stopped)"
NUDGE = "[system] Someone spoke to you and got no answer. Post one."


@dataclass(frozen=True)
class Run:
    id: str
    request: RunRequest
    attempt: int
    leash: Leash


def run_turn(services: Services, captures: Captures, run: Run) -> Json:
    """What `runs.result` will hold."""
    if reason := limits.refusal(services.database, services.options, run.request.actor.id):
        return {"status": "refused", "reason": reason}
    turn = Turn(services, run.request, Session(services.database, run.request), run.leash)
    try:
        result = screen_input(turn) or _take_turn(turn, captures, run)
    except RefusalError as error:
        result = _fail(turn, error.message)
    turn.session.flush()
    return result


def _take_turn(turn: Turn, captures: Captures, run: Run) -> Json:
    request, session, started = turn.request, turn.session, now_ms()
    turn.audit("turn")
    detect_ms = None
    if request.origin.kind == "ambient":
        if result := gate(turn):
            return result
        detect_ms = now_ms() - started
    turn_seq = session.entries
    if run.attempt > 1 and session.messages:
        turn.audit("turn.resume", detail=f"attempt {run.attempt}")
        reply = _converse(turn, RESUME_NOTE)
    else:
        import_overheard(turn)
        turn_seq = session.entries
        reply = _converse(turn, request.text + receive_files(turn, run.id), request.display_text)
    if _owes_an_answer(turn) and reply is not None and not reply.strip():
        reply = _converse(turn, NUDGE)
    # A model that forgot the posting tool has its plain answer posted for it.
    if _owes_an_answer(turn) and turn.here and reply and reply.strip():
        turn.deliver(turn.here, reply.strip())
    if reply is not None:
        session.annotate("turnEnd")
    session.end_turn(title=(request.display_text or request.text)[:60])
    _record_metrics(turn, run_id=run.id, turn_seq=turn_seq, total_ms=now_ms() - started, detect_ms=detect_ms)
    if turn.blocked_tool:
        key = f"tool:{turn.blocked_tool}"
        return ask_approval(turn, turn.blocked_tool, STRICT_REASON, kind="approval", approvalKey=key)
    said, stopped = (STOPPED, True) if reply is None else (reply, None)
    if not request.skip_memory:
        captures.note(request, said)
    if request.can_post:
        return present(status="silent", sessionId=session.id, stopped=stopped)
    sources = {"sourceUserSeq": turn_seq, "sourceAssistantEntrySeq": session.entries - 1}
    return present(status="ok", sessionId=session.id, reply=said, stopped=stopped, **sources)


def _owes_an_answer(turn: Turn) -> bool:
    return turn.request.addressed and turn.request.can_post and not (turn.posts or turn.blocked_tool)


def _converse(turn: Turn, text: str, display: str | None = None) -> str | None:
    """The model's answer to one message, or None after an abort."""
    request, session, name = turn.request, turn.session, turn.request.actor.display_name
    ts = request.origin.message_ts or request.origin.entry_ts
    seq = session.add_entry("user", present(text=text, ts=ts, name=name, display=display))
    # Before the model is chosen, as in qm: even a turn with an unknown model makes the notebook's table.
    system = system_prompt(turn)
    harness, model = turn.services.runtimes.choose(request.scope, request.harness, request.model)
    message = {"role": "user", "content": [{"type": "text", "text": text}]}
    session.add_message(message, harness, author=name, bare_text=text, entry_seq=seq, ts=ts)
    reply = Agent(turn, harness, model, system).run(seq)
    session.add_entry("assistant", {"text": STOPPED if reply is None else reply})
    session.annotate("subturnEnd")
    return reply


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
        status="paused" if turn.blocked_tool else "ok",
        provisioned=False,
        model_calls=len(turn.answers),
        tool_calls=sum(len(calls_of(answer)) for answer in turn.answers),
        cache_read=sum(answer["usage"]["cacheRead"] for answer in turn.answers),
        cache_write=0,
        uncached_input=sum(answer["usage"]["input"] for answer in turn.answers),
        **columns,
    )


def screen_input(turn: Turn) -> Json | None:
    """The run's result if the screen flags what surrounds the message. A plain turn has nothing to screen."""
    request = turn.request
    sources = {"conversation-header": request.conversation_header} if request.conversation_header else {}
    if request.origin.kind == "ambient":
        sources["ambient"] = request.text
    if not sources:
        return None
    verdict = screen(turn, sources)
    if verdict is None:
        detail = dumps({"cause": "screen_unavailable"})
        turn.audit("security_posture.input_failed_open", request.surface, status="allowed", detail=detail)
    if verdict is None or verdict["decision"] == "auto":
        return None
    reason = verdict.get("reason", "flagged")
    detail = dumps({"cause": "strict-verdict", "reason": reason, "source": list(sources)})
    turn.session.add_entry(
        "user", present(text=request.text, securityTainted=True, hidden=True, name=request.actor.display_name)
    )
    if turn.services.options.old_quarantine:
        turn.audit("security_posture.quarantine", request.surface, status="refused", detail=detail)
        return {
            "status": "refused",
            "refusalKind": "security_quarantine",
            "sessionId": turn.session.id,
            "reason": reason,
        }
    turn.audit("security_posture.flagged", request.surface, status="pending_approval", detail=detail)
    reason = f"{reason}; flagged sources: {', '.join(sources)}"
    return ask_approval(turn, "security-screen", reason, kind="input", approvalKey=f"security-screen:{request.surface}")


def ask_approval(turn: Turn, command: str, reason: str, **more: str) -> Json:
    request_id = digest([turn.session.id, command])[:16]
    approval = {"command": command, "reason": reason, "blocksInput": True, **more}
    stored = approval | {"sessionId": turn.session.id, "createdAt": now_ms(), "request": turn.request}
    turn.services.database.put("approvals", request_id, stored)
    return _waiting(turn.session.id, {"requestId": request_id} | approval)


def blocking_approval(database: Database, thread_ref: str) -> Json | None:
    """The answer to a message on a thread that is waiting already."""
    row = database.row(
        "select a.id, a.json from sessions s join approvals a on a.json->>'sessionId' = s.id where s.thread_ref = %s",
        thread_ref,
    )
    if row is None:
        return None
    approval = {"requestId": row["id"]} | {name: row["json"][name] for name in ("command", "reason", "blocksInput")}
    return _waiting(row["json"]["sessionId"], approval) | {"reason": "This thread is waiting for an approval."}


def _waiting(session_id: str, approval: Json) -> Json:
    return {"status": "pending_approval", "sessionId": session_id, "pendingApprovals": [approval]}
