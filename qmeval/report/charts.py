"""Where the marks of the two charts go, in percent of the plot, so that its text keeps its size on any screen."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from qmeval.campaign.scorecards.scorecard import CandidateScore, Cell, Drift

_LINE_HEIGHT = 7.0
_DRIFT_TICKS = {60: "1m", 3600: "1h", 86_400: "1d", 31_536_000: "1y"}


class Tick(NamedTuple):
    at: float
    text: str


class Point(NamedTuple):
    name: str
    x: float
    """The median turn time."""
    x_p95: float
    y: float
    label_y: float


class Scatter(NamedTuple):
    points: list[Point]
    x_ticks: list[Tick]
    y_ticks: list[Tick]


class Strip(NamedTuple):
    candidate: str
    cell: Cell
    drift: Drift
    marks: list[float]


class Strips(NamedTuple):
    rows: list[Strip]
    ticks: list[Tick]


def cost_against_latency(scores: Sequence[CandidateScore]) -> Scatter | None:
    """Both axes start at zero. A model with no cost or no time has no place on them."""
    known = sorted(
        (rollup.cost_per_turn_usd, rollup.median_turn_s, rollup.p95_turn_s or rollup.median_turn_s, score.name)
        for score in scores
        if (rollup := score.rollup).cost_per_turn_usd is not None and rollup.median_turn_s is not None
    )
    if not known:
        return None
    x_end, x_ticks = _axis(max(p95 for _, _, p95, _ in known), "{} s", 0)
    y_end, y_ticks = _axis(known[-1][0], "${}", 2)
    heights = [100 - 100 * cost / y_end for cost, *_ in known]
    points = [
        Point(name, 100 * median / x_end, 100 * p95 / x_end, y, label_y)
        for (_, median, p95, name), y, label_y in zip(known, heights, _spread(heights), strict=True)
    ]
    return Scatter(points, x_ticks, [Tick(100 - tick.at, tick.text) for tick in y_ticks])


def _axis(largest: float, unit: str, least_decimals: int) -> tuple[float, list[Tick]]:
    """At most five steps of 1, 2 or 5 times a power of ten, the last of which is past `largest`."""
    if largest <= 0:
        return 1.0, [Tick(0, unit.format(0))]
    power = 10.0 ** math.floor(math.log10(largest / 4))
    step = next(power * factor for factor in (1, 2, 5, 10) if largest / (power * factor) <= 4)
    steps = math.floor(largest / step) + 1
    decimals = max(least_decimals, -math.floor(math.log10(step) + 1e-9))
    texts = (f"{step * place:.{decimals}f}" if place else "0" for place in range(steps + 1))
    return step * steps, [Tick(100 * place / steps, unit.format(text)) for place, text in enumerate(texts)]


def _spread(heights: list[float]) -> list[float]:
    """Heights from the bottom up, moved until each label has a line of its own inside the plot."""
    gap = min(_LINE_HEIGHT, 100 / len(heights))
    spread: list[float] = []
    for place, height in enumerate(heights):
        room_above = gap * (len(heights) - 1 - place)
        spread.append(max(min(height, spread[-1] - gap if spread else 100), room_above))
    return spread


def drift_strips(scores: Sequence[CandidateScore], drifts: Mapping[tuple[str, ...], set[float]]) -> Strips:
    """On a signed logarithmic scale, since a few seconds and thirty hours must both be seen."""
    largest = max((abs(each) for found in drifts.values() for each in found), default=0)
    end = max(largest * 2, 7200)

    def place(seconds: float) -> float:
        return round(50 + math.copysign(50, seconds) * math.log1p(abs(seconds) / 2) / math.log1p(end / 2), 1)

    rows = [
        Strip(score.name, cell, cell.drift, sorted({place(each) for each in drifts.get((score.name, *cell.key), ())}))
        for score in scores
        for cell in score.cells
        if cell.drift
    ]
    shown = [(seconds, text) for seconds, text in _DRIFT_TICKS.items() if seconds <= end][-3:]
    ticks = [Tick(place(sign * s), mark + text) for s, text in shown for sign, mark in ((-1, "−"), (1, "+"))]
    return Strips(rows, sorted([Tick(50, "0"), *ticks]))
