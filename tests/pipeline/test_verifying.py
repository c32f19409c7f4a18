"""No edit changes a result unseen."""

import hashlib
import re
import shutil
from pathlib import Path
from unittest import mock

import pytest

from pipeline.verifying import verify_results
from qmeval.answers.asking import Target
from qmeval.answers.exchange import Exchange
from qmeval.campaign.cases.sources import path_of
from qmeval.campaign.grades.grade import Retraction, Review, retractions_of, reviews_of
from qmeval.campaign.judgements.log import RawJudgement, sitting
from qmeval.campaign.judgements.prompt import ASKED
from qmeval.campaign.records.decisions import RunDecision, run_decisions
from qmeval.campaign.records.results import Results
from qmeval.meaning.questions import Question
from qmeval.store import formats, parquet
from qmeval.store.chain import Link, State
from tests.fixtures.campaigns import remake, store_campaign
from tests.fixtures.command import run_command
from tests.fixtures.released import WORKSPACE, copy_of


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A campaign and a versus run that hold a file of every kind."""
    home = copy_of(WORKSPACE, tmp_path_factory.mktemp("home"))
    results = home / "kept"
    campaign = store_campaign(results, {"model": {"schedule": "P P F"}}, seal=False)
    run_decisions(campaign.path).append(RunDecision(at="", kind="redraw", cause="inconclusive", detail="Again."))
    campaign.traces.seal("test")
    log = sitting(campaign, "0001")
    log.append(JUDGEMENT)
    log.seal("test")
    moved = shutil.copy(path_of(campaign.plan.cases[0].source), home)
    questions = copy_of(home / "questions", home / "moved")
    remake(campaign)
    reviews_of(campaign).append(Review(trial="campaign-2-1", note="It is there.", by="me", at="", overrule="pass"))
    retractions_of(campaign).append(Retraction(trial="campaign-0-1", reason="A faulty probe.", by="me", at=""))
    for command in (
        ["versus", "--stub-signal", "--repeats", 1, "--questions", home / "questions"],
        ["regrade", "--all", "--suite", moved, "--suite", questions, "--prices", home / "prices.yaml"],
        ["report"],
        ["report", "versus"],
    ):
        ran = run_command(*command, "--results", results)
        assert ran.code == 0, ran.words
    shutil.rmtree(results / ".dagster")
    return results


JUDGEMENT = RawJudgement(
    id="j1",
    judge=Target(provider="stub", model="stub", protocol="openai"),
    question=Question(kind="stance", text="Done.", lang="en"),
    asked=ASKED["stance"],
    request={},
    exchanges=(Exchange(500, "", 0.1),),
    asked_at="2027-01-15T00:00:00.000+00:00",
    run_id="test",
)


@pytest.fixture
def campaign(original):
    return Results(copy_of(original, "results")).find()


def files_of(results):
    found = [path for path in sorted(results.rglob("[!.]*")) if path.is_file()]
    return [path for path in found if path.parent != results]


def change_one_value(path):
    """The file stays well formed."""
    if path.suffix == ".parquet":
        with parquet.cursor() as database:
            parquet.copy(database, f"FROM read_parquet({parquet.file_literal(path)}) OFFSET 1", path.with_name(".new"))
        path.with_name(".new").replace(path)
    else:
        pattern = rb"(?<=<title>)\w" if path.suffix == ".html" else rb'(?<=":) ?"\w'
        path.write_bytes(re.sub(pattern, lambda found: found[0] + b"0", path.read_bytes(), count=1))


def seen(results, path):
    """What `verify` makes of the file's folder, short of the rebuilding, which costs a Dagster run."""
    inside = path.relative_to(results).parts
    with mock.patch("pipeline.verifying._rebuild", return_value=None), mock.patch("qmeval.report.files.renew_report"):
        [found] = verify_results(Results(results), [inside[inside[0] == "versus"]])
    return found


@pytest.mark.parametrize("harm", [change_one_value, Path.unlink])
def test_a_change_to_any_file_is_seen(campaign, harm):
    results, statuses = campaign.results_path, {}
    for path in files_of(results):
        whole = path.read_bytes()
        harm(path)
        assert not path.exists() or path.read_bytes() != whole
        statuses[path] = seen(results, path).status
        path.write_bytes(whole)

    def expected(path):
        if path.name == "report.html" and harm is Path.unlink:
            return "ok"
        derived = re.search(r"\.parquet|manifest|scorecard|regressions|report", path.name)
        return "rebuilt" if derived and "history" not in path.parts else "damaged"

    assert statuses == {path: expected(path) for path in statuses}
    assert {"decisions", "cases", "prices", "reviews", "retractions", "revisions", "0001", "chain"} <= {
        path.stem for path in statuses
    }
    assert {each.status for each in verify_results(Results(results))} == {"ok"}


@pytest.mark.parametrize("name", ["history/grades-0009/grades.parquet", "judgements/0002.seal.json"])
def test_a_file_that_is_slipped_in_is_damage(campaign, name):
    formats.write_bytes(campaign.path / name, b"{}")
    found = seen(campaign.results_path, campaign.path)

    assert (found.status, f"{name} was not written by qmeval" in found.details[0]) == ("damaged", True)


def test_a_sitting_with_no_seal_is_named(campaign):
    sitting(campaign, "0002").append(JUDGEMENT)
    found = seen(campaign.results_path, campaign.path)

    assert (found.status, "judgements/0002.jsonl has no checksums" in found.details[-1]) == ("ok", True)


def forge(folder, stage, name, change):
    """Edits a derived file, and its manifest to match."""
    path, manifest = folder / name, folder / f"{stage}.manifest.json"
    was = formats.file_digest(path)
    change(path)
    manifest.write_text(manifest.read_text().replace(was, formats.file_digest(path)))


def test_a_file_that_is_edited_with_its_manifest_is_never_shown_and_is_rebuilt(qmeval, campaign):
    before, board = qmeval("show", "--json").json, Path("results/leaderboard.parquet").read_bytes()

    def passes(path):
        path.write_text(path.read_text().replace('"decision": "undecided"', '"decision": "passed"'))

    forge(campaign.path, "scorecards", "scorecard.json", passes)
    forge(campaign.results_path, "leaderboard", "leaderboard.parquet", change_one_value)
    for name in ("report.html", "regressions.json"):
        change_one_value(campaign.path / name)

    assert qmeval("show").code == 1
    assert "campaign is left out" in qmeval("sql", "FROM scorecards").words
    assert [each["status"] for each in qmeval("verify", "--json").json["campaigns"]] == ["rebuilt", "ok", "rebuilt"]
    assert qmeval("show", "--json").json == before
    assert Path("results/leaderboard.parquet").read_bytes() == board
    assert before["digest"] in (campaign.path / "report.html").read_text()
    assert [each["status"] for each in qmeval("verify", "--json").json["campaigns"]] == ["ok", "ok"]


def test_an_edited_plan_stops_every_command_by_name(qmeval, campaign):
    campaign.plan_path.write_text(campaign.plan_path.read_text().replace('"name": "model"', '"name": "other"'))

    for command in ("show", "report", "regrade campaign", "review --json", "explain campaign-1", "verify campaign"):
        ran = qmeval(*command.split())
        assert (ran.code, "plan.json was edited" in ran.words) == (1, True), command


def checked(qmeval, digest, *names):
    ran = qmeval("verify", *names, "--digest", digest, "--json")
    [found] = ran.json["campaigns"]
    return ran.code, found["status"], found["details"][0]


@pytest.mark.parametrize("name", ["campaign", "versus"])
def test_the_digest_that_is_printed_finds_its_folder(qmeval, campaign, name):
    digest = qmeval("show", name, "--json").json["digest"]

    assert digest in qmeval("show", name).out
    assert digest in Path(qmeval("report", name, "--json").json["report"]).read_text()
    assert checked(qmeval, f" {digest[:16].upper()}\n") == (0, "ok", "The digest matches.")
    assert (qmeval("verify", "--digest", digest[::-1]).code, qmeval("verify", "--digest", digest[:8]).code) == (1, 2)


def test_what_came_after_a_digest_is_named_and_an_older_copy_is_not_taken_for_it(qmeval, campaign, original):
    noted = campaign.digest()
    reviews_of(campaign).append(Review(trial="campaign-1-1", note="Read.", by="reviewer", at=formats.now()))
    code, status, detail = checked(qmeval, noted)

    assert (code, status, "reviews.jsonl gained 1 line" in detail) == (0, "amended", True)
    later = campaign.digest()
    copy_of(original, "results")
    assert checked(qmeval, later, "campaign")[:2] == (1, "damaged")


@pytest.mark.parametrize("anew", [True, False], ids=["a new chain", "one more link"])
def test_an_edit_that_is_sealed_again_fails_the_digest(qmeval, campaign, anew):
    noted, state, path = campaign.digest(), campaign.chain.read(), reviews_of(campaign).path
    path.write_text(path.read_text().replace("It is there.", "It is not there."))
    edited = {path.name: hashlib.sha256(path.read_bytes()).hexdigest()}
    link = Link(at=formats.now(), evidence=state.evidence | edited, derived=state.derived)
    formats.write_json(campaign.chain.path, (State() if anew else state).with_change(link, state.others))

    assert qmeval("verify", "campaign").code == 0
    assert checked(qmeval, noted, "campaign")[:2] == (1, "damaged")


def test_a_report_that_is_edited_with_the_chain_is_written_again_under_a_digest(qmeval, campaign):
    campaign.chain.write_other("report.html", b"Every model passed.")

    assert checked(qmeval, campaign.digest())[:2] == (0, "ok")
    assert campaign.digest() in (campaign.path / "report.html").read_text()


def test_a_copied_folder_counts_once(qmeval, campaign):
    query = "SELECT (SELECT count(*) FROM trials), (SELECT sum(trials) FROM leaderboard), count(*) FROM versus_grades"
    before = qmeval("sql", query, "--json").out
    [run] = Path("results/versus").iterdir()
    for folder in (campaign.path, run):
        copy_of(folder, folder.with_name("0-backup"))
    after = qmeval("sql", query, "--json")

    assert (after.out, "it is a copy of" in after.words) == (before, True)
    assert Results(campaign.results_path).campaigns() == [campaign]
    assert "It is a copy of campaign" in qmeval("verify", "0-backup", "--json").out
    shutil.rmtree(campaign.path)
    assert qmeval("sql", query, "--json").out == before
