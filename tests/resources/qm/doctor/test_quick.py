import pytest

from qmeval.errors import QmevalError
from qmeval.prices.candidate import Candidate
from resources.qm.api import QmApi
from resources.qm.database import open_database
from resources.qm.doctor.quick import quick_checks


@pytest.fixture
def check(deployment, make_settings):
    def run(*candidates, slack=False, **changes):
        settings = make_settings(**deployment.env | changes)
        with QmApi(settings) as api, open_database(settings) as db:
            return quick_checks(settings, api, db, candidates, slack=slack)

    return run


def test_a_keyless_or_unlisted_model_is_only_a_warning(check):
    preflight = check(*(Candidate(name=id_, model=id_) for id_ in ("demo-careful", "demo-keyless", "demo-carefull")))
    keyless, unlisted = preflight.warnings
    assert "demo-keyless has no key" in keyless
    assert "Did you mean demo-careful?" in unlisted
    assert (preflight.runtimes.default_model, preflight.runtimes.default_harness) == ("demo-default", "pi")


def test_what_would_stop_every_trial_is_one_error(check, closed_port, qm_database_url):
    for changes, cause in [
        ({"CORE_SIGNING_SECRET": "not-the-secret"}, "refused the signature"),
        ({"QM_CORE_URL": f"http://127.0.0.1:{closed_port}"}, "Cannot reach qm's core"),
        ({"QM_DATABASE_URL": f"postgresql://qm@127.0.0.1:{closed_port}/qm"}, "Cannot reach qm's database"),
        ({"QM_DATABASE_URL": qm_database_url}, "different deployments"),
        ({"ORG_ID": "another"}, "the database belongs to acme"),
        ({"slack": True, "QM_BOT_USER_ID": "B0123"}, "is a bot id"),
    ]:
        with pytest.raises(QmevalError, match=cause):
            check(**changes)
    with pytest.raises(QmevalError, match=r"not approved \(approved: pi\)"):
        check(Candidate(name="careful", model="demo-careful", harness="codex"))
