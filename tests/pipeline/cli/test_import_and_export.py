import os
from pathlib import Path

import pytest

from qmeval.campaign.records.results import Results
from tests.fixtures.campaigns import store_campaign
from tests.fixtures.imports import BATTERY, write_tsv


def test_an_import_is_a_campaign_like_any_other(qmeval):
    ran = qmeval("import", write_tsv(BATTERY), "--json")
    assert ran.code == 0
    assert {model["decision"] for model in ran.json["models"]} == {"undecided"}
    trials = ran.json["trials"]
    assert [(trial["file"], trial["line"], trial["verdict"]) for trial in trials[:2]] == [
        ("results.tsv", 2, "pass"),
        ("results.tsv", 3, "fail"),
    ]
    again = qmeval("import", "results.tsv")
    assert (again.code, f"already imported, as results.tsv in campaign {ran.json['campaign']}" in again.words) == (
        0,
        True,
    )
    assert "-1833min" in qmeval("explain", trials[2]["id"]).words
    assert qmeval("verify").code == qmeval("regrade").code == 0
    assert "5" in qmeval("sql", "select count(*) from trials where imported").out.split()

    for kind in ("csv", "junit", "md"):
        shown = qmeval("export", "--format", kind)
        assert "Imported from the Node harness" in shown.out
        assert qmeval("export", "--format", kind, "--output", f"new/{kind}").out == ""
        assert Path("new", kind).read_bytes() == shown.out.encode()
    tsv = qmeval("export", "--format", "tsv")
    assert (tsv.out, "Imported from the Node harness" in tsv.err) == (BATTERY, True)

    traces = Results(Path("results")).find().traces.path
    for output, message in ((traces, "campaign's own files"), ("new", "is a folder"), ("new/csv/x", "Cannot write")):
        refused = qmeval("export", "--format", "csv", "--output", output)
        assert (refused.code, message in refused.words) == (2, True)
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), encoding="utf-8") as pipe:  # noqa: PTH123
        assert qmeval("export", "--format", "tsv", "--output", "pipe").code == 0
        assert pipe.read() == BATTERY

    traces.chmod(0o644)
    traces.write_text(traces.read_text().replace("-1833", "0"))
    damaged = qmeval("export", "--format", "csv")
    assert (damaged.code, damaged.out, trials[2]["id"] in damaged.err) == (1, "", True)


@pytest.mark.parametrize(("seal", "advice"), [(False, "qmeval run --resume"), (True, "qmeval regrade")])
def test_a_campaign_with_no_scorecard_is_not_exported(qmeval, seal, advice):
    store_campaign(Path("results"), {"model": {"schedule": "P"}}, seal=seal)
    ran = qmeval("export", "--format", "junit", "--output", "junit.xml")
    assert (ran.code, advice in ran.words, Path("junit.xml").exists()) == (2, True, False)
