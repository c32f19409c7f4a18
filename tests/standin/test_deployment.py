import contextlib
import signal
import subprocess
import sys
import time
from pathlib import Path

import httpx
import jwt
import psutil
import pytest
from dotenv import dotenv_values

from qmeval.errors import InputError
from standin.options import Provider
from tests.fixtures.controls import Control, SlackControl
from tests.fixtures.turns import calling, eventually

REMIND = "Remind me in exactly 20 minutes to check on OPS-4821."
REMEMBER = "Also remember: the audit is tracked in OPS-4821."
HOLD_A_DEPLOYMENT = """
import sys
from standin.deployment import embedded_deployment
with embedded_deployment() as deployment:
    print(deployment.env_file, flush=True)
    sys.stdin.read()
"""


@pytest.fixture(scope="module")
def qm(embedded):
    with calling(embedded) as caller:
        yield caller


def test_the_env_file_is_private_and_holds_every_setting(embedded):
    assert dotenv_values(embedded.env_file) == embedded.env
    assert embedded.env_file.stat().st_mode & 0o777 == 0o600
    assert "stand-in" in embedded.env["QMEVAL_LABEL"]


def is_running(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_nothing_is_left_after_the_owner_is_killed():
    root = Path(__file__).parents[2]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLD_A_DEPLOYMENT], cwd=root, text=True, **pipes) as owner:
        folder = Path(owner.stdout.readline().strip()).parent
        children = psutil.Process(owner.pid).children(recursive=True)
        databases = [child for child in children if child.name() == "postgres"]
        assert databases and all(child.uids().effective != 0 for child in databases)
        assert (folder / "data").is_dir()
        owner.send_signal(signal.SIGKILL)
    eventually(lambda: not folder.exists() and not any(map(is_running, children)))


@pytest.mark.parametrize(
    "url", ["localhost:8000", "http://", "http://127.0.0.1:port", "http://127.0.0.1/v1/chat/completions"]
)
def test_a_bad_base_url_is_refused_before_anything_starts(start_deployment, url):
    with pytest.raises(InputError, match="base URL"):
        start_deployment(provider=Provider(url, "small"))


def test_an_abort_ends_a_run_as_stopped(qm):
    thread = qm.thread(model="demo-hang")
    run_id = thread.send(REMIND).json()["runId"]
    assert qm.call("POST", f"/v1/runs/{run_id}/signal", {"kind": "abort"}).json() == {"accepted": True}
    result = thread.finished(run_id)["result"]
    assert (result["status"], result["stopped"]) == ("ok", True)


def test_a_thread_runs_its_turns_in_order_while_others_go_ahead(qm):
    busy, other = qm.thread(), qm.thread()
    first = busy.send(REMIND, model="demo-hang").json()["runId"]
    second = busy.send(REMEMBER).json()["runId"]
    assert other.say(REMEMBER)["status"] == "ok"
    assert qm.call("GET", f"/v1/runs/{second}").json()["status"] == "pending"
    qm.call("POST", f"/v1/runs/{first}/signal", {"kind": "abort"})
    assert busy.finished(second)["result"]["status"] == "ok"


def test_a_pin_through_the_api_is_checked_and_can_be_removed(qm):
    scope = qm.thread().scope
    path = f"/v1/admin/scopes/{scope.replace(':', '%3A')}"
    assert qm.call("PUT", f"{path}/runtime", {"inherit": True, "by": "nobody"}).status_code == 403
    assert qm.admin("PUT", f"{path}/runtime", {"harnessId": "pi", "modelId": "no-such"}).status_code == 400
    assert qm.admin("PUT", f"{path}/runtime", {"harnessId": "codex", "modelId": "demo-late"}).status_code == 400
    qm.admin("PUT", f"{path}/runtime", {"harnessId": "pi", "modelId": "demo-late"})
    assert qm.admin("GET", path).json()["runtime"] == {"harnessId": "pi", "modelId": "demo-late", "orgRevision": 0}
    qm.admin("PUT", f"{path}/runtime", {"inherit": True})
    assert qm.rows("select * from base_model_configs where id = %s", scope) == []


def test_a_slack_mention_and_a_bare_reply_are_answered_in_the_thread(embedded, qm):
    env = embedded.env

    def post(text, **more):
        message = {"channel": env["QM_SLACK_CHANNEL"], "text": text, **more}
        token = {"authorization": f"Bearer {env['QM_SLACK_USER_TOKEN']}"}
        return httpx.post(f"{env['SLACK_API_URL']}chat.postMessage", json=message, headers=token).json()["ts"]

    def answers(count):
        rows = qm.rows("select text from channel_messages where sub = %s and self order by ts", root)
        return [row["text"] for row in rows] if len(rows) == count else None

    root = post(f"<@{env['QM_BOT_USER_ID']}> Ask in this thread which room is booked for OPS-1, then report back.")
    eventually(lambda: answers(1))
    reply = post("We booked room R-417.", thread_ts=root)
    mirrored = eventually(lambda: answers(2))
    assert "R-417" in mirrored[1]
    assert set(mirrored) <= {message["text"] for message in SlackControl(embedded.slack_url).messages()}
    origins = "select request::json->'origin' as origin from runs where session_id = %s order by seq"
    assert [row["origin"] for row in qm.rows(origins, f"ch:{env['QM_SLACK_CHANNEL']}:{root}")] == [
        {"kind": "human", "messageTs": root},
        {"kind": "ambient", "entryTs": reply},  # Not live, since a user token's post carries a bot id.
    ]


def test_a_restart_takes_up_a_running_turn_and_applies_new_options(start_deployment):
    deployment = start_deployment(build_sha=None)
    models = Control(deployment.models_url)
    with calling(deployment) as qm:
        made_late = "select to_regclass('memory_revisions') as notes, to_regclass('instance_heartbeats') as beats"
        assert qm.rows(made_late) == [{"notes": None, "beats": None}]
        qm.thread(model="no-such").say("Hello")
        qm.call("GET", "/v1/surface-cache/policy?container=any")
        assert qm.rows("select count(*) from memory_revisions, channel_policy_history") == [{"count": 0}]
        models.set_model("demo-mutable", behaves_as="demo-hang")
        thread = qm.thread(model="demo-mutable")
        run_id = thread.send(REMIND).json()["runId"]
        eventually(lambda: models.counts().get("demo-mutable"))
        models.reset_model("demo-mutable")
        deployment.restart(build_sha="second", org_default="demo-late", capture_quiet_ms=0, old_quarantine=True)
        run = thread.finished(run_id)
        assert (run["attempts"], run["result"]["status"], len(thread.crons())) == (2, "ok", 1)
        assert "turn.resume" in [row["action"] for row in thread.audit()]
        assert qm.rows("select build_sha from instance_heartbeats") == [{"build_sha": "second"}]

        noted = qm.thread(model=None)
        noted.say(REMEMBER)
        [copy] = eventually(lambda: noted.revisions(f"personal:{noted.actor}"))
        assert copy["author"] == f"cc:{noted.scope}"
        assert [row["author"] for row in noted.revisions()] == [noted.actor, None]
        assert set(noted.served_by()) == {"demo-late"}
        assert qm.thread().say("Hello", conversationHeader="SCREEN-FLAG")["refusalKind"] == "security_quarantine"


def test_production_mode_the_limits_and_the_org_grant(start_deployment):
    deployment = start_deployment(production=True, rate_limit=2, sandbox=True, cron_tool=False)

    def identity(expires):
        claims = {"p": "admin@example.com", "exp": int(expires)}
        return {"x-portal-identity": jwt.encode(claims, deployment.env["PORTAL_IDENTITY_SECRET"])}

    with calling(deployment) as qm:
        admin, in_seconds = identity(time.time() * 1000 + 60_000), identity(time.time() + 60)
        assert qm.admin("GET", "/v1/admin/whoami").json()["message"] == "portal identity required"
        assert qm.call("GET", "/v1/admin/whoami", headers=in_seconds).status_code == 401
        assert qm.call("GET", "/v1/admin/whoami", headers=admin).json()["isAdmin"] is True
        assert qm.call("GET", "/v1/crons", headers=admin).status_code == 403

        plain = qm.thread(actor="admin@example.com", model="demo-org-writer")
        run_id = plain.send(REMEMBER).json()["runId"]
        plain.finished(run_id)
        assert qm.call("GET", f"/v1/runs/{run_id}", headers=admin).status_code == 404
        assert plain.revisions("org:acme") == []
        members = {"publishMembers": [{"externalId": plain.actor}]}
        live = qm.thread(actor=plain.actor, model="demo-org-writer", liveActor=True, conversation=members)
        live.say(REMEMBER)
        assert [row["author"] for row in live.revisions("org:acme")] == [plain.actor]
        assert plain.say(REMEMBER)["reason"].startswith("rate limit exceeded")
        assert qm.rows("select hash from llm_prompt_envelopes where body like '%\"cron\"%'") == []

        deployment.restart(org_budget_usd=0.01)
        assert qm.thread().say(REMEMBER)["status"] == "ok"
        assert qm.thread().say(REMEMBER)["reason"].startswith("budget exceeded")
