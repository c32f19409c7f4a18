"""Keeps a model's text from acting on the terminal, and words the figures alike everywhere."""

# One character for one, so that the styled spans of a text stay where they are.
_VISIBLE = (
    {code: 0x2400 + code for code in range(0x20) if code != ord("\n")}
    | {ord("\t"): ord(" ")}
    | dict.fromkeys(range(0x7F, 0xA0), 0xFFFD)
    | dict.fromkeys(range(0x2028, 0x202F), 0xFFFD)  # Line separators, and overrides of the writing direction.
    | dict.fromkeys(range(0x2066, 0x206A), 0xFFFD)
    | dict.fromkeys(range(0xD800, 0xE000), 0xFFFD)
)


def plain(text: str) -> str:
    """The text with each control character shown, and not obeyed."""
    return text.translate(_VISIBLE)


def shortened(text: str, limit: int) -> str:
    """The text on one line, cut to `limit` characters."""
    line = " ".join(text.split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def seconds(amount: float | None) -> str:
    if amount is None:
        return "-"
    return f"{amount:.2f} s" if amount < 1 else f"{amount:.1f} s"
