"""The order of a campaign's slots.

Whatever changes over a campaign, such as a provider's load or a channel's history, must not line up with one model or
one language. So each repeat is a round over all the cases, and who goes first rotates from a seeded start.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeVar

from qmeval.campaign.cases.case import Case
from qmeval.campaign.records.plan import Slot, Surface

T = TypeVar("T")


@dataclass(frozen=True)
class Coverage:
    """How one case is to be run."""

    case: Case
    langs: tuple[str, ...]
    surfaces: tuple[Surface, ...]
    repeats: int
    """With rows, each row's repeats are counted. Zero when only its controls are run."""

    @property
    def control_langs(self) -> tuple[str, ...]:
        return tuple(lang for lang in self.langs if self.case.control and lang in self.case.control.instruction)


def order_slots(
    candidates: Sequence[str], coverages: Sequence[Coverage], seed: int, *, fail_fast: bool = False, proof: bool = False
) -> tuple[Slot, ...]:
    draw = random.Random(seed)
    names = _shuffled(draw, sorted(candidates))
    langs = _shuffled(draw, sorted({lang for each in coverages for lang in each.langs}))
    cases = _shuffled(draw, sorted(coverages, key=lambda each: each.case.id))
    # Round 0 is the control's. It follows the first repeat, so that a campaign cut short has still tested its checks.
    blocks = [(index, repeat) for index, each in enumerate(cases) for repeat in range(each.repeats + 1)]
    if proof:
        blocks.sort(key=lambda block: (_round(cases[block[0]].case, block[1]) or 1.5, block[1], block[0]))
    elif fail_fast:
        blocks.sort(key=lambda block: (_cost(cases[block[0]]), block[0], block[1] or 1.5))
    else:
        blocks.sort(key=lambda block: (block[1] or 1.5, block[0]))
    slots: list[Slot] = []
    for index, repeat in blocks:
        each = cases[index]
        wanted = [lang for lang in langs if lang in (each.langs if repeat else each.control_langs)]
        in_proof = proof and each.case.charged_to == "candidate"
        spare = proof and repeat > each.case.slots()
        if spare and not in_proof:
            continue
        for name, lang, surface in _block(names, wanted, sorted(each.surfaces), index + repeat):
            slots.append(
                Slot(
                    id=len(slots),
                    candidate=name,
                    case=each.case.id,
                    lang=lang,
                    surface=surface,
                    repeat=repeat or 1,
                    control=not repeat,
                    round=_round(each.case, repeat) if in_proof else 0,
                    spare=spare,
                )
            )
    return tuple(slots)


def _round(case: Case, repeat: int) -> int:
    return ceil(repeat / case.slots(1))


def _block(
    names: list[str], langs: list[str], surfaces: list[Surface], turn: int
) -> Iterator[tuple[str, str, Surface]]:
    """One repeat of one case, as a Latin square: each candidate starts one language on from the one before it."""
    for surface in _rotated(surfaces, turn):
        for step in range(len(langs)):
            for position, name in _rotated(list(enumerate(names)), turn):
                yield name, langs[(turn + position + step) % len(langs)], surface


def _cost(coverage: Coverage) -> tuple[bool, bool, bool, int]:
    """`schedule` rules out the most models for one short turn. A case charged to the gate rules out none."""
    case = coverage.case
    turns = sum(len(case.messages(lang)) for lang in coverage.langs) * len(coverage.surfaces) * coverage.repeats
    return case.charged_to == "gate", case.id != "schedule", case.layer != "core", turns


def _rotated(items: list[T], by: int) -> list[T]:
    return items[by % len(items) :] + items[: by % len(items)]


def _shuffled(draw: random.Random, items: list[T]) -> list[T]:
    draw.shuffle(items)
    return items
