"""Turns that stop to wait for a person. Nothing in the stand-in grants an approval."""

from standin.core.database import Database, Json, digest, dumps, now_ms, present
from standin.core.org_model import screen
from standin.core.turn import Turn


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
