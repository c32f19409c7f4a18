from resources.qm.campaigns.sweep import holding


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
    with holding(campaign):
        assert qmeval(*arguments, env=env).code == 3


def test_a_sweep_that_cannot_look_at_a_deployment_does_not_say_that_nothing_is_left(qmeval):
    swept = qmeval("sweep")
    assert (swept.code, "nothing to sweep" in swept.words) == (2, False)
