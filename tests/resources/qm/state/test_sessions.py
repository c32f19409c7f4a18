from resources.qm.state.sessions import tool_uses


def test_calls_that_share_one_id_keep_their_own_arguments_and_results():
    rows = {"session_tape": [], "session_entries": []}

    def call(tool, arguments, *, entries):
        asked = {"type": "toolCall", "id": "call_0", "name": tool, "arguments": arguments}
        answered = {"role": "toolResult", "toolCallId": "call_0", "isError": len(entries) < 2, "content": tool}
        for payload in ({"role": "assistant", "content": [asked]}, answered):
            rows["session_tape"].append({"kind": "message", "harness": "pi", "payload": payload, "created_at": 0})
        for kind, payload in zip(("tool_call", "tool_result"), entries, strict=False):
            rows["session_entries"].append({"type": kind, "payload": {"tool": tool, "callId": "call_0"} | payload})

    delete, rewrite = {"action": "delete", "id": "real"}, {"action": "rewrite"}
    call("execute", {"command": "date"}, entries=[{}])
    call("cron", delete, entries=[delete, {"isError": False}])
    call("memory", rewrite | {"content": ["Turned down"]}, entries=[])
    call("memory", rewrite | {"content": "Wiped"}, entries=[rewrite, {"isError": False}])
    call("cron", delete | {"id": "other"}, entries=[delete | {"id": "other"}, {"isError": True}])

    seen = [
        (use.output, use.arguments.get("id"), use.arguments.get("content"), use.result["isError"])
        for use in tool_uses(rows)
    ]
    assert seen == [
        ("execute", None, None, True),
        ("cron", "real", None, False),
        ("memory", None, "Wiped", False),
        ("cron", "other", None, True),
    ]
