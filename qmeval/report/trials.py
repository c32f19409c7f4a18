"""The trials as the page's script reads them. They are drawn on demand, so that 10,000 of them open at once."""

import re
from collections import defaultdict

import msgspec

from qmeval.campaign.grades.grade import Grade, reviews_of, stored_grades
from qmeval.campaign.outcome import Outcome, grade_now
from qmeval.campaign.records.lineage import lineage
from qmeval.campaign.records.results import Campaign
from qmeval.files.inert_text import cut, visible
from qmeval.files.languages import base_language

_LONGEST_TEXT = 4000
_SHORT_HASH = 12
_WORST_FIRST = {"fail": 0, "inconclusive": 1, "pass": 2}
_HAN = re.compile("[\u4e00-\u9fff]")


class Entry(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    id: str
    model: str
    case: str
    lang: str
    surface: str
    kind: str
    """`control` or `trial`."""
    attempt: int
    row: int | None = None
    wording: int | None = None
    verdict: str
    reason: str = ""
    disagrees: bool = False
    said: str
    said_in: str
    did: str
    checks: list[tuple[str, str, str, str, str]]
    """Name, must, status, expected and observed."""
    remarks: list[str] = []
    hashes: tuple[str, ...]
    """Of the trace, the stimulus, the probe code, the grader code and the checks."""


def read_grades(outcome: Outcome) -> list[Grade]:
    """Failures first, and controls last."""
    campaign = outcome.campaign
    stored = campaign.manifest("probes") and campaign.manifest("grades")
    grades = (
        (grade for each in (lineage(campaign) if outcome.card else [campaign]) for grade in stored_grades(each))
        if stored
        else (grade for _, grade in grade_now(campaign, campaign.traces.hashed()))
    )
    places = {candidate.name: place for place, candidate in enumerate(campaign.plan.candidates)}
    return sorted(
        grades,
        key=lambda g: (g.control, _WORST_FIRST[g.verdict], places[g.candidate], g.case, g.lang, g.slot, g.attempt),
    )


def entries(campaign: Campaign, grades: list[Grade]) -> list[Entry]:
    reviews = defaultdict(list)
    for review in (review for each in lineage(campaign) for review in reviews_of(each)):
        done = f"Overruled to {review.overrule}" if review.overrule else "Reviewed"
        reviews[review.trial].append(f"{done} by {review.by} on {review.at[:10]}: {review.note}")
    for grade in grades if campaign.plan.extends else ():
        reviews[grade.id].append(f"Paid for by campaign {grade.campaign}.")
    return [entry(grade, reviews.get(grade.id, [])) for grade in grades]


def entry(grade: Grade, reviews: list[str]) -> Entry:
    remarks = [
        *([grade.detail] if grade.detail not in grade.observed else []),
        *([f"The grader's verdict: {was.reason or was.verdict}. {was.detail}"] if (was := grade.overruled) else []),
        *(f"STRAY: {stray}" for stray in grade.strays),
        *(f"No check accounts for: {change}" for change in grade.unaccounted),
        *reviews,
    ]
    others = (grade.stimulus, grade.probe_code, grade.grader_code, grade.checks_hash)
    return Entry(
        id=grade.id,
        model=visible(grade.candidate),
        case=visible(grade.case),
        lang=visible(grade.lang),
        surface=grade.surface,
        kind="control" if grade.control else "trial",
        attempt=grade.attempt,
        row=grade.row,
        wording=grade.wording,
        verdict=grade.verdict,
        reason=grade.reason or "",
        disagrees=grade.disagrees,
        said=_shown(grade.reply),
        said_in=language_of(grade.reply, grade.lang),
        did=_shown(grade.observed),
        checks=[(c.check, c.must, c.status, _shown(c.expected), _shown(c.observed)) for c in grade.checks],
        remarks=[_shown(remark) for remark in remarks],
        hashes=(grade.trace_hash, *(each[:_SHORT_HASH] for each in others)),
    )


def language_of(text: str, asked_in: str) -> str:
    """The `lang` attribute, which picks a font and a voice. Models answer in the wrong language too."""
    base = base_language(asked_in)
    if not _HAN.search(text):
        return "en" if base in ("zh", "unknown") else asked_in
    # A bare `zh` would get Simplified glyphs, and the built-in cases are in Traditional.
    return asked_in if base in ("zh", "ja", "ko") and asked_in != "zh" else "zh-Hant"


def _shown(text: str) -> str:
    return visible(cut(text.strip(), _LONGEST_TEXT))
