"""Keeps the tests apart from the user's settings and files, and makes property tests repeatable."""

import gc
import os
import signal

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = [
    "tests.fixtures.access",
    "tests.fixtures.command",
    "tests.fixtures.deployment",
    "tests.fixtures.provider",
    "tests.fixtures.runner",
    "tests.fixtures.traffic",
]

# The imports make a million objects that live for ever, and walking them was a quarter of the collection's time.
gc.set_threshold(50_000, 100)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

LONGEST = ("test_daemon.py", "test_workers.py", "test_crashes.py")
SETTING_PREFIXES = ("QM_", "QMEVAL_", "EVAL_", "SLACK_", "DAGSTER_", "PG", "ORG_", "CORE_", "PORTAL_", "ADMIN_GRANTS")
SETTING_SUFFIXES = ("_API_KEY", "_BASE_URL", "_PROXY", "DATABASE_URL", "FORCE_COLOR")


def _is_a_user_setting(name):
    name = name.upper()
    return (name.startswith(SETTING_PREFIXES) or name.endswith(SETTING_SUFFIXES)) and not name.startswith(
        "QMEVAL_TEST_"
    )


@pytest.fixture(scope="session", autouse=True)
def _no_user_settings(tmp_path_factory):
    """Session fixtures too must not see the user's environment or ./.env, which may name a live deployment."""
    with pytest.MonkeyPatch.context() as patch:
        for name in filter(_is_a_user_setting, list(os.environ)):
            patch.delenv(name)
        patch.chdir(tmp_path_factory.mktemp("cwd"))
        yield


@pytest.fixture(autouse=True)
def _own_working_directory(tmp_path):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path)
        yield


@pytest.fixture(autouse=True)
def _ctrl_c_interrupts():
    """A shell starts a background job with SIGINT ignored, and the tests of Ctrl-C send it."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    """The longest files go first, so that none of them runs alone at the end."""
    items.sort(key=lambda item: item.path.name not in LONGEST)


def pytest_collection_finish():
    gc.freeze()
