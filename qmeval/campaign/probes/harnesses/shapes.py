"""An allow-list for JSON: a shape names what may be stored, and all else becomes a digest."""

import json
import re
from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple, Union

_is_name = lru_cache(maxsize=512)(re.compile(r"[A-Za-z_][\w-]{0,39}", re.ASCII).fullmatch)


class Leaf(Enum):
    PLAIN = auto()
    """One string: an id, a label, or words of the model."""
    SEEN = auto()
    """One string that only the model saw: a tool's result, or its own reasoning."""
    WHOLE = auto()
    """Anything, however nested, such as the arguments that the model wrote."""
    TOLD = auto()
    """What qm told the model, of which only the trial's own message is kept."""


class Kinds(NamedTuple):
    """An object whose shape depends on one of its fields."""

    field: str
    """Such as `type`, or `info.role` for one that is nested."""
    shapes: Mapping[str, "Shape"]
    text: Leaf | None = None
    """For a bare string in the place of such objects."""


Shape = Union[Leaf, Kinds, Mapping[str, "Shape"], None]  # noqa: UP007
"""A list is kept item by item, by the same shape. None knows nothing."""


def plain(names: str) -> dict[str, Shape]:
    return dict.fromkeys(names.split(), Leaf.PLAIN)


def seen(names: str) -> dict[str, Shape]:
    return dict.fromkeys(names.split(), Leaf.SEEN)


class Sieve(NamedTuple):
    digest: Callable[[str], str]
    bare: Callable[[str], str]
    """Takes the trial's own message out of what qm told the model."""
    seen: Callable[[str], str] = str

    def keep(self, value: Any, shape: Shape) -> Any:
        """Numbers and flags hold no words, so they need no place in the shape."""
        if shape is Leaf.WHOLE or not value or isinstance(value, (int, float)):
            return value
        if isinstance(value, list) and shape is not None:
            return [self.keep(item, shape) for item in value]
        if isinstance(value, str):
            leaf = shape.text if isinstance(shape, Kinds) else shape
            if leaf is Leaf.PLAIN:
                return value
            return (self.seen if leaf is Leaf.SEEN else self.bare if leaf is Leaf.TOLD else self.digest)(value)
        if isinstance(value, dict) and isinstance(shape, Kinds):
            return self._of_kind(value, shape)
        if isinstance(value, dict) and isinstance(shape, Mapping):
            # Most of a row is whole numbers and nulls, which are spared the call.
            return {
                self.name(key): item if item is None or type(item) is int else self.keep(item, shape.get(key))
                for key, item in value.items()
            }
        return self._digested(value)

    def name(self, text: object) -> str:
        """The name of a kind or a field says what qmeval has yet to learn, unless it is itself a sentence."""
        return text if isinstance(text, str) and _is_name(text) else self._digested(text)

    def _of_kind(self, value: dict[str, Any], kinds: Kinds) -> Any:
        outer, _, inner = kinds.field.rpartition(".")
        holder = value.get(outer) if outer else value
        kind = holder.get(inner) if isinstance(holder, dict) else None
        if not isinstance(kind, str) or kind not in kinds.shapes:
            return {inner: kind and self.name(kind), "digest": self._digested(value)}
        kept = self.keep(value, kinds.shapes[kind])
        return kept if outer else kept | {inner: kind}

    def _digested(self, value: object) -> str:
        return self.digest(json.dumps(value, sort_keys=True, default=str))
