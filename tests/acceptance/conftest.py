"""These tests go through the real command. QMEVAL_TEST_ENV_FILE points them at a real qm."""

import pytest


@pytest.fixture(scope="session")
def run(qmeval, deployment):
    """`qmeval run` on the deployment: run(results, models, *flags)."""

    def command(results, models, *flags, env=None):
        chosen = [part for model in models for part in ("--model", model)]
        settings = {"QM_ENV_FILE": deployment.env_file} | (env or {})
        return qmeval("run", *chosen, *flags, "--results", results, env=settings)

    return command
