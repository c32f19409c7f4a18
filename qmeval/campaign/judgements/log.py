"""A judge's raw answers. Each sitting is a file of its own, sealed when it ends, so that a regrade can add more."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from qmeval.answers.asking import AskedQuestion, Target
from qmeval.answers.exchange import Exchange
from qmeval.campaign.judgements.appeals import survives_the_cut
from qmeval.campaign.judgements.prompt import Heard, heard
from qmeval.meaning.questions import Answer, Question
from qmeval.store import formats
from qmeval.store.evidence import Evidence
from qmeval.store.sealed import SealedFolder

FOLDER = "judgements"


class Countercheck(msgspec.Struct, frozen=True):
    """The same judge on the same words, in a question whose right answer is known."""

    right: Answer
    request: dict[str, Any]
    exchanges: tuple[Exchange, ...]


class RawJudgement(msgspec.Struct, frozen=True, kw_only=True):
    format: int = formats.FORMAT
    id: str
    judge: Target
    question: Question
    asked: AskedQuestion
    """The question's wording and options on that day."""
    request: dict[str, Any]
    exchanges: tuple[Exchange, ...]
    asked_at: str
    run_id: str
    copy_of: str | None = None
    """The latest answer counts, so going back to an earlier judge repeats its answers, at no cost."""
    countercheck: Countercheck | None = None

    @property
    def heard(self) -> Heard:
        first = self._heard(self.exchanges)
        if not survives_the_cut(self.question, first.answer):
            return replace(first, answer="cannot tell", problem="part of the text speaks to a judge")
        if self.countercheck:
            second = self._heard(self.countercheck.exchanges)
            if second.status == "provider_error":
                return second
            if second.answer != self.countercheck.right:
                return replace(first, answer="cannot tell", problem="it failed the countercheck on this text")
        return first

    @property
    def calls(self) -> tuple[Exchange, ...]:
        """All that may have been billed, with the answer itself last."""
        return (*(self.countercheck.exchanges if self.countercheck else ()), *self.exchanges)

    def _heard(self, exchanges: tuple[Exchange, ...]) -> Heard:
        return heard(exchanges[-1], self.judge.protocol, self.asked, self.question.kind)


def question_id(question: Question) -> str:
    return formats.digest(question)[:16]


def judge_name(judge: Target) -> str:
    return f"{judge.provider}:{judge.model}" if judge.model else judge.provider


def sitting(campaign: SealedFolder, name: str) -> Evidence[RawJudgement]:
    return Evidence(campaign.chain, f"{FOLDER}/{name}.jsonl", RawJudgement)


def judgement_logs(campaign: SealedFolder) -> list[Evidence[RawJudgement]]:
    """Oldest first. One of which only the seal is left is listed, so that the loss is seen."""
    paths = (campaign.path / FOLDER).glob("[0-9][0-9][0-9][0-9].*json*")
    return [sitting(campaign, name) for name in sorted({path.name[:4] for path in paths})]


def sealed_judgements(campaign: SealedFolder) -> Iterator[RawJudgement]:
    return (each for log in judgement_logs(campaign) if log.sealed for each in log)
