import pytest

CASES = ("--case", "schedule", "--case", "memory")


def test_the_demo_is_labelled_ignores_the_users_deployment_and_exits_0(qmeval, tmp_path):
    (tmp_path / ".env").write_text("QM_ENV_FILE=gone.env\nQM_CORE_URL=nonsense\nEVAL_LANG=fr\nQMEVAL_RESULTS=kept\n")
    ran = qmeval("demo", "--model", "demo-liar", "--model", "demo-careful", *CASES, "--repeats", 1, "--json")

    assert ran.code == 0, ran.words
    assert [(t["lang"], t["reason"]) for t in ran.json["trials"] if t["reason"]] == [("zh", "claimed_not_done")]
    assert "stand-in" in ran.json["notes"][0]
    assert (tmp_path / "kept" / ran.json["campaign"] / "scorecard.json").exists()
    assert ran.json["report"] == str(tmp_path / "kept" / ran.json["campaign"] / "report.html")
    assert "claimed_not_done" in (tmp_path / ran.json["report"]).read_text()
    assert not list(tmp_path.glob("kept/*/journal.jsonl"))
    assert ran.json["models"][1]["settlement"]["command"] == f"qmeval demo --model demo-careful {' '.join(CASES)}"


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["demo", "--base-url", "http://127.0.0.1:1/v1"], "exactly one --model"),
        (["demo", "--case", "shedule"], "schedule"),
        (["run", "--resume", "x", "--max-cost", "1"], "leave out --max-cost"),
        (["run", "--max-cost", "nan"], "not an amount"),
        (["run", "--turn-timeout", "soon"], "--turn-timeout"),
        (["run", "--repeats", "0"], "--repeats"),
        (["run", "--prices", "gone.yaml"], "gone.yaml"),
        (["show"], "No campaign"),
        (["explain", "abc"], "No trial"),
        (["regrade", "--reason", "why"], "--retract"),
    ],
)
def test_bad_input_is_refused_before_anything_starts(qmeval, tmp_path, flags, said):
    ran = qmeval(*flags)

    assert (ran.code, ran.out) == (2, "")
    assert said in ran.words
    assert not (tmp_path / "results").exists()
