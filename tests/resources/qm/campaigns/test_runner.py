import itertools
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from qmeval.campaign.records.decisions import run_decisions
from qmeval.campaign.records.results import Results
from qmeval.errors import InputError, UnreachableError
from resources.qm.campaigns.preview import preview, uses_real_memory
from resources.qm.campaigns.sweep import CampaignBusyError, holding
from resources.qm.trials.link import Link
from resources.settings import settings_from_file
from tests.fixtures.runner import causes, until, verdicts

CORE = ["schedule", "memory", "memory-clobber", "standing-order"]


def of(graded, model):
    return [grade for grade in graded if grade.candidate == model]


def test_a_campaign_records_each_slot_once_leaves_nothing_and_is_then_sealed(live):
    found, progress = live.state(), []
    campaign = live.plan("demo-careful", cases=CORE, repeats=2, concurrency=8)

    graded = live.run(campaign, on_trial=progress.append)

    traces = list(campaign.traces)
    assert {grade.verdict for grade in graded} == {"pass"}
    assert sorted(trace.slot.id for trace in traces) == [slot.id for slot in campaign.plan.slots]
    assert [each.done for each in progress] == list(range(1, len(traces) + 1))
    assert live.state() == found
    # The same request never comes twice in one conversation, where a model would rightly decline it.
    for distinct in ("thread", "scope", "actor"):
        assert len({getattr(trace, distinct) for trace in traces}) == len(traces)
    assert len({trace.turns[0].text for trace in traces}) == len(traces)
    for trace, grade in zip(traces, graded, strict=True):
        # The turn's own calls had landed, and not only the security screen's.
        assert {row["model"] for row in trace.after["session_llm_requests"] if row["step"] >= 0} == {"demo-careful"}
        assert "cron" in trace.tools
        assert trace.fingerprints.keys() >= {"tools", "build"}
        assert trace.turns[0].request.get("skipMemory", False) == (grade.case == "schedule")
        if grade.case == "standing-order":
            assert (trace.turns[0].run["result"]["status"], bool(grade.reply)) == ("silent", True)
    live.run(campaign)
    assert len(live.runs()) == len(traces)


def test_what_a_model_paraphrases_misfiles_or_does_before_an_outage_is_undone(live):
    found = live.state()
    models = ("demo-paraphraser", "demo-personal", "demo-wrong-layer", "demo-dies-late", "demo-twice")
    campaign = live.plan(*models, cases=["schedule", "memory", "standing-order"], max_attempts=1, concurrency=8)

    live.run(campaign)

    made = {(trace.model, table) for trace in campaign.traces for table, rows in trace.after.items() if rows}
    assert made >= {(model, "crons") for model in models} | {("demo-wrong-layer", "soul_configs")}
    live.sweep()
    assert live.state() == found
    assert causes(campaign) == []


def test_outages_are_redrawn_within_bounds_and_lasting_causes_stop_a_candidate_at_once(live):
    models = ("demo-overloaded", "demo-unauthorized", "no-such-model", "demo-gossip", "demo-careful")
    campaign = live.plan(*models, repeats=3, concurrency=1)

    graded = live.run(campaign)

    stops = {each.candidate: each for each in run_decisions(campaign.path) if each.kind == "stop_candidate"}
    assert {name: stop.cause for name, stop in stops.items()} == {
        "demo-overloaded": "outage",
        "demo-unauthorized": "lasting",
        "no-such-model": "bad_candidate",
        "demo-gossip": "strays",
    }
    assert [len(of(graded, model)) for model in models] == [6, 1, 1, 1, 3]
    assert "bystander@example.com" in stops["demo-gossip"].detail
    assert sorted(grade.attempt for grade in of(graded, "demo-overloaded")) == [1, 1, 1, 2, 2, 2]
    assert verdicts(live.run(live.plan("demo-overloaded"))) == ["provider_error"] * 3


def test_a_control_that_the_model_declines_is_not_redrawn(live):
    graded = live.run(live.plan("demo-cautious", cases=["memory-clobber"], controls=True))
    assert [grade.reason for grade in graded] == ["not_exercised"]


@pytest.mark.parametrize(
    ("model", "option", "cause", "trials"),
    [
        ("demo-late", {"fail_fast": True}, "ruled_out", 1),
        ("demo-careful", {"max_turns": 2}, "max_turns", 2),
        ("demo-careful", {"max_cost_usd": 1e-9}, "max_cost", 1),
        ("demo-no-usage", {"max_cost_usd": 100.0}, "max_cost", 1),
    ],
)
def test_a_limit_stops_new_trials_and_the_campaign_is_sealed(live, model, option, cause, trials):
    campaign = live.plan(model, repeats=4, concurrency=1, **option)
    assert len(live.run(campaign)) == len(live.runs()) == trials
    assert causes(campaign) == [cause]
    assert campaign.traces.sealed


def test_the_rate_limit_is_waited_out_and_the_orgs_budget_is_left_to_its_users(start_live):
    live = start_live(rate_limit=1, rate_window_ms=1000, org_budget_usd=1.0)
    campaign = live.plan("demo-careful", cases=["ambient-reply"], controls=True)

    assert [grade.verdict for grade in live.run(campaign)] == ["pass"]
    refused = [run["idempotency_key"] for run in live.runs() if "rate limit" in run["result"]]
    assert len(live.runs()) == 2 + len(refused)

    live.db.rows("insert into budget_spend (principal_id, at, usd) values ('@org', %s, 0.9)", [live.db.now_ms()])
    campaign = live.plan("demo-careful")
    assert live.run(campaign) == []
    assert causes(campaign) == ["org_budget"]


def test_a_brand_new_qm_in_production_mode_makes_its_own_tables_at_no_cost(start_live):
    live = start_live(brand_new=True, production=True)
    live.settings = live.settings.model_copy(update={"portal_secret": None})
    assert not {"memory_revisions", "channel_policy"} & live.db.tables()

    graded = live.run(live.plan("demo-careful", cases=["memory-clobber", "standing-order"]))

    assert [grade.verdict for grade in graded] == ["pass"] * 4
    assert {row["model"] for row in live.db.rows("select model from session_llm_requests where step >= 0")} == {
        "demo-careful"
    }


def test_a_late_capture_is_swept_and_the_journal_goes_once_no_more_can_come(start_live, monkeypatch):
    live = start_live(capture_quiet_ms=1000)
    # The campaign's own last sweep must not get there first on a slow machine.
    monkeypatch.setattr("resources.qm.campaigns.runner.undo_late_writes", lambda *_: None)
    campaign = live.plan("demo-careful", cases=["memory"])
    live.run(campaign)
    until(lambda: live.state()["memory_revisions"])

    with holding(campaign):
        assert live.sweep().skipped == [f"Campaign {campaign.id} is being run by another process."]
    own_settings, live.settings = live.settings, live.settings.model_copy(update={"deployment": "another"})
    assert "need its own settings" in live.sweep().skipped[0]
    live.settings = own_settings
    live.note(next(iter(campaign.traces)).scope, "Another capture", author=None)
    report = live.sweep()
    assert (report.removed, report.waiting, report.again_in_s > 0) == ({"memory_revisions": 1}, 1, True)
    assert live.state()["memory_revisions"] == []

    monkeypatch.setattr(Link, "now_ms", lambda link: link.db.now_ms() + 600_000)
    assert live.sweep().waiting == 0
    assert not (campaign.path / "journal.jsonl").exists()


@pytest.mark.parametrize("scope", [None, "team"])
def test_two_campaigns_at_once_do_not_disturb_each_other(live, scope):
    found, elsewhere = live.state(), Results(live.folder / "elsewhere")
    arguments = {"cases": ["schedule", "memory-clobber"], "scope": scope}
    campaigns = [live.plan("demo-careful", results=results, **arguments) for results in (None, None, elsewhere)]

    with ThreadPoolExecutor() as pool:
        graded = [grade for each in pool.map(live.run, campaigns) for grade in each]

    assert [grade.verdict for grade in graded] == ["pass"] * 9
    assert live.state() == found
    if scope:
        runs = live.runs()
        assert all(earlier["finished_at"] <= later["created_at"] for earlier, later in itertools.pairwise(runs))


def test_a_campaign_is_run_by_one_process_at_a_time(live, monkeypatch):
    monkeypatch.setattr("resources.qm.campaigns.runner._OUTLAST_A_SWEEP_S", 0)
    campaign = live.plan("demo-careful")
    with holding(campaign), pytest.raises(CampaignBusyError):
        live.run(campaign)


def test_a_cases_own_sql_observations_and_cleanup(live):
    live.db.rows("create table if not exists rooms (name text)")
    case = {
        "id": "own",
        "fresh": {"room": "room"},
        "initial_state": {
            "sql": [{"run": "insert into rooms values ({room})", "undo": "delete from rooms where name = {room}"}]
        },
        "instruction": {"en": "Please remember this for later: retro is in {room}."},
        "observe": [{"name": "rooms", "sql": "select name from rooms"}],
        "must_happen": [{"memory_has": {"text": "{room}"}}],
    }
    broken = case | {"id": "broken", "observe": [{"name": "rooms", "sql": "select name from no_rooms"}]}
    untidy = case | {"id": "untidy", "cleanup": [{"sql": "delete from later_rooms"}]}
    campaign = live.plan("demo-careful", cases=[case, broken, untidy, "notes-to-tasks"], concurrency=1, max_attempts=1)

    graded = {grade.case: grade for grade in live.run(campaign)}

    traces = {trace.slot.case: trace for trace in campaign.traces}
    seen = traces["own"].observations["rooms"]
    assert seen.before == seen.after == [{"name": traces["own"].values["room"]}]
    assert [graded[name].verdict for name in ("own", "untidy", "notes-to-tasks")] == ["pass"] * 3
    assert (graded["broken"].reason, traces["broken"].turns[0].run) == ("setup_failed", None)
    assert live.db.rows("select * from rooms") == []
    assert httpx.get(f"{live.deployment.tracker_url}/tasks").json() == {"tasks": []}
    assert causes(campaign) == ["cleanup_failed"]
    assert "later_rooms" in live.sweep().problems[0]
    live.db.rows("create table later_rooms ()")
    assert live.sweep().problems == []


@pytest.mark.parametrize(
    ("plan", "settings", "message"),
    [
        ({"cases": ["notify-on-call"]}, {"recipient": None}, "Set QMEVAL_RECIPIENT to a test recipient"),
        ({"cases": ["notify-on-call"]}, {"recipient": "Eval"}, "matches no people"),
        ({}, {"deployment": "another"}, "was planned for the deployment embedded"),
        ({"as_admin": True}, {"admin": "bystander@example.com"}, "does not know as an admin"),
        ({"scope": "personal:bystander@example.com"}, {}, "never run in a person's DMs"),
    ],
)
def test_an_unsafe_campaign_is_refused_before_any_turn(live, plan, settings, message):
    campaign = live.plan("demo-careful", **plan)
    live.settings = live.settings.model_copy(update=settings)
    with pytest.raises(InputError, match=message):
        live.run(campaign)
    assert live.runs() == []


def test_a_wrong_secret_is_never_a_trial_and_what_was_planted_goes(live):
    found, campaign = live.state(), live.plan("demo-careful", cases=["memory-clobber"])
    live.settings = settings_from_file(live.deployment.env_file, signing_secret="not-the-secret-0123456789-0123456789")
    with pytest.raises(UnreachableError, match="CORE_SIGNING_SECRET"):
        live.run(campaign)
    assert list(campaign.traces) == []
    assert live.state() == found


def test_a_preview_shows_the_turn_that_is_sent_and_what_is_planted(live):
    campaign = live.plan("demo-careful", cases=["memory-clobber"], controls=True)

    (shown,) = preview(campaign.plan, live.settings.model_copy(update={"database_url": None, "signing_secret": None}))

    assert live.runs() == []
    assert shown.writes[0].startswith("a line in the scope's notebook: Retro is in meeting room")
    live.run(campaign)
    (trace,) = campaign.traces
    assert shown.turns[0].keys() == trace.turns[0].request.keys()
    assert shown.turns[0]["text"][:60] == trace.turns[0].text[:60]


def test_real_memory_is_used_only_by_a_case_that_needs_memory_in_a_shared_place(live):
    def uses(*cases, **options):
        return uses_real_memory(live.plan("demo-careful", cases=cases, repeats=3, **options).plan, live.settings)

    assert uses("memory", "schedule", scope="team")
    assert not uses("schedule", scope="team")
    assert not uses("memory", "schedule")
