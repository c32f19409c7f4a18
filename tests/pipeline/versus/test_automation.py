from pathlib import Path

import dagster as dg

from assets.versus.graph import GRAPH
from assets.versus.plans import VersusConfig
from pipeline.materialize import materialize
from pipeline.versus.automation import regrade_stale_versus, versus_regrade_job
from qmeval.campaign.records.results import Results
from qmeval.versus.run import versus_run
from resources.deployment import DeploymentResource
from resources.results import ResultsResource
from resources.versus.runner import AnswerListener
from tests.fixtures.provider import QUESTION, true_label


def test_a_run_from_the_ui_is_regraded_by_the_sensor_which_cannot_call_a_model(provider, question_file):
    provider.script = lambda request: {"answer": true_label(request)}
    results = Results(Path("results").absolute())
    config = {"versus__plans": VersusConfig(handler=provider.url, repeats=1)}
    resources = {"deployment": DeploymentResource(), "answer_listener": AnswerListener()}
    materialize(results, GRAPH, "from-the-ui", config=config, resources=resources)
    assert versus_run(results, "from-the-ui").scorecard().questions[0].decision == "go"

    with dg.DagsterInstance.ephemeral() as instance:
        context = dg.build_sensor_context(instance=instance)
        fresh = regrade_stale_versus(context, results=ResultsResource(path=str(results.path)))
        question_file.write_text(QUESTION.replace("label: yes", "label: no"))
        stale = regrade_stale_versus(context, results=ResultsResource(path=str(results.path)))
    assert (fresh.run_requests, fresh.dynamic_partitions_requests[0].partition_keys) == ([], ["from-the-ui"])
    assert [request.partition_key for request in stale.run_requests] == ["from-the-ui"]
    reached = {key.to_user_string() for key in versus_regrade_job.selection.resolve(GRAPH)}
    assert reached == {"versus/grades", "versus/scorecards"}
