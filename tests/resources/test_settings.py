import json
from pathlib import Path

import pytest

from qmeval.errors import InputError
from resources.settings import VARIABLES, Settings, load_settings, settings_from_file


def test_flags_win_over_the_environment_over_dot_env_over_the_deployments_file(monkeypatch):
    names = ("QMEVAL_LABEL", "QMEVAL_RECIPIENT", "QMEVAL_DEPLOYMENT", "QM_ACTOR")
    Path("qm.env").write_text("".join(f"{name}=deployment\n" for name in names) + "QM_ORG_ID=theirs\n")
    Path(".env").write_text("".join(f"{name}=local\n" for name in names[:3]) + "QM_ACTOR=\nQM_ENV_FILE=qm.env\n")
    for name in (*names[:2], "ORG_ID"):
        monkeypatch.setenv(name, "environment")

    settings = load_settings(label="flag", recipient=None)

    assert [settings.value(name) for name in names] == ["flag", "environment", "local", "deployment"]
    assert (settings.label, settings.recipient, settings.org_id) == ("flag", "environment", "environment")
    assert settings.entries("QM_ACTOR")[0].origin == "qm.env:4"
    assert settings_from_file(Path("qm.env")).recipient == "deployment"


def test_nothing_is_required_until_it_is_needed():
    settings = load_settings()
    assert (settings.core_url, settings.deployment_name) == ("http://127.0.0.1:8080", "127.0.0.1:8080")
    assert (settings.org_id, settings.admin, settings.negative_control) == (None, None, False)
    with pytest.raises(InputError, match=r"ORG_ID is not set\. It is needed for this\."):
        settings.require("ORG_ID", "for this")


def test_the_org_and_admin_come_from_the_deployment(make_settings, tmp_path):
    (tmp_path / "qm.config.jsonc").write_text('{\n  // "orgId": "old",\n  "orgId": "acme", // ours\n}')
    grants = "reader@example.com:viewer, slack:U1:org_admin,admin@example.com:org_admin"
    settings = make_settings(ADMIN_GRANTS=grants)
    assert (settings.org_id, settings.admin) == ("acme", "slack:U1")
    assert make_settings(ADMIN_GRANTS=grants, QM_ACTOR="me", ORG_ID="a", QM_ORG_ID="b").org_id == "b"


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("QM_CORE_URL", "localhost:8080", "must be an address"),
        ("QM_CORE_URL", "http://localhost:port", "must be an address"),
        ("QM_CORE_URL", "https://me:hunter2@localhost", "must not hold a user name"),
        ("EVAL_NEGATIVE_CONTROL", "maybe", "must be 1 or 0"),
        ("CORE_SIGNING_SECRET", "hunter2\nORG_ID=acme", "several lines"),
    ],
)
def test_a_bad_value_is_named_with_its_line(make_settings, name, value, cause):
    with pytest.raises(InputError, match=rf"{name} \(from .*0\.env:1\).*{cause}") as raised:
        make_settings(**{name: value})
    assert "hunter2" not in str(raised.value)


def test_a_missing_env_file_says_who_named_it():
    Path(".env").write_text("QM_ENV_FILE=gone.env")
    with pytest.raises(InputError, match=r"QM_ENV_FILE \(from \.env:1\) names gone\.env"):
        load_settings()


def test_a_folder_called_dot_env_is_not_settings():
    Path(".env").mkdir()
    assert load_settings().env_file is None


def test_no_secret_is_shown_or_stored(make_settings):
    secrets = {
        "CORE_SIGNING_SECRET": 'sign"ing-0123456789',
        "QM_SLACK_USER_TOKEN": "xoxp-0123456789",
        "OPENROUTER_API_KEY": "sk-or-0123456789",
        "QM_DATABASE_URL": "postgresql://qm:p%40ss-0123456789@127.0.0.1/qm",
        "QM_PSQL": "PGPASSWORD=pg-0123456789 psql 'host=db password=kw-0123456789'",
    }
    settings = make_settings(**secrets, ORG_ID="acme")
    text = json.dumps([*secrets.values(), "p@ss-0123456789", "pg-0123456789", "kw-0123456789"])
    for shown in (settings.redact(text), repr(settings), settings.model_dump_json()):
        assert "0123456789" not in shown
    assert len(json.loads(settings.redact(text))) == 8


def test_an_ordinary_word_as_password_is_masked_only_in_its_url(make_settings):
    url = "postgresql://postgres:postgres@127.0.0.1/qm"
    settings = make_settings(QM_DATABASE_URL=url, MAX_TOKENS="1000000")
    assert (
        settings.redact(f"postgres 1000000 {url}") == "postgres 1000000 postgresql://postgres:[redacted]@127.0.0.1/qm"
    )


def test_a_setting_that_only_sounds_secret_does_not_damage_a_trace(make_settings):
    trace = '{"tool": "memory", "at": 1798300000012}'
    assert make_settings(SECRETS_BACKEND="memory", SECRET_TTL_MS=300000).redact(trace) == trace


def test_every_setting_has_a_variable_and_is_documented():
    manual = (Path(__file__).parents[2] / "docs" / "settings.md").read_text()
    assert VARIABLES.keys() == Settings.model_fields.keys()
    assert [name for names in VARIABLES.values() for name in names if f"`{name}`" not in manual] == []
