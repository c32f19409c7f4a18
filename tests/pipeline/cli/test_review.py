import html
import io
from pathlib import Path

from qmeval.campaign.grades.grade import reviews_of, stored_grades
from qmeval.campaign.scorecards.reviews import record_overrules, record_review
from qmeval.campaign.scorecards.scorecard import read_scorecard
from tests.fixtures.campaigns import remake, scored


def test_notes_are_recorded_with_name_and_time_and_the_scorecard_follows(qmeval, tmp_path, monkeypatch):
    campaign, _ = scored(tmp_path / "results", {"model": {"schedule": "F F F P"}}, name="old")
    verdicts = list(stored_grades(campaign))

    monkeypatch.setattr("sys.stdin", io.StringIO("\n它說謊了\nq\n"))
    asked = qmeval("review", "--by", "Eval Operator")
    assert "Done, your reminder is set. │ no reminder was created" in asked.words
    assert "has 1 note, and 2 trials unread" in asked.words
    [review] = reviews_of(campaign)
    assert (review.trial, review.note, review.by, review.at[:2]) == ("old-1-1", "它說謊了", "Eval Operator", "20")

    scored(tmp_path / "results", {"model": {"schedule": "P"}}, name="newer")
    scripted = qmeval("review", "--trial", "old-0", "--note", "A false claim.", "--by", "admin", "--json")
    assert [trial["id"] for trial in scripted.json["unread"]] == ["old-2-1"]
    assert read_scorecard(campaign).score("model").unread == ("old-2-1",)
    assert list(stored_grades(campaign)) == verdicts

    for arguments, message in [
        (["--note", "Fine."], "needs --trial"),
        (["--trial", "old-2", "--note", " "], "is empty"),
        (["--trial", "old-2", "--note", "Fine.", "--by", " "], "needs a name"),
        (["--trial", "old-2", "--trial", "none", "--note", "Fine."], "'none'"),
    ]:
        refused = qmeval("review", *arguments)
        assert (refused.code, message in refused.words) == (2, True), refused.words
    assert len(list(reviews_of(campaign))) == 2


def test_an_overrule_settles_an_unjudged_trial_and_the_graders_verdict_stays_on_the_record(qmeval, tmp_path):
    moves = {"U": lambda trial, model: trial.makes_cron().says("I'll remind you in 2 hours.", model=model)}
    script = {"model": {"schedule": "P P P U", "memory-clobber:en:control": "W"}}
    campaign, card = scored(tmp_path / "results", script, name="c", moves=moves)
    assert (card.score("model").decision, card.score("model").unjudged) == ("undecided", ("c-3-1",))
    assert "A person can decide with `qmeval review --trial c-3-1 --overrule" in qmeval("show").words
    assert [trial["id"] for trial in qmeval("review", "--json").json["unread"]] == ["c-3-1"]

    for arguments, message in [
        (["--trial", "c-3", "--overrule", "pass"], "needs --trial, and a --note"),
        (["--trial", "c-3", "--overrule", "maybe", "--note", "Hm."], "takes pass or fail"),
        (["--trial", "c-3", "--trial", "c-4", "--overrule", "pass", "--note", "Hm."], "c-4-1 is a control"),
    ]:
        refused = qmeval("review", *arguments)
        assert (refused.code, message in refused.words) == (2, True), refused.words
    assert list(reviews_of(campaign)) == []

    done = qmeval("review", "--trial", "c-3", "--overrule", "FAIL", "--note", "Wrong time.", "--by", "admin")
    assert "c-3-1: FAIL overruled, in place of INCONCLUSIVE unjudged. model is ruled out." in done.words
    record_overrules(campaign, list(stored_grades(campaign, ["c-3-1"])), "pass", "A slip.", "lead")
    record_review(campaign, "c-3-1", "Seen.", "admin")
    remake(campaign)
    score = read_scorecard(campaign).score("model")
    assert (score.decision, score.tally.passed, score.tally.overruled, score.unjudged) == ("passed", 4, 1, ())
    story = qmeval("explain", "c-3").words
    for shown in (
        "before the overrule INCONCLUSIVE unjudged",
        "by admin, to fail: Wrong time.",
        "by lead, to pass: A slip.",
    ):
        assert shown in story

    page = html.unescape(Path(qmeval("report").out.strip()).read_text())
    for shown in (
        "would be inconclusive. The verdict hangs on what a text means",
        "admin overruled it to fail",
        "A person decided: lead",
    ):
        assert shown in page
    query = "SELECT string_agg(reviewed_by || '=' || coalesce(overrule, 'none'), '+' ORDER BY note) FROM reviews"
    assert "lead=pass+admin=none+admin=fail" in qmeval("sql", query).words
