import sys

import pytest

from benchmarks.figure import Figure
from benchmarks.process import BenchmarkError, measure
from benchmarks.rows.schedule import ideal_s


def test_peak_memory_is_the_commands_own_and_not_its_parents(tmp_path):
    held = b"x" * 200 * 2**20
    small, large = (measure([sys.executable, "-c", f"b'x' * {mib} * 2**20"], tmp_path) for mib in (1, 100))

    assert small.peak_mib < 50 < 100 < large.peak_mib < len(held) / 2**20


def test_no_setting_reaches_a_measured_command(tmp_path, monkeypatch):
    monkeypatch.setenv("QM_ENV_FILE", "live.env")

    assert "QM_ENV_FILE" not in measure([sys.executable, "-c", "import os; print(os.environ)"], tmp_path).output


def test_a_command_that_fails_gives_no_figure(tmp_path):
    with pytest.raises(BenchmarkError, match="code 1:\nbroken"):
        measure([sys.executable, "-c", "raise SystemExit('broken')"], tmp_path)


def test_the_ideal_schedule_gives_each_turn_the_first_free_lane():
    assert ideal_s([4, 1, 1, 1, 2], lanes=2) == 5


def test_a_figure_is_missed_only_above_its_target():
    assert [Figure("work", value, "s", 2).cells()[-1] for value in (2, 2.01)] == ["held", "MISSED"]
    assert not Figure("work", 9, "s", None).missed
