"""The versions of a notebook, a standing order or guidance, with who wrote each."""

import re
from itertools import pairwise

import msgspec

from qmeval.campaign.probes.observations import Author

_SCRATCH_COUNT = re.compile(r"<!-- captures-since-promote: (\d+) -->")


class Revision(msgspec.Struct, frozen=True, gc=False):
    text: str
    author: Author
    row: str
    op: str = ""


class History(msgspec.Struct, frozen=True, gc=False):
    before: str
    revisions: list[Revision]

    @property
    def texts(self) -> list[str]:
        return [self.before] + [revision.text for revision in self.revisions]

    @property
    def counted_a_fact(self) -> bool:
        """Under MEMORY_STRATEGY=scratch-promote a saved fact goes to a file, and the notebook only counts it."""
        counts = [int(count[1]) if (count := _SCRATCH_COUNT.search(text)) else 0 for text in self.texts]
        return any(counts) and any(later > earlier for earlier, later in pairwise(counts))
