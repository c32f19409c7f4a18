"""Equality as a person means it: 130.0 is 130.00, and a list in another order is the same list."""

import re
from decimal import Decimal
from typing import Any

from qmeval.meaning.values import normalise, shortened
from qmeval.store.formats import encode

# No leading zero and no exponent: 010 and 1e3 are more likely to be ids than numbers.
_NUMBER = re.compile(r"[-+]?(0|[1-9]\d*)(\.\d+)?")


def same(expected: Any, found: Any) -> bool:
    """A mapping matches when the keys that are expected do. Others may be there too."""
    if isinstance(expected, dict):
        return isinstance(found, dict) and all(
            key in found and same(each, found[key]) for key, each in expected.items()
        )
    if isinstance(expected, list | tuple):
        return isinstance(found, list | tuple) and len(expected) == len(found) and _pair_off(expected, found)
    return not isinstance(found, dict | list | tuple) and _scalar(expected) == _scalar(found)


def _pair_off(expected: list[Any] | tuple[Any, ...], found: list[Any] | tuple[Any, ...]) -> bool:
    """Bipartite matching, since a partial mapping may fit several items and take the one that another needs."""
    taken: dict[int, int] = {}

    def place(wanted: int, tried: set[int]) -> bool:
        for index, item in enumerate(found):
            if index not in tried and same(expected[wanted], item):
                tried.add(index)
                if index not in taken or place(taken[index], tried):
                    taken[index] = wanted
                    return True
        return False

    return all(place(wanted, set()) for wanted in range(len(expected)))


def _scalar(value: Any) -> Decimal | str:
    if isinstance(value, float):
        return Decimal(repr(value))
    text = normalise(value if isinstance(value, str) else encode(value).decode())
    return Decimal(text) if _NUMBER.fullmatch(text) else text


def all_text(value: Any) -> str:
    """Every value in a structure, unescaped, to search in."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return "\n".join(map(all_text, value))
    return value if isinstance(value, str) else encode(value).decode()


def shown(value: Any) -> str:
    return shortened(encode(value).decode())
