from pathlib import Path

from tests.fixtures.campaigns import scored, store_campaign
from tests.fixtures.imports import BATTERY, write_tsv


def test_a_regrade_writes_a_stored_report_again_and_makes_none_unasked(qmeval, tmp_path):
    campaign, _ = scored(tmp_path / "results", {"demo-a": {"schedule": "P P F F"}})
    qmeval("regrade", "--retract", "campaign-2-1", "--reason", "The clock was wrong.")
    path = campaign.path / "report.html"
    assert not path.exists()

    assert qmeval("report").out == f"{path}\n"
    assert "ruled out" in path.read_text()
    assert qmeval("regrade", "--retract", "campaign-3-1", "--reason", "So was this.").code == 0
    assert "ruled out" not in path.read_text()
    assert "So was this." in path.read_text()
    assert str(tmp_path) not in path.read_text()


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
    assert "Not shown: 1 campaign," in html
    assert [qmeval("report", "--output", each).code for each in (campaign.traces.path, "out")] == [2, 2]
    assert qmeval("report", "nothing").code == 2

    campaign.traces.path.chmod(0o644)
    campaign.traces.path.write_bytes(campaign.traces.path.read_bytes().replace(b"Done", b"Dune"))
    assert qmeval("report").code == 1
    assert "Damaged evidence" in (campaign.path / "report.html").read_text()


def test_an_unfinished_campaign_shows_its_trials_and_no_decision(qmeval, tmp_path):
    store_campaign(tmp_path / "results", {"demo-a": {"schedule": "P F ."}}, seal=False)
    html = Path(qmeval("report", "--json").json["report"]).read_text()

    for words in ("No decision", "2 of 3 slots", "scripted", "Done, your reminder is set."):
        assert words in html


def test_a_versus_run_has_a_report_of_its_own_and_a_place_in_an_imports(qmeval, tmp_path):
    card = qmeval("versus", "--stub-signal", "--repeats", 1, "--question", "frustrated", "--json").json
    explain = f"qmeval explain {card['questions'][0]['cases'][0]['repeats'][0]['id']}"
    own = Path(qmeval("report", "--json").json["report"])
    assert own == tmp_path / "results/versus" / card["run"] / "report.html"
    assert own.read_text().index('class="labels"') < own.read_text().index("<h1>")
    assert qmeval("report", "--output", own.with_name("answers.jsonl")).code == 2

    qmeval("import", write_tsv(BATTERY))
    imported = Path(qmeval("report", "--json").json["report"]).read_text()
    for words in ("Imported from the Node harness", "No model is recommended", "(not kept)", "1d6h33m"):
        assert words in imported
    for html in (own.read_text(), imported):
        assert explain in html
        assert "no-go" in html
        assert 'class="labels"' in html.partition("frustrated")[0]
