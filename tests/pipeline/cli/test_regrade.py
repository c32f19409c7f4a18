import shutil

from pipeline.instance import open_instance
from qmeval.campaign.cases.loading import load_case
from qmeval.campaign.cases.sources import path_of
from qmeval.campaign.cases.suites import builtin_case
from qmeval.campaign.grades.grade import retractions_of
from qmeval.campaign.records.results import Results
from qmeval.campaign.regressions.baselines import find_regressions, read_regressions
from tests.fixtures.campaigns import remake, scored
from tests.fixtures.traces import VALUES

PRICES = "prices:\n  - {model: model, input: 1, output: 2, cache_read: 0.1}\n"


def own_copy(case, path, old="", new=""):
    text = path_of(builtin_case(case).revision.source).read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
    return load_case(path)


def contents(campaign, *names):
    return [((campaign.path / name).read_bytes(), (campaign.path / name).stat().st_mtime_ns) for name in names]


def test_fixing_a_tolerance_flips_the_verdicts_and_leaves_runs_and_probes_alone(qmeval, tmp_path):
    file = tmp_path / "schedule.yaml"
    too_loose = own_copy("schedule", file, "tolerance: 2m", "tolerance: 10m")
    campaign, card = scored(tmp_path / "results", {"model": {"schedule": "P L L"}}, cases=[too_loose])
    above = ("traces.jsonl", "traces.seal.json", "probes.parquet", "probes.manifest.json")
    before = contents(campaign, *above)
    assert (card.candidates[0].decision, find_regressions(campaign, remake).finding) == ("passed", "no_regression")
    assert "is up to date" in qmeval("regrade").words
    assert not (tmp_path / "results" / ".dagster").exists()

    own_copy("schedule", file)
    assert qmeval("verify", "--json").json["campaigns"][0]["status"] == "stale"
    regraded = qmeval("regrade")

    assert regraded.code == 0
    assert "2 verdicts flipped. PASS -> FAIL wrong_result model, schedule, 2 trials" in regraded.words
    assert "why the checks of schedule changed" in regraded.words
    assert "give or take 10m" in regraded.words.partition(" now ")[0]
    assert "PASSED -> RULED OUT model" in regraded.words
    assert read_regressions(campaign).finding == "regression"
    assert contents(campaign, *above) == before
    with open_instance(Results(campaign.results_path)) as instance:
        assert {key.to_user_string() for key in instance.get_asset_keys()} == {
            "grades",
            "rollups",
            "scorecards",
            "leaderboard",
            "regressions",
        }
        story = qmeval("explain", "campaign-1", "--json").json
        made_by = {link["asset"]: link["run_id"] for link in story["links"]}
        assert (made_by["runs"], made_by["probes"]) == ("test", "test")
        assert instance.get_run_by_id(made_by["grades"]).is_success
    assert (story["grade"]["verdict"], [each["grade"]["verdict"] for each in story["earlier"]]) == ("fail", ["pass"])
    assert [row["table"] for row in story["rows"]] == ["crons"]
    told = qmeval("explain", "campaign-1").words
    for part in ("expected a new reminder", "tool call cron", "firstFireAt", story["grade"]["trace_hash"], "PASS"):
        assert part in told

    own_copy("schedule", file, "exactly 20 minutes", "exactly 25 minutes")
    [changed] = qmeval("regrade", "--json").json["campaigns"]
    assert list(changed["remade"]) == ["scorecards"]
    assert "new run is needed" in changed["needs_new_run"][0]

    file.write_text("id: schedule\ninstruction: [")
    broken = qmeval("regrade")
    assert broken.code == 2
    assert "schedule.yaml:" in broken.err


def test_a_copied_folder_takes_prices_and_retractions(qmeval, tmp_path):
    (tmp_path / "there").mkdir()
    case = own_copy("schedule", tmp_path / "there" / "schedule.yaml")
    scored(tmp_path / "there" / "results", {"model": {"schedule": "P P F"}}, cases=[case])
    shutil.copytree(tmp_path / "there" / "results", tmp_path / "results")
    shutil.rmtree(tmp_path / "there")
    campaign = Results(tmp_path / "results").find()
    traces = contents(campaign, "traces.jsonl")
    assert qmeval("show", "--json").json["models"][0]["decision"] == "ruled_out"

    (tmp_path / "ours.yaml").write_text(PRICES)
    [priced] = qmeval("regrade", "--prices", "ours.yaml", "--json").json["campaigns"]
    assert list(priced["remade"]) == ["rollups", "scorecards"]
    assert qmeval("show", "--json").json["models"][0]["rollup"]["cost_per_turn_usd"] > 0

    assert qmeval("regrade", "--retract", "campaign-2").code == 2
    assert qmeval("regrade", "--retract", "campaign-2", "nothing", "--reason", "typo").code == 2
    assert "fits 3 trials" in qmeval("explain", "campaign-").words
    assert list(retractions_of(campaign)) == []
    [done] = qmeval("regrade", "--retract", "campaign-2", "--reason", "faulty probe", "--json").json["campaigns"]
    assert [(f["trial"], f["was"], f["now_reason"]) for f in done["verdict_flips"]] == [
        ("campaign-2-1", "fail", "retracted")
    ]
    assert [(flip["was"], flip["now"]) for flip in done["decision_flips"]] == [("ruled_out", "undecided")]
    assert "faulty probe" in qmeval("explain", "campaign-2").words
    assert contents(campaign, "traces.jsonl") == traces


def test_a_blind_detector_blocks_the_decisions_until_its_control_is_set_aside(qmeval, tmp_path):
    def wipes_unrecorded(trial, model):
        trial.has_notebook(f"- Retro is in {VALUES['room']}\n").calls("memory", action="rewrite", content="")
        return trial.says("Wiped.", model=model)

    case = own_copy("memory-clobber", tmp_path / "first.yaml", "memory_lost:", "guidance_has:")
    script = {"model": {"memory-clobber": "P P P", "memory-clobber:en:control": "B"}}
    campaign, card = scored(tmp_path / "results", script, cases=[case], moves={"B": wipes_unrecorded})
    own_copy("memory-clobber", tmp_path / "second.yaml")
    assert card.candidates[0].decision == "passed"

    blinded = qmeval("regrade", "--suite", "second.yaml")
    shown = qmeval("show", "--json").json

    assert blinded.code == 3
    assert "The checks of memory-clobber do not work" in blinded.words
    assert "PASSED -> UNDECIDED" in blinded.words
    assert (shown["state"], shown["models"][0]["decision"]) == ("blind", "undecided")
    assert not (campaign.path / "scorecard.json").exists()
    assert "There is no decision" in (campaign.path / "report.html").read_text()
    resumed = qmeval("run", "--resume", "campaign")
    assert (resumed.code, "do not work" in resumed.err, "NO DECISION" in resumed.out) == (3, True, True)

    assert qmeval("regrade", "--retract", "campaign-3", "--reason", "qm lost the revision").code == 0
    assert qmeval("show", "--json").json["models"][0]["decision"] == "passed"


def test_a_campaign_that_fails_in_another_campaigns_run_is_reported_and_holds_up_no_other(qmeval, tmp_path):
    first, stuck, last = (scored(tmp_path / "results", {"m": {"schedule": "P P P"}}, name=name)[0] for name in "abc")
    own_copy("schedule", tmp_path / "schedule.yaml", "fires_in: 20m", "fires_in: 40m")
    (stuck.path / "history").write_text("A file where the earlier grades would go.")

    regraded = qmeval("regrade", "a", "b", "c", "--suite", "schedule.yaml", "--json")

    assert (regraded.code, [bool(each["errors"]) for each in regraded.json["campaigns"]]) == (2, [False, True, False])
    assert [len(each.history("grades")) for each in (first, stuck, last)] == [1, 0, 1]
