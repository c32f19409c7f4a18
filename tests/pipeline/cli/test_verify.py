import shutil

import pytest

from qmeval.campaign.records.results import Results
from tests.fixtures.campaigns import scored


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    path = tmp_path_factory.mktemp("original")
    for name in ("good", "bad"):
        scored(path, {"model": {"schedule": "P P F"}}, name=name)
    return path


@pytest.fixture
def bad(original, tmp_path):
    shutil.copytree(original, tmp_path / "results", copy_function=shutil.copyfile)
    return Results(tmp_path / "results").find("bad")


def statuses(ran):
    return {each["campaign"]: each["status"] for each in ran.json["campaigns"]}


def rewrite(path, change):
    path.write_bytes(change(path.read_bytes()))


@pytest.mark.parametrize(
    "harm",
    [
        pytest.param(lambda text: text.replace(b"your reminder is set", b"I could not set it"), id="edited"),
        pytest.param(lambda text: text[:-40], id="cut"),
        pytest.param(lambda text: b"".join(text.splitlines(keepends=True)[:2]), id="missing"),
    ],
)
def test_a_damaged_trace_is_named_and_blocks_only_its_campaign(qmeval, bad, harm):
    rewrite(bad.traces.path, harm)
    verified, regraded = qmeval("verify", "--json"), qmeval("regrade", "--all")

    assert (verified.code, statuses(verified)) == (1, {"good": "ok", "bad": "damaged"})
    assert "bad-2-1" in verified.out
    assert "bad-1-1" not in verified.out
    assert regraded.code == 1
    assert "good is up to date" in regraded.words
    for ran in (qmeval("show", "bad"), qmeval("explain", "bad-2")):
        assert (ran.code, ran.out.startswith("DAMAGED EVIDENCE")) == (1, True)


def test_the_seal_check_stops_a_materialisation(qmeval, bad):
    rewrite(bad.traces.path, lambda text: text[:-40])
    ran = qmeval("run", "--resume", "bad")

    assert ran.code == 1
    assert "bad-2-1 was edited or cut" in ran.words


@pytest.mark.parametrize("lost", ["traces.seal.json", "plan.json"])
def test_a_lost_seal_or_plan_does_not_pass_for_an_unfinished_campaign(qmeval, bad, lost):
    (bad.path / lost).unlink()

    for command in (["verify"], ["run", "--resume", "bad"], ["regrade", "bad"]):
        ran = qmeval(*command, env={"COLUMNS": 300})
        assert ran.code == 1
        assert f"{lost} is missing" in ran.words


def test_damaged_derived_files_are_rebuilt(qmeval, bad):
    before = qmeval("show", "bad", "--json").json
    rewrite(bad.path / "grades.parquet", lambda data: data[:100])
    (bad.path / "scorecard.json").unlink()
    bad.manifest_path("probes").write_text("{")
    verified = qmeval("verify", "--json")

    assert (verified.code, statuses(verified)) == (0, {"good": "ok", "bad": "rebuilt"})
    assert len(verified.json["campaigns"][1]["details"]) == 3
    assert qmeval("show", "bad", "--json").json == before


@pytest.mark.parametrize("name", ["plan.json", "traces.seal.json", "grades.manifest.json", "chain.json"])
def test_a_newer_format_is_refused(qmeval, bad, name):
    rewrite(bad.path / name, lambda text: text.replace(b'"format": 2', b'"format": 3', 1))
    files = {path: path.read_bytes() for path in bad.path.iterdir()}

    for command in (["show", "bad"], ["explain", "bad-0"], ["regrade", "bad"], ["verify"]):
        ran = qmeval(*command)
        assert ran.code == 2
        assert "Upgrade qmeval" in ran.words
    assert {path: path.read_bytes() for path in bad.path.iterdir()} == files
    assert qmeval("show", "good").code == 0
