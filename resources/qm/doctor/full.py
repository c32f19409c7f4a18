"""Every check, carrying on past failures so that all of them are seen at once."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import get_args

import msgspec

from qmeval.campaign.records.trace import StateKind
from qmeval.errors import QmevalError
from qmeval.prices.candidate import Candidate
from resources.qm.api import QmApi
from resources.qm.database import Database, open_database
from resources.qm.doctor.core import check_clock, check_mode, check_settings
from resources.qm.doctor.database import check_database, check_org, check_pairing, check_tables
from resources.qm.doctor.deployment import check_qm_settings, check_scratch_log, check_version
from resources.qm.doctor.finding import Finding, from_error
from resources.qm.doctor.models import check_budget, check_candidate
from resources.qm.doctor.residue import check_residue
from resources.qm.doctor.round_trip import round_trips
from resources.qm.doctor.slack import check_account, check_admin, check_recipient, check_slack
from resources.qm.org import find_org_id, org_budget
from resources.qm.refusals import ClockError, SignatureError
from resources.qm.runtimes import read_runtimes
from resources.settings import Settings


def examine(settings: Settings, candidates: Sequence[Candidate] = (), *, harness: str | None = None) -> list[Finding]:
    """With no candidates, the org's default model is checked, under `harness` if one is given."""
    findings = [*check_settings(settings), *check_qm_settings(settings)]
    with ExitStack() as stack:
        api = _reach_core(settings, stack, findings)
        db = _reach_database(settings, stack, findings)
        if api and db:
            with _noting("pairing", findings):
                findings.append(check_pairing(settings, api, db))
                # A write to another deployment's core could not be removed through this database.
                if findings[-1].status != "failed":
                    findings += _examine_state(settings, api, db)
            with _noting("models", findings):
                runtimes = read_runtimes(api, db)
                for candidate in candidates or [Candidate(name="the org default", model="", harness=harness)]:
                    findings += check_candidate(api, db, candidate, runtimes)
        else:
            findings.append(Finding("models", "skipped", "This check needs both the core and the database."))
        if db:
            _examine_org(settings, db, findings)
            with _noting("residue", findings):
                findings.append(check_residue(settings, db))
        if settings.slack_token or settings.slack_channel or settings.bot_user_id:
            with _noting("slack", findings):
                findings.extend(check_slack(settings, db))
        else:
            findings.append(Finding("slack", "skipped", "Slack is not set up. Only --surface slack needs it."))
    return [
        msgspec.structs.replace(each, detail=settings.redact(each.detail), remedy=settings.redact(each.remedy))
        for each in dict.fromkeys(findings)
    ]


@contextmanager
def _noting(check: str, findings: list[Finding]) -> Iterator[None]:
    try:
        yield
    except QmevalError as error:
        findings.append(from_error(check, error))


def _reach_core(settings: Settings, stack: ExitStack, findings: list[Finding]) -> QmApi | None:
    answers = Finding("core", "ok", f"qm answers at {settings.core_url}.")
    try:
        api = stack.enter_context(QmApi(settings))
        handshake = api.handshake()
    except (SignatureError, ClockError) as error:
        check = "clock" if isinstance(error, ClockError) else "signature"
        findings += [answers, from_error(check, error)]
        return None
    except QmevalError as error:
        findings.append(from_error("core" if settings.signing_secret else "signature", error))
        return None
    accepted = Finding("signature", "ok", "qm accepts CORE_SIGNING_SECRET.")
    findings += [answers, accepted, check_clock(handshake), check_mode(handshake)]
    return api


def _reach_database(settings: Settings, stack: ExitStack, findings: list[Finding]) -> Database | None:
    with _noting("database", findings):
        db = stack.enter_context(open_database(settings, patience_s=2))
        findings.append(check_database(db))
        if findings[-1].status == "ok":
            tables = list(check_tables(db))
            findings += [check_version(db), *tables]
            # Every later check would only fail for the same reason.
            if all(finding.status == "ok" for finding in tables):
                return db
    return None


def _examine_state(settings: Settings, api: QmApi, db: Database) -> list[Finding]:
    findings: list[Finding] = []
    with _noting("state", findings):
        findings += check_scratch_log(settings, db)
        if check_org(settings, db).status == "ok":
            trips = round_trips(api, db, find_org_id(settings, db), get_args(StateKind))
            findings.extend(finding for _, finding in trips)
        else:
            findings.append(Finding("state", "skipped", "The test writes need the org."))
    return findings


def _examine_org(settings: Settings, db: Database, findings: list[Finding]) -> None:
    with _noting("budget", findings):
        findings.append(check_budget(org_budget(settings, db)))
    with _noting("org", findings):
        findings.append(check_org(settings, db))
        if settings.admin:
            findings += [check_admin(db, settings.admin), check_account(db, settings.admin, "--as-admin")]
        if settings.recipient:
            findings.append(check_recipient(db, settings.recipient))
