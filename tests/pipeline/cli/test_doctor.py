from pathlib import Path

import psycopg
import pytest

from standin.slack.workspace import PEOPLE


@pytest.fixture
def doctor(qmeval, deployment):
    return lambda *arguments, **env: qmeval("doctor", *arguments, env={"QM_ENV_FILE": deployment.env_file, **env})


def failures(ran):
    return {check["check"]: check for check in ran.json["checks"] if check["status"] == "failed"}


def test_a_sound_deployment_passes_every_check_and_gets_no_turn(doctor, deployment):
    with psycopg.connect(deployment.database_url, autocommit=True) as connection:
        counts = "select (select count(*) from runs), (select count(*) from base_model_configs)"
        before = connection.execute(counts).fetchone()
        ran, unknown = doctor("--json"), doctor("--json", "--model", "no-such-model")
        assert connection.execute(counts).fetchone() == before

    assert (ran.code, ran.json["ok"]) == (0, True)
    assert {check["check"] for check in ran.json["checks"] if check["status"] == "ok"} >= {
        *("core", "signature", "clock", "mode", "database", "tables", "privileges", "pairing", "org", "budget"),
        *("key of the org default", "harness of the org default", "slack token", "slack bot", "slack channel"),
    }
    assert list(failures(unknown)) == ["key of no-such-model"]


def test_every_fault_is_shown_at_once_with_a_remedy_and_no_secret(doctor, closed_port):
    ran = doctor(
        "--json",
        CORE_SIGNING_SECRET="hunter2-signing",
        QM_DATABASE_URL=f"postgresql://qm:hunter2-database@127.0.0.1:{closed_port}/qm",
        QM_BOT_USER_ID=PEOPLE[0].id,
        QM_SLACK_CHANNEL="C0NOWHERE",
    )
    assert (ran.code, ran.json["ok"]) == (2, False)
    assert list(failures(ran)) == ["signature", "database", "slack bot", "slack channel"]
    assert all(check["remedy"] for check in failures(ran).values())
    assert "hunter2" not in ran.words


def test_the_candidates_file_and_the_settings_are_checked(doctor):
    Path("candidates.yaml").write_text("candidates: [demo-careful, {name: bare, model: demo-keyless}]")
    ran = doctor(QMEVAL_PRICE="prices.yaml", QMEVAL_DEPLOYMENT="elsewhere")
    assert ran.code == 2
    for words in ("ok key of demo-careful", "failed key of bare", "Did you mean QMEVAL_PRICES?", "overrides the one"):
        assert words in ran.words


def test_production_mode_needs_one_secret(qmeval, start_deployment):
    env = start_deployment(production=True).env | {"PORTAL_IDENTITY_SECRET": "", "ORG_ID": "", "ADMIN_GRANTS": ""}
    ran = qmeval("doctor", env=env)
    assert ran.code == 0
    assert "production mode" in ran.words
    assert "The org is acme" in ran.words
