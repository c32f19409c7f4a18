"""Large campaigns made from a sample's traces. No two copies share an id, a value, a time or a clause of the reply."""

import random
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import cycle, islice

from msgspec.structs import replace

from qmeval.campaign.cases.case import FreshKind
from qmeval.campaign.cases.revisions import planned_cases
from qmeval.campaign.cases.values import fresh_values
from qmeval.campaign.graph import CAMPAIGNS
from qmeval.campaign.probes.state.messages import read_reply
from qmeval.campaign.records.plan import Slot
from qmeval.campaign.records.results import Campaign
from qmeval.campaign.records.trace import Trace
from qmeval.store.formats import encode

_QM_ID = r"\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b[0-9a-f]{16}\b"
_TIME = r"(?<=:)1\d{12}(?=[,}])"
_CLAUSE_END = re.compile(r"(?<=[^\s.!,。，！])(?=[.!,]+(?:\s|$)|[。，！]|$)")
_MARK = "bench-clause-mark"


class Original:
    """One trace, cut at everything that a copy replaces."""

    def __init__(self, trace: Trace, fresh: Mapping[str, FreshKind]) -> None:
        self.slot = trace.slot
        self._fresh = fresh
        self._values = {name: trace.values[name] for name in fresh}
        self._trial, self._campaign, self._slot = trace.id, trace.campaign, _json(trace.slot)
        line = _json(replace(trace, attempt=1))
        if reply := read_reply(trace):
            line = line.replace(_json(reply), _json(_CLAUSE_END.sub(f" ({_MARK})", reply)))
        literal = (self._slot, self._campaign, self._trial, _MARK, *self._values.values())
        self._pieces = re.split(f"({'|'.join(map(re.escape, literal))}|{_QM_ID}|{_TIME})", line)
        self._times = {each for each in self._pieces[1::2] if re.fullmatch(r"1\d{12}", each)}
        self._ids = sorted(set(self._pieces[1::2]) - self._times - set(literal))

    def copy(self, campaign: str, slot: Slot, draw: random.Random) -> str:
        trial, later_ms = draw.randbytes(6).hex(), draw.randrange(86_400_000)
        new = {self._trial: trial, self._campaign: campaign, self._slot: _json(slot), _MARK: trial[:8]}
        new |= {self._values[name]: value for name, value in fresh_values(self._fresh, trial).items()}
        new |= {each: each[:-12] + draw.randbytes(6).hex() for each in self._ids}
        new |= {each: str(int(each) + later_ms) for each in self._times}
        pieces = self._pieces.copy()
        pieces[1::2] = [new[each] for each in pieces[1::2]]
        return "".join(pieces) + "\n"


def multiply(sample: Campaign, campaign: Campaign, trials: int) -> None:
    """Writes a sealed and graded campaign of so many trials."""
    cases = planned_cases(sample)
    last_of_slot = {trace.slot.id: trace for trace in sample.traces}
    originals = [Original(trace, cases[trace.slot.case].case.fresh) for trace in last_of_slot.values()]
    chosen = list(islice(cycle(originals), trials))
    slots = tuple(_numbered(chosen))
    campaign.write_plan(replace(sample.plan, campaign=campaign.id, slots=slots))
    draw = random.Random(campaign.id)
    with campaign.traces.path.open("w", encoding="utf-8") as file:
        file.writelines(each.copy(campaign.id, slot, draw) for each, slot in zip(chosen, slots, strict=True))
    campaign.traces.seal("benchmark")
    for stage in CAMPAIGNS.stages:
        stage.make(campaign, "benchmark")


def describe(sample: Campaign) -> str:
    size = sample.traces.path.stat().st_size / sample.traces.read_seal().count / 1000
    deployment = sample.plan.deployment
    return f"copies of {len(sample.plan.slots)} traces of {size:.1f} kB from {deployment.label or deployment.name}"


def _numbered(originals: list[Original]) -> Iterator[Slot]:
    repeats = Counter[Slot]()
    for number, original in enumerate(originals):
        cell = replace(original.slot, id=0, repeat=0)
        repeats[cell] += 1
        yield replace(cell, id=number, repeat=repeats[cell])


def _json(value: object) -> str:
    return encode(value).decode()
