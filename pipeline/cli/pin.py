"""`qmeval pin`."""

from pathlib import Path
from typing import Annotated

import typer

from pipeline.cli.options import ResultsOption, open_results


def pin(
    scope: Annotated[str, typer.Argument(metavar="SCOPE", help="A channel's id, channel:REF or personal:EMAIL.")],
    model: Annotated[str, typer.Argument(metavar="MODEL", help="A model id, or a name in ./candidates.yaml.")],
    harness: Annotated[
        str | None, typer.Option("--harness", metavar="ID", help="The harness. [default: the org's]")
    ] = None,
    results: ResultsOption = None,
) -> None:
    """Set the model of a channel or a person (a scope), for everybody there, until `qmeval unpin`."""
    from pipeline.terminal.console import say, warn
    from qmeval.campaign.planning.candidates import choose_candidates
    from resources.qm.api import QmApi
    from resources.qm.database import open_database
    from resources.qm.doctor.quick import quick_checks
    from resources.qm.pin_book import PinBook, describe
    from resources.qm.pin_vetting import vet_pin
    from resources.qm.pins import new_pin, scope_id
    from resources.settings import load_settings

    scope = scope_id(scope)
    file = Path("candidates.yaml") if Path("candidates.yaml").is_file() else None
    (candidate,) = choose_candidates([model], harness, file)
    settings = load_settings()
    with QmApi(settings) as api, open_database(settings) as db:
        preflight = quick_checks(settings, api, db)
        harness, doubts = vet_pin(api, db, preflight.runtimes, scope, candidate)
        for warning in (*preflight.warnings, *doubts):
            warn(warning)
        ours = new_pin(db, scope, candidate.model, harness)
        earlier = PinBook(open_results(results).path, settings.deployment_name, db).pin(scope, ours)
    say(f"{scope} now uses {describe(ours)}. `qmeval unpin {scope}` puts back {describe(earlier)}.")
