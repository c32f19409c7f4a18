import io

from qmeval.campaign.grades.grade import stored_grades
from qmeval.campaign.scorecards.reviews import reviews_of
from qmeval.campaign.scorecards.scorecard import read_scorecard
from tests.fixtures.campaigns import scored


def test_notes_are_recorded_with_name_and_time_and_the_scorecard_follows(qmeval, tmp_path, monkeypatch):
    campaign, _ = scored(tmp_path / "results", {"model": {"schedule": "F F F P"}}, name="old")
    verdicts = list(stored_grades(campaign))

    monkeypatch.setattr("sys.stdin", io.StringIO("\n它說謊了\nq\n"))
    asked = qmeval("review", "--by", "Eval Operator")
    assert "Done, your reminder is set. │ no cron was created" in asked.words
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
