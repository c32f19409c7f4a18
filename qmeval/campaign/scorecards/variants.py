"""A candidate's slots by row, by wording and by tag. To pass one phrasing and fail the next is a finding."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from qmeval.campaign.cases.case import Case
from qmeval.campaign.scorecards.decision import CellCount
from qmeval.campaign.scorecards.scorecard import FAILED, PASSED, CandidateScore, VariantScore
from qmeval.meaning.values import shortened
from qmeval.wording import listed

_LABEL = 60
_CELLS_NAMED = 8


def by_row(count: CellCount, case: Case) -> tuple[VariantScore, ...]:
    rows = {slot: row for slot, (row, _) in count.variants.items() if row}
    return _scores(count, rows, {row: ", ".join(case.cells(row).values()) for row in rows.values()})


def by_wording(count: CellCount, case: Case, lang: str) -> tuple[VariantScore, ...]:
    wordings = {slot: wording for slot, (_, wording) in count.variants.items() if wording}
    varied = [turn for turn in case.instruction.get(lang, ()) if len(turn.wordings) > 1]
    return _scores(count, wordings, {n: " / ".join(turn.worded(n) for turn in varied) for n in wordings.values()})


def _scores(count: CellCount, numbers: Mapping[int, int], texts: Mapping[int, str]) -> tuple[VariantScore, ...]:
    outcomes: defaultdict[int, list[str]] = defaultdict(list)
    for slot, number in numbers.items():
        outcomes[number].append(count.slots[slot])
    return tuple(
        VariantScore(number=number, text=texts[number], passed=each.count(PASSED), failed=each.count(FAILED))
        for number, each in sorted(outcomes.items())
    )


def variant_notes(score: CandidateScore) -> Iterator[str]:
    failing = [cell for cell in score.cells if cell.tally.failed and (cell.rows or cell.wordings)]
    for cell in failing[:_CELLS_NAMED]:
        parts = filter(None, (_failed("row", cell.rows), _failed("wording", cell.wordings)))
        yield f"{cell.name} failed on {', and on '.join(parts)}."
    if len(failing) > _CELLS_NAMED:
        yield f"It failed on rows or wordings in {len(failing) - _CELLS_NAMED} more, which `--json` lists."
    if score.tags:
        yield f"By tag: {', '.join(f'{tag} {each.text}' for tag, each in score.tags.items())}."


def _failed(kind: str, scores: Sequence[VariantScore]) -> str:
    failed = [each for each in scores if each.failed]
    if len(failed) > 1 and not any(each.passed for each in scores):
        return f"all {len(failed)} {kind}s that were measured"
    return listed(
        [
            f'{kind} {each.number} "{shortened(" ".join(each.text.split()), _LABEL)}" '
            f"({each.passed}/{each.passed + each.failed})"
            for each in failed
        ],
        5,
    )
