"""Tells what a trial wrote from what people wrote meanwhile.

An eval actor's id settles that. A real account's does not, since its owner may be working too, so the tape must agree.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from typing import Any

from qmeval.campaign.records.trace import Tables
from resources.qm.state.lines import added, wording
from resources.qm.state.place import Place
from resources.qm.state.sessions import ToolUse, tool_uses

DISTINCTIVE = 12
"""A shorter text may occur inside another by chance."""
_REWRITING_ROUTE = re.compile(r"/v1/(memory/(self|restore)|admin/memory|soul)\b")


class Authorship:
    def __init__(
        self, place: Place, markers: Iterable[str], rows: Tables, taken_up: Callable[[str], bool] = lambda _: False
    ) -> None:
        """`taken_up` tells whether a fresh value has come up in somebody else's turn."""
        self.place = place
        self._markers = [marker.casefold() for marker in markers]
        self._rows = rows
        self._taken_up = cache(taken_up)

    @cached_property
    def calls(self) -> list[ToolUse]:
        return tool_uses(self._rows)

    @cached_property
    def _arguments(self) -> list[str]:
        return [text for call in self.calls for text in strings(call.arguments)]

    @cached_property
    def _argument_lines(self) -> set[str]:
        return {_plain(line) for text in self._arguments for line in (text, *text.split("\n"))}

    def marked(self, text: str) -> bool:
        """Whether it holds one of the trial's fresh values."""
        folded = text.casefold()
        return any(marker in folded for marker in self._markers)

    def only_ours(self, line: str) -> bool:
        """Whether a line that qm wrote can stem from no turn but the trial's."""
        held = [marker for marker in self._markers if marker in line.casefold()]
        return bool(held) and not any(map(self._taken_up, held))

    def typed(self, line: str) -> bool:
        """Whether the model passed it to a tool."""
        plain = _plain(line)
        lines = self._argument_lines
        return plain in lines or (len(plain) >= DISTINCTIVE and any(plain in each for each in lines))

    def wrote(self, author: str | None, earlier: str, later: str) -> bool:
        """Whether the edit that made `later` out of `earlier` is the trial's."""
        if author != self.place.actor:
            return author == self.place.planter
        if not self.place.real_account or any(later.strip() == text.strip() for text in self._arguments):
            return True
        new = added(earlier, later)
        return all(self.marked(line) or self.typed(line) for line in new) if new else self._rewrote_by_command

    @cached_property
    def _rewrote_by_command(self) -> bool:
        """A command can remove lines without holding the text that is left, and lines are better back than lost."""
        commands = (text for call in self.calls if call.tool == "execute" for text in strings(call.arguments))
        return any(_REWRITING_ROUTE.search(command) for command in commands)


def strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings(item)


def _plain(line: str) -> str:
    """Letters and digits only, since qm respaces a fact and a shell command quotes it."""
    return "".join(filter(str.isalnum, wording(line).casefold()))
