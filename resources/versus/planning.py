"""Turns what was asked for into a stored plan. Whatever is wrong is refused here, before any call."""

from dataclasses import dataclass
from pathlib import Path

from qmeval.answers.asking import LOCAL, Target
from qmeval.campaign.judgements.prompt import ASKED
from qmeval.errors import InputError
from qmeval.prices.price_list import load_prices
from qmeval.prices.stored import remember_prices
from qmeval.store import formats
from qmeval.versus.plan import MOST_REPEATS, PlannedQuestion, VersusPlan
from qmeval.versus.questions.loading import JUDGE_QUESTIONS, load_questions
from qmeval.versus.run import VersusRun
from resources.judges.local import local_target
from resources.local_settings import price_file
from resources.providers.catalogue import checked_url, choose_target, key_for
from resources.settings import Settings
from resources.versus.handlers import STUB

_MOST_AT_ONCE = 64


@dataclass(frozen=True)
class VersusRequest:
    question_ids: tuple[str, ...] = ()
    paths: tuple[Path, ...] = ()
    repeats: int = 3
    concurrency: int = 4
    threshold: float = 0.6
    provider: str | None = None
    model: str | None = None
    base_url: str | None = None
    handler: str | None = None
    stub_signal: bool = False

    def __post_init__(self) -> None:
        if not 1 <= self.repeats <= MOST_REPEATS:
            raise InputError(f"--repeats must be from 1 to {MOST_REPEATS}, not {self.repeats}.")
        if not 1 <= self.concurrency <= _MOST_AT_ONCE:
            raise InputError(f"--concurrency must be from 1 to {_MOST_AT_ONCE}, not {self.concurrency}.")
        if not 0 < self.threshold <= 1:
            raise InputError(f"--threshold is a probability above 0 and at most 1, such as 0.6, not {self.threshold}.")
        if self.stub_signal and (self.provider or self.model or self.base_url or self.handler):
            raise InputError("--stub-signal calls no model. Leave out --provider, --model, --base-url and --handler.")
        if self.handler and (self.provider or self.base_url):
            raise InputError("Your --handler calls the provider itself. Leave out --provider and --base-url.")
        if self.provider == LOCAL and self.base_url:
            raise InputError("--provider local runs the judge in this process. For a local server, leave it out.")

    def questions(self) -> list[PlannedQuestion]:
        paths = self.paths or ((JUDGE_QUESTIONS,) if self.provider == LOCAL else ())
        return load_questions(paths, self.question_ids)


def write_plan(run: VersusRun, request: VersusRequest, settings: Settings) -> None:
    questions = request.questions()
    if request.provider == LOCAL and (other := [each.id for each in questions if each.asked not in ASKED.values()]):
        raise InputError(f"The local judge answers only the judge's own questions as shipped, and not `{other[0]}`.")
    target = _target(request, settings)
    # A bad key or price file is refused before the run has a folder.
    key_for(settings, target)
    prices = price_file(settings.prices)
    load_prices(prices)
    plan = VersusPlan(
        created_at=formats.now(),
        run=run.id,
        target=target,
        repeats=request.repeats,
        concurrency=request.concurrency,
        threshold=request.threshold,
        questions=tuple(questions),
    )
    run.write_plan(plan)
    remember_prices(run, prices)


def _target(request: VersusRequest, settings: Settings) -> Target:
    if request.stub_signal:
        return STUB
    if request.provider == LOCAL:
        return local_target(request.model or "")
    if request.handler is not None:
        url = checked_url(request.handler, "--handler")
        return Target(provider="handler", protocol="handler", model=request.model or "", url=url)
    return choose_target(settings, request.provider, request.model, request.base_url)
