"""The rate limit per actor, and the org's budget."""

import math

from standin.core.database import Database, now_ms
from standin.core.state.crons import DAY_MS
from standin.options import Options

# qm charges by the length of its prompt, which is far longer than the stand-in's. This is about what it comes to.
USD_PER_CALL = 0.018


def refusal(database: Database, options: Options, actor: str) -> str | None:
    """Count a turn against the limits, and say why it may not run, if so."""
    now = now_ms()
    expired = now - options.rate_window_ms
    [window] = database.rows(
        """insert into rate_limit_windows as w values (%s, %s, 1) on conflict (principal_id) do update set
        count = case when w.window_start <= %s then 1 else w.count + 1 end,
        window_start = case when w.window_start <= %s then excluded.window_start else w.window_start end returning *""",
        *(actor, now, expired, expired),
    )
    if window["count"] > options.rate_limit:
        return f"rate limit exceeded — try again in {math.ceil((window['window_start'] - expired) / 1000)}s"
    if options.org_budget_usd is not None:
        [spent] = database.rows(
            "select coalesce(sum(usd), 0) as usd from budget_spend where principal_id = '@org' and at >= %s",
            now - DAY_MS,
        )
        if spent["usd"] >= options.org_budget_usd:
            return f"budget exceeded (${spent['usd']:.2f} of ${options.org_budget_usd:.2f}); try again later"
    return None


def charge_call(database: Database, options: Options, actor: str) -> None:
    if options.org_budget_usd is not None:
        for principal in (actor, "@org"):
            database.insert("budget_spend", principal_id=principal, at=now_ms(), usd=USD_PER_CALL)
