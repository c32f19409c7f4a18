"""Plans a scan, and reads its pages. A turn's words are in memory for one page, and stay only if it is flagged."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from filelock import FileLock, Timeout

from qmeval.answers.asking import LOCAL, Target
from qmeval.campaign.judgements.log import RawJudgement
from qmeval.campaign.judgements.reading import judgement_cost, total_cost
from qmeval.campaign.records.results import Results
from qmeval.campaign.records.trace import Row, Trace
from qmeval.errors import InputError, QmevalError, UnreachableError
from qmeval.meaning.questions import Question
from qmeval.meaning.reader import Reader
from qmeval.prices.price_list import PriceList, load_prices
from qmeval.scans.background import can_be_captured
from qmeval.scans.flagging import glance
from qmeval.scans.flags import assessed, reader_code, unreadable
from qmeval.scans.scan import Count, Kept, Page, Scan, ScanPlan
from qmeval.scans.turn import Assessment, RealTurn
from qmeval.store import formats
from resources.judges.choosing import choose_judge
from resources.local_settings import price_file
from resources.qm.database import open_database
from resources.qm.org import stored_org_id
from resources.qm.pins import scope_id
from resources.qm.state.place import EVAL_ACTOR
from resources.qm.traffic import pages
from resources.qm.traffic.crons import period
from resources.qm.traffic.keeping import keepable, without_words
from resources.qm.traffic.queries import Queries
from resources.qm.traffic.request import ScanListener, ScanRequest
from resources.qm.traffic.surroundings import AT_ONCE, CAPTURED_WITHIN_MS, Surroundings
from resources.settings import Settings

T = TypeVar("T")

_LOCK = ".scan.lock"
_CLOCKS_DIFFER_MS = 86_400_000
_NEVER = 2**62


def scan_judge(settings: Settings, named: str | None) -> Target | None:
    """QMEVAL_JUDGE was set for made-up trials, so it is given real people's words only if it runs on this machine."""
    is_local = (settings.judge or "").strip().casefold().replace("/", ":").partition(":")[0] == LOCAL
    return choose_judge(settings, named) if named or is_local else None


def checked_scopes(scopes: Sequence[str], *, dms: bool) -> tuple[str, ...]:
    ids = tuple(dict.fromkeys(map(scope_id, scopes)))
    for scope in ids:
        if scope.startswith(("team:", "org:")):
            raise InputError(f"No conversation has the scope {scope}. Name channels, or none to read them all.")
        if not (dms or scope.startswith("channel:")):
            raise InputError(f"{scope} holds direct messages, which are read only with --dms (`dms: true` in a watch).")
    return ids


def plan_scan(scan: Scan, request: ScanRequest, settings: Settings) -> None:
    """The period ends with qm's newest turn. That is by qm's own clock, so the next scan can start exactly there."""
    scopes, judge = checked_scopes(request.scopes, dms=request.dms), scan_judge(settings, request.judge)
    with open_database(settings) as db:
        newest = pages.ends(queries := Queries(db), request.since, request.until or _NEVER)["newest"]
        unknown = pages.unknown_scopes(queries, scopes)
        try:
            stored = stored_org_id(db)
        except QmevalError:  # The role need not read the tables that name the org.
            stored = None
    org = settings.org_id or stored or settings.require("ORG_ID", "to find the org's standing orders")
    if stored and stored != org:
        raise InputError(f"ORG_ID is {org}, and this database belongs to {stored}. Correct one of the settings.")
    plan = ScanPlan(
        created_at=formats.now(),
        scan=scan.id,
        org=org,
        label=settings.label or "",
        since=request.since,
        until=request.since if newest is None else newest + 1,
        scopes=scopes,
        unknown_scopes=unknown,
        dms=request.dms,
        judge=judge,
        watch=request.watch,
        carried=tuple(request.carried),
    )
    with formats.writing(scan.path):
        scan.path.parent.mkdir(parents=True, exist_ok=True)
        scan.path.mkdir(mode=0o700, exist_ok=True)
    scan.write_plan(plan)


def is_being_read(scan: Scan) -> bool:
    try:
        with FileLock(scan.path / _LOCK, timeout=0):
            return False
    except Timeout:
        return True


def read_turns(scan: Scan, settings: Settings, run_id: str, listener: ScanListener) -> None:
    """Goes on after the last page that is stored, and seals the scan. A second process waits for the first."""
    with formats.writing(scan.path):
        held = FileLock(scan.path / _LOCK).acquire()
    with held, open_database(settings) as db:
        if not scan.evidence.sealed:
            _read(scan, Queries(db), settings, run_id, listener)
            scan.evidence.seal(run_id)


def _read(scan: Scan, queries: Queries, settings: Settings, run_id: str, listener: ScanListener) -> None:
    plan, number, flagged, after = scan.plan, 0, 0, None
    for page in scan.evidence:
        number, flagged, after = number + 1, flagged + len(page.kept), page.ends_at
    ends, ours, surroundings = pages.ends(queries, plan.since, plan.until), _slack_trials(scan), None
    prices = load_prices(price_file(settings.prices)) if plan.judge else PriceList()
    for rows in pages.read_pages(queries, plan, after):
        surroundings = surroundings or Surroundings(queries, plan, since=rows[0]["created_at"])
        sheet = _Sheet(plan, settings, run_id)
        sheet.read(rows, ours, surroundings)
        number, flagged = number + 1, flagged + len(sheet.kept)
        scan.evidence.append(sheet.page(f"page-{number}", rows, prices))
        if ends["first"] is not None:
            total = ends["last"] - ends["first"] + 1
            listener.on_page(min(max(rows[-1]["seq"] - ends["first"] + 1, 0), total), total, flagged)


def _slack_trials(scan: Scan) -> set[str]:
    """Their threads. A trial on Slack speaks through a real account, so only our own traces tell it from a person."""
    threads = set()
    for traces in (campaign.traces for campaign in Results(scan.results_path).campaigns()):
        # `qmeval verify` names a damaged campaign.
        with suppress(QmevalError, OSError):
            if traces.path.stat().st_mtime * 1000 >= scan.plan.since - _CLOCKS_DIFFER_MS:
                lines = (line for line in traces.raw() if b'"surface":"slack"' in line)
                threads |= {formats.decode_versioned(line, Trace, traces.path).thread for line in lines}
    return threads


@dataclass
class _Sheet:
    """One page as it is being read."""

    plan: ScanPlan
    settings: Settings
    run_id: str
    counts: Counter[Assessment] = field(default_factory=Counter)
    left_out: Counter[str] = field(default_factory=Counter)
    kept: list[Kept] = field(default_factory=list)
    early: list[str] = field(default_factory=list)
    judgements: dict[Question, RawJudgement] = field(default_factory=dict)

    def read(self, rows: list[Row], ours: set[str], surroundings: Surroundings) -> None:
        doubtful = [each for row in rows if (each := self._guarded(self._glance, row, ours, surroundings))]
        for start in range(0, len(doubtful), AT_ONCE):
            turns, wanted = zip(*doubtful[start : start + AT_ONCE], strict=True)
            around = zip(turns, wanted, surroundings.fetch(wanted), strict=True)
            self._settle([turn for each in around if (turn := self._guarded(self._suspect, surroundings, *each))])

    def page(self, name: str, rows: list[Row], prices: PriceList) -> Page:
        return Page(
            id=name,
            ends_at=(rows[-1]["created_at"], rows[-1]["seq"]),
            digest=formats.digest([row["id"] for row in rows]),
            reader=reader_code(),
            counts=tuple(Count(assessment=seen, turns=turns) for seen, turns in self.counts.items()),
            left_out=dict(self.left_out),
            running=(*(row["id"] for row in rows if row["skipped"] == pages.RUNNING), *self.early),
            questions=len(self.judgements),
            unanswered=sum(each.heard.status != "answered" for each in self.judgements.values()),
            judge_usd=total_cost([judgement_cost(each, prices) for each in self.judgements.values()]),
            kept=tuple(self.kept),
        )

    def _guarded(self, step: Callable[..., T | None], *arguments: object) -> T | None:
        try:
            return step(*arguments)
        except QmevalError:
            raise
        except Exception as error:
            self.counts[unreadable(error)] += 1
            return None

    def _glance(self, row: Row, ours: set[str], surroundings: Surroundings) -> tuple[RealTurn, Row] | None:
        """Counts the run, unless it takes the state to tell. Then it gives the turn, and what to look up."""
        if row["skipped"] in ("", pages.RUNNING):
            return None
        if row["skipped"] == pages.NO_CONVERSATION:
            self.counts[Assessment(unread=pages.NO_CONVERSATION)] += 1
        elif why := row["skipped"] or _left_out(turn := pages.bare_turn(row, self.plan), ours):
            self.left_out[why] += 1
        elif seen := glance(turn, judged=bool(self.plan.judge)):
            self.counts[seen] += 1
        else:
            return turn, surroundings.wanted(turn)
        return None

    def _suspect(
        self, surroundings: Surroundings, turn: RealTurn, wanted: Row, found: dict[str, list[Row]]
    ) -> RealTurn | None:
        """Counts the turn, unless it has a finding or a question for the judge. Then it gives it, fit to be kept."""
        turn, reader = surroundings.whole(turn, wanted, found), Reader()
        seen = assessed(turn, reader)
        if seen.findings or (reader.open and self.plan.judge):
            return keepable(turn, self.settings)
        self.counts[seen] += 1
        return None

    def _settle(self, turns: list[RealTurn]) -> None:
        """An answer may raise the next question."""
        while turns:
            answers = {question: raw.heard.answer for question, raw in self.judgements.items()}
            questions, waiting = dict[Question, None](), []
            for turn in turns:
                seen = assessed(turn, reader := Reader(answers))
                if reader.open and self.plan.judge:
                    questions |= reader.open
                    waiting.append(turn)
                elif self.plan.watch and _may_yet_be_captured(turn, seen):
                    self.early.append(turn.id)
                elif [each.kind for each in seen.findings] == ["wrong_model"]:
                    # One pin with no key flags every turn of its scope.
                    self.kept.append(Kept(turn=without_words(turn), settled=seen))
                elif seen.findings:
                    own = (self.judgements[each] for each in dict.fromkeys(reader.asked) if each in self.judgements)
                    self.kept.append(Kept(turn=turn, judgements=tuple(own)))
                else:
                    self.counts[seen] += 1
            self.judgements |= {raw.question: raw for raw in self._ask(list(questions))}
            turns = waiting

    def _ask(self, questions: list[Question]) -> Iterator[RawJudgement]:
        """An outage stops the scan before this page, since a turn that is not kept cannot be asked about later."""
        if not (questions and self.plan.judge):
            return
        from resources.judges.asking import ask, is_outage

        answers: list[RawJudgement] = []
        ask(self.plan.judge, self.settings, questions, answers.append, run_id=self.run_id)
        if failed := next(filter(is_outage, answers), None):
            # Its answer is not quoted, since that may quote the question.
            status = failed.exchanges[-1].status
            raise UnreachableError(
                f"The judge did not answer{f' (HTTP {status})' if status else ''}. "
                "Check it with `qmeval doctor --judge JUDGE`."
            )
        yield from answers


def _may_yet_be_captured(turn: RealTurn, seen: Assessment) -> bool:
    """qm takes notes by itself some minutes after a turn, and a watch cannot take back an alert."""
    works = (each.work for each in seen.findings if each.work)
    is_recent = time.time() * 1000 < period(turn.trace)[1] + CAPTURED_WITHIN_MS
    return is_recent and any(map(can_be_captured, works))


def _left_out(turn: RealTurn, ours: set[str]) -> str:
    trace, said = turn.trace, turn.trace.turns[0]
    if trace.thread in ours or trace.actor.startswith(EVAL_ACTOR):
        return pages.OURS
    run = said.run or {}
    if pages.origin(run) == "automation":
        return "started by no person"
    answered = trace.after["session_tape"] or trace.after["session_llm_requests"]
    held = said.gated or (run["result"] or {}).get("status") not in ("ok", "silent")
    return "never put to a model" if held and not answered else ""
