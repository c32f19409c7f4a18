"""A comparison, for people."""

from collections.abc import Callable

from rich.text import Text

from pipeline.terminal.console import fields, say, seconds, shortened, table
from qmeval.campaign.grades.meanings import in_brief
from qmeval.campaign.regressions.comparison import CandidateComparison, CellChange, Comparison, Shift
from qmeval.campaign.rollups.rollup import dollars
from qmeval.stored_names import plain_name

_STYLES = {"regression": "bold red", "undecided": "bold yellow", "no_regression": "bold green"}
_FIGURES: dict[str, tuple[str, Callable[[float], str]]] = {
    "cost_per_turn_usd": ("cost per turn", dollars),
    "calls_per_turn": ("calls per turn", "{:.1f}".format),
    "median_turn_s": ("median turn", seconds),
    "p95_turn_s": ("p95 turn", seconds),
}


def print_comparison(comparison: Comparison) -> None:
    say(f"{comparison.new} against the baseline {comparison.old}", style="bold")
    for note in comparison.notes:
        say(plain_name(note), style="yellow")
    for each in comparison.candidates:
        say()
        _print_candidate(each)


def _print_candidate(each: CandidateComparison) -> None:
    name = " to ".join(dict.fromkeys((each.old_candidate, each.new_candidate)))
    say(Text.assemble((name, "bold"), ": ", (each.finding.replace("_", " "), _STYLES[each.finding]), ". ", each.reason))
    headers = ("case", "lang", "surface", "old", "new", "Fisher p", "change", "reasons")
    say(table(headers, map(_row, each.cells), right=("Fisher p",)))
    changed = [(change.name, f"{_short(change.old)} -> {_short(change.new)}") for change in each.fingerprints]
    say(
        fields(
            [
                *(changed or [("versions", "The model, and qm's build, tools and prompt, show no change.")]),
                *map(_shift, each.shifts),
            ]
        )
    )
    for note in each.notes:
        say(note, wrap=False)  # One may hold a command.


def _row(cell: CellChange) -> tuple[object, ...]:
    return (
        cell.case,
        cell.lang,
        cell.surface,
        cell.old.text if cell.old else "-",
        cell.new.text,
        "-" if cell.fisher_p is None else f"{cell.fisher_p:.2g}",
        Text(_movement(cell), "bold red" if cell.movement == "regressed" else ""),
        in_brief(cell.new.fail_reasons | cell.new.inconclusive_reasons),
    )


def _movement(cell: CellChange) -> str:
    return cell.movement.replace("_", " ") if cell.could_fall_to is None else "no drop shown"


def _short(values: tuple[str, ...]) -> str:
    return ", ".join(shortened(value, 40) for value in values)


def _shift(shift: Shift) -> tuple[str, str]:
    name, shown = _FIGURES[shift.figure]
    share = f" ({shift.new / shift.old - 1:+.0%})" if shift.old else ""
    return name, f"{shown(shift.old)} -> {shown(shift.new)}{share}"
