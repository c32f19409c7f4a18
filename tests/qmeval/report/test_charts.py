from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qmeval.campaign.rollups.rollup import Rollup
from qmeval.campaign.scorecards.scorecard import CandidateScore, Tally
from qmeval.prices.candidate import Candidate
from qmeval.report.charts import cost_against_latency


def score(cost, median, p95=None):
    rollup = Rollup(cost_per_turn_usd=cost, median_turn_s=median, p95_turn_s=p95)
    return CandidateScore(
        candidate=Candidate(name="a", model="a"), decision="passed", reason="", tally=Tally(), rollup=rollup
    )


def test_a_point_stands_where_the_axes_say():
    scatter = cost_against_latency([score(0.0013, 4, 7), score(None, 1)])

    assert [tick.text for tick in scatter.x_ticks] == ["0 s", "2 s", "4 s", "6 s", "8 s"]
    assert [tick.text for tick in scatter.y_ticks] == ["$0", "$0.0005", "$0.0010", "$0.0015"]
    [point] = scatter.points
    assert (point.x, point.x_p95, point.y) == pytest.approx((50, 87.5, 100 * 2 / 15))


def test_an_unknown_cost_is_not_drawn_as_nothing():
    assert cost_against_latency([score(None, 1)]) is None


@given(st.lists(st.tuples(st.just(0) | st.floats(1e-8, 50), st.integers(0, 900)), min_size=1, max_size=14))
def test_marks_stay_in_the_plot_and_labels_apart(figures):
    points = cost_against_latency([score(*each) for each in figures]).points

    assert all(0 <= value <= 100 for point in points for value in point[1:])
    assert all(lower.label_y - upper.label_y > 6.99 for lower, upper in pairwise(points))
