"""Lists and counts as they read in a sentence."""

from collections.abc import Iterable, Mapping


def listed(items: Iterable[str], limit: int = 6) -> str:
    """`a`, `a and b`, `a, b and c`, or the first few and how many more. Each item is named once."""
    names = list(dict.fromkeys(items))
    if len(names) > limit:
        names = [*names[: limit - 1], f"{len(names) - limit + 1} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def by_reason(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {reason}" for reason, count in counts.items())


def variant(row: int | None, wording: int | None) -> str:
    """To follow a trial's language: `, row 3, wording 2`, or nothing."""
    return (f", row {row}" if row else "") + (f", wording {wording}" if wording else "")
