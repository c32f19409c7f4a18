"""`qmeval demo`."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pipeline.cli import campaign_options as flags
from pipeline.cli.options import JsonOption, ResultsOption, open_results
from qmeval.errors import InputError, UnreachableError

if TYPE_CHECKING:
    from resources.settings import Settings
    from standin.options import Provider


def demo(
    model: flags.Models = None,
    case: flags.Cases = None,
    suite: flags.Suites = None,
    tag: flags.Tags = None,
    lang: flags.Langs = None,
    surface: flags.Surfaces = None,
    repeats: flags.Repeats = None,
    concurrency: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Trials at a time. [default: 8, or 1 with --base-url]")
    ] = None,
    turn_timeout: flags.TurnTimeout = None,
    cheapest_first: flags.CheapestFirst = False,
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="An OpenAI-compatible endpoint that serves --model.")
    ] = None,
    api_key_env: Annotated[
        str | None, typer.Option(metavar="NAME", help="The variable that holds the key for --base-url.")
    ] = None,
    serve: Annotated[
        bool, typer.Option("--serve", help="Run no campaign; keep the stand-in up, with made-up conversations to scan.")
    ] = False,
    verbose: flags.Verbose = False,
    results: ResultsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Try qmeval on a local stand-in for qm, with scripted models.

    It needs no key and no deployment, and reads none of your deployment's settings. Exits with 0 when it ran.
    """
    from pipeline.launch import start_campaign
    from pipeline.terminal.console import note
    from qmeval.campaign.planning.request import Request, plan_warnings
    from qmeval.campaign.records.plan import Options, Trigger
    from resources.settings import settings_from_file
    from standin.deployment import embedded_deployment
    from standin.models.roster import DEMO_MODELS, HARD_MODELS
    from standin.options import Options as DeploymentOptions

    store = open_results(results)
    provider = _provider(base_url, model or [], api_key_env)
    endpoint = {"--base-url": base_url, "--api-key-env": api_key_env}
    trigger = Trigger(command=("demo", *(word for flag, value in endpoint.items() if value for word in (flag, value))))

    def request(recipient: str | None = None) -> Request:
        options = Options(
            concurrency=concurrency or (1 if provider else 8),
            turn_timeout_s=turn_timeout or Options().turn_timeout_s,
            cheapest_first=cheapest_first,
            recipient=recipient,
        )
        return Request(
            models=tuple(model or (HARD_MODELS if "hard" in (suite or ()) else DEMO_MODELS)),
            cases=tuple(case or ()),
            suites=tuple(suite or ()),
            tags=tuple(tag or ()),
            langs=tuple(lang or ()),
            surfaces=tuple(surface or ()),
            repeats=repeats,
            options=options,
            trigger=trigger,
        ).resolved()

    plan_warnings(request(), results=store.path)  # Refuses a bad case before Postgres is started.
    note("Starting the stand-in for qm.", style="dim")
    with embedded_deployment(DeploymentOptions(provider=provider)) as deployment:
        settings = settings_from_file(deployment.env_file)
        if serve:
            send_traffic(settings)
            _serve(deployment.env_file, as_json)
            return
        wanted = request(settings.recipient)
        start_campaign(store, wanted, settings, as_json=as_json, verbose=verbose, only_env_file=deployment.env_file)
    note("To try `qmeval scan` and `qmeval lift` on ordinary conversations: qmeval demo --serve", style="dim")


def _provider(base_url: str | None, models: list[str], api_key_env: str | None) -> "Provider | None":
    from resources.local_settings import local_setting
    from resources.providers.catalogue import checked_url
    from standin.options import Provider

    if base_url is None:
        if api_key_env:
            raise InputError("--api-key-env goes with --base-url. The scripted models need no key.")
        return None
    real = [model for model in models if not model.startswith("demo-")]
    if len(real) != 1:
        raise InputError("--base-url needs exactly one --model, the id under which that endpoint serves it.")
    key = local_setting(api_key_env) if api_key_env else None
    if api_key_env and not key:
        # What was typed is not repeated, since it may be the key itself.
        raise InputError("--api-key-env names a variable that is not set. Give the variable's name, not the key.")
    return Provider(checked_url(base_url, "--base-url"), real[0], key)


def send_traffic(settings: "Settings") -> None:
    from resources.qm.api import QmApi
    from standin.traffic import CONVERSATIONS

    with QmApi(settings) as api:
        for body in (body for each in CONVERSATIONS for body in each.turns()):
            if (answer := api.request("POST", "/v1/turns", body)).status != 200:
                raise UnreachableError(f"The stand-in answered {answer.status} to one of the demo's conversations.")


def _serve(env_file: Path, as_json: bool) -> None:
    from pipeline.terminal.console import note
    from pipeline.terminal.json_output import print_json

    with suppress(KeyboardInterrupt):
        if as_json:
            print_json({"env_file": env_file})
        else:
            print(f"QM_ENV_FILE={env_file}", flush=True)
        note(
            "Export that in another terminal. Then try `qmeval run --model demo-liar`, or `qmeval scan`, which finds "
            "the false claims in the conversations that it holds and gives the `qmeval lift` command. Ctrl-C stops it."
        )
        threading.Event().wait()
