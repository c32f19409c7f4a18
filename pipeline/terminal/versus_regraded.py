"""What a regrade of a versus run made again, and what flipped."""

from rich.text import Text

from pipeline.regrading import RegradedRun
from pipeline.terminal.console import bullets, say, say_indented
from pipeline.terminal.regraded import print_remade
from qmeval.versus.run import VersusRun
from qmeval.wording import counted

_MOST_LISTED = 20


def print_regraded_run(run: VersusRun, result: RegradedRun) -> None:
    title = Text(f"Versus run {result.run}", "bold")
    if result.remade:
        say(title + ": made again")
        print_remade(result.remade)
        for noun, flips in (("answer", result.answer_flips), ("decision", result.decision_flips)):
            say(f"{counted(len(flips), noun)} flipped." if flips else f"No {noun} flipped.", style="bold")
            for flip in flips[:_MOST_LISTED]:
                place = " ".join(filter(None, (flip.question, flip.case, flip.answer)))
                say_indented(f"{flip.was} -> {flip.now}  {place}")
            if len(flips) > _MOST_LISTED:
                say_indented(f"And {len(flips) - _MOST_LISTED:,} more, which --json lists.")
        card = run.scorecard()
        warnings = [f"{each.id}: {warning}" for each in card.questions for warning in each.caveats]
        if caveats := [*filter(None, [card.label]), *warnings]:
            say(bullets(caveats, style="yellow"))
    elif not result.errors:
        say(title + " is up to date, so nothing was made again.")
    if result.needs_new_run:
        say(bullets(result.needs_new_run, style="yellow"))
