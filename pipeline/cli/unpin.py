"""`qmeval unpin`."""

from typing import Annotated

import typer

from pipeline.cli.options import ResultsOption, open_results


def unpin(
    scope: Annotated[
        str | None, typer.Argument(metavar="SCOPE", help="The scope to restore. [default: all that were pinned]")
    ] = None,
    results: ResultsOption = None,
) -> None:
    """Put back what a scope used before `qmeval pin`."""
    from pipeline.terminal.console import say
    from resources.qm.database import open_database
    from resources.qm.pin_book import PinBook, describe
    from resources.qm.pins import read_pin, scope_id
    from resources.settings import load_settings

    settings = load_settings()
    with open_database(settings) as db:
        book = PinBook(open_results(results).path, settings.deployment_name, db)
        scopes = [scope_id(scope)] if scope else book.scopes()
        for each in scopes:
            earlier, restored = book.unpin(each)
            if restored:
                say(f"{each} is back on {describe(earlier)}.")
            else:
                say(
                    f"{each} has been changed to {describe(read_pin(db, each))} since `qmeval pin`, and is left so. "
                    f"Before the pin it used {describe(earlier)}."
                )
    if not scopes:
        say(f"No pin is remembered for {settings.deployment_name} in {book.path}.")
