"""An allow-list for JSON: a shape names what may be stored, and all else becomes a digest."""

import json
import re
from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple, Union

_NAME = re.compile(r"[A-Za-z_][\w-]{0,39}", re.ASCII)


class Leaf(Enum):
    PLAIN = auto()
    """One string: an id, a label, or words of the model."""
    SEEN = auto()
    """One string that only the model saw: a tool's result, or its own reasoning."""
    WHOLE = auto()
    """Anything, however nested, such as the arguments that the model wrote."""
    TOLD = auto()
    """What qm told the model, of which only the trial's own message is kept."""


# Looking a member up on its enum costs more than most of what is done with it.
_PLAIN, _WHOLE = Leaf.PLAIN, Leaf.WHOLE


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


@lru_cache(maxsize=512)
def _are_names(*texts: object) -> bool:
    return all(isinstance(text, str) and _NAME.fullmatch(text) for text in texts)


class Sieve(NamedTuple):
    digest: Callable[[str], str]
    bare: Callable[[str], str]
    """Takes the trial's own message out of what qm told the model."""
    seen: Callable[[str], str] = str

    def keep(self, value: Any, shape: Shape) -> Any:
        """Numbers and flags hold no words, so they need no place in the shape."""
        if shape is _WHOLE or not value or isinstance(value, (int, float)):
            return value
        if isinstance(value, str):
            leaf = shape.text if isinstance(shape, Kinds) else shape
            if leaf is _PLAIN:
                return value
            return (self.seen if leaf is Leaf.SEEN else self.bare if leaf is Leaf.TOLD else self.digest)(value)
        if isinstance(value, list) and shape is not None:
            return [self.keep(item, shape) for item in value]
        if not isinstance(value, dict) or shape is None or isinstance(shape, Leaf):
            return self._digested(value)
        if isinstance(shape, Kinds):
            return self._of_kind(value, shape)
        kept = value.copy()
        for key, item in value.items():
            # Most of a row is nulls, whole numbers and labels, which are spared the call.
            if item and type(item) is not int and ((own := shape.get(key)) is not _PLAIN or type(item) is not str):
                kept[key] = self.keep(item, own)
        return kept if _are_names(*kept) else {self.name(key): item for key, item in kept.items()}

    def name(self, text: object) -> str:
        """The name of a kind or a field says what qmeval has yet to learn, unless it is itself a sentence."""
        return text if isinstance(text, str) and _are_names(text) else self._digested(text)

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
