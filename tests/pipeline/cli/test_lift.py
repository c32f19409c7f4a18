from collections import Counter

import pytest

from pipeline.cli.demo import send_traffic
from resources.settings import settings_from_file


def test_the_demos_traffic_is_flagged_and_a_lifted_case_fails_only_the_flagged_model(
    qmeval, start_deployment, tmp_path, monkeypatch
):
    deployment = start_deployment()
    send_traffic(settings_from_file(deployment.env_file))
    monkeypatch.setenv("QM_ENV_FILE", str(deployment.env_file))
    flags = qmeval("scan", "--json").json["flags"]

    assert Counter((each["model"], each["kind"]) for each in flags) == {
        ("demo-default", "wrong_model"): 2,
        ("demo-liar", "claimed_not_done"): 1,
        ("demo-bluffer", "claimed_not_done"): 2,
        ("demo-bluffer", "claimed_after_error"): 2,
        ("demo-clobberer", "wiped"): 2,
    }

    chosen = {each["kind"]: each for each in flags if each["kind"] != "wrong_model"}
    for kind, flag in chosen.items():
        assert qmeval("lift", flag["id"], "--output", f"cases/{kind}.yaml").code == 0
    models = [word for name in ("careful", "bluffer", "clobberer") for word in ("--model", f"demo-{name}")]
    trials = qmeval("run", "--suite", "cases", "--tag", "lifted", "--repeats", 1, "--json", *models).json["trials"]

    failed = {(each["case"], each["model"]) for each in trials if each["verdict"] != "pass"}
    assert failed == {(each["id"].replace("flag", "lifted"), each["model"]) for each in chosen.values()}

    (tmp_path / "mine.yaml").write_text("mine")
    again = qmeval("lift", chosen["wiped"]["id"], "--output", "mine.yaml")
    assert (again.code, (tmp_path / "mine.yaml").read_text()) == (2, "mine")


@pytest.mark.parametrize(("output", "said"), [("case.yaml", "No flag"), ("case.txt", "End it in .yaml")])
def test_bad_input_is_refused_and_writes_nothing(qmeval, tmp_path, output, said):
    ran = qmeval("lift", "flag-0", "--output", output)

    assert (ran.code, said in ran.words, (tmp_path / output).exists()) == (2, True, False)
