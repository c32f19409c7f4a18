"""JUnit XML for CI: a suite per candidate, and a test per slot, so that a redrawn slot counts by how it ended."""

import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from html import escape
from itertools import groupby
from tempfile import SpooledTemporaryFile
from typing import TextIO

from qmeval.campaign.records.plan import Slot
from qmeval.campaign.scorecards.scorecard import CandidateScore
from qmeval.exchange.exports.scored import Scored, TrialRow
from qmeval.files.inert_text import cut, visible

_IN_MEMORY = 2**20
_LONGEST_TEXT = 4000


def write_junit(scored: Scored, out: TextIO) -> None:
    card = scored.card
    gate_cases = {cell.case for score in card.candidates for cell in score.gate_cells}
    counts = {score.name: Counter[str]() for score in card.candidates}
    with ExitStack() as stack:
        # A suite's counts stand before its tests, and the slots of all candidates are interleaved.
        spools = {
            name: stack.enter_context(SpooledTemporaryFile(_IN_MEMORY, "w+", encoding="utf-8")) for name in counts
        }
        for slot, trials in _slots(scored):
            tag, reason, message = _outcome(slot, trials, gate=slot.case in gate_cases)
            if not trials and (score := card.score(slot.candidate)).skipped:
                tag, message = "skipped", score.reason
            ms = round(sum((trial.turn_s or 0) * trial.turns for trial in trials) * 1000)
            counts[slot.candidate].update({"tests": 1, tag: 1, "ms": ms})
            spools[slot.candidate].write(_test(slot, trials, ms, tag, reason, message))
        out.write('<?xml version="1.0" encoding="UTF-8"?>\n')
        name = _attributes(name=f"qmeval {card.campaign}")
        out.write(f"<testsuites {name} {_totals(sum(counts.values(), Counter()))}>\n")
        for score in card.candidates:
            names = _attributes(name=score.name + " (scripted)" * score.scripted, timestamp=card.created_at[:19])
            out.write(f"  <testsuite {names} {_totals(counts[score.name])}>\n{_properties(scored, score)}")
            spools[score.name].seek(0)
            shutil.copyfileobj(spools[score.name], out)
            notes = "\n".join([*card.notes, f"{score.decision}: {score.reason}", *score.notes])
            out.write(f"    <system-out>{_text(notes)}</system-out>\n  </testsuite>\n")
        out.write("</testsuites>\n")


def _slots(scored: Scored) -> Iterator[tuple[Slot, list[TrialRow]]]:
    untried = {slot.id: slot for slot in scored.campaign.plan.slots}
    for slot_id, trials in groupby(scored.all_trials(), key=lambda trial: trial.slot):
        yield untried.pop(slot_id), list(trials)
    yield from ((slot, []) for slot in untried.values() if not slot.spare)


def _outcome(slot: Slot, trials: list[TrialRow], *, gate: bool) -> tuple[str, str, str]:
    """The element that marks the test, empty for a pass, with its type and its message."""
    standing = [trial for trial in trials if trial.reason != "retracted"]
    failed = [trial for trial in standing if trial.verdict == "fail"]
    if not failed and any(trial.verdict == "pass" for trial in standing):
        return "", "", ""
    reason, message = "not_run", "not_run: the campaign stopped before this repeat"
    if last := (failed or standing or trials)[-1:]:
        reason, message = str(last[0].reason), f"{last[0].reason}: {last[0].detail}"
    if slot.control:
        return "skipped", reason, f"a control, which tests the checks and not the model; {message}"
    if gate:
        return "skipped", reason, f"charged to the org's reply gate and not to the model; {message}"
    return "failure" if failed else "skipped" if reason == "retracted" else "error", reason, message


def _test(slot: Slot, trials: list[TrialRow], ms: int, tag: str, reason: str, message: str) -> str:
    name = f"{slot.case} ({slot.lang}, {slot.surface}) {'control ' * slot.control}#{slot.repeat}"
    story = _text("\n\n".join(map(_story, trials)))
    lines = [f"    <testcase {_attributes(classname=slot.candidate, name=name, time=f'{ms / 1000:.3f}')}>"]
    if tag in ("failure", "error"):
        lines.append(f"      <{tag} {_attributes(type=reason, message=message)}>{story}</{tag}>")
    else:
        lines += [f"      <skipped {_attributes(message=message)}/>"] if tag else []
        lines += [f"      <system-out>{story}</system-out>"] if story else []
    return "\n".join([*lines, "    </testcase>\n"])


def _story(trial: TrialRow) -> str:
    verdict = " ".join(filter(None, [trial.verdict, trial.reason]))
    # Jenkins and GitLab publish the file that [[ATTACHMENT|path]] names in a test's output.
    said, did = (cut(text, _LONGEST_TEXT).replace("[[", "[ [") for text in (trial.reply, trial.observed))
    return f"trial {trial.trial}: {verdict}\nsaid: {said}\ndid: {did}"


def _properties(scored: Scored, score: CandidateScore) -> str:
    values = {
        "label": scored.label(score.name),
        "campaign": scored.card.campaign,
        "deployment": scored.card.deployment,
        "decision": score.decision,
    }
    lines = (f"      <property {_attributes(name=name, value=value)}/>\n" for name, value in values.items() if value)
    return f"    <properties>\n{''.join(lines)}    </properties>\n"


def _totals(counts: Counter[str]) -> str:
    return (
        f'tests="{counts["tests"]}" failures="{counts["failure"]}" errors="{counts["error"]}" '
        f'skipped="{counts["skipped"]}" time="{counts["ms"] / 1000:.3f}"'
    )


def _attributes(**values: str) -> str:
    return " ".join(f'{name}="{escape(visible(cut(value, _LONGEST_TEXT)))}"' for name, value in values.items())


def _text(text: str) -> str:
    return escape(visible(text), quote=False)
