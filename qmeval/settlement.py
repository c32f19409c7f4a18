"""The command that would decide an undecided model or question. Campaigns and versus runs both give one."""

import shlex
from collections.abc import Sequence

import msgspec


class Settlement(msgspec.Struct, frozen=True, kw_only=True):
    """The next step towards deciding an undecided candidate or question."""

    command: str
    turns: int
    estimated_usd: float | None
    text: str


def step(lead: str, words: Sequence[str], turns: int = 0, usd: float | None = 0.0) -> Settlement:
    """The text ends with the command, so that a terminal can give that a line of its own."""
    command = shlex.join(["qmeval", *words])
    return Settlement(command=command, turns=turns, estimated_usd=usd, text=f"{lead}: `{command}`")
