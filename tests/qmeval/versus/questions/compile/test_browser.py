import pytest

from qmeval.versus.questions.compile.browser import compile_timeline
from qmeval.versus.questions.compile.detectors import DETECTORS
from qmeval.versus.questions.compile.timeline import Event

TYPED = (1, "type", "Name", "", "someone", "Signup")
VIEWS = [(0, "view", "/a?x=1"), (5, "view", "/b"), (9, "view", "/a?x=2")]

# For each detector: a timeline that fires it, then near misses that must not.
TIMELINES = {
    "rage_clicks": [
        [(1, "click", "A"), (2, "click", "A"), (2.5, "click", "A")],
        [(1, "click", "A"), (2, "click", "A"), (2.6, "click", "A")],
        [(1, "click", "A"), (1.1, "click", "B"), (1.2, "click", "A")],
    ],
    "dead_clicks": [
        [(1, "click", "A"), (3.1, "show", "late")],
        [(2.4, "click", "A"), (4.4, "show", "in time")],
        [(1, "click", "Name"), (9, "type", "Name")],
        [(1, "click", "A")],
    ],
    "repeated_errors": [
        [(1, "error", "failed, id 7f3a9c1be4d2406fa8c1"), (9, "error", "failed, id 0b1c2d3e4f5a6b7c8d9e")],
        [(1, "error", "one"), (9, "error", "another")],
        [(1, "error", "one"), (200, "error", "one")],
    ],
    "back_and_forth": [
        [*VIEWS, (12, "view", "/b")],
        [*VIEWS, (12, "view", "/c")],
        [*VIEWS, (130, "view", "/b")],
        [(at, "view", "/a") for at in range(4)],
    ],
    "idle": [
        [(0, "view", "/a"), (30, "show", "banner"), (60, "click", "A")],
        [(0, "view", "/a"), (59, "click", "A"), (100, "click", "A")],
    ],
    "exit_intent": [
        [(1, "pointer_out", "top")],
        [(1, "pointer_out", "left")],
        [(1, "pointer_out", "top"), (2, "click", "A")],
    ],
    "abandoned_form": [
        [(0, "view", "/a"), TYPED, (2, "submit", "Search"), (3, "view", "/b")],
        [(0, "view", "/a"), TYPED, (2, "submit", "Signup"), (3, "close", "tab")],
        [(0, "view", "/a"), TYPED, (3, "view", "/a?step=2")],
    ],
}


def compiled(events):
    return compile_timeline([Event(*event) for event in events])


@pytest.mark.parametrize("signal", DETECTORS)
def test_a_detector_fires_on_its_pattern_and_not_on_a_near_miss(signal):
    fires, *misses = TIMELINES[signal]
    assert signal in compiled(fires).signals
    assert [signal in compiled(miss).signals for miss in misses] == [False] * len(misses)


def test_the_text_is_compact_and_holds_nothing_personal():
    events = [
        (0, "view", "/join?email=someone@example.com", "Join"),
        TYPED,
        *[(at, "click", "Join") for at in (61, 61.2, 61.5)],
        (62, "show", "Welcome, Someone"),
    ]
    assert compiled(events).text.splitlines() == [
        "0:00 opened /join (Join)",
        '0:01 typed in "Name"',
        '1:01 clicked "Join" 3 times in 0.5s',
        '1:02 saw "Welcome, [typed]"',
        "Signals: idle, rage_clicks",
    ]
