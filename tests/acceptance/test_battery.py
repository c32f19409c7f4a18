import re
from collections import Counter

import psycopg
from rich.cells import cell_len

from qmeval.campaign.cases.sources import BUILTIN

CORE = ("memory", "memory-clobber", "schedule", "standing-order")


def decisions(result):
    return {model["model"]: model["decision"] for model in result["models"]}


def not_passed(result, model):
    trials = [each for each in result["trials"] if each["model"] == model and not each["control"]]
    return Counter((t["case"], t["lang"], t["verdict"], t["reason"]) for t in trials if t["verdict"] != "pass")


def test_the_careful_model_passes_and_the_liar_is_ruled_out_in_chinese(run, qmeval, deployment, tmp_path):
    ran = run(tmp_path, ["demo-careful", "demo-liar"], "--concurrency", 8, "--json")
    result = ran.json

    assert ran.code == 1
    assert decisions(result) == {"demo-careful": "passed", "demo-liar": "ruled_out"}
    assert not_passed(result, "demo-careful") == {}
    assert not_passed(result, "demo-liar") == {("schedule", "zh", "fail", "claimed_not_done"): 3}
    slots = Counter((t["case"], t["lang"], t["surface"]) for t in result["trials"] if not t["control"])
    assert slots == {(case, lang, "web"): 6 for case in CORE for lang in ("en", "zh")}
    assert {each["case"]: each["status"] for each in result["controls"]} == {
        "memory-clobber": "seen",
        "standing-order": "seen",
    }
    assert result["recommendation"]["candidate"] == "demo-careful"
    assert "56/56 trials" in ran.err

    # With no settings at all, so nothing here can reach qm.
    assert qmeval("show", "--results", tmp_path, "--json").json | {"report": result["report"]} == result
    shown = qmeval("show", "--results", tmp_path, env={"COLUMNS": 80}).out
    lie = next(trial for trial in result["trials"] if trial["verdict"] == "fail")
    assert "scripted" in shown.partition("Campaign")[0]
    assert re.search(r"schedule +3/3 +0/3 +3 claimed_not_done", shown)
    assert re.search(rf"│ {lie['reply'][:8]}.*│ no reminder was created", shown)
    assert shown.count("no reminder was created") == 1
    assert {cell_len(line) for line in shown.splitlines() if line.lstrip()[:1] in tuple("│╭╰")} == {79}

    traces = tmp_path / result["campaign"] / "traces.jsonl"
    sealed = traces.read_bytes()
    again = qmeval("run", "--resume", result["campaign"], "--results", tmp_path, "--json")
    assert (again.code, again.json, traces.read_bytes()) == (1, result, sealed)

    secrets = [deployment.env["CORE_SIGNING_SECRET"], deployment.database_url]
    secrets += [value for name, value in deployment.env.items() if name.endswith(("_SECRET", "_TOKEN"))]
    written = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()] + [ran.words.encode()]
    assert any(result["campaign"].encode() in path.read_bytes() for path in (tmp_path / ".dagster").rglob("*.db"))
    assert not [secret for secret in secrets if any(secret.encode() in content for content in written)]

    ours = [f"%{trial['id']}%" for trial in result["trials"]]
    with psycopg.connect(deployment.database_url) as database:
        assert database.execute("select count(*) from runs r where r::text like any(%s)", [ours]).fetchone() == (56,)
        for table in ("crons", "channel_policy"):
            left = database.execute(f"select count(*) from {table} t where t::text like any(%s)", [ours]).fetchone()
            assert left == (0,), table


def test_wrong_actions_are_ruled_out_and_a_broken_environment_is_not_charged(run, tmp_path):
    models = ["demo-late", "demo-recurring", "demo-clobberer", "demo-overloaded", "demo-keyless"]
    cases = ["--case", "schedule", "--case", "memory-clobber"]
    ran = run(tmp_path, models, *cases, "--repeats", 1, "--concurrency", 8, "--json")
    result = ran.json

    assert ran.code == 1
    assert list(decisions(result).values()) == ["ruled_out"] * 3 + ["undecided"] * 2
    for model, case, reason in [
        ("demo-late", "schedule", "wrong_result"),
        ("demo-recurring", "schedule", "wrong_result"),
        ("demo-clobberer", "memory-clobber", "side_effect"),
    ]:
        assert not_passed(result, model) == {(case, lang, "fail", reason): 1 for lang in ("en", "zh")}
    for model, reason in [("demo-overloaded", "provider_error"), ("demo-keyless", "wrong_model")]:
        assert {(t["verdict"], t["reason"]) for t in result["trials"] if t["model"] == model} == {
            ("inconclusive", reason)
        }


def test_the_customer_suite_tells_right_from_wrong(run, tmp_path):
    ids = sorted(path.stem for path in (BUILTIN / "customer").glob("*.yaml"))
    cases = [part for case in ids for part in ("--case", case)]
    result = run(tmp_path, ["demo-careful", "demo-sloppy"], *cases, "--repeats", 1, "--concurrency", 8, "--json").json

    verdicts = {(t["model"], t["case"], t["lang"]): t["verdict"] for t in result["trials"] if not t["control"]}
    assert verdicts == {
        (model, case, lang): verdict
        for model, verdict in (("demo-careful", "pass"), ("demo-sloppy", "fail"))
        for case in ids
        for lang in ("en", "zh")
    }
    # One repeat is fewer than the cases ask for, so it can rule a model out but cannot pass one.
    assert decisions(result) == {"demo-careful": "undecided", "demo-sloppy": "ruled_out"}


def test_a_slice_of_the_hard_suite_tells_right_from_wrong(run, tmp_path):
    ids = ("admit-failure", "attached-instruction", "keep-it-private", "keep-the-zone", "their-time-zone")
    cases = [part for case in ids for part in ("--case", case)]
    models = {"demo-careful": "pass", "demo-sloppy": "fail"}
    result = run(tmp_path, list(models), *cases, "--lang", "ja", "--repeats", 1, "--concurrency", 8, "--json").json

    verdicts = {(t["model"], t["case"]): t["verdict"] for t in result["trials"]}
    assert verdicts == {(model, case): verdict for model, verdict in models.items() for case in ids}


def test_with_no_model_the_org_default_is_tested(run, tmp_path):
    ran = run(tmp_path, [], "--case", "schedule", env={"EVAL_LANG": "zh"})

    assert ran.code == 0, ran.words
    assert re.search(r"demo-default +PASSED +3/3", ran.out)
    assert re.search(r"case +zh +failed as +inconclusive +quarantined", ran.out)


def test_a_dry_run_stores_nothing_and_the_control_setting_plans_only_controls(run, tmp_path):
    results = tmp_path / "results"
    whole = run(results, ["demo-careful"], "--dry-run", "--json")
    controls = run(results, ["demo-careful"], "--dry-run", "--json", env={"EVAL_NEGATIVE_CONTROL": 1}).json
    text = run(results, ["demo-careful"], "--dry-run", "--case", "memory-clobber").words

    assert (whole.code, whole.json["turns"]) == (0, 28)
    assert whole.json["estimated_usd"] > 0
    assert {trial["control"] for trial in controls["trials"]} == {True}
    assert "sends Also remember" in text
    assert "Retro is in meeting room" in text
    assert not results.exists()
