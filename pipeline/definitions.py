"""What Dagster loads: the assets, jobs, sensors and resources."""

import os

import dagster as dg

from assets.graph import GRAPH
from assets.versus.graph import GRAPH as VERSUS_GRAPH
from pipeline.instance import USER_FOLDER
from pipeline.jobs import campaign_job, regrade_job
from pipeline.sensors import regrade_stale
from pipeline.versus.automation import regrade_stale_versus, versus_job, versus_regrade_job
from resources.deployment import DeploymentResource, Listener
from resources.local_settings import results_path
from resources.results import ResultsResource
from resources.versus.runner import AnswerListener

os.chdir(os.environ.get(USER_FOLDER, "."))

defs = dg.Definitions(
    assets=[*GRAPH, *VERSUS_GRAPH],
    jobs=[campaign_job, regrade_job, versus_job, versus_regrade_job],
    sensors=[regrade_stale, regrade_stale_versus],
    resources={
        "results": ResultsResource(path=str(results_path())),
        "deployment": DeploymentResource(),
        "listener": Listener(),
        "answer_listener": AnswerListener(),
    },
    # The steps run one after another, and a process for each would spend seconds on importing Dagster.
    executor=dg.in_process_executor,
)
