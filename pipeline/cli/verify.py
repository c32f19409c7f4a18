"""`qmeval verify`."""

from typing import Annotated

import typer

from pipeline.cli.options import CampaignsArgument, JsonOption, ResultsOption, open_results
from qmeval.stored_names import plain_steps

_STYLES = {"ok": "green", "rebuilt": "green", "damaged": "bold red", "unreadable": "bold red"}


def verify(
    campaigns: CampaignsArgument = None,
    digest: Annotated[
        str | None,
        typer.Option("--digest", metavar="DIGEST", help="Also check against a digest that `show` printed earlier."),
    ] = None,
    results: ResultsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check that no stored evidence was edited or lost, and rebuild what can be worked out from it.

    With no CAMPAIGN, everything in the results folder is checked, or only the campaign that --digest belongs to.
    Exits with 1 when evidence is damaged.
    """
    from rich.text import Text

    from pipeline.terminal.console import say, table
    from pipeline.terminal.json_output import print_json
    from pipeline.terminal.regraded import print_regraded
    from pipeline.verifying import verify_results

    found = verify_results(open_results(results), campaigns or (), digest)
    if as_json:
        keys = ("campaign", "status", "details", "digest")
        print_json({"campaigns": [{key: getattr(each, key) for key in keys} for each in found]})
    else:
        rows = (
            [v.campaign, Text(v.status, _STYLES.get(v.status, "yellow")), "\n".join(map(plain_steps, v.details))]
            for v in found
        )
        shown = table(["campaign", "status", "details"], rows)
        shown.columns[0].no_wrap = True
        say(shown)
        for each in found:
            # Rebuilding uses today's grader and cases, which may not be those that the lost file was made with.
            if each.regraded and any("changed" in why for because in each.regraded.remade.values() for why in because):
                say()
                print_regraded(each.regraded)
    raise typer.Exit(min((each.exit_code for each in found if each.exit_code), default=0))
