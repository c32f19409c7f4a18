"""The `qmeval` command. Each subcommand is the function of the same name in the module of the same name."""

import keyword
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from pipeline.cli.failures import exit_codes, process_setup

# In the order that --help lists them.
COMMANDS: tuple[str, ...] = (
    "demo",
    "run",
    "show",
    "report",
    "explain",
    "regrade",
    "verify",
    "ui",
    "watch",
    "worker",
    "review",
    "compare",
    "sql",
    "versus",
    "scan",
    "lift",
    "validate",
    "import",
    "export",
    "init",
    "doctor",
    "sweep",
    "pin",
    "unpin",
)


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs one command and returns its exit code."""
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    with process_setup():
        try:
            _app(arguments)(arguments, prog_name="qmeval")
        except SystemExit as stop:
            return stop.code if isinstance(stop.code, int) else int(stop.code is not None)
        except KeyboardInterrupt:
            return 130
    return 0


def _app(arguments: Sequence[str]) -> typer.Typer:
    # Plain help, because drawing it with rich would double the time that --help takes.
    app = typer.Typer(
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
    )
    app.callback()(_root)
    for name in [each for each in COMMANDS if each in arguments[:1]] or COMMANDS:
        identifier = f"{name}_" if keyword.iskeyword(name) else name
        command = getattr(import_module(f"{__name__}.{identifier}"), identifier)
        app.command(name, short_help=(command.__doc__ or "").partition("\n")[0])(exit_codes(command))
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"qmeval {version('qmeval')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Find out which model is safe to run in your qm deployment, from what it did and not from what it said.

    Exit codes: 0 done; 1 a model was ruled out, a regression was found or evidence is damaged; 2 bad input or
    settings; 3 undecided; 130 interrupted.
    """
