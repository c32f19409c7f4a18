"""A scan of real traffic as a report shows it. Only the scan's own report may quote anyone."""

from typing import NamedTuple

from msgspec.structs import replace

from qmeval.campaign.records.results import Results
from qmeval.errors import QmevalError
from qmeval.scans.flags import SCANS, Flag, Summary, load_scan
from qmeval.scans.scan import Scan

_MOST_QUOTED, _MOST_NAMED = 1000, 20


class ShownScan(NamedTuple):
    summary: Summary
    flags: list[Flag]
    """The latest, newest first."""
    more_flags: int
    quotes: bool


def read_scan(scan: Scan, *, quotes: bool) -> ShownScan:
    summary, flags = load_scan(scan)
    shown = flags[::-1][: _MOST_QUOTED if quotes else _MOST_NAMED]
    if not quotes:
        # A scope names a person or a channel, and what was observed may hold a lost fact.
        shown = [replace(each, asked="", claim="", observed="", scope="", thread="") for each in shown]
    return ShownScan(summary, shown, len(flags) - len(shown), quotes)


def latest_scan(results: Results) -> tuple[ShownScan | None, int]:
    """The latest whole scan, with nobody's words in it, and how many scans that leaves out."""
    scans = SCANS.folders(results.path)
    for scan in reversed(scans):
        try:
            return read_scan(scan, quotes=False), len(scans) - 1
        except (QmevalError, OSError):
            continue
    return None, len(scans)
