import secrets
from types import SimpleNamespace

import pytest

from resources.qm.database import open_database
from resources.qm.pins import new_pin, read_pin, write_pin
from resources.settings import settings_from_file


@pytest.fixture
def scope(qmeval, deployment):
    ref = f"pin-{secrets.token_hex(4)}"
    with open_database(settings_from_file(deployment.env_file)) as db:
        yield SimpleNamespace(
            ref=ref,
            run=lambda *arguments: qmeval(*arguments, env={"QM_ENV_FILE": deployment.env_file}),
            model=lambda: (read_pin(db, f"channel:{ref}") or {}).get("modelId"),
            set=lambda model: write_pin(db, f"channel:{ref}", new_pin(db, f"channel:{ref}", model, "pi")),
        )
        db.rows("delete from base_model_configs where id = %s", [f"channel:{ref}"])


def test_unpin_restores_the_earlier_pin(scope):
    scope.set("demo-late")
    assert "puts back demo-late (pi)" in scope.run("pin", scope.ref, "demo-careful").words
    assert scope.model() == "demo-careful"
    assert scope.run("unpin").code == 0
    assert scope.model() == "demo-late"
    assert scope.run("unpin", scope.ref).code == 2
    assert scope.model() == "demo-late"


def test_a_pin_that_somebody_set_since_stays(scope):
    scope.run("pin", scope.ref, "demo-careful")
    scope.set("demo-late")
    assert "is left so" in scope.run("unpin", scope.ref).words
    assert scope.model() == "demo-late"


def test_a_pin_that_qm_would_ignore_is_refused(scope):
    for arguments, cause in [
        ((scope.ref, "demo-keyless"), "has no key"),
        ((scope.ref, "no-such-model"), "knows no model"),
        ((scope.ref, "demo-careful", "--harness", "codex"), "not approved"),
        (("org:acme", "demo-careful"), "the whole org"),
    ]:
        ran = scope.run("pin", *arguments)
        assert (ran.code, scope.model()) == (2, None)
        assert cause in ran.words
