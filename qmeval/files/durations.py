"""Lengths of time as people type them."""

import re
import unicodedata
from functools import lru_cache
from typing import Annotated

from pydantic import BeforeValidator, WithJsonSchema

_UNITS = {
    name: seconds
    for seconds, names in {
        0.001: "ms millisecond milliseconds",
        1: "s sec secs second seconds 秒 秒鐘",
        60: "m min mins minute minutes 分 分鐘",
        3600: "h hr hrs hour hours 小時",
        86_400: "d day days 天",
        604_800: "w week weeks 週",
    }.items()
    for name in names.split()
}
_NUMBER = r"(?:\d+(?:\.\d+)?|\.\d+)"
_PART = re.compile(rf"({_NUMBER})\s*([^\W\d_]+)\.?(?:\s*,\s+|\s+and\s+|\s*)")
_LONGEST_S = 100 * 366 * 86_400


def parse_duration(value: object) -> float:
    """Seconds, from `20m`, `20 min` or `1h30m`. A number is what a stored duration looks like, and is seconds.

    Typed text needs its unit, since `20` is as likely to mean minutes as seconds.
    """
    if isinstance(value, int | float) and not isinstance(value, bool):
        seconds = float(value)
    else:
        seconds = _parse_text(unicodedata.normalize("NFKC", str(value)).strip().lower())
    if not 0 <= seconds <= _LONGEST_S:
        raise ValueError(f"`{value}` is out of range. Give a duration between 0s and 100 years.")
    return seconds


def _parse_text(text: str) -> float:
    if re.fullmatch(_NUMBER, text):
        if float(text):
            raise ValueError(f"`{text}` has no unit. Write {text}s, {text}m or {text}h.")
        return 0.0
    seconds, position = 0.0, 0
    while (part := _PART.match(text, position)) and part[2] in _UNITS:
        seconds += float(part[1]) * _UNITS[part[2]]
        position = part.end()
    if not text or position < len(text):
        raise ValueError(f"`{text[:40]}` is not a duration. Write it like 90s, 20m, 1h30m or 2d.")
    return round(seconds, 3)


@lru_cache(maxsize=256)
def format_duration(seconds: float) -> str:
    """`20m`, `1h30m`, `-45s`. To the second, or to the millisecond under a minute."""
    sign = "-" if round(seconds, 3) < 0 else ""
    if abs(seconds) < 60:
        return f"{sign}{round(abs(seconds), 3):g}s"
    left, text = round(abs(seconds)), sign
    for unit in "dhms":
        count, left = divmod(left, int(_UNITS[unit]))
        text += f"{count}{unit}" if count else ""
    return text


Duration = Annotated[
    float,
    BeforeValidator(parse_duration),
    WithJsonSchema({"anyOf": [{"type": "string"}, {"const": 0}], "examples": ["90s", "20m", "1h30m", "2d"]}),
]
