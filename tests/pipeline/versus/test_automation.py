from pathlib import Path

import dagster as dg

from assets.versus import VersusConfig
from pipeline.definitions import defs
from pipeline.materialize import materialize
from qmeval.campaign.records.results import Results
from qmeval.versus.run import versus_run
from qmeval.versus.stages import VERSUS_RUNS
from resources.results import ResultsResource
from tests.fixtures.provider import QUESTION, true_label


def test_a_run_from_the_ui_is_regraded_by_the_sensor_which_cannot_call_a_model(provider, question_file):
    provider.script = lambda request: {"answer": true_label(request)}
    results = Results(Path("results").absolute())
    materialize(VERSUS_RUNS, results.path, ["from-the-ui"], plan=VersusConfig(handler=provider.url, repeats=1))
    assert versus_run(results, "from-the-ui").scorecard().questions[0].decision == "go"

    regrade_stale_versus = defs.resolve_sensor_def("regrade_stale_versus")
    with dg.DagsterInstance.ephemeral() as instance:
        context = dg.build_sensor_context(instance=instance)
        fresh = regrade_stale_versus(context, results=ResultsResource(path=str(results.path)))
        question_file.write_text(QUESTION.replace("label: yes", "label: no"))
        stale = regrade_stale_versus(context, results=ResultsResource(path=str(results.path)))
    assert (fresh.run_requests, fresh.dynamic_partitions_requests[0].partition_keys) == ([], ["from-the-ui"])
    assert [request.partition_key for request in stale.run_requests] == ["from-the-ui"]
    assert {node.name for node in defs.resolve_job_def("versus_regrade").nodes} == {
        "versus__grades",
        "versus__scorecards",
    }
