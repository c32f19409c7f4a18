def test_sweep_says_what_it_undid_and_when_to_come_back(live, qmeval):
    campaign = live.plan("demo-careful", cases=["memory"])
    live.run(campaign)
    (trace,) = campaign.traces
    live.note(trace.scope, "A late capture", author=None)
    arguments, env = ("sweep", "--results", live.results.path), {"QM_ENV_FILE": live.deployment.env_file}

    swept = qmeval(*arguments, env=env)

    assert swept.code == 0
    assert "Swept 1 trial: undid 1 row of memory_revisions." in swept.words
    assert "Sweep again in" in swept.words
    again = qmeval(*arguments, "--json", env=env).json
    assert (again["removed"], again["waiting"]) == ({}, 1)


def test_with_no_journal_sweep_needs_no_deployment(qmeval):
    swept = qmeval("sweep")
    assert (swept.code, "Nothing to sweep" in swept.words) == (0, True)
