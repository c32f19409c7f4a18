from types import SimpleNamespace

from pipeline.running import _Terminal
from resources.qm.campaigns.dispatch import Progress


def test_the_counts_add_up_when_a_stopped_models_repeats_are_skipped():
    lines = []
    terminal = _Terminal(lambda *line: lines.append(line))
    for slot, verdict, done in ((0, "inconclusive", 0), (0, "pass", 1), (1, "fail", 27), (2, "inconclusive", 27)):
        terminal.on_trial(Progress(SimpleNamespace(slot=slot, verdict=verdict, control=False), done, 56, 0.0))
    assert lines[1:3] == [(1, 56, "1 inconclusive, 1 pass"), (27, 56, "25 skipped, 1 inconclusive, 1 pass, 1 fail")]
    assert lines[3][2].startswith("25 skipped, 2 inconclusive")
