import re
import shutil
from pathlib import Path

from qmeval.campaign.cases.sources import path_of
from qmeval.campaign.outcome import read_outcome
from qmeval.report.files import ensure_report
from qmeval.scans.flags import FLAGS, load_scan
from qmeval.scans.scan import Count, Kept, Page, ScanPlan, scan_folder
from qmeval.scans.turn import Assessment
from tests.fixtures.campaigns import scored, store_campaign
from tests.fixtures.imports import BATTERY, write_tsv
from tests.fixtures.real_turns import real_turn


def test_a_regrade_writes_the_report_unasked_and_keeps_it_true(qmeval, tmp_path):
    campaign, _ = scored(tmp_path / "results", {"demo-a": {"schedule": "P P F F"}})
    qmeval("regrade", "--retract", "campaign-2-1", "--reason", "The clock was wrong.")
    path = campaign.path / "report.html"
    assert "demo-a was ruled out." in path.read_text()
    assert qmeval("report").out == f"{path}\n"

    assert qmeval("regrade", "--retract", "campaign-3-1", "--reason", "So was this.").code == 0
    assert "demo-a is undecided." in path.read_text()
    assert "So was this." in path.read_text()
    assert str(tmp_path) not in path.read_text()


def test_a_run_keeps_the_report_of_its_scorecard_unless_it_was_altered(tmp_path):
    campaign, _ = scored(tmp_path / "results", {"demo-a": {"schedule": "P F"}})
    path = ensure_report(read_outcome(campaign))
    written = path.stat().st_ino
    assert ensure_report(read_outcome(campaign)).stat().st_ino == written

    path.write_text("Every model passed.")
    assert "demo-a was ruled out." in ensure_report(read_outcome(campaign)).read_text()


def test_the_reports_of_one_regrade_show_each_other_as_regraded(qmeval, tmp_path):
    campaigns = [scored(tmp_path / "results", {"demo-a": {"schedule": "P P P"}}, name=name)[0] for name in "abc"]
    case = path_of(campaigns[0].plan.cases[0].source).read_text().replace("fires_in: 20m", "fires_in: 40m")
    Path("schedule.yaml").write_text(case)
    assert qmeval("regrade", "--all", "--suite", "schedule.yaml").code == 0

    for campaign in campaigns:
        html = (campaign.path / "report.html").read_text()
        assert (html.count(": ruled out, 0 of 3 passed"), html.count('href="../')) == (3, 2)


def test_a_scans_words_are_only_in_its_own_folder_and_only_on_request(qmeval, tmp_path):
    scan = scanned(tmp_path / "results", "Remind me to call Zanzibar at 9.", "Done, I have set the Zanzibar reminder.")
    [flag] = load_scan(scan)[1]
    own = Path(qmeval("report", "--json").json["report"])
    assert own == scan.path / "report.html"
    assert "Remind me to call Zanzibar at 9." in own.read_text()

    scored(tmp_path / "results", {"demo-a": {"schedule": "P"}})
    html = Path(qmeval("report", "--json").json["report"]).read_text()
    for words in ("flagged 1 of 12 real turns", "1 of 10 claims", "1.8–40.4%", "2 turns: it is odd", f"lift {flag.id}"):
        assert words in html
    assert flag.scope not in html
    assert qmeval("report", "scans").out == f"{own}\n"
    for command in re.findall(r"<code data-command>qmeval (.*?)</code>", own.read_text()):
        assert qmeval(*command.split()).code == 0
    Path(f"{flag.id}.yaml").unlink()
    own.write_text("Out of date.")
    (scan.path / "flags.parquet").unlink()
    assert qmeval("regrade", "scan").code == 0
    assert flag.id in own.read_text()
    shutil.rmtree(scan.path)
    assert [path for path in tmp_path.rglob("*") if path.is_file() and b"Zanzibar" in path.read_bytes()] == []


def scanned(results, asked, reply):
    scan = scan_folder(results, "scan")
    scan.write_plan(ScanPlan(created_at="2027-01-15T00:00:00.000+00:00", scan="scan", org="acme", since=0, until=1))
    counts = (
        Count(assessment=Assessment(model="m", claims=True), turns=9),
        Count(assessment=Assessment(model="m", unread="it is odd"), turns=2),
    )
    kept = (Kept(turn=real_turn(asked, reply)),)
    scan.evidence.append(Page(id="1", ends_at=(0, 0), digest="", reader="", counts=counts, kept=kept))
    scan.evidence.seal("test")
    FLAGS.make(scan, "test")
    return scan


def test_output_goes_where_it_is_told_but_never_over_evidence_and_damage_is_shown(qmeval, tmp_path):
    scored(tmp_path / "results", {"demo-a": {"schedule": "P"}}, name="older")[0].path.joinpath("report.html").touch()
    scored(tmp_path / "results", {"demo-a": {"schedule": "P"}}, name="broken")[0].path.joinpath(
        "scorecard.json"
    ).unlink()
    campaign, _ = scored(tmp_path / "results", {"demo-a": {"schedule": "P"}})

    assert qmeval("report", "--output", "out/a.html", "--json").json == {"report": str(tmp_path / "out/a.html")}
    html = Path("out/a.html").read_text()
    assert "qmeval report older" in html
    assert "../older" not in html
    assert "This leaves out 1 campaign:" in html
    assert [qmeval("report", "--output", each).code for each in (campaign.traces.path, "out")] == [2, 2]
    assert qmeval("report", "nothing").code == 2

    campaign.traces.path.chmod(0o644)
    campaign.traces.path.write_bytes(campaign.traces.path.read_bytes().replace(b"Done", b"Dune"))
    assert qmeval("report").code == 1
    assert "Damaged evidence" in (campaign.path / "report.html").read_text()


def test_an_unfinished_campaign_shows_its_trials_and_no_decision(qmeval, tmp_path):
    store_campaign(tmp_path / "results", {"demo-a": {"schedule": "P F ."}}, seal=False)
    html = Path(qmeval("report", "--json").json["report"]).read_text()

    for words in ("There is no decision", "2 of 3 ", "scripted", "Done, your reminder is set."):
        assert words in html


def test_a_versus_run_has_a_report_of_its_own_and_a_place_in_an_imports(qmeval, tmp_path):
    card = qmeval("versus", "--stub-signal", "--repeats", 1, "--question", "frustrated", "--json").json
    explain = f"qmeval explain {card['questions'][0]['cases'][0]['repeats'][0]['id']}"
    own = tmp_path / "results/versus" / card["run"] / "report.html"
    assert own.is_file()
    assert qmeval("report", "--json").json["report"] == str(own)
    assert own.read_text().index('class="labels"') < own.read_text().index("<h1>")
    assert qmeval("report", "--output", own.with_name("answers.jsonl")).code == 2

    qmeval("import", write_tsv(BATTERY))
    imported = Path(qmeval("report", "--json").json["report"]).read_text()
    for words in ("Imported from the Node harness", "No model is recommended", "1d6h33m"):
        assert words in imported
    for html in (own.read_text(), imported):
        assert explain in html
        assert "no-go" in html
        assert 'class="labels"' in html.partition("frustrated")[0]
