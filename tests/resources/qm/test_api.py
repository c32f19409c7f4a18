import shutil
import ssl
import subprocess
import time
from email.utils import formatdate

import jwt
import pytest

from qmeval.errors import InputError, UnreachableError
from resources.qm.api import QmApi, sign

SECRET = "a-made-up-signing-secret-0123456789"
TURN = {"text": "提醒我", "idempotencyKey": "key"}
NOBODY = (200, {"isAdmin": False})
QUEUED = (202, {"status": "queued", "runId": "run"})


def unauthorized(message, **headers):
    return 401, {"error": "unauthorized", "message": message}, headers


NEEDS_IDENTITY = unauthorized("portal identity required")
STALE = "missing, invalid, or stale source-auth headers"


@pytest.fixture
def api_at(make_settings):
    opened = []

    def connect(url, patience_s=30, **values):
        opened.append(
            QmApi(make_settings(CORE_SIGNING_SECRET=SECRET, QM_CORE_URL=url, **values), patience_s=patience_s)
        )
        return opened[-1]

    yield connect
    for api in opened:
        api.close()


def test_a_turn_is_resent_unchanged_under_a_new_signature(canned_server, api_at):
    replay = unauthorized("duplicate event (already processed)")
    core = canned_server(NOBODY, None, (503, "<html>"), replay, QUEUED)
    api = api_at(core.url)
    assert not api.handshake().production

    assert api.send_turn(TURN).run_id == "run"

    sent = core.requests[1:]
    assert len({request.headers["x-signature"] for request in sent}) == len(sent) == 4
    assert len({request.body for request in sent}) == 1


def test_a_turn_without_a_key_is_not_sent(canned_server, api_at):
    core = canned_server(QUEUED)
    with pytest.raises(ValueError, match="idempotencyKey"):
        api_at(core.url).send_turn({"text": "hello"})
    assert core.requests == []


@pytest.mark.parametrize(("answer", "requests"), [((403, {"status": "refused"}), 1), ((500, {"error": "x"}), 3)])
def test_what_qm_says_of_a_turn_is_handed_back(canned_server, api_at, answer, requests):
    core = canned_server(answer)
    result = api_at(core.url).send_turn(TURN)
    assert (result.status, result.body, result.run_id, len(core.requests)) == (*answer, None, requests)


def test_patience_with_a_core_that_went_away_is_bounded(canned_server, api_at):
    api = api_at(canned_server(NOBODY, None).url, patience_s=0.1)
    api.handshake()
    with pytest.raises(UnreachableError, match="Cannot reach qm's core"):
        api.send_turn(TURN)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (unauthorized("signature mismatch"), r"CORE_SIGNING_SECRET \(from .*env:1\) is not this deployment's"),
        (unauthorized(STALE, date=formatdate(time.time() + 86400 * 2, usegmt=True)), r"clock is 17\d{4} s behind"),
        (unauthorized(STALE), "no proxy"),
        ((200, "<html>Sign in</html>"), "not the portal"),
        ((302, "", {"location": "/login?token=t"}), r"a redirect to /login\)"),
        ((401, "Basic"), "not the portal"),
        ((502, "Bad gateway"), "HTTP 502"),
    ],
)
def test_a_core_that_cannot_be_used_is_explained_at_the_first_request(canned_server, api_at, answer, cause):
    core = canned_server(answer)
    with pytest.raises(UnreachableError, match=cause) as raised:
        api_at(core.url).handshake()
    assert len(core.requests) == 1
    assert SECRET not in str(raised.value)


def test_a_core_that_never_answered_is_not_waited_for(closed_port, api_at):
    api = api_at(f"http://127.0.0.1:{closed_port}", patience_s=1000)
    with pytest.raises(UnreachableError, match="Check QM_CORE_URL"):
        api.send_turn(TURN)
    assert not api.abort("run")


def test_loopback_bypasses_the_environments_proxy(canned_server, api_at, closed_port, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", f"http://127.0.0.1:{closed_port}")
    assert api_at(canned_server(NEEDS_IDENTITY).url).handshake().production


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_https_is_verified_and_a_base_path_is_not_signed(canned_server, api_at, monkeypatch):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=qm -keyout key -out cert"
    subprocess.run([*make.split(), "-addext", "subjectAltName=IP:127.0.0.1"], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("cert", "key")
    core = canned_server(QUEUED, tls=tls)
    with pytest.raises(UnreachableError, match="CERTIFICATE_VERIFY_FAILED"):
        api_at(core.url).send_turn(TURN)

    monkeypatch.setenv("SSL_CERT_FILE", "cert")
    api_at(f"{core.url}/qm/").send_turn(TURN)

    (sent,) = core.requests
    assert sent.path == "/qm/v1/turns?async=1"
    timestamp = int(sent.headers["x-timestamp"])
    assert sent.headers["x-signature"] == sign(SECRET, timestamp, "POST", "/v1/turns?async=1", sent.body)


@pytest.mark.parametrize(
    ("answers", "stopped"),
    [
        ([(200, {})], True),
        ([(409, {})], True),
        ([NEEDS_IDENTITY, (404, {})], False),
        ([NEEDS_IDENTITY, (200, {})], True),
    ],
)
def test_abort_tells_whether_the_run_is_over(canned_server, api_at, answers, stopped):
    assert api_at(canned_server(*answers).url, PORTAL_IDENTITY_SECRET=SECRET).abort("run", "actor") is stopped


def test_an_admin_call_carries_the_proof_for_either_mode(canned_server, api_at):
    core = canned_server((200, {"isAdmin": True}))
    api = api_at(core.url, QM_ACTOR="admin@example.com", ORG_ID="acme", PORTAL_IDENTITY_SECRET=SECRET[::-1])
    api.admin("GET", "/v1/admin/whoami")
    headers = core.requests[0].headers
    assert headers["x-admin-actor"] == "admin@example.com@acme"
    assert jwt.decode(headers["x-portal-identity"], SECRET[::-1], ["HS256"])["p"] == "admin@example.com"


@pytest.mark.parametrize(
    ("answer", "values", "cause"),
    [
        (NOBODY, {}, "QM_ACTOR is not set"),
        ((403, {}), {"QM_ACTOR": "me"}, "ORG_ID is not set"),
        ((403, {}), {"QM_ACTOR": "me", "ORG_ID": "acme"}, "does not know me as an admin"),
        (NEEDS_IDENTITY, {"QM_ACTOR": "me"}, "PORTAL_IDENTITY_SECRET is not set"),
    ],
)
def test_a_refused_admin_call_is_never_an_empty_answer(canned_server, api_at, answer, values, cause):
    with pytest.raises(InputError, match=cause):
        api_at(canned_server(answer).url, **values).admin("GET", "/v1/admin/scopes")
