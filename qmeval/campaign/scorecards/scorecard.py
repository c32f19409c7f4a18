"""A campaign's scorecard: per candidate, the counts, the intervals and the decision."""

from typing import Literal

import msgspec

from qmeval.campaign.judgements.reading import Judging
from qmeval.campaign.planning.proof import Proof
from qmeval.campaign.records.plan import Surface
from qmeval.campaign.rollups.rollup import Rollup, dollars
from qmeval.errors import DamagedEvidenceError, InputError
from qmeval.prices.candidate import Candidate
from qmeval.settlement import Settlement
from qmeval.store import formats
from qmeval.store.folder import Folder
from qmeval.wording import counted, listed

FILE = "scorecard.json"

Decision = Literal["passed", "ruled_out", "undecided"]
Status = Literal["met", "missed", "open"]
"""Whether a threshold was reached, can no longer be reached, or neither."""
ControlStatus = Literal["seen", "not exercised"]

PASSED, FAILED, UNMEASURED = "P", "F", "-"


class Tally(msgspec.Struct, frozen=True, kw_only=True):
    """Slots, and the trials behind them."""

    slots: int = 0
    measured: int = 0
    passed: int = 0
    failed: int = 0
    interval: tuple[float, float] | None = None
    """Wilson's 95% interval for the share of measured slots that pass."""
    trials: int = 0
    """Without the retracted ones."""
    inconclusive: int = 0
    quarantined: int = 0
    retracted: int = 0
    overruled: int = 0
    """Trials whose verdict a person gave. They count under that verdict."""
    disagreements: int = 0
    fail_reasons: dict[str, int] = {}
    inconclusive_reasons: dict[str, int] = {}

    @property
    def coverage(self) -> str:
        return f"{self.measured} of {self.slots} measured"

    @property
    def text(self) -> str:
        """`3/3`, or `1/1 (1 of 3 measured)`: never a bare rate that hides an outage."""
        if not self.measured:
            return self.coverage
        return f"{self.passed}/{self.measured}" + (f" ({self.coverage})" if self.measured < self.slots else "")


class Drift(msgspec.Struct, frozen=True, kw_only=True):
    """How far from the asked time reminders were set, in seconds. Above zero is late."""

    trials: int
    median_s: float
    min_s: float
    max_s: float


class VariantScore(msgspec.Struct, frozen=True, kw_only=True):
    """The measured slots of one row or one wording."""

    number: int
    text: str
    passed: int
    failed: int


class Cell(msgspec.Struct, frozen=True, kw_only=True):
    """One case in one language on one surface."""

    case: str
    lang: str
    surface: Surface
    status: Status
    why: str = ""
    """What keeps the threshold from being met."""
    needed: int
    """The passes that the threshold takes."""
    outcomes: str
    """A letter per repeat: `P` passed, `F` failed, `-` not measured."""
    tally: Tally
    pass_hat_k: tuple[float, ...] = ()
    """The chance that k repeats all pass, for k = 1, 2 and so on."""
    rows: tuple[VariantScore, ...] = ()
    wordings: tuple[VariantScore, ...] = ()
    drift: Drift | None = None
    rollup: Rollup = Rollup()
    not_exercised: tuple[str, ...] = ()
    """Checks that could not have failed in this set-up."""
    stimulus: str = ""
    checks_hash: str = ""
    fingerprints: dict[str, tuple[str, ...]] = {}
    """With `model`, the id that served, and `version`, what the provider reported."""

    @property
    def key(self) -> tuple[str, str, Surface]:
        return self.case, self.lang, self.surface

    @property
    def name(self) -> str:
        return f"{self.case} ({self.lang}{'' if self.surface == 'web' else ', ' + self.surface})"


class Skipped(msgspec.Struct, frozen=True, kw_only=True):
    """`--cheapest-first` left a candidate undecided, and it could still not be recommended."""

    leader: str | None
    """The cheaper one that passed. None where a limit bars it."""
    saved_usd: float | None


class CandidateScore(msgspec.Struct, frozen=True, kw_only=True):
    candidate: Candidate
    decision: Decision
    reason: str
    notes: tuple[str, ...] = ()
    """Every caveat that the fields below give rise to, as sentences. Show them all with the decision."""
    tally: Tally
    pass_hat_k: tuple[float, ...] = ()
    rollup: Rollup = Rollup()
    most_per_turn_usd: float | None = None
    """A bound on the cost, where all that it lacks is a rate for cached tokens."""
    cells: tuple[Cell, ...] = ()
    gate_cells: tuple[Cell, ...] = ()
    """Cases that are charged to the org's reply gate, and count for nothing here."""
    tags: dict[str, Tally] = {}
    scripted: bool = False
    list_price: float | None = None
    """The input and output prices per million tokens, added."""
    missing_core: tuple[str, ...] = ()
    stopped: str = ""
    """Why the runner stopped spending on this candidate."""
    served_unknown: bool = False
    """In some trial, qm kept no record of which model the provider ran."""
    org_notebook: Literal["kept out", "written", "not exercised"] = "not exercised"
    strays: tuple[str, ...] = ()
    fingerprints: dict[str, tuple[str, ...]] = {}
    edits: tuple[str, ...] = ()
    """What was edited after the campaign ran, such as "the checks of schedule"."""
    depends_on_edit: bool = False
    unread: tuple[str, ...] = ()
    """Failed trials that nobody has reviewed."""
    unjudged: tuple[str, ...] = ()
    """Trials that wait for a judge or a person."""
    pending_reviews: tuple[str, ...] = ()
    """Risky cases of which nobody has reviewed a trial."""
    proof: Proof | None = None
    skipped: Skipped | None = None
    settlement: Settlement | None = None
    closed: str = ""
    """Why no extension may add to its trials."""

    @property
    def standing(self) -> str:
        """The decision, as people read it."""
        if self.skipped:
            return "not tried further" if self.tally.trials else "not tried"
        return self.decision.replace("_", " ")

    @property
    def name(self) -> str:
        return self.candidate.name

    @property
    def turn_usd(self) -> float | None:
        """The measured cost of a turn, or its bound."""
        return self.most_per_turn_usd or self.rollup.cost_per_turn_usd

    @property
    def cost_text(self) -> str:
        """The cost of a turn, as every table shows it."""
        return f"at most {dollars(self.most_per_turn_usd)}" if self.most_per_turn_usd else self.rollup.cost_text

    def advising(self, advice: Settlement) -> "CandidateScore":
        """With this in place of its settlement, among the notes too."""
        old = self.settlement.text if self.settlement else None
        notes = tuple(advice.text if note == old else note for note in self.notes)
        return msgspec.structs.replace(self, settlement=advice, notes=notes)


class ControlScore(msgspec.Struct, frozen=True, kw_only=True):
    """Whether a case's detector saw what its control asked for, whichever candidate was asked."""

    case: str
    status: ControlStatus
    trials: int
    seen: int


class Difference(msgspec.Struct, frozen=True, kw_only=True):
    """Two candidates, slot against slot."""

    first: str
    second: str
    pairs: int
    dropped: int
    """Pairs that left both arms because one was not measured."""
    only_first: int
    only_second: int
    sign_p: float
    better: str | None
    """Named only when the exact test supports it."""
    text: str


class Recommendation(msgspec.Struct, frozen=True, kw_only=True):
    candidate: str | None
    reason: str
    notes: tuple[str, ...] = ()
    """Why each cheaper or passed candidate was not picked, and what is left to do before adopting this one."""


class Monthly(msgspec.Struct, frozen=True, kw_only=True):
    turns: int
    in_use: str | None
    usd: dict[str, float | None]
    saving_usd: dict[str, float | None]
    """By candidate, against the one in use."""
    estimated: tuple[str, ...] = ()
    """The models whose cost was not measured, and is an estimate."""
    text: str


class Scorecard(msgspec.Struct, frozen=True, kw_only=True):
    format: int = formats.FORMAT
    campaign: str
    created_at: str
    deployment: str
    label: str = ""
    imported: bool = False
    grader_code: str = ""
    notes: tuple[str, ...] = ()
    """Caveats on the whole campaign, the deployment's label first. Show them all."""
    candidates: tuple[CandidateScore, ...]
    controls: tuple[ControlScore, ...] = ()
    differences: tuple[Difference, ...] = ()
    recommendation: Recommendation
    spent_usd: float | None = None
    """The known cost of every trial, controls and inconclusive ones too."""
    unpriced_trials: int = 0
    judging: Judging | None = None
    """None when no judge was ever asked."""
    extends: tuple[str, ...] = ()
    """The earlier campaigns whose trials are counted too, oldest first. `spent_usd` leaves them out."""
    monthly: Monthly | None = None
    estimated_turn_usd: dict[str, float] = {}
    """For each candidate, and the model in use, that has a price and no measured cost."""

    @property
    def judging_text(self) -> str:
        if not (judging := self.judging):
            return ""
        return (
            f"The judge ({listed(judging.judges)}) answered {counted(judging.answers, 'question')}, "
            f'{judging.cannot_tell} with "cannot tell". Its own cost: {dollars(judging.spent_usd)}.'
        )

    def score(self, name: str) -> CandidateScore:
        for score in self.candidates:
            if score.name == name:
                return score
        names = ", ".join(score.name for score in self.candidates)
        raise InputError(f"Campaign {self.campaign} has no model {name!r}. It has: {names}.")


def read_scorecard(campaign: Folder) -> Scorecard:
    path = campaign.path / FILE
    try:
        card = formats.read_json(path, Scorecard)
        made = campaign.manifest("scorecards")
        if made is None or made.files.get(FILE) != formats.hash_if_there(path):
            raise DamagedEvidenceError(FILE)
        return card
    except FileNotFoundError:
        raise InputError(
            f"Campaign {campaign.id} has no scorecard yet. If it is not running, finish it with "
            f"`qmeval run --resume {campaign.id}`, or grade it with `qmeval regrade {campaign.id}`."
        ) from None
    except DamagedEvidenceError as error:
        raise DamagedEvidenceError(
            f"{path} is damaged, or is being made just now. `qmeval verify` rebuilds it."
        ) from error
