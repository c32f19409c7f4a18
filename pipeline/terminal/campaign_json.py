"""What `demo`, `run`, `show` and `import` print with `--json`."""

import msgspec

from pipeline.terminal.settlements import to_paste
from qmeval.campaign.outcome import Outcome, Trial
from qmeval.prices.candidate import Candidate


def campaign_json(outcome: Outcome) -> dict[str, object]:
    outcome = to_paste(outcome)
    plan, card = outcome.campaign.plan, outcome.card
    return {
        "campaign": outcome.campaign.id,
        "created_at": plan.created_at,
        "deployment": plan.deployment.name,
        "digest": outcome.digest,
        "state": outcome.state,
        "notes": [*filter(None, [outcome.damage]), *outcome.notes],
        "models": [_model(outcome, candidate) for candidate in plan.candidates],
        "controls": card.controls if card else [],
        "recommendation": card.recommendation if card else None,
        "spent_usd": card.spent_usd if card else None,
        "judging": card.judging if card else None,
        "extends": card.extends if card else [],
        "monthly": card.monthly if card else None,
        "trials": [_trial(trial) for trial in outcome.trials],
    }


def _model(outcome: Outcome, candidate: Candidate) -> dict[str, object]:
    names = {"model": candidate.name, "model_id": candidate.model, "harness": candidate.harness}
    if outcome.card is None:
        unscored: dict[str, object] = {"notes": [], "counts": None, "rollup": None, "cases": [], "gate_cases": []}
        unscored["settlement"] = outcome.settlement
        return {**names, "decision": "undecided", "reason": outcome.notes[-1], "tags": {}, **unscored}
    score = outcome.card.score(candidate.name)
    cases, gate_cases = (
        [
            {"case": cell.case, "lang": cell.lang, "surface": cell.surface, "status": cell.status, "counts": cell.tally}
            | {"rows": cell.rows, "wordings": cell.wordings}
            for cell in cells
        ]
        for cells in (score.cells, score.gate_cells)
    )
    return {
        **names,
        "decision": score.decision,
        "reason": score.reason,
        "notes": score.notes,
        "counts": score.tally,
        "tags": score.tags,
        "pass_hat_k": score.pass_hat_k,
        "proof": score.proof,
        "skipped": score.skipped,
        "settlement": score.settlement,
        "rollup": score.rollup,
        "cases": cases,
        "gate_cases": gate_cases,
    }


def _trial(trial: Trial) -> dict[str, object]:
    return {"model" if name == "candidate" else name: value for name, value in msgspec.structs.asdict(trial).items()}
