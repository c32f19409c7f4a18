"""What a trial needs from a surface."""

from abc import ABC, abstractmethod
from typing import ClassVar

from qmeval.campaign.records.trace import Row, Turn
from resources.qm.trials.journal import Entry, Journal
from resources.qm.trials.link import Link
from resources.qm.trials.script import Script


class Surface(ABC):
    """Turns are counted from 0. `resend` counts the times that qm's rate limit has refused this one."""

    resends: ClassVar[int] = 0
    """How often a turn that the rate limit refused can be sent again within the trial."""

    def __init__(self, link: Link, journal: Journal, entry: Entry, script: Script) -> None:
        self._link = link
        self._journal = journal
        self._entry = entry
        self._script = script

    @abstractmethod
    def send(self, index: int, resend: int) -> Turn:
        """Sends a turn, or adopts it if it was sent before. Its `run` has at least an `id`, if qm made one."""

    @abstractmethod
    def find(self, index: int, resend: int) -> Turn | None:
        """The turn with its run, if it was sent. Sends nothing."""

    def await_delivery(self) -> None:  # noqa: B027
        """Returns once what qm said has reached the surface."""

    def release(self) -> None:  # noqa: B027
        """Gives back what was borrowed in order to send."""

    def withdraw(self) -> list[str]:
        """Removes the trial's own messages, and says which could not be."""
        return []

    def _turn(self, index: int, request: Row, status: int | None, response: Row, run: Row | None) -> Turn:
        message = self._script.messages[index]
        return Turn(
            text=message.text,
            gated=not message.mention,
            attached=message.attached,
            request=request,
            status=status,
            response=response,
            run=run,
        )
