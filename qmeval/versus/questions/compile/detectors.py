"""The detectors. Each reads a scrubbed timeline and says whether its signal fires; a case never states a signal."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from qmeval.versus.questions.compile.timeline import Event

Events = Sequence[Event]

_PAGE_RESPONSES = {"view", "show", "error", "submit", "custom"}
_USER_ACTIONS = {"view", "click", "type", "submit", "pointer_out", "close"}


def rage_clicks(events: Events) -> bool:
    """Three clicks on one element within 1.5 s."""
    return _repeats(events, "click", times=3, within=1.5)


def dead_clicks(events: Events) -> bool:
    """A click that the page does not answer within 2 s. A click that puts the cursor in a field is not dead."""
    for index, click in enumerate(events):
        if click.kind != "click":
            continue
        later = events[index + 1 :]
        answered = any(event.kind in _PAGE_RESPONSES and _gap(click, event) <= 2 for event in later)
        focused = any(event.kind == "type" and event.target == click.target for event in later[:1])
        # A timeline that ends within the 2 s has not shown the click to be dead.
        if not answered and not focused and _gap(click, events[-1]) >= 2:
            return True
    return False


def repeated_errors(events: Events) -> bool:
    """The same error twice within two minutes."""
    return _repeats(events, "error", times=2, within=120)


def back_and_forth(events: Events) -> bool:
    """Page A, B, A, B within two minutes. A reload is not a move."""
    views = [event for event in events if event.kind == "view"]
    moves = views[:1] + [after for before, after in pairwise(views) if after.target != before.target]
    return any(
        a.target == c.target and b.target == d.target and _gap(a, d) <= 120
        for a, b, c, d in zip(moves, moves[1:], moves[2:], moves[3:], strict=False)
    )


def idle(events: Events) -> bool:
    """A minute in which the user does nothing, whatever the page does."""
    actions = [event for event in events if event.kind in _USER_ACTIONS]
    return any(_gap(before, after) >= 60 for before, after in pairwise([*actions, *events[-1:]]))


def exit_intent(events: Events) -> bool:
    """The pointer leaves through the top of the window, where the tabs are, and no click or typing follows."""
    leaving = False
    for event in events:
        if event.kind == "pointer_out" and event.target == "top":
            leaving = True
        elif event.kind in {"click", "type", "submit"}:
            leaving = False
    return leaving


def abandoned_form(events: Events) -> bool:
    """A form was typed in, and its page was left or closed before it was submitted."""
    started: set[str] = set()
    page = None
    for event in events:
        if event.kind == "type" and event.form:
            started.add(event.form)
        elif event.kind == "submit":
            started.discard(event.target)
        elif started and (event.kind == "close" or (event.kind == "view" and event.target != page)):
            return True
        if event.kind == "view":
            page = event.target
    return False


DETECTORS: dict[str, Callable[[Events], bool]] = {
    detector.__name__: detector
    for detector in (rage_clicks, dead_clicks, repeated_errors, back_and_forth, idle, exit_intent, abandoned_form)
}


def _gap(before: Event, after: Event) -> float:
    # Rounded, because 4.4 - 2.4 is more than 2 in floating point.
    return round(after.at - before.at, 3)


def _repeats(events: Events, kind: str, *, times: int, within: float) -> bool:
    seen: dict[str, list[Event]] = {}
    for event in events:
        if event.kind == kind:
            same = seen.setdefault(event.target, [])
            same.append(event)
            if len(same) >= times and _gap(same[-times], event) <= within:
                return True
    return False
