"""Asks a judge what the rule left open in a campaign, and stores each answer as it lands."""

import math
import secrets
import threading
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor

from filelock import FileLock
from msgspec.structs import replace

from qmeval.answers.asking import LOCAL, Target
from qmeval.answers.exchange import Exchange
from qmeval.campaign.grades.grading import questions_left
from qmeval.campaign.judgements.appeals import counterquestion
from qmeval.campaign.judgements.log import Countercheck, RawJudgement, judgement_logs, sitting
from qmeval.campaign.judgements.prompt import ASKED, shown
from qmeval.campaign.judgements.reading import judgement_cost, seals
from qmeval.campaign.probes.observations import stored_probes
from qmeval.campaign.records.results import Campaign
from qmeval.meaning.questions import Question
from qmeval.prices.cost import trial_cost
from qmeval.prices.stored import campaign_prices
from qmeval.store import formats
from qmeval.versus.questions.compile.browser import Compiled
from resources.settings import Settings
from resources.versus.handlers import open_handler

_AT_ONCE = 4
# Each failure has had its own retries, so this many in a row is an outage, and the rest wait for the next regrade.
_FAILURES_IN_A_ROW = 4
_TEXT_REFUSED = {400, 413, 422}


def judge_campaign(campaign: Campaign, judge: Target, settings: Settings, run_id: str) -> None:
    """Asks what this judge has not answered yet. Its outage is stored, and raises nothing."""
    lock = FileLock(campaign.path / ".judge.lock")
    # A second process waits here, and then finds nothing left to pay for.
    with formats.writing(campaign.path):
        held = lock.acquire()
    with held:
        _sit(campaign, judge, settings, run_id)


def has_work(campaign: Campaign, judge: Target) -> bool:
    """Whether a campaign with fresh probes has anything to ask this judge, or a killed sitting to seal."""
    return any(_unsettled(campaign, judge)) or not all(log.sealed for log in judgement_logs(campaign))


def ask(
    judge: Target,
    settings: Settings,
    questions: Sequence[Question],
    keep: Callable[[RawJudgement], None],
    names: Collection[str] = (),
    run_id: str = "",
    goes_on: Callable[[RawJudgement], bool] = lambda _: True,
) -> None:
    """Hands each answer to `keep`, from any thread. On Ctrl-C the calls under way, which are paid for, are kept too."""
    stop, lock, failures = threading.Event(), threading.Lock(), 0

    def ask_one(question: Question) -> None:
        nonlocal failures
        if stop.is_set():
            return
        asked, asked_at = ASKED[question.kind], formats.now()
        request, exchanges = handler(asked, Compiled(shown(question, names), ()))
        raw = RawJudgement(
            id=_new_id(),
            judge=judge,
            question=question,
            asked=asked,
            request=request,
            exchanges=tuple(exchanges),
            asked_at=asked_at,
            run_id=run_id,
        )
        # The local judge is a classifier, which takes no orders.
        if judge.provider != LOCAL and (counter := counterquestion(question, raw.heard.answer)):
            request, exchanges = handler(asked, Compiled(shown(counter[0], names), ()))
            raw = replace(raw, countercheck=Countercheck(counter[1], request, tuple(exchanges)))
        keep(raw)
        with lock:
            failures = failures + 1 if _is_down(exchanges[-1], judge) else 0
            if failures >= _FAILURES_IN_A_ROW or not goes_on(raw):
                stop.set()

    with (
        open_handler(judge, settings, stop) as handler,
        ThreadPoolExecutor(1 if judge.provider == LOCAL else _AT_ONCE) as pool,
    ):
        try:
            list(pool.map(ask_one, questions))
        finally:
            stop.set()


def is_outage(raw: RawJudgement) -> bool:
    """Whether asking again later could help, as it cannot where the judge refuses this one text."""
    return any(_is_down(each[-1], raw.judge) for each in (raw.exchanges, raw.calls[: -len(raw.exchanges)]) if each)


def _is_down(exchange: Exchange, judge: Target) -> bool:
    return exchange.meant_status(judge.protocol) not in {200, *_TEXT_REFUSED}


class _Purse:
    """What the turns left of `--max-cost`, in the run that sent them. A later regrade has no cap."""

    def __init__(self, campaign: Campaign, run_id: str) -> None:
        self.usd, cap = math.inf, campaign.plan.options.max_cost_usd
        if cap is not None and campaign.traces.verified().run_id == run_id:
            self._prices = campaign_prices(campaign)
            paid = (each for each in stored_probes(campaign) if each.calls)
            costs = [trial_cost(self._prices, campaign.plan.candidate(it.candidate), it).budget_usd for it in paid]
            self.usd = 0.0 if None in costs else cap - math.fsum(filter(None, costs))

    def pays(self, raw: RawJudgement) -> bool:
        """Whether another question may be asked after this one. A cap cannot be kept at an unknown cost."""
        if self.usd == math.inf or (cost := judgement_cost(raw, self._prices)) == 0:
            return True
        self.usd = 0.0 if cost is None else self.usd - cost
        return self.usd > 0


def _sit(campaign: Campaign, judge: Target, settings: Settings, run_id: str) -> None:
    copies, questions = _unsettled(campaign, judge)
    logs = judgement_logs(campaign)
    killed = next((log for log in logs if not log.sealed), None)
    if not (copies or questions or killed):
        return
    log = killed or sitting(campaign, f"{int(logs[-1].path.stem) + 1 if logs else 1:04d}")
    try:
        log.append(*(replace(each, id=_new_id(), copy_of=each.id, run_id=run_id) for each in copies))
        purse = _Purse(campaign, run_id)
        if judge.provider == LOCAL or purse.usd > 0:
            ask(judge, settings, questions, log.append, _names(campaign), run_id, purse.pays)
    finally:
        log.seal(run_id)


def _unsettled(campaign: Campaign, judge: Target) -> tuple[list[RawJudgement], list[Question]]:
    """This judge's answers that another's have since replaced, and the questions that it has never answered."""
    seals(campaign)
    failed, answered = set[Question](), list[RawJudgement]()
    for each in (each for log in judgement_logs(campaign) for each in log):
        if each.heard.status == "provider_error":
            failed.add(each.question)
        else:
            answered.append(each)
    latest = {each.question: each for each in answered}
    own = {each.question: each for each in answered if (each.judge, each.asked) == (judge, ASKED[each.question.kind])}
    left = questions_left(campaign)
    copies = [own[question] for question in left if question in own and own[question] is not latest[question]]
    # What failed before goes last, so that it cannot keep the others from ever being asked.
    return copies, sorted((question for question in left if question not in own), key=failed.__contains__)


def _names(campaign: Campaign) -> set[str]:
    """What would tell who wrote a text. A candidate called `new` or `cheap` is not named by that word."""
    return {
        name
        for each in campaign.plan.candidates
        for name in (each.name, each.model, each.model.rpartition("/")[2])
        if len(name) > 1 and not name.isdecimal() and (not name.isalpha() or name.casefold() in each.model.casefold())
    }


def _new_id() -> str:
    return f"j{secrets.token_hex(6)}"
