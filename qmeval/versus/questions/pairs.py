"""What makes two cases a pair: anything that reads only the signals gets at most one of them right."""

from collections.abc import Iterator, Sequence

from qmeval.versus.plan import PlannedCase


def pair_faults(cases: Sequence[PlannedCase]) -> Iterator[tuple[PlannedCase, str]]:
    """Each fault, with the case to point at."""
    pairs: dict[str, list[PlannedCase]] = {}
    for case in cases:
        if case.pair is not None:
            pairs.setdefault(case.pair, []).append(case)
    for name, sides in pairs.items():
        yield from ((sides[-1], f"The pair `{name}` {fault}.") for fault in _faults(sides))


def _faults(sides: Sequence[PlannedCase]) -> Iterator[str]:
    if len(sides) != 2:
        yield f"needs exactly two cases, and has {len(sides)}: {', '.join(side.id for side in sides)}"
        return
    one, other = sides
    differences = [
        f"only {side.id} fires {', '.join(only)}"
        for side, opposite in ((one, other), (other, one))
        if (only := sorted(set(side.signals) - set(opposite.signals)))
    ]
    if differences:
        yield f"fires different signals: {'; '.join(differences)}. Change a timeline until both fire the same"
    if one.label == other.label:
        yield f"has the same label, `{one.label}`, on {one.id} and {other.id}. Its two labels must differ"
    if one.text == other.text:
        yield (
            f"compiles to the same text for {one.id} and {other.id}, so no model could tell them apart. "
            "The difference must survive scrubbing"
        )
