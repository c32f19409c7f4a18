"""The checks that `run` makes before its first turn."""

from collections.abc import Iterator, Sequence

import msgspec

from qmeval.errors import InputError
from qmeval.prices.candidate import Candidate
from resources.qm.api import QmApi
from resources.qm.database import Database
from resources.qm.doctor.core import check_clock, check_overrides
from resources.qm.doctor.database import check_database, check_org, check_pairing, check_tables
from resources.qm.doctor.deployment import check_qm_settings, check_scratch_log, check_version
from resources.qm.doctor.finding import Finding
from resources.qm.doctor.models import check_harness, check_key
from resources.qm.doctor.slack import check_slack
from resources.qm.runtimes import Runtimes, read_runtimes
from resources.settings import Settings


class Preflight(msgspec.Struct, frozen=True):
    production: bool
    runtimes: Runtimes
    warnings: tuple[str, ...]


def quick_checks(
    settings: Settings,
    api: QmApi,
    db: Database,
    candidates: Sequence[Candidate] = (),
    *,
    slack: bool = False,
    real_memory: bool = False,
) -> Preflight:
    """Raises at the first thing that would stop every trial. `real_memory`: some turn can write to people's."""
    warnings = []

    def heed(findings: Iterator[Finding] | Sequence[Finding]) -> None:
        for finding in findings:
            if finding.status == "failed":
                raise InputError(settings.redact(finding.sentence))
            if finding.status == "warning":
                warnings.append(settings.redact(finding.sentence))

    handshake = api.handshake()
    heed([*check_overrides(settings), check_clock(handshake), check_database(db)])
    heed(check_tables(db))
    heed([check_pairing(settings, api, db), check_org(settings, db)])
    heed([check_version(db), *check_qm_settings(settings)])
    if real_memory:
        heed(check_scratch_log(settings, db, "failed"))
    runtimes = read_runtimes(api, db)
    for candidate in candidates:
        heed([check_harness(candidate, runtimes)])
        # A missing key concerns one candidate, whose trials will show who served them. The others can still run.
        if (key := check_key(candidate, runtimes)).status in ("warning", "failed"):
            warnings.append(key.sentence)
    if slack:
        heed(check_slack(settings, db))
    return Preflight(handshake.production, runtimes, tuple(dict.fromkeys(warnings)))
