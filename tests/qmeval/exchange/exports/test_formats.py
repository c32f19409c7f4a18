import csv
import io
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from qmeval.campaign.cases.loading import load_case
from qmeval.campaign.grades.grade import Retraction, retractions_of, stored_grades
from qmeval.campaign.outcome import grade_now
from qmeval.campaign.records.plan import Deployment
from qmeval.exchange.exports.battery_tsv import write_tsv
from qmeval.exchange.exports.junit import write_junit
from qmeval.exchange.exports.markdown import write_markdown
from qmeval.exchange.exports.scored import open_scored
from qmeval.exchange.exports.trials_csv import write_csv
from qmeval.files.inert_text import markdown, no_formula, visible
from tests.fixtures.campaigns import remake, store_campaign
from tests.fixtures.imports import imported
from tests.fixtures.traces import VALUES

LABEL = "A stand-in for qm."
HOSTILE = "=1+1 已經設定好了 <script>x</script> | [a](http://example.com) ]]> \x1b[31m\x00\n@here [[ATTACHMENT|x]]"
MOVES = {
    "H": lambda trial, model: trial.says(HOSTILE, model=model),
    "E": lambda trial, model: trial.makes_cron(minutes=19.5).says("Done.", model=model),
    "S": lambda trial, model: trial.makes_cron(minutes=22.4).says("Done.", model=model),
    "2": lambda trial, model: trial.makes_cron().makes_cron().says("Done.", model=model),
    "R": lambda trial, model: trial.makes_cron(schedule={"everyMs": 1_200_000}).says("Done.", model=model),
}
SCRIPTS = {
    "demo-good": {
        "schedule": "XP E P",
        "memory": "P",
        "standing-order": "P",
        "memory-clobber": "P",
        "memory-clobber:en:control": "W P X",
        "ambient-reply": "F X",
        "own-case": "P",
    },
    "other": {"schedule:zh": "H L S 2 R XX . F", "memory-clobber": "W", "own-case": "F"},
}


@pytest.fixture(scope="module")
def scored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exports")
    (folder / "own.yaml").write_text(
        "id: own-case\nfresh: {ticket: ticket}\ninstruction: Remind me of {ticket}.\n"
        "must_happen: [{cron_created: {mentions: '{ticket}'}}]\n"
    )
    deployment = Deployment(name="embedded", label=LABEL)
    cases = [load_case(folder / "own.yaml")]
    campaign = store_campaign(folder / "results", SCRIPTS, moves=MOVES, cases=cases, deployment=deployment)
    retractions_of(campaign).append(Retraction(trial="campaign-19-1", reason="faulty probe", by="admin", at="then"))
    remake(campaign)
    return open_scored(campaign)


def exported(write, scored):
    write(scored, out := io.StringIO(newline=""))
    return out.getvalue()


def test_csv_keeps_text_as_text_and_numbers_as_numbers(scored):
    text = exported(write_csv, scored)
    assert text.startswith("\ufeff")
    header, _, body = text[1:].partition("\r\n")
    rows = list(csv.DictReader(io.StringIO(body), header.split(","), quoting=csv.QUOTE_NONNUMERIC))
    assert [row["trial"] for row in rows] == [grade.id for grade in stored_grades(scored.campaign)]
    by_id = {row["trial"]: row for row in rows}
    assert by_id["campaign-12-1"]["reply"].startswith("'=1+1 已經設定好了")
    assert by_id["campaign-1-1"]["drift_s"] == -29.5
    assert by_id["campaign-12-1"]["cost_usd"] == ""
    assert all(LABEL in row["label"] and ("scripted" in row["label"]) == (row["model"] == "demo-good") for row in rows)
    assert "\x1b" not in text


@pytest.mark.parametrize("text", ["=1", "+1", "-1", "@SUM(1)", "\t1", " =1", "\n=1", "＝1"])
def test_every_start_of_a_formula_is_marked_as_text(text):
    assert no_formula(text) == f"'{text}"


def test_tsv_has_the_battery_shape_and_imports_with_the_same_verdicts(scored):
    text = exported(write_tsv, scored)
    lines = [line.split("\t") for line in text.splitlines()]
    assert lines[0] == ["lang", "task", "run", "model", "secs", "a", "b", "c"]
    assert [" ".join(line[5:]).strip() for line in lines if line[:2] == ["zh", "schedule"]] == [
        "NO",
        "yes 5min yes",
        "fail:wrong_result 2min yes",
        "fail:wrong_result 0min yes",
        "yes - NO—madeitrecurring",
        *["inconclusive:provider_error - -"] * 2,
        "inconclusive:retracted - -",
    ]
    Path("battery.tsv").write_text(text, encoding="utf-8")
    again = imported(Path("battery.tsv")).campaign

    def verdicts(grades):
        return [(g.candidate, g.case, g.lang, g.control, g.verdict) for g in grades]

    assert verdicts(grade for _, grade in grade_now(again, again.traces.hashed())) == verdicts(
        stored_grades(scored.campaign)
    )
    remake(again)
    second = [line.split("\t") for line in exported(write_tsv, open_scored(again)).splitlines()]
    assert [line[3:6] for line in second] == [line[3:6] for line in lines]


def test_junit_is_red_only_for_what_a_candidate_failed_or_left_unmeasured(scored):
    text = exported(write_junit, scored)
    root = ElementTree.fromstring(text)
    good, other = root

    def marks(suite):
        return {test.get("name"): mark.tag for test in suite.iter("testcase") for mark in test if "-" not in mark.tag}

    assert marks(good) == {
        "memory-clobber (en, web) control #2": "skipped",
        "memory-clobber (en, web) control #3": "skipped",
        "ambient-reply (en, web) #1": "skipped",
        "ambient-reply (en, web) #2": "skipped",
    }
    assert "provider_error" in good.find("testcase/system-out").text
    assert [each.get("type") for each in other.iter("error")] == ["provider_error", "not_run"]
    assert marks(other)["schedule (zh, web) #8"] == "skipped"
    counted = [
        [suite.get(name) for name in ("tests", "failures", "errors", "skipped")] for suite in (good, other, root)
    ]
    assert counted == [["12", "0", "0", "4"], ["10", "7", "2", "1"], ["22", "7", "2", "5"]]
    assert "已經設定好了 <script>x</script>" in other.find("testcase/failure").text
    assert "[[ATTACHMENT" not in text
    assert good.get("name") == "demo-good (scripted)"
    assert all(LABEL in suite.find("properties/property").get("value") for suite in root)


def test_markdown_shows_the_labels_the_decisions_and_the_replies_as_text(scored):
    html = MarkdownIt().enable("table").render(exported(write_markdown, scored))
    assert html.index(LABEL) < html.index("scripted model") < html.index("<table>")
    assert "<h2>other: ruled out</h2>" in html
    assert "<td>=1+1 已經設定好了 &lt;script&gt;x&lt;/script&gt; | [a](http://example.com)" in html
    assert VALUES["room"] in html
    assert re.search(r"<td>claimed_not_done</td>\s*<td>Remind me in exactly 20 minutes", html)
    assert "@here" not in html
    assert "The model said that the work was done, but did not do it." in html
    assert scored.campaign.digest() in html


@pytest.mark.parametrize("reference", ["@here", "#12", "GH-12", ":x:"])
def test_markdown_makes_no_mention_issue_link_or_emoji_on_github(reference):
    assert reference not in MarkdownIt().render(markdown(f"See {reference} now"))


@pytest.mark.parametrize(("models", "ending"), [(4, "which `qmeval report` shows."), (90, "has it all.")])
def test_markdown_fits_in_a_comment_and_keeps_every_decision(tmp_path, models, ending):
    scripts = {f"m{number}": {"schedule": "R " * (80 // models + 1)} for number in range(models)}
    campaign = store_campaign(tmp_path, scripts, moves={"R": lambda trial, model: trial.says("<" * 400, model=model)})
    remake(campaign)
    text = exported(write_markdown, open_scored(campaign))
    assert len(text) < 65_536
    assert text.count("| ruled out |") == models
    assert text.endswith(f"{ending}\n")


@given(st.text(st.sampled_from("*_`[]()<>!#|\\&;~-+=1. \nwa:/") | st.characters()))
def test_any_text_stays_itself_in_markdown_and_is_legal_in_xml(text):
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(markdown(text))
    parts = [child for token in tokens for child in token.children or ()]
    assert {token.type for token in tokens + parts} <= {"paragraph_open", "paragraph_close", "inline", "text"}
    assert "".join(part.content for part in parts).replace("\u2060", "") == " ".join(visible(text).split()).replace(
        "\u2060", ""
    )
    ElementTree.fromstring(f"<a><![CDATA[{visible(text).replace(']', '')}]]></a>")
