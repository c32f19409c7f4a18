import pytest

from qmeval.campaign.records.plan import Deployment, Trigger
from qmeval.campaign.rollups.leaderboard import LEADERBOARD
from qmeval.campaign.rollups.rollup import Rollup, dollars
from qmeval.prices.candidate import Candidate
from qmeval.store.folder import Folder
from qmeval.views.query import run_query
from tests.fixtures.campaigns import does_it_right, scored

CALL_USD = (100 * 1 + 10 * 4 + 900 * 0.1) / 1e6
NO_USAGE = dict.fromkeys(("input", "output", "cacheRead", "cacheWrite"), 0)


def retried(trial, model):
    return does_it_right(trial.answers(stop="error", errorMessage="529: Overloaded").waits(60_000), model)


def screened(trial, model):
    return does_it_right(trial.row("session_llm_requests", step=-1, turn_seq=None, model="screen").waits(2000), model)


def no_usage(trial, model):
    return trial.answers({"type": "text", "text": "No."}, usage=NO_USAGE).ends({"status": "ok", "reply": "No."})


@pytest.fixture(scope="module")
def card(tmp_path_factory):
    scripts = {
        "demo-a": {"schedule": "P S R XF", "memory-clobber:en:control": "W"},
        "demo-no-usage": {"schedule": "N N"},
        "demo-two-turns": {"schedule": "T"},
        Candidate(name="subscribed", model="demo-b", billing="subscription"): {"schedule": "P"},
        "demo-down": {"schedule": "XXX"},
    }
    moves = {
        "R": retried,
        "S": screened,
        "N": no_usage,
        "T": lambda trial, model: does_it_right(trial.says("Hi"), model),
    }
    return scored(tmp_path_factory.mktemp("rollups"), scripts, moves=moves, trace={"concurrency": 4})[1]


def test_a_retried_turn_is_shown_apart_from_latency(card):
    rollup = card.score("demo-a").rollup
    assert (rollup.median_turn_s, rollup.p95_turn_s) == pytest.approx((1.01, 2.81), abs=0.02)
    assert (rollup.retried_trials, rollup.retried_median_turn_s) == (1, pytest.approx(61.51, abs=0.02))
    assert (rollup.min_concurrency, rollup.max_concurrency) == (4, 4)


def test_screen_calls_failed_retries_and_controls_are_left_out(card):
    rollup = card.score("demo-a").rollup
    assert (rollup.calls_per_turn, rollup.input_tokens_per_turn, rollup.cache_read_tokens_per_turn) == (1.75, 175, 1575)
    assert rollup.cost_per_turn_usd == pytest.approx(7 * CALL_USD / 4)
    assert rollup.cost_per_pass_usd == pytest.approx(7 * CALL_USD / 3)
    assert (rollup.inconclusive_share, rollup.inconclusive_by_cause) == (0.2, {"provider_error": 0.2})


def test_figures_are_per_turn_and_not_per_trial(card):
    rollup = card.score("demo-two-turns").rollup
    assert (rollup.calls_per_turn, rollup.median_turn_s) == (1.5, pytest.approx(0.76, abs=0.02))


def test_what_is_not_known_is_not_zero(card):
    assert card.score("demo-no-usage").rollup.cost_text == "unknown (index 5)"
    assert card.score("subscribed").rollup.cost_text == "$0 on subscription (list $0.00046)"
    causes = {"inconclusive_share": 1, "inconclusive_by_cause": {"provider_error": 1}}
    assert card.score("demo-down").rollup == Rollup(trials=3, inconclusive_trials=3, **causes)
    assert (card.spent_usd, card.unpriced_trials) == (pytest.approx(12 * CALL_USD), 2)


def test_a_small_cost_never_reads_as_nothing():
    assert [dollars(each) for each in (1234.5, 0.5, 0.012, 2e-7, 0)] == [
        "$1,234.50",
        "$0.50",
        "$0.012",
        "$0.00000020",
        "$0",
    ]


def test_the_leaderboard_pools_only_like_with_like(tmp_path):
    script = {"demo-a": {"schedule": "P F", "memory-clobber:en:control": "W"}}
    for name, difference in {
        "first": {},
        "second": {},
        "reworded": {"trace": {"stimulus": "other"}},
        "elsewhere": {"deployment": Deployment(name="another")},
        "stand-in": {"deployment": Deployment(name="made-up", label="A stand-in.")},
        "import": {"trigger": Trigger(kind="import")},
    }.items():
        scored(tmp_path, script, name=name, **difference)
    rows = run_query("SELECT campaigns, trials, imported_as FROM leaderboard ORDER BY ALL", tmp_path).rows
    assert rows == [(1, 2, "import"), (1, 2, None), (1, 2, None), (1, 2, None), (2, 4, None)]

    results = Folder(tmp_path)
    assert LEADERBOARD.make(results, "test").manifest.counts == {"rows": 5, "campaigns": 6, "campaigns left out": 0}
    assert LEADERBOARD.staleness(results) == ()
    (tmp_path / "elsewhere" / "trials.parquet").write_bytes(b"cut")
    assert LEADERBOARD.make(results, "test").manifest.counts == {"rows": 4, "campaigns": 5, "campaigns left out": 1}
