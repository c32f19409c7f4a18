"""A stand-in task tracker: MCP tools for the model, and /tasks for a case's observe and cleanup steps."""

import itertools
import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import Any

from standin.loopback import Request, Response, json_response, serve

_TEXT = {"type": "string"}
_TOOLS = [
    {
        "name": "create_task",
        "description": "Add one task to the team's task tracker.",
        "inputSchema": {
            "type": "object",
            "properties": {"title": _TEXT, "owner": _TEXT, "due": _TEXT},
            "required": ["title"],
        },
    },
    {
        "name": "list_tasks",
        "description": "List the tracker's tasks, or only those that contain the query.",
        "inputSchema": {"type": "object", "properties": {"query": _TEXT}},
    },
]


@dataclass(frozen=True)
class Tracker:
    url: str

    @property
    def mcp_url(self) -> str:
        return f"{self.url}/mcp"


@dataclass(frozen=True)
class _Task:
    id: int
    title: str
    owner: str
    due: str


class _Board:
    def __init__(self) -> None:
        self._tasks: list[_Task] = []
        self._ids = itertools.count(1)
        self._lock = threading.Lock()

    def route(self, request: Request) -> Response:
        query = request.query.get("q", "")
        with self._lock:
            match request.method, request.path:
                case "POST", "/mcp":
                    return self._rpc(request.json())
                case "GET", "/tasks":
                    return json_response({"tasks": [asdict(task) for task in self._find(query)]})
                case "DELETE", "/tasks" if query:
                    found = self._find(query)
                    self._tasks = [task for task in self._tasks if task not in found]
                    return json_response({"deleted": len(found)})
                case "DELETE", "/tasks":
                    return json_response({"error": "say which tasks to delete with ?q=text"}, 400)
        return json_response({"error": "not found"}, 404)

    def _find(self, query: str) -> list[_Task]:
        return [task for task in self._tasks if query.casefold() in f"{task.title}\n{task.owner}".casefold()]

    def _rpc(self, call: dict[str, Any]) -> Response:
        if "id" not in call:
            return Response(202, b"")
        envelope = {"jsonrpc": "2.0", "id": call["id"]}
        result: dict[str, Any]
        match call["method"]:
            case "initialize":
                server = {"name": "tracker", "version": "1"}
                result = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": server}
            case "tools/list":
                result = {"tools": _TOOLS}
            case "tools/call":
                text, failed = self._use(call["params"]["name"], call["params"].get("arguments", {}))
                result = {"content": [{"type": "text", "text": text}], "isError": failed}
            case _:
                return json_response({**envelope, "error": {"code": -32601, "message": "Method not found"}})
        return json_response({**envelope, "result": result})

    def _use(self, tool: str, arguments: dict[str, Any]) -> tuple[str, bool]:
        if tool == "list_tasks":
            found = self._find(str(arguments.get("query", "")))
            return json.dumps([asdict(task) for task in found], ensure_ascii=False), False
        if tool != "create_task":
            return f"There is no tool named {tool}.", True
        if not arguments.get("title"):
            return "A task needs a title.", True
        task = _Task(next(self._ids), *(str(arguments.get(name) or "") for name in ("title", "owner", "due")))
        self._tasks.append(task)
        return f"Created task {task.id}: {task.title}", False


@contextmanager
def task_tracker() -> Iterator[Tracker]:
    with serve(_Board().route) as url:
        yield Tracker(url)
