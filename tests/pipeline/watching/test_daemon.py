"""A watch under `qmeval ui`: the real daemon, on dagster-postgres."""

from datetime import UTC, datetime

import psycopg
import pytest

from qmeval.campaign.grades.grade import stored_grades
from qmeval.campaign.records.results import Results
from qmeval.campaign.regressions.baselines import read_regressions
from qmeval.watches.state import StateFile
from tests.fixtures.controls import Control
from tests.fixtures.watching import running_ui, wait_for, webhook_receiver

KEY = "made-up-provider-key-0123456789"
WATCH = """
watches:
  - name: nightly
    models: demo-mutable
    cases: schedule
    languages: en
    schedule: "0 3 29 2 *"
    timezone: Asia/Taipei
    check_every: 1s
    providers: {{models: demo-mutable, base_url: "{url}/v1", key_setting: SCRIPTED_KEY, every: 1s}}
    webhook: {{format: json}}
"""


@pytest.mark.timeout(1800)
def test_one_change_gives_one_campaign_one_confirmation_and_one_call(tmp_path, start_deployment, database_url):
    deployment, results = start_deployment(), Results(tmp_path / "results")
    models, state = Control(deployment.models_url), StateFile.of(results, "nightly")
    models.set_model("demo-mutable", version="2027-01-01")
    (tmp_path / "watch.yaml").write_text(WATCH.format(url=deployment.models_url))

    def log():
        return (results.path / ".dagster" / "ui.log").read_text()[-6000:]

    def goes_quiet(campaigns):
        """So many campaigns are over, and two whole ticks have asked the provider since and started nothing."""

        def quiet():
            with state.held(datetime.now(UTC)) as now:  # The lock keeps out a tick that is half done.
                assert len(now.spent) + bool(now.launch) <= campaigns, now
                over = len(now.spent) == campaigns and not (now.wanted or now.outbox or now.troubles)
                return over and sum(at >= now.spent[-1].at for at in now.asked["demo-mutable"]) >= 2

        wait_for(lambda: state.path.exists() and quiet(), explain=log)
        return results.campaigns()

    with webhook_receiver() as webhook:
        env = {"QM_ENV_FILE": deployment.env_file, "QMEVAL_DAGSTER_URL": database_url}
        with running_ui(tmp_path, env | {"QMEVAL_WEBHOOK_URL": webhook.url, "SCRIPTED_KEY": KEY}):
            [baseline] = goes_quiet(1)
            assert read_regressions(baseline).finding == "no_regression"
            assert webhook.calls == []

            models.set_model("demo-mutable", version="2027-02-02", behaves_as="demo-late")
            _, changed, confirmation = goes_quiet(3)

    trigger = changed.plan.trigger
    assert (trigger.kind, trigger.watch) == ("change", "nightly")
    assert "from demo-mutable-2027-01-01 to demo-mutable-2027-02-02" in trigger.detail
    assert trigger.fingerprints["version of demo-mutable at its provider"] == "demo-mutable-2027-02-02"
    assert (confirmation.plan.trigger.kind, confirmation.plan.trigger.confirms) == ("confirmation", changed.id)
    assert [each.plan.options.max_turns for each in (baseline, changed, confirmation)] == [300, 297, 294]

    found = read_regressions(changed)
    [regression] = found.regressions
    assert (regression.before, regression.after, regression.again) == ("3/3", "0/3", "0/3")
    assert (regression.status, found.candidates[0].baseline) == ("confirmed", baseline.id)
    assert read_regressions(confirmation) is None

    [call] = webhook.calls
    [failure] = call["failures"]
    assert (call["kind"], call["status"], call["campaign"]) == ("regression", "confirmed", changed.id)
    [grade] = stored_grades(changed, [failure["trial"]])
    assert (failure["reply"], failure["observed"]) == (grade.reply, grade.observed)
    assert failure["explain"].startswith(f"qmeval explain {grade.id} ")

    with psycopg.connect(database_url) as storage:
        runs = storage.execute("select partition from runs where pipeline_name = 'campaign' order by id").fetchall()
        stored = str(
            [storage.execute(f"select * from {name}").fetchall() for name in ("runs", "event_logs", "job_ticks")]
        )
        assert "watch_nightly" in str(storage.execute("select * from instigators").fetchall())
    assert runs == [(each.id,) for each in (baseline, changed, confirmation)]
    stored += str([path.read_bytes() for path in results.path.rglob("*") if path.is_file()])
    assert KEY not in stored
    assert "made-up-webhook-secret" not in stored
