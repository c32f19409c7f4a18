"""`qmeval verify`."""

import typer

from pipeline.cli.options import CampaignsArgument, JsonOption, ResultsOption, open_results

_STYLES = {"ok": "green", "rebuilt": "green", "damaged": "bold red", "unreadable": "bold red"}


def verify(campaigns: CampaignsArgument = None, results: ResultsOption = None, as_json: JsonOption = False) -> None:
    """Check every seal and derived file, and rebuild damaged derived files.

    With no CAMPAIGN, all are checked, and every versus run. Exits with 1 when evidence is damaged.
    """
    from rich.text import Text

    from pipeline.regrading import refresh_leaderboard
    from pipeline.terminal.console import say, table
    from pipeline.terminal.json_output import print_json
    from pipeline.terminal.regraded import print_regraded
    from pipeline.verifying import Verified, verify_campaign
    from pipeline.versus.choosing import choose
    from pipeline.versus.verifying import verify_run
    from qmeval.store.folder import Folder

    store = open_results(results)
    chosen, runs = choose(store, campaigns or (), every=True)
    found = [verify_campaign(campaign) for campaign in dict.fromkeys(chosen)] + [verify_run(run) for run in runs]
    leaderboard = list(Folder(store.path).damage("leaderboard"))
    if leaderboard or any(each.regraded for each in found):
        refresh_leaderboard(store)
    if leaderboard:
        found.append(Verified("leaderboard", "rebuilt", leaderboard))

    if as_json:
        print_json({"campaigns": [{"campaign": v.campaign, "status": v.status, "details": v.details} for v in found]})
    else:
        rows = ([v.campaign, Text(v.status, _STYLES.get(v.status, "yellow")), "\n".join(v.details)] for v in found)
        shown = table(["campaign", "status", "details"], rows)
        shown.columns[0].no_wrap = True
        say(shown)
        for each in found:
            # Rebuilding uses today's grader and cases, which may not be those that the lost file was made with.
            if each.regraded and any("changed" in why for because in each.regraded.remade.values() for why in because):
                say()
                print_regraded(each.regraded)
    raise typer.Exit(min((each.exit_code for each in found if each.exit_code), default=0))
