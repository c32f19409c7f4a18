"""`qmeval init`."""

from pipeline.cli.options import ResultsOption


def init(results: ResultsOption = None) -> None:
    """Write a commented .env and a starter suite here. Nothing is overwritten."""
    from pipeline.terminal.console import say
    from resources.starter.files import write_starter_files

    for path, written in write_starter_files(results).items():
        say(f"Wrote {path}" if written else f"Kept {path}, which exists already")
    say("\nNext: fill in .env, then run `qmeval doctor` and `qmeval run --suite suite`.")
