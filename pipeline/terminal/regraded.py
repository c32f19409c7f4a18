"""What a regrade made again, and what flipped."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from rich.text import Text

from pipeline.regrading import Regraded
from pipeline.terminal.console import bullets, fields, say, say_indented
from pipeline.terminal.said_and_did import expectation, verdict_text
from pipeline.terminal.score_tables import decision_text
from qmeval.audit.flips import Before, Grounds, VerdictFlip
from qmeval.campaign.outcome import labels
from qmeval.stored_names import plain_name, plain_steps
from qmeval.wording import counted

_MOST_GROUPS = 20


def regraded_json(result: Regraded) -> dict[str, object]:
    before = result.before if result.remade else None
    return {
        "campaign": result.campaign.id,
        "remade": result.remade,
        "verdict_flips": [flip for flip, _ in before.verdict_flips()] if before else [],
        "decision_flips": before.decision_flips() if before else [],
        "needs_new_run": result.needs_new_run,
        "errors": [str(error) for error in result.errors],
    }


def print_regraded(result: Regraded) -> None:
    if result.remade and result.before:
        say(Text.assemble((f"Campaign {result.campaign.id}", "bold"), ": made again"))
        for label in labels(result.campaign.plan):
            say_indented(plain_name(label), style="yellow")
        print_remade(result.remade)
        _print_verdicts(result.before)
        _print_decisions(result.before)
    elif not result.errors:
        say(Text.assemble((f"Campaign {result.campaign.id}", "bold"), " is up to date, so nothing was made again."))
    if result.needs_new_run:
        say(bullets(result.needs_new_run, style="yellow"))


def print_remade(remade: Mapping[str, Sequence[str]]) -> None:
    say_indented(fields((plain_steps(stage), plain_steps("; ".join(because))) for stage, because in remade.items()))


def _print_verdicts(before: Before) -> None:
    counts, examples = Counter[object](), dict[object, tuple[VerdictFlip, Grounds]]()
    for flip, grounds in before.verdict_flips():
        kind = (flip.model, flip.case, flip.control, flip.was, flip.was_reason, flip.now, flip.now_reason, flip.why)
        counts[kind] += 1
        examples.setdefault(kind, (flip, grounds))
    say()
    say(f"{counted(counts.total(), 'verdict')} flipped." if counts else "No verdict flipped.", style="bold")
    shown = [(examples[kind], count) for kind, count in counts.most_common(_MOST_GROUPS)]
    for (flip, grounds), count in shown:
        was, now = verdict_text(flip.was, flip.was_reason), verdict_text(flip.now, flip.now_reason)
        which = f"  {flip.model}, {flip.case}{' (control)' * flip.control}, {counted(count, 'trial')}"
        say_indented(Text.assemble(was, " -> ", now, which))
        say_indented(fields([("why", flip.why), *_differences(flip, grounds)]), 4)
    if len(counts) > len(shown):
        say(f"  And {len(counts) - len(shown):,} more kinds of flip. `qmeval explain` shows a trial's history.")


def _differences(flip: VerdictFlip, grounds: Grounds) -> Iterator[tuple[str, str]]:
    yield "example", f"trial {flip.trial} ({flip.lang})"
    old, new = grounds.checks()
    for when, checks, others in (("was", old, new), ("now", new, old)):
        for check in checks:
            if check not in others:
                wanted = f"{expectation(check.must)} {check.expected}"
                yield when, f"{check.check} {check.status}: {wanted}; observed {check.observed}"
    if old == new and grounds.detail:
        yield "now", grounds.detail


def _print_decisions(before: Before) -> None:
    flips = before.decision_flips()
    say(f"{counted(len(flips), 'decision')} flipped." if flips else "No decision flipped.", style="bold")
    for flip in flips:
        say_indented(Text.assemble(decision_text(flip.was), " -> ", decision_text(flip.now), f"  {flip.model}"))
        say_indented(fields([("why", flip.why)]), 4)
