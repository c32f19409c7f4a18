"""`qmeval worker`."""

from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli.options import ResultsOption, open_results
from qmeval.errors import InputError


def worker(
    concurrency: Annotated[int, typer.Option(min=1, max=64, metavar="N", help="Runs at a time.")] = 1,
    results: ResultsOption = None,
) -> None:
    """Take runs from `qmeval ui` as a Celery worker, until stopped.

    It needs QMEVAL_CELERY_URL, QMEVAL_DAGSTER_URL, and the results folder at the same path as on that machine.
    """
    from pipeline.workers import SETTING, become_worker, check_broker
    from resources.local_settings import local_setting

    if not local_setting(SETTING):
        raise InputError(f"{SETTING} is not set. Set it to the Redis that `qmeval ui` uses, as redis://host:6379/0.")
    check_broker()

    from pipeline.instance import USER_FOLDER, home, open_instance

    store = open_results(results)
    with open_instance(store):
        environment = {"QMEVAL_RESULTS": str(store.path), USER_FOLDER: str(Path.cwd())}
    become_worker(home(store), environment, concurrency)
