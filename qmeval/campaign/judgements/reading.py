"""Raw answers to judgements: what each comes to, and which of them the grader uses."""

import math
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import msgspec

from qmeval.answers.asking import LOCAL
from qmeval.answers.protocols import Status
from qmeval.answers.usage import Usage, billed_usage
from qmeval.campaign.judgements.log import (
    FOLDER,
    RawJudgement,
    judge_name,
    judgement_logs,
    question_id,
    sealed_judgements,
)
from qmeval.campaign.probes.reading import PROBES
from qmeval.campaign.records.results import Campaign
from qmeval.meaning.questions import Answer, Kind, Question
from qmeval.prices.price_list import PriceList
from qmeval.store import parquet
from qmeval.store.folder import Folder
from qmeval.store.stage import Source, Stage

FILE = "judgements.parquet"


class Judgement(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    campaign: str
    question_id: str
    kind: Kind
    text: str
    statement: str
    lang: str
    judge: str
    status: Status
    answer: Answer
    probability: float | None
    problem: str | None
    counted: bool
    """The latest answer to its question. An outage counts only where no judge has answered."""
    served_model: str | None
    input_tokens: int | None
    output_tokens: int | None
    cache_read_tokens: int | None
    cache_write_tokens: int | None
    reported_cost_usd: float | None
    asked_at: str
    run_id: str

    @property
    def question(self) -> Question:
        return Question(kind=self.kind, text=self.text, statement=self.statement, lang=self.lang)


class Judging(msgspec.Struct, frozen=True, kw_only=True):
    """A campaign's judges, and what they cost. None of it is in any candidate's cost."""

    judges: tuple[str, ...]
    answers: int
    cannot_tell: int
    failed: int
    """Questions that met only outages."""
    failure: str | None
    spent_usd: float | None
    """For every answer, replaced ones too. One of unknown cost makes it unknown."""


def stored_judgements(campaign: Folder) -> Iterator[Judgement]:
    made = campaign.manifest("judgements")
    return parquet.read_rows(campaign.path / FILE, Judgement) if made and made.files else iter(())


def stored_answers(campaign: Folder) -> dict[Question, Answer]:
    return {each.question: each.answer for each in stored_judgements(campaign) if each.counted}


def seals(campaign: Campaign) -> dict[str, str]:
    """Each sealed sitting's hash. Raises when one is damaged or gone."""
    campaign.chain.verify()
    return {f"{FOLDER}/{log.path.name}": log.verified().sha256 for log in judgement_logs(campaign) if log.sealed}


def judging(campaign: Campaign, prices: PriceList) -> Judging | None:
    used = [each for each in stored_judgements(campaign) if each.counted]
    if not used:
        return None
    failed = [each for each in used if each.status == "provider_error"]
    costs = [judgement_cost(each, prices) for each in sealed_judgements(campaign)]
    return Judging(
        judges=tuple(dict.fromkeys(each.judge for each in used)),
        answers=len(used) - len(failed),
        cannot_tell=sum(each.answer == "cannot tell" for each in used) - len(failed),
        failed=len(failed),
        failure=failed[-1].problem if failed else None,
        spent_usd=total_cost(costs),
    )


def total_cost(costs: list[float | None]) -> float | None:
    return None if None in costs else math.fsum(filter(None, costs))


def judgement_cost(raw: RawJudgement, prices: PriceList) -> float | None:
    usage = _usage(raw)
    if raw.judge.provider == LOCAL or raw.copy_of or (not usage.known and raw.heard.status == "provider_error"):
        return 0.0
    return usage.usd(raw.judge, prices, raw.asked_at)


def _usage(raw: RawJudgement) -> Usage:
    usage = billed_usage(raw.calls)
    return Usage(usage.served_model) if raw.copy_of else usage


def _judgements(campaign: Campaign) -> list[Judgement]:
    raw = [(each, each.heard) for each in sealed_judgements(campaign)]
    outages_first = sorted(raw, key=lambda each: each[1].status != "provider_error")
    latest = {each.question: each.id for each, _ in outages_first}
    return [
        Judgement(
            id=each.id,
            campaign=campaign.id,
            question_id=question_id(each.question),
            judge=judge_name(each.judge),
            counted=latest[each.question] == each.id,
            asked_at=each.asked_at,
            run_id=each.run_id,
            **msgspec.structs.asdict(each.question),
            **msgspec.structs.asdict(heard),
            **msgspec.structs.asdict(_usage(each)),
        )
        for each, heard in raw
    ]


def _build(campaign: Campaign, draft: Path) -> dict[str, int]:
    # Most campaigns have no judge, and for them this stage is a manifest and no more.
    if judgements := _judgements(campaign):
        parquet.write_rows(draft / FILE, Judgement, judgements)
    return {"answers": len(judgements)} | Counter(str(each.answer) for each in judgements if each.counted)


# The cases decide what is asked and not what an answer means, so an edit of one must not make every grade stale.
JUDGEMENTS: Stage[Campaign] = Stage(
    "judgements",
    _build,
    reads=(PROBES, Source("cases", lambda _: {}), Source("judge", seals)),
    code="judgement code",
)
