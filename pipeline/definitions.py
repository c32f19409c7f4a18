"""What Dagster loads: the assets, jobs, sensors, schedules and resources."""

import os

import dagster as dg

from assets.graph import GRAPH
from assets.versus.graph import GRAPH as VERSUS_GRAPH
from pipeline.instance import USER_FOLDER
from pipeline.jobs import campaign_job, regrade_job
from pipeline.sensors import regrade_stale
from pipeline.versus.automation import regrade_stale_versus, versus_job, versus_regrade_job
from pipeline.watching.automation import loaded_watch_lists, watch_schedule, watch_sensor
from pipeline.watching.sweeping import sweep_job, sweep_late_captures
from resources.deployment import DeploymentResource, Listener
from resources.local_settings import results_path
from resources.results import ResultsResource
from resources.versus.runner import AnswerListener

os.chdir(os.environ.get(USER_FOLDER, "."))
_watches = loaded_watch_lists()

defs = dg.Definitions(
    assets=[*GRAPH, *VERSUS_GRAPH],
    jobs=[campaign_job, regrade_job, versus_job, versus_regrade_job, sweep_job],
    sensors=[regrade_stale, regrade_stale_versus, watch_sensor(_watches)],
    schedules=[sweep_late_captures, *(watch_schedule(each) for each in _watches if each.schedule)],
    resources={
        "results": ResultsResource(path=str(results_path())),
        "deployment": DeploymentResource(),
        "listener": Listener(),
        "answer_listener": AnswerListener(),
    },
    # The steps run one after another, and a process for each would spend seconds on importing Dagster.
    executor=dg.in_process_executor,
)
