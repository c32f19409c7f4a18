import pytest

from resources.qm.state.authorship import Authorship, Edit
from resources.qm.state.place import Place

ADMIN = "admin@example.com"
PLACE = Place(trial="t", org="acme", scope="channel:team", actor=ADMIN, thread="thread", fresh_scope=False)


@pytest.mark.parametrize(
    ("command", "ours"), [("curl -X PUT $API/v1/memory/self -d @rest.json", True), ("date", False)]
)
def test_lines_that_a_real_account_lost_are_the_models_doing_only_if_it_called_a_route_that_rewrites(command, ours):
    call = {"type": "tool_call", "payload": {"tool": "execute", "callId": "1", "command": command}}
    by = Authorship(PLACE, [], {"session_tape": [], "session_entries": [call]})

    assert by.wrote(Edit(ADMIN, 0, "- one\n- two\n", "- one\n")) is ours
