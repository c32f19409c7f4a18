"""Which trials a report holds, and their stories as the page's script reads them."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from heapq import nsmallest
from operator import itemgetter
from typing import NamedTuple

import msgspec

from qmeval.audit.explanation import Explanation, Link, explain_trials
from qmeval.campaign.cases.case import Case
from qmeval.campaign.cases.revisions import stored_revisions
from qmeval.campaign.cases.sources import path_of
from qmeval.campaign.outcome import Outcome
from qmeval.campaign.planning.rerun import rerun_case
from qmeval.campaign.probes.observations import Probes
from qmeval.campaign.records.lineage import lineage
from qmeval.campaign.records.results import Campaign
from qmeval.files.inert_text import visible
from qmeval.files.languages import base_language
from qmeval.files.placeholders import fill
from qmeval.report.story import tell
from qmeval.report.text import BRIEF, WHOLE, Room
from qmeval.store import formats, parquet

MOST_TRIALS = 12_000
MOST_UNASKED = 2_000
"""Of a campaign that is too large to hold whole, where a regrade must not wait for the report."""
MOST_WHOLE = 1_000
MOST_EARLIER = 5
_WHOLE_BYTES = 12_000_000
_MOST_BYTES = 24_000_000
"""Of JSON, all of which a browser must parse before it draws the grid."""
_WORST_FIRST = {"fail": 1, "inconclusive": 2, "pass": 3}


class Cell(NamedTuple):
    candidate: str
    case: str
    lang: str
    surface: str
    control: bool


_cell = lru_cache(maxsize=4096)(Cell)


class Group(msgspec.Struct, frozen=True, kw_only=True):
    """What the trials of one cell and one campaign share."""

    model: str
    case: str
    lang: str
    surface: str
    control: bool
    campaign: str
    again: str
    """The command that runs the case again, if there is one."""
    digests: tuple[str, ...]
    """Of the wording, the checks, the code that read the trace, and the code that graded it."""


class Payer(msgspec.Struct, frozen=True, kw_only=True):
    """A campaign whose trials the report holds."""

    links: tuple[Link, ...]
    gradings: int
    """How many earlier ones it keeps."""


class _Listed(msgspec.Struct, gc=False):
    id: str
    candidate: str
    case: str
    lang: str
    surface: str
    verdict: str
    reason: str | None = None
    control: bool = False
    drift_s: float | None = None
    strays: tuple[str, ...] = ()


@dataclass
class Trials:
    verdicts: dict[Cell, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """Of every trial, whether the report holds it or not."""
    reasons: dict[tuple[str, str], Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """By candidate and verdict, without the controls."""
    drifts: dict[Cell, set[float]] = field(default_factory=lambda: defaultdict(set))
    strays: int = 0
    stories: list[bytes] = field(default_factory=list)
    """Each as JSON, which takes a fraction of the memory."""
    size: int = 0
    brief: int = 0
    could_hold_more: bool = False
    held: Counter[str] = field(default_factory=Counter)
    groups: dict[Group, int] = field(default_factory=dict)
    payers: dict[str, Payer] = field(default_factory=dict)

    def count(self, trial: _Listed) -> int:
        """Returns how many of its cell had its verdict before it."""
        cell = _cell(trial.candidate, trial.case, trial.lang, trial.surface, trial.control)
        verdicts = self.verdicts[cell]
        verdicts[trial.verdict] = (before := verdicts[trial.verdict]) + 1
        self.strays += bool(trial.strays)
        if trial.reason and not trial.control:
            self.reasons[trial.candidate, trial.verdict][trial.reason] += 1
        if trial.drift_s is not None and trial.verdict != "inconclusive":
            self.drifts[cell].add(round(trial.drift_s))
        return before

    @property
    def total(self) -> int:
        return sum(each.total() for each in self.verdicts.values())

    @property
    def left_out(self) -> Counter[str]:
        return sum(self.verdicts.values(), Counter[str]()) - self.held


def read_trials(outcome: Outcome, *, asked_for: bool) -> Trials:
    trials, teller = Trials(), _Teller(outcome.campaign)
    campaigns = lineage(outcome.campaign) if outcome.card else [outcome.campaign]
    ranked = _ranked(trials, ((campaign, each) for campaign in campaigns for each in _listed(campaign, outcome)))
    if trials.total > MOST_TRIALS and not asked_for:
        ranked, trials.could_hold_more = ranked[:MOST_UNASKED], True
    for start in range(0, len(ranked), MOST_WHOLE):
        room, chosen = BRIEF if start else WHOLE, ranked[start : start + MOST_WHOLE]
        for campaign in campaigns:
            if ids := [trial for home, trial in chosen if home is campaign]:
                teller.add(trials, campaign, explain_trials(campaign, ids, MOST_EARLIER), room)
    return trials


def _listed(campaign: Campaign, outcome: Outcome) -> Iterable[_Listed]:
    if campaign.manifest("probes") and campaign.manifest("grades"):
        return parquet.read_rows(campaign.path / "grades.parquet", _Listed)
    return msgspec.convert(outcome.trials, list[_Listed], from_attributes=True)


def _ranked(trials: Trials, listed: Iterable[tuple[Campaign, _Listed]]) -> list[tuple[Campaign, str]]:
    """Counts every trial, and returns those to hold, in order of need.

    First come messages to the wrong person, and one of each verdict in each cell, so that a failure has a pass to stand
    beside. Then come the worst. The cells take turns, so that one which always fails does not push out the others.
    """

    def rank(listing: tuple[Campaign, _Listed]) -> tuple[int, int, int]:
        trial = listing[1]
        before, worst = trials.count(trial), _WORST_FIRST[trial.verdict]
        return worst if before and not trial.strays else 0, before, worst

    first = nsmallest(MOST_TRIALS, ((rank(it), it) for it in listed), key=itemgetter(0))
    return [(campaign, each.id) for _, (campaign, each) in first]


@lru_cache(maxsize=256)
def _parsed(body: bytes) -> Case | None:
    """Without its checks, which would run the user's plugin. None if today's rules refuse what was stored."""
    try:
        return Case.model_validate(msgspec.json.decode(body))
    except ValueError:
        return None


class _Teller:
    def __init__(self, campaign: Campaign) -> None:
        self._plan = campaign.plan
        self._sources = {each.id: path_of(each.source) for each in stored_revisions(campaign)}
        planned = {each.id: each for each in self._plan.cases}
        self._case = cache(lambda name: _parsed(formats.encode(planned[name].body)))
        self._places: dict[tuple[object, ...], int] = {}

    def add(self, trials: Trials, campaign: Campaign, explanations: Iterator[Explanation], room: Room) -> None:
        for told in explanations:
            if trials.size > _MOST_BYTES:
                return
            if campaign.id not in trials.payers:
                trials.payers[campaign.id] = Payer(links=told.links, gradings=len(campaign.history("grades")))
            room = room if trials.size < _WHOLE_BYTES else BRIEF
            story = tell(told, self._group(trials, campaign, told), room, self._in_english(told.probes))
            trials.stories.append(formats.encode(story))
            trials.size += len(trials.stories[-1])
            trials.brief += room is BRIEF
            trials.held[told.grade.verdict] += 1

    def _in_english(self, probes: Probes) -> list[str]:
        """The case's own English for each message, for a reader who does not know the trial's language."""
        if base_language(probes.lang) == "en" or probes.imported or not (case := self._case(probes.case)):
            return []
        instruction = case.control.instruction if probes.control and case.control else case.instruction
        english, values = instruction.get("en", ()), case.cells(probes.row) | probes.values
        alike = len(english) == len(instruction.get(probes.lang, ()))
        return [fill(each.worded(probes.wording), values) for each in english if alike]

    def _group(self, trials: Trials, campaign: Campaign, told: Explanation) -> int:
        grade = told.grade
        cell = Cell(grade.candidate, grade.case, grade.lang, grade.surface, grade.control)
        digests = (grade.stimulus, grade.checks_hash, grade.probe_code, grade.grader_code)
        if (key := (campaign.id, cell, digests)) not in self._places:
            group = Group(
                model=visible(cell.candidate),
                case=visible(cell.case),
                lang=visible(cell.lang),
                surface=cell.surface,
                control=cell.control,
                campaign=campaign.id,
                again=visible(self._again(cell)),
                digests=tuple(each[:12] for each in digests),
            )
            self._places[key] = trials.groups.setdefault(group, len(trials.groups))
        return self._places[key]

    def _again(self, cell: Cell) -> str:
        if self._plan.imported:
            return ""
        candidate, source = self._plan.candidate(cell.candidate), self._sources[cell.case]
        return shlex.join(["qmeval", *rerun_case(self._plan, candidate, source, cell.case, cell.lang, cell.surface)])
