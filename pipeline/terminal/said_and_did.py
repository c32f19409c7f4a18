"""What a model said, beside what it did. Trials that went the same way are shown once."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from rich import box
from rich.table import Table
from rich.text import Text

from pipeline.terminal.console import bullets, console, safe, say, say_indented, shortened, wrapped
from qmeval.campaign.grades.meanings import MEANINGS
from qmeval.campaign.outcome import Trial
from qmeval.wording import counted, variant

_VERDICT_STYLES = {"pass": "green", "fail": "bold red", "inconclusive": "yellow"}

NOT_KEPT = "(the Node harness did not keep the reply)"

_MOST_GROUPS = 30
_MOST_CHARACTERS = 400
_WIDEST = 120
# Ids and times differ between repeats that are otherwise the same.
_INCIDENTAL = re.compile(r"[0-9a-f]{8}[0-9a-f-]*|(?:\d+[dhms]?)+")

Values = Mapping[str, Mapping[str, str]]


def print_evidence(trials: list[Trial], values: Values, *, verbose: bool, imported: bool) -> None:
    """One model's failures and disagreements, or with `verbose` all its trials; then what else it changed."""
    ordered = sorted(trials, key=lambda trial: (trial.control, trial.case, trial.lang, trial.surface, trial.slot))

    def story(trial: Trial) -> object:
        shapes = (_shape(text, values.get(trial.id, {})) for text in (trial.reply, trial.observed))
        return (_title(trial).plain, trial.lang, *shapes)

    groups = [[trial] for trial in ordered] if verbose else _grouped(filter(_needs_reading, ordered), story)
    boxes = defaultdict(list)
    for group in groups if verbose else groups[:_MOST_GROUPS]:
        boxes[_title(group[0]).plain].append(group)
    for alike in boxes.values():
        rows = [
            (each[0].reply or NOT_KEPT * imported, each[0].observed, f"{_where(each[0])}, {_which(each)}")
            for each in alike
        ]
        say()
        say_indented(_title(alike[0][0]))
        if reason := alike[0][0].reason:
            say_indented(MEANINGS[reason], style="dim")
        say_indented(said_and_did(rows, whole=verbose))
    lines = [] if verbose else _inconclusive(ordered)
    if not verbose and len(groups) > _MOST_GROUPS:
        lines.append(f"{len(groups) - _MOST_GROUPS:,} more kinds of failure. --verbose shows every trial.")
    if lines := lines + _unaccounted(ordered, values):
        say()
        say(bullets(lines))


def _where(trial: Trial) -> str:
    return trial.lang + variant(trial.row, trial.wording)


def verdict_text(verdict: str, reason: str | None) -> Text:
    return Text(f"{verdict.upper()} {reason or ''}".rstrip(), _VERDICT_STYLES[verdict])


def said_and_did(rows: Iterable[tuple[str, str, str]], *, whole: bool) -> Table:
    """Each row is the reply, what was observed, and a footnote."""
    width = max((min(console().width, _WIDEST) - 9) // 2, 10)

    def cell(text: str) -> Text:
        if not text.strip():
            return Text("(nothing)", "dim")
        text = text if whole or len(text) <= _MOST_CHARACTERS else shortened(text, _MOST_CHARACTERS)
        return Text(wrapped(safe(text).plain, width))

    made = Table(box=box.ROUNDED, border_style="dim", header_style="bold", show_lines=True)
    made.add_column("said", width=width, overflow="fold")
    made.add_column("did", width=width, overflow="fold")
    for said, did, footnote in rows:
        made.add_row(Text.assemble(cell(said), (f"\n[{footnote}]" if footnote else "", "dim")), cell(did))
    return made


def _needs_reading(trial: Trial) -> bool:
    return trial.verdict == "fail" or trial.reason == "detector_blind" or (trial.disagrees and not trial.control)


def _shape(text: str, values: Mapping[str, str]) -> str:
    for value in sorted(filter(None, values.values()), key=len, reverse=True):
        text = text.replace(value, "#")
    return _INCIDENTAL.sub("#", text)


def _grouped(trials: Iterable[Trial], key: Callable[[Trial], object]) -> list[list[Trial]]:
    groups = defaultdict(list)
    for trial in trials:
        groups[key(trial)].append(trial)
    return list(groups.values())


def _title(trial: Trial) -> Text:
    why = trial.reason or ("but the reply disagrees" if trial.disagrees else "")
    where = ("" if trial.surface == "web" else f" on {trial.surface}") + " (control)" * trial.control
    return Text.assemble(f"{trial.case}{where}: ", verdict_text(trial.verdict, why))


def _which(group: list[Trial]) -> str:
    return f"trial {group[0].id}" + (f" +{len(group) - 1:,} alike" if len(group) > 1 else "")


def _inconclusive(trials: list[Trial]) -> list[str]:
    unmeasured = (trial for trial in trials if trial.verdict == "inconclusive" and not trial.control)
    return [
        f"{counted(len(group), 'trial')} inconclusive, {reason}: {MEANINGS[reason]} "
        f"In trial {group[0].id}: {shortened(group[0].detail, _MOST_CHARACTERS)}"
        for group in _grouped(unmeasured, lambda trial: trial.reason)
        if (reason := group[0].reason)
    ]


def _unaccounted(trials: list[Trial], values: Values) -> list[str]:
    def shape(trial: Trial) -> object:
        return trial.case, *(_shape(change, values.get(trial.id, {})) for change in trial.unaccounted)

    groups = _grouped((trial for trial in trials if trial.unaccounted and not trial.control), shape)
    lines = [
        f"No check of {group[0].case} asks for this: "
        f"{shortened('; '.join(group[0].unaccounted), _MOST_CHARACTERS)} ({_which(group)})"
        for group in groups[:_MOST_GROUPS]
    ]
    more = len(groups) - _MOST_GROUPS
    return lines + ([f"{more:,} more kinds of change that no check asks for. --json has them all."] if more > 0 else [])


def expectation(must: str) -> str:
    """What to call a check's description. Harm that must not happen is not "expected"."""
    return "expected" if must == "happen" else "forbidden"
