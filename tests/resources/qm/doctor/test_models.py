import msgspec
import pytest

from qmeval.prices.candidate import Candidate
from resources.qm.doctor import models
from resources.qm.doctor.models import check_budget, check_candidate, check_harness, check_key
from resources.qm.org import Budget
from resources.qm.runtimes import Provider, Runtimes

RUNTIMES = Runtimes(
    default_model="built-in",
    default_harness="pi",
    harnesses=("pi", "claude"),
    providers=(Provider("own", ("custom",), has_key=True), Provider("bare", ("custom-bare",), has_key=False)),
    offered={"pi": ("built-in", "custom", "custom-bare"), "claude": ("built-in-bare",)},
    keyless=("built-in-bare",),
)


@pytest.mark.parametrize(
    ("model", "harness", "key", "approval"),
    [
        ("", None, "ok", "ok"),
        ("custom", None, "ok", "ok"),
        ("custom-bare", None, "failed", "ok"),
        ("built-in-bare", None, "failed", "ok"),
        ("built-in-bare", "claude", "ok", "ok"),
        ("custom", "claude", "ok", "failed"),
        ("custom", "codex", "ok", "failed"),
        ("unlisted", None, "warning", "ok"),
    ],
)
def test_a_candidate_needs_a_key_and_a_harness_that_can_run_it(model, harness, key, approval):
    candidate = Candidate(name="candidate", model=model, harness=harness)
    assert (check_key(candidate, RUNTIMES).status, check_harness(candidate, RUNTIMES).status) == (key, approval)


def test_what_qm_does_not_tell_is_skipped_and_not_passed():
    candidate = Candidate(name="default", model="")
    assert check_key(candidate, Runtimes()).status == check_harness(candidate, Runtimes()).status == "skipped"


@pytest.mark.parametrize(
    ("spent", "limit", "status"), [(99, None, "ok"), (7, 10, "ok"), (8, 10, "warning"), (10, 10, "failed")]
)
def test_the_budget(spent, limit, status):
    assert check_budget(Budget(spent, limit, 3_600_000)).status == status


def test_an_id_that_qm_only_passes_on_is_called_unchecked(monkeypatch):
    monkeypatch.setattr(models, "_is_known", lambda *_: True)  # As a real qm answers for any id that begins `claude-`.
    key, _ = check_candidate(None, None, Candidate(name="it", model="claude-made-up", harness="claude"), RUNTIMES)
    assert (key.status, "unchecked" in key.detail, "knows" in key.detail) == ("warning", True, False)


def test_served_as_is_refused_on_a_harness_that_names_no_model():
    runtimes = msgspec.structs.replace(RUNTIMES, harnesses=("pi", "opencode"))
    for harness, worst in (("pi", "ok"), ("opencode", "failed")):
        candidate = Candidate(name="it", model="custom", harness=harness, served_as="custom-*")
        assert check_candidate(None, None, candidate, runtimes)[-1].status == worst
