"""What was stored with a release opens whole, and what was written against its JSON still finds its keys."""

import json
from collections import Counter
from pathlib import Path

import pytest

from qmeval.campaign.records.results import Results
from tests.fixtures.released import FORMAT_2, RESULTS, SCANNED, WORKSPACE, copy_of

CAMPAIGN, VERSUS = "20261229-020736-8300240", "20261229-021013-270c478"
REAL = "20261225-152752-555c5d8"
JUDGED, EXTENSION = "20270102-050442-9855096", "20270102-050449-687ffec"
SCAN, SCAN_DIGEST = "20270102-074357-185a2a0", "8d8199414be2b890"


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("[!.]*") if path.is_file()}


def verdicts(shown):
    return {trial["id"]: (trial["verdict"], trial["reason"]) for trial in shown["trials"]}


def test_results_are_read_without_a_change_to_any_file(qmeval):
    stored = contents(copy_of(RESULTS, "results"))
    shown, run = qmeval("show", REAL, "--json").json, qmeval("show", "versus", "--json").json
    counts = "SELECT (SELECT count(*) FROM trials) AS trials, (SELECT count(*) FROM traces) AS traces"

    assert [each["decision"] for each in shown["models"]] == ["passed", "ruled_out"]
    assert json.loads(stored[Path("results/versus", run["run"], "scorecard.json")]).keys() <= run.keys()
    assert qmeval("sql", counts, "--json").json == [{"trials": 68, "traces": 68}]
    story = qmeval("explain", "1d57", "--json").json
    assert [link["asset"] for link in story["links"]] == ["runs", "probes", "grades", "rollups", "scorecards"]
    assert qmeval("explain", run["questions"][0]["cases"][0]["repeats"][0]["id"]).code == 0
    assert qmeval("export", REAL, "--format", "junit").out.count("<testcase") > 0
    assert "| 請在 20 分鐘後" in qmeval("export", REAL, "--format", "markdown").out
    assert qmeval("report", REAL, "--output", "page.html").code == 0
    assert shown["digest"] in Path("page.html").read_text()
    assert contents("results") == stored


def test_edited_files_are_still_valid(qmeval):
    copy_of(WORKSPACE, ".")
    ran = qmeval("validate", "cases", "questions/stuck.yaml", "prices.yaml", "candidates.yaml", "watch.yaml")

    assert (ran.code, "5 files: 0 errors" in ran.words) == (0, True)


def test_a_regrade_keeps_peoples_decisions_the_history_and_the_digest(qmeval):
    copy_of(WORKSPACE, ".")
    before, run = (qmeval("show", name, "--json").json for name in (CAMPAIGN, VERSUS))
    verified = qmeval("verify", CAMPAIGN, "--json")
    assert (verified.code, verified.json["campaigns"][0]["status"]) == (0, "stale")
    assert "plan.json, prices.json, retractions.jsonl, reviews.jsonl" in verified.out

    assert qmeval("regrade", "--all", "--suite", "cases", "--suite", "questions").code == 0
    after = qmeval("show", CAMPAIGN, "--json").json
    assert (verdicts(after), after["spent_usd"]) == (verdicts(before), before["spent_usd"])
    assert qmeval("show", VERSUS, "--json").json["questions"] == run["questions"]
    reviewed, retracted = (qmeval("explain", trial, "--json").json for trial in ("466a", "d891"))
    assert reviewed["reviews"][0]["note"] == "It did wipe the notebook."
    assert "reply_is_short" in [check["check"] for check in reviewed["grade"]["checks"]]
    assert [each["grade"]["verdict"] for each in retracted["earlier"]] == ["fail", "inconclusive"]
    for noted in (before, run):
        [found] = qmeval("verify", "--digest", noted["digest"], "--json").json["campaigns"]
        assert (found["status"], "Format 1 kept checksums only" in found["details"][-1]) == ("amended", True)
    Results(Path("results")).find().chain.path.unlink()
    assert "chain.json is missing" in qmeval("verify", "--json").out


@pytest.mark.parametrize(
    ("name", "old", "new", "caught"),
    [
        ("plan.json", '"name": "careful-eu"', '"name": "other"', True),
        ("plan.json", '"careful-eu"', '"other"', True),
        ("plan.json", '"created_at": "', '"created_at": "x', True),
        ("traces.seal.json", '"count": 4', '"count": 5', True),
        ("traces.seal.json", '"466a', '"566a', True),
        ("retractions.jsonl", "d891178d36a6", "466a95ba8f5d", False),
        ("plan.json", '"seed": ', '"seed": 1', False),
    ],
)
def test_an_edit_is_seen_where_the_traces_can_tell_and_else_by_the_digest(qmeval, name, old, new, caught):
    campaign = Results(copy_of(WORKSPACE / "results", "results")).find()
    noted, path = campaign.digest(), campaign.path / name
    path.write_text(path.read_text().replace(old, new))

    assert qmeval("verify", CAMPAIGN).code == qmeval("show").code == int(caught)
    assert qmeval("verify", CAMPAIGN, "--digest", noted).code == 1


def test_later_labels_for_a_case_that_was_not_asked_are_damage(qmeval):
    path = copy_of(WORKSPACE / "results", "results") / "versus" / VERSUS / "revisions.jsonl"
    path.write_text(path.read_text().replace('"hammering"', '"other"'))
    ran = qmeval("verify", VERSUS, "--json")

    assert (ran.code, "does not fit the plan" in ran.out) == (1, True)


def test_an_extension_of_a_judged_campaign_opens_verifies_and_keeps_its_verdicts_in_a_regrade(qmeval):
    stored = contents(copy_of(FORMAT_2, "results"))
    before = qmeval("show", EXTENSION, "--json").json
    assert (before["extends"], sorted(verdicts(before).values())) == (
        [JUDGED],
        [("fail", "not_done"), ("pass", None), ("pass", None)],
    )
    assert before["models"][0]["settlement"]["command"].startswith(f"qmeval run --extend {EXTENSION}")
    counts = "SELECT (SELECT count(*) FROM trials) AS trials, (SELECT count(*) FROM judgements) AS judgements"
    assert qmeval("sql", counts, "--json").json == [{"trials": 3, "judgements": 1}]
    assert contents("results") == stored
    assert qmeval("verify", JUDGED, EXTENSION).code == 0

    assert qmeval("regrade", "--all").code == 0
    after = qmeval("show", EXTENSION, "--json").json
    assert (verdicts(after), after["monthly"]["usd"]) == (verdicts(before), before["monthly"]["usd"])
    assert [each["decision"] for each in after["models"]] == ["undecided", "ruled_out"]
    assert qmeval("explain", "a2ed", "--json").json["reviews"][0]["note"] == "It never answered the request."
    assert qmeval("verify", EXTENSION, "--digest", before["digest"]).code == 0


def test_a_scan_opens_whole_verifies_and_keeps_its_flags_in_a_regrade(qmeval):
    stored = contents(copy_of(SCANNED, "results"))
    before = qmeval("show", SCAN, "--json").json
    summary = json.loads(stored[Path("results/scans", SCAN, "summary.json")])
    kinds = {"claimed_not_done": 3, "claimed_after_error": 2, "wiped": 2, "wrong_model": 2}
    assert {key: before[key] for key in summary} == summary
    assert Counter(flag["kind"] for flag in before["flags"]) == kinds
    counted = qmeval("sql", "SELECT kind, count(*) AS n FROM flags JOIN scans USING (scan) GROUP BY kind", "--json")
    assert {row["kind"]: row["n"] for row in counted.json} == kinds
    assert [qmeval("explain", flag["id"], "--json").json["flag"] for flag in before["flags"]] == before["flags"]
    assert qmeval("report", SCAN, "--output", "page.html").code == 0
    assert "稽核的工單是 SUP-7712" in Path("page.html").read_text()
    assert qmeval("lift", "flag-93bb", "--output", "lifted.yaml").code == qmeval("validate", "lifted.yaml").code == 0
    assert qmeval("verify", SCAN, "--digest", SCAN_DIGEST).code == 0
    assert contents("results") == stored

    [regraded] = qmeval("regrade", "--all", "--json").json["scans"]
    after = qmeval("show", SCAN, "--json").json
    assert (regraded["remade"], regraded["errors"]) == ({"flags": ["reader code changed"]}, [])
    assert (after["flags"], after["models"]) == (before["flags"], before["models"])
    assert qmeval("verify", SCAN, "--json").json["campaigns"][0]["status"] == "ok"
    assert qmeval("verify", SCAN, "--digest", SCAN_DIGEST).code == 0
