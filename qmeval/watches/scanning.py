"""What a watch on real traffic makes of a finished scan."""

import shlex
from collections import Counter

from qmeval.campaign.grades.meanings import in_brief
from qmeval.scans.flags import Summary, load_scan
from qmeval.scans.scan import Scan
from qmeval.watches.alerts import Alert, FlagNotice
from qmeval.watches.state import Delivery, WatchState
from qmeval.wording import counted

_MOST_FLAGS = 50


def settle_scan(watch: str, state: WatchState, scan: Scan) -> Summary:
    """Moves the watch past the scan, and queues an alert that quotes nobody and names no scope."""
    summary, flags = load_scan(scan)
    state.launch, state.scanned_until, state.still_running = None, scan.plan.until, summary.running
    if flags or summary.mostly_unread:
        kinds = in_brief(Counter(flag.kind for flag in flags))
        doubted = (each for each in summary.models if each.unsupported)
        alert = Alert(
            id=f"{scan.id}:flags",
            watch=watch,
            kind="flags" if flags else "undecided",
            summary=f"Flagged {summary.flagged:,} of {counted(summary.turns, 'real turn')}: {kinds}."
            if flags
            else f"Undecided: {sum(summary.unread.values()):,} of {counted(summary.turns, 'real turn')} "
            "could not be read.",
            notes=(
                *filter(None, [summary.label, summary.judge_warning]),
                *(f"{it.model}: {it.unsupported:,} of {counted(it.claims, 'claim')} unsupported." for it in doubted),
                *(f"Could not read {counted(count, 'turn')}: {why}." for why, count in summary.unread.items()),
            ),
            command=shlex.join(["qmeval", "show", scan.id, "--results", str(scan.results_path)]),
            scan=scan.id,
            flags=tuple(FlagNotice(id=it.id, kind=it.kind, model=it.model, at=it.at) for it in flags[-_MOST_FLAGS:]),
        )
        state.outbox.append(Delivery(alert=alert))
    return summary
