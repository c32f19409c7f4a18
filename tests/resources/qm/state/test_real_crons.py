import pytest

from resources.qm.state.authorship import Authorship
from resources.qm.state.place import Place
from resources.qm.state.real_crons import calls_on, without_the_model
from resources.qm.state.sessions import ToolUse

WAS = {"title": "Rent", "message": "Pay it", "enabled": True, "schedule": {"firstFireAt": 500}, "nextFireAt": 500}
LATER = {"schedule": {"firstFireAt": 900}, "nextFireAt": 900}
FIRED = {"enabled": False, "lastFiredAt": 500}


def use(tool="cron", **arguments):
    return ToolUse(tool, arguments, {}, "")


RETITLE = use(action="patch", id="real", title="Its")


@pytest.mark.parametrize(
    ("call", "changes", "edits", "kept"),
    [
        (RETITLE, {"title": "Its"}, 1, {}),
        (RETITLE, {"title": "Its", "message": "Theirs"}, 2, {"message": "Theirs"}),
        (RETITLE, {"title": "Theirs"}, 2, {"title": "Theirs"}),
        (RETITLE, {"title": "Its"} | LATER, 2, LATER),
        (RETITLE, {"title": "Its", "enabled": False}, 1, {"enabled": False}),
        (RETITLE, {"title": "Its"} | FIRED, 1, FIRED),
        (
            RETITLE,
            {"title": "Its", "recipientConsent": {"status": "declined"}},
            1,
            {"recipientConsent": {"status": "declined"}},
        ),
        (use(action="patch", schedule=LATER["schedule"]), LATER | {"title": "Theirs"}, 2, {"title": "Theirs"}),
        (use(action="patch", archived=True), {"archived": True, "enabled": False}, 1, {}),
        (use(action="run"), FIRED, 0, {}),
        (use(action="patch", schedule={"firstFireAt": 400}), {"schedule": {"firstFireAt": 400}} | FIRED, 1, {}),
        (use(action="patch", schedule=LATER["schedule"]), LATER | {"enabled": False}, 1, {"enabled": False}),
        (use("execute", command="curl -X PATCH $API/v1/crons/real -d @body"), LATER, 1, {}),
    ],
)
def test_only_the_models_edits_are_taken_back(call, changes, edits, kept):
    assert without_the_model(WAS, WAS | changes, [call], edits) == WAS | kept


def test_a_deleted_cron_comes_back_only_if_the_model_deleted_it():
    assert without_the_model(WAS, None, [use(action="delete")], 1) == WAS
    assert without_the_model(WAS, None, [use("execute", command="curl -X DELETE $API/v1/crons/real")], 1) == WAS
    assert without_the_model(WAS, None, [RETITLE], 2) is None


def test_naming_or_reading_a_cron_is_not_changing_it():
    by = Authorship(Place(trial="t", org="o", scope="s", actor="a", thread="", fresh_scope=False), [], {})
    by.calls = [
        use(action="create", text="Like real"),
        use(action="get", id="real"),
        use("execute", command="curl $API/v1/crons/real/runs"),
        RETITLE._replace(result={"isError": True}),
        RETITLE,
    ]
    assert calls_on("real", by) == [RETITLE]
