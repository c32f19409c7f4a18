"""Real traffic: turns and flags, with one partition for each scan.

Nothing here shows a person's words, since Dagster's log outlives the scan's folder.
"""

from collections.abc import Iterator

import dagster as dg
import msgspec

from assets.flow import Flow, Shown
from assets.metadata import field
from qmeval.report.files import renew_report
from qmeval.scans.flags import FLAGS, load_summary
from qmeval.scans.scan import Scan
from qmeval.store.stage import Made
from resources.deployment import DeploymentResource
from resources.qm.traffic.request import DEFAULT_SINCE, ScanListener, ScanRequest, read_moment
from resources.results import ResultsResource


class ScanConfig(dg.Config):
    """The flags of `qmeval scan`, for a scan started in the UI. One that has a plan ignores them."""

    since: str = field(DEFAULT_SINCE, "How far back to read, such as 12h, or from which date.")
    scopes: list[str] | None = field(None, "Read only these channels or scopes.")
    dms: bool = field(False, "Read direct messages and group messages too.")
    judge: str | None = field(None, "Who is sent every turn that might hold a claim: local, or PROVIDER:MODEL.")

    def request(self) -> ScanRequest:
        return ScanRequest(read_moment(self.since, "since"), scopes=self.scopes or (), dms=self.dms, judge=self.judge)


def scan_assets(flow: Flow[Scan]) -> Iterator[dg.AssetsDefinition]:
    @flow.asset("turns", kinds={"json"})
    def turns(
        context: dg.AssetExecutionContext,
        config: ScanConfig,
        results: ResultsResource,
        deployment: DeploymentResource,
        scan_listener: dg.ResourceParam[ScanListener],
    ) -> dg.MaterializeResult[None]:
        """Start here to scan real conversations. It only reads qm's database, and keeps the turns that it doubts.

        A finished scan reads nothing again. Open `scans/flags` for what it found.
        """
        from resources.qm.traffic.scanner import plan_scan, read_turns

        scan = flow.folder(context, results)
        if not (scan.plan_path.exists() or scan.evidence.path.exists()):
            deployment.use(lambda settings: plan_scan(scan, config.request(), settings))
        scan.verify()
        if not scan.evidence.sealed:
            deployment.use(lambda settings: read_turns(scan, settings, context.run.run_id, scan_listener))
        seal = scan.evidence.verified()
        return dg.MaterializeResult(
            data_version=dg.DataVersion(seal.sha256), metadata={"pages": seal.count, "turns hash": seal.sha256}
        )

    yield turns
    yield flow.derived(FLAGS, kinds={"parquet"})(_flags)


def _flags(scan: Scan, made: Made) -> Shown:
    """How often each model told people of work that it had not done. A flag is a turn that the scan doubts.

    People's words are kept out of Dagster, so read the flags with `qmeval report SCAN`.
    """
    if made.because:
        renew_report(scan)
    return Shown(map(msgspec.structs.asdict, load_summary(scan).models))
