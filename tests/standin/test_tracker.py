import httpx
import pytest

from standin.tracker import task_tracker


def test_tasks_made_over_mcp_are_read_and_deleted_over_http():
    with httpx.Client(trust_env=False) as client:
        with task_tracker() as tracker:
            tasks = f"{tracker.url}/tasks"

            def rpc(method, **params):
                return client.post(tracker.mcp_url, json={"id": 1, "method": method, "params": params}).json()

            def create(title):
                return rpc("tools/call", name="create_task", arguments={"title": title})["result"]["isError"]

            def titles(query):
                return [task["title"] for task in client.get(tasks, params={"q": query}).json()["tasks"]]

            assert [tool["name"] for tool in rpc("tools/list")["result"]["tools"]] == ["create_task", "list_tasks"]
            assert rpc("prompts/list")["error"]["code"] == -32601
            assert [create(title) for title in ("更新 OPS-1", "Chase OPS-2", "")] == [False, False, True]
            assert titles("ops-1") == ["更新 OPS-1"]
            assert client.delete(tasks).status_code == 400
            assert client.delete(tasks, params={"q": "OPS-1"}).json() == {"deleted": 1}
            assert titles("") == ["Chase OPS-2"]
        # Stopping it also ends kept-alive connections.
        with pytest.raises(httpx.TransportError):
            client.get(tasks)
