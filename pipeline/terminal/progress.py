"""Progress, on standard error: a bar on a terminal, and a line now and then in a log."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pipeline.terminal.console import console, note, plain

Report = Callable[[int, int, str], None]
"""Takes how many are done, of how many, and a few words on how it goes."""

_LINES_IN_A_LOG = 10


@contextmanager
def progress(noun: str) -> Iterator[Report]:
    screen = console(stderr=True)
    if not screen.is_interactive:
        yield _logger(noun)
        return

    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    columns = (BarColumn(24), MofNCompleteColumn(), TextColumn(noun), TimeElapsedColumn())
    words = TextColumn("{task.description}", markup=False)
    bar = Progress(
        *columns,
        words,
        console=screen,
        transient=True,
        refresh_per_second=4,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    with bar:
        task = bar.add_task("starting", total=None)
        yield lambda done, total, status: bar.update(task, completed=done, total=total, description=plain(status))


def _logger(noun: str) -> Report:
    printed = 0

    def report(done: int, total: int, status: str) -> None:
        nonlocal printed
        if total and (step := done * _LINES_IN_A_LOG // total) > printed:
            printed = step
            note(f"{done}/{total} {noun}  {status}".rstrip())

    return report
